// Scanline rasterization with analytic antialiasing. A pixel on an edge is alpha blended in
// proportion to its coverage, the fraction of it that the shape covers. Interiors are filled as
// spans.
#include "kit/render/rasterizer.h"
#include "kit/render/pixel_coverage.h"
#include "kit/render/span.h"

#include <assert.h>

// What all the spans of one shape share.
typedef struct {
    Framebuffer *frame;
    Rect clip;
    Color color;
    float weight; // From 0 to FULL_WEIGHT.
} Pen;

static inline void fill_rect(const Pen *pen, Rect rect, float coverage) {
    uint32_t weight = (uint32_t)(pen->weight * coverage + 0.5f);
    rect = rect_overlap(rect, pen->clip);
    if (weight > 0 && rect.left < rect.right && rect.top < rect.bottom) {
        uint32_t *first = pen->frame->pixels + rect.top * pen->frame->width + rect.left;
        spans_fill(
            &(Spans){first, rect.right - rect.left, rect.bottom - rect.top, pen->frame->width},
            pen->color, weight);
    }
}

// One axis of a box: a partial first pixel, the whole ones, and a partial last pixel.
typedef struct {
    int edges[4];
    float coverage[3];
} Bands;

static Bands split_into_bands(float from, float to) {
    int first = floor_to_int(from);
    int last = floor_to_int(to);
    if (first >= last) {
        return (Bands){{first, first + 1, first + 1, first + 1}, {clamp(to - from, 0, 1)}};
    }
    // A fully covered first pixel joins the middle band, which saves a pass over every row.
    int whole = from > (float)first ? first + 1 : first;
    return (Bands){{first, whole, last, last + 1}, {(float)whole - from, 1, to - (float)last}};
}

static void rasterize_box(const Pen *pen, const Shape *box) {
    Rect clip = pen->clip;
    if (box->from.x <= (float)clip.left && box->to.x >= (float)clip.right &&
        box->from.y <= (float)clip.top && box->to.y >= (float)clip.bottom) {
        fill_rect(pen, clip, 1); // All of its edges are outside the clip rectangle.
        return;
    }
    Bands columns = split_into_bands(box->from.x, box->to.x);
    Bands rows = split_into_bands(box->from.y, box->to.y);
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            Rect rect = {columns.edges[x], rows.edges[y], columns.edges[x + 1], rows.edges[y + 1]};
            fill_rect(pen, rect, columns.coverage[x] * rows.coverage[y]);
        }
    }
}

// The first pixel of cell `index` of `count`. With a fixed `cell_size` this is 9-slice scaling:
// only the middle cell stretches, so the corners keep their size.
static int get_cell_edge(int index, int count, int cell_size, float from, float to) {
    if (cell_size == 0) {
        return get_first_pixel(from + ((double)to - from) * index / count);
    }
    return index <= count / 2 ? (int)from + index * cell_size
                              : (int)to - (count - index) * cell_size;
}

static void rasterize_sprite(const Pen *pen, const Shape *shape) {
    const Sprite *sprite = shape->sprite;
    Pen cell_pen = *pen;
    for (int y = 0; y < sprite->height; y++) {
        int top = get_cell_edge(y, sprite->height, shape->cell_size, shape->from.y, shape->to.y);
        int bottom =
            get_cell_edge(y + 1, sprite->height, shape->cell_size, shape->from.y, shape->to.y);
        if (bottom <= pen->clip.top || top >= pen->clip.bottom) {
            continue;
        }
        const Color *row = shape->cells + y * sprite->width;
        for (int x = 0; x < sprite->width; x++) {
            if (row[x] != CELL_EMPTY) {
                int left =
                    get_cell_edge(x, sprite->width, shape->cell_size, shape->from.x, shape->to.x);
                while (x + 1 < sprite->width && row[x + 1] == row[x]) {
                    x++; // Adjacent cells of one color are filled as one rectangle.
                }
                int right = get_cell_edge(x + 1, sprite->width, shape->cell_size, shape->from.x,
                                          shape->to.x);
                cell_pen.color = row[x] == CELL_INK ? pen->color : row[x];
                fill_rect(&cell_pen, (Rect){left, top, right, bottom}, 1);
            }
        }
    }
}

typedef struct {
    Vec2 center;
    float radius, inner_radius;
} Ring;

// Blends pixels of one row. Coverage is estimated from the distance to the ring's center.
static inline void rasterize_ring_pixels(const Pen *pen, const Ring *ring, int y, int from,
                                         int to) {
    uint32_t *row = pen->frame->pixels + y * pen->frame->width;
    float dy = (float)y + 0.5f - ring->center.y;
    int end = min_int(to, pen->clip.right);
    for (int x = max_int(from, pen->clip.left); x < end; x++) {
        float dx = (float)x + 0.5f - ring->center.x;
        float distance = sqrtf(dx * dx + dy * dy);
        float coverage = clamp(ring->radius + 0.5f - distance, 0, 1);
        if (ring->inner_radius > 0) {
            coverage -= clamp(ring->inner_radius + 0.5f - distance, 0, 1);
        }
        row[x] = mix(row[x], pen->color, (uint32_t)(pen->weight * coverage + 0.5f));
    }
}

