// A blitter copies an image into the framebuffer. This one uses inverse mapping: for each pixel it
// computes the texture coordinates (u, v) and takes the texel there, which is nearest-neighbor
// sampling. Scaling, flipping and rotation differ only in how u and v change from pixel to pixel.
#pragma once

#include "kit/color.h"

// Texture coordinates are fixed-point numbers, in units of 1 / FIXED_ONE of a texel. Integer sums
// are exact, so a pixel gets the same texel whichever clip rectangle it is drawn in.
constexpr int FRACTION_BITS = 28;
constexpr int64_t FIXED_ONE = (int64_t)1 << FRACTION_BITS;

// At x pixels right of and y pixels below the top left of the bounds, the coordinate is
// start + x * step_x + y * step_y.
typedef struct {
    int64_t start, step_x, step_y;
} TextureCoordinate;

typedef struct {
    const Color *texels;       // The source rectangle's top left texel. Alpha is premultiplied.
    int width, height, stride; // Of the source rectangle, in texels.
    Rect bounds;               // In the framebuffer.
    TextureCoordinate u, v;    // Across and down the source rectangle.
    Color tint;
} Blit;

constexpr Color NO_TINT = 0xFFFFFF;

// Writes only inside the framebuffer's dirty rectangles. Without rotation it covers all of the
// bounds; with rotation, only the pixels that map into the source rectangle.
void blit_image(Framebuffer *frame, const Blit *blit);

// The same without AVX2, so that tests can run both versions on one processor.
void blit_image_baseline(Framebuffer *frame, const Blit *blit);
