// Images: PNG files loaded into memory, and drawn as sprites and tiles.
//
//     static const Image *player; // Not in the State, which holds no pointers.
//     player = image_load(kit->assets, "data/player.png");                    // In on_start.
//     draw_image(canvas, player, position, (ImageOptions){.rotation = angle}); // In on_draw.
#pragma once

#include "kit/assets.h"
#include "kit/draw.h"

constexpr int MAX_IMAGE_SIDE = 8192;             // In pixels.
constexpr size_t MAX_IMAGE_FILE_SIZE = 64 << 20; // In bytes.

// A pixel of an image is called a texel, to tell it from a pixel of the framebuffer.
typedef struct {
    int width, height;
    // Row after row from the top left, with premultiplied alpha: each texel's red, green and blue
    // are already multiplied by its opacity. An opaque texel is a plain 0xRRGGBB.
    const Color *texels;
    uint64_t hash; // Of the texels. Dirty rectangles use it to tell one image from another.
} Image;

// Loads a PNG file. After a failure, which is recorded in `assets`, it returns a placeholder.
[[nodiscard]] const Image *image_load(Assets *assets, const char *path);

// The same for a PNG file in memory, as from #embed. `path` is only for the error message.
[[nodiscard]] const Image *image_decode(Assets *assets, const char *path, const void *bytes,
                                        size_t size);

// A magenta and black checkerboard, drawn for an image or a source rectangle that does not exist.
extern const Image PLACEHOLDER_IMAGE;

// In texels, from the top left of an image.
typedef struct {
    int x, y, width, height;
} ImageRect;

// A member that is zero takes its default. So a sprite that has shrunk to a scale of 0 must be
// skipped by the caller, and the tint for an opaque black silhouette is TINT_BLACK.
typedef struct {
    ImageRect source; // The part to draw, such as a tile or an animation frame. Default: all.
    float scale;      // World units per texel. Default: 1.
    Vec2 size;        // In world units, instead of `scale`. It may change the aspect ratio.
    bool flip_x, flip_y;
    float rotation; // In radians, counterclockwise about `origin`, after any flip.
    Vec2 origin;    // The point that lands on `position`, in texels from the center, with y up.
    Color tint;     // Multiplies each texel. Default: white. fade(0xFFFFFF, 0.5f) is translucent.
} ImageOptions;

constexpr Color TINT_BLACK = 0x000001;

// Draws with nearest-neighbor sampling. Images whose edges meet in the world leave no gap, and no
// texel outside `options.source` is ever read.
void draw_image(const Canvas *canvas, const Image *image, Vec2 position, ImageOptions options);