// The pixels of a row whose centers lie within a circle.
typedef struct {
    int from, to;
} Chord;

static inline Chord get_chord(const Ring *ring, float radius, float dy) {
    float half = radius > fabsf(dy) ? sqrtf(radius * radius - dy * dy) : 0;
    return (Chord){round_to_int(ring->center.x - half), round_to_int(ring->center.x + half)};
}

static void rasterize_ring_row(const Pen *pen, const Ring *ring, int y) {
    float dy = (float)y + 0.5f - ring->center.y;
    float inner_edge = ring->inner_radius > 0 ? ring->inner_radius + 0.5f : 0;
    Chord outer = get_chord(ring, ring->radius + 0.5f, dy);
    Chord solid = get_chord(ring, clamp(ring->radius - 0.5f, inner_edge, INFINITY), dy);
    rasterize_ring_pixels(pen, ring, y, outer.from, solid.from);
    rasterize_ring_pixels(pen, ring, y, solid.to, outer.to);
    if (inner_edge <= fabsf(dy)) {
        fill_rect(pen, (Rect){solid.from, y, solid.to, y + 1}, 1);
        return;
    }
    Chord inner = get_chord(ring, inner_edge, dy);
    Chord empty = get_chord(ring, ring->inner_radius - 0.5f, dy);
    fill_rect(pen, (Rect){solid.from, y, inner.from, y + 1}, 1);
    fill_rect(pen, (Rect){inner.to, y, solid.to, y + 1}, 1);
    rasterize_ring_pixels(pen, ring, y, inner.from, empty.from);
    rasterize_ring_pixels(pen, ring, y, empty.to, inner.to);
}

static void rasterize_ring(const Pen *pen, const Shape *shape) {
    float radius = (shape->to.x - shape->from.x) / 2;
    Ring ring = {{shape->from.x + radius, shape->from.y + radius},
                 radius,
                 clamp(shape->inner_radius, 0, radius)};
    for (int y = pen->clip.top; y < pen->clip.bottom; y++) {
        rasterize_ring_row(pen, &ring, y);
    }
}

// A line is a capsule: coverage follows from the distance to the nearest point of the segment.
static void rasterize_line(const Pen *pen, const Shape *line) {
    Vec2 direction = {line->to.x - line->from.x, line->to.y - line->from.y};
    float length_squared = fmaxf(direction.x * direction.x + direction.y * direction.y, 1e-6f);
    float max_distance = line->radius + 0.5f;
    for (int y = pen->clip.top; y < pen->clip.bottom; y++) {
        uint32_t *row = pen->frame->pixels + y * pen->frame->width;
        float dy = (float)y + 0.5f - line->from.y;
        int left = pen->clip.left;
        int right = pen->clip.right;
        if (fabsf(direction.y) > 1) { // Only a part of a slanted line is near this row.
            float a = line->from.x + direction.x * clamp((dy - max_distance) / direction.y, 0, 1);
            float b = line->from.x + direction.x * clamp((dy + max_distance) / direction.y, 0, 1);
            left = max_int(left, floor_to_int(fminf(a, b) - max_distance));
            right = min_int(right, floor_to_int(fmaxf(a, b) + max_distance) + 1);
        }
        for (int x = left; x < right; x++) {
            float dx = (float)x + 0.5f - line->from.x;
            float nearest = clamp((dx * direction.x + dy * direction.y) / length_squared, 0, 1);
            Vec2 offset = {dx - nearest * direction.x, dy - nearest * direction.y};
            float distance = sqrtf(offset.x * offset.x + offset.y * offset.y);
            float coverage = clamp(max_distance - distance, 0, clamp(2 * line->radius, 0, 1));
            row[x] = mix(row[x], pen->color, (uint32_t)(pen->weight * coverage + 0.5f));
        }
    }
}

void rasterize_shape(Framebuffer *frame, Rect clip, const Shape *shape) {
    assert(clip.left >= 0 && clip.top >= 0 && clip.right <= frame->width &&
           clip.bottom <= frame->height);
    float weight = (float)(255 - (shape->color >> 24)) * FULL_WEIGHT / 255;
    Pen pen = {.frame = frame, .clip = clip, .color = shape->color & 0xFFFFFF, .weight = weight};
    switch (shape->kind) {
    case SHAPE_BOX:
        rasterize_box(&pen, shape);
        break;
    case SHAPE_RING:
        rasterize_ring(&pen, shape);
        break;
    case SHAPE_LINE:
        rasterize_line(&pen, shape);
        break;
    case SHAPE_SPRITE:
        rasterize_sprite(&pen, shape);
        break;
    }
}
