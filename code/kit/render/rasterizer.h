// A software rasterizer: converts shapes to pixels. All coordinates here are in pixels.
#pragma once

#include "kit/sprite_atlas.h"

typedef enum { SHAPE_BOX, SHAPE_SPRITE, SHAPE_RING, SHAPE_LINE } ShapeKind;

typedef struct {
    ShapeKind kind;
    Color color;
    Vec2 from, to;      // The top left and bottom right corners, or the endpoints of a line.
    float inner_radius; // Of a ring. It is 0 for a disc.
    float radius;       // Of a line: half of its width.
    int cell_size;      // Of a sprite: whole pixels per cell, or 0 to scale all cells evenly.
    const Sprite *sprite;
    const Color *cells;
} Shape;

// The bounding box: it contains every pixel that the shape can write.
static inline Rect get_shape_bounds(const Shape *shape) {
    Vec2 from = shape->from;
    Vec2 to = shape->to;
    if (shape->kind == SHAPE_LINE) {
        float radius = shape->radius;
        from = (Vec2){fminf(from.x, to.x) - radius, fminf(from.y, to.y) - radius};
        to = (Vec2){fmaxf(shape->from.x, to.x) + radius, fmaxf(shape->from.y, to.y) + radius};
    }
    return (Rect){floor_to_int(from.x), floor_to_int(from.y), floor_to_int(to.x) + 1,
                  floor_to_int(to.y) + 1};
}

// Writes no pixel outside `clip`, which must lie inside the framebuffer and the shape's bounds.
void rasterize_shape(Framebuffer *frame, Rect clip, const Shape *shape);
