// Immediate-mode 2D drawing in world units: shapes, bitmap text and the atlas's sprites.
// Each call draws over the ones before it (the painter's algorithm). For PNG files, see
// kit/image.h.
#pragma once

#include "kit/render/dirty_grid.h"

// A framebuffer, and the transform from world units to its pixels.
typedef struct {
    Framebuffer *frame;
    Vec2 origin; // Where the world's (0, 0) is, in pixels.
    float scale; // Pixels per unit.
    const SpriteAtlas *atlas;
    float opacity;         // From 0 to 1. It applies to everything that is drawn.
    DirtyGrid *dirty_grid; // If set, shapes are hashed into it instead of being rasterized.
} Canvas;

static const Vec2 VIEW_SIZE = {192, 108}; // The part of the world that is always visible.

// The largest canvas that shows all of `view_size`, with the origin in the center.
Canvas canvas_fit(Framebuffer *frame, const SpriteAtlas *atlas, Vec2 view_size);
// From pixels to world units: the center of one pixel, and a rectangle.
Vec2 canvas_to_world(const Canvas *canvas, int x, int y);
Box canvas_rect_to_box(const Canvas *canvas, Rect rect);

void draw_clear(const Canvas *canvas, Color color);
void draw_pixel_rect(const Canvas *canvas, Rect rect, Color color); // In pixels, not world units.
void draw_box(const Canvas *canvas, Box box, Color color);
void draw_ring(const Canvas *canvas, Vec2 center, float radius, float inner_radius, Color color);
void draw_disc(const Canvas *canvas, Vec2 center, float radius, Color color);
void draw_sphere(const Canvas *canvas, Vec2 center, float radius, Color color);
// With round caps.
void draw_line(const Canvas *canvas, Vec2 from, Vec2 to, float width, Color color);

// Text sizes: the world units in one cell of a glyph.
constexpr float TEXT_SMALL = 0.45f;
constexpr float TEXT_NORMAL = 0.6f;
constexpr float TEXT_LARGE = 1.2f;
constexpr float TEXT_HUGE = 3;

// Word wrap: the number of characters in the first line of `width`, cut at a space if possible.
int text_line_length(const char *text, float width, float size);

// One line, centered on a point.
void draw_text(const Canvas *canvas, const char *text, Vec2 center, float size, Color color);
// The same, with `anchor` of its length to the left of the point: 0 starts there, 1 ends there.
void draw_text_anchored(const Canvas *canvas, const char *text, Vec2 point, float anchor,
                        float size, Color color);

// A sprite from the atlas, with cells of exactly `size` world units, so that tiles leave no gap.
// Its # cells get `color`, and all of its cells get the transparency of `color`.
void draw_icon(const Canvas *canvas, const char *name, Vec2 center, float size, Color color);
// The same with cells rounded to whole pixels, as a glyph's are, for a sprite that goes with text.
void draw_symbol(const Canvas *canvas, const char *name, Vec2 center, float size, Color color);

// A sprite from the atlas, stretched to fill `box` by 9-slice scaling.
void draw_panel(const Canvas *canvas, const char *name, Box box, Color color);

// A key cap with a label, and a caption after it. Together they are centered on a point.
void draw_key(const Canvas *canvas, const char *label, const char *caption, Vec2 center,
              Color color);
Box key_box(const char *label, const char *caption, Vec2 center);
