// The fill convention for images and sprites: which pixels a rectangle with hard edges covers.
// A pixel is covered if its sample point is inside. Every edge is rounded on its own, never as a
// position plus a rounded size, so two rectangles that share an edge leave no gap.
#pragma once

#include "kit/base.h"

// The sample point, from a pixel's top left corner. Edges often fall exactly on a pixel's center,
// where a rounding error would decide the result, so the sample point is slightly off center.
constexpr double SAMPLE_OFFSET = 0.4937;

// How far, in pixels, rounding may have moved an edge that is `distance` pixels from the origin.
// The caller's floats have 24 significant bits, so one tile may end just before the next starts.
static inline double get_edge_tolerance(double distance) {
    return 0x1p-10 + fabs(distance) * 0x1p-22;
}

// The first pixel whose sample point is at or after `position`, limited to 0..MAX_FRAME_SIDE.
static inline int get_first_pixel(double position) {
    constexpr double LIMIT = MAX_FRAME_SIDE;
    double limited = position > LIMIT ? LIMIT : position > 0 ? position : 0;
    return (int)(limited + (1 - SAMPLE_OFFSET));
}

// The position of the edge that is `distance` pixels after `origin`, moved outward by the
// tolerance: `direction` is -1 for a left or top edge, and 1 for the others. A whole number of
// pixels is taken to be exact, so that pixel art keeps its exact size while it scrolls.
static inline float get_edge(double origin, double distance, int direction) {
    double margin = distance == floor(distance) ? 0 : direction * get_edge_tolerance(distance);
    return (float)(origin + distance + margin);
}

typedef struct {
    Vec2 from, to; // The top left and bottom right corners, in pixels.
} Edges;

// The edges of `box`, which is in world units, on a canvas with this `origin` and `scale`.
static inline Edges get_box_edges(Box box, Vec2 origin, double scale) {
    double x = box.center.x, y = -box.center.y; // Rows count downward.
    return (Edges){{get_edge(origin.x, (x - box.half.x) * scale, -1),
                    get_edge(origin.y, (y - box.half.y) * scale, -1)},
                   {get_edge(origin.x, (x + box.half.x) * scale, 1),
                    get_edge(origin.y, (y + box.half.y) * scale, 1)}};
}
