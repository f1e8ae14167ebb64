// 2D maths: vectors, axis-aligned bounding boxes (AABBs), linear interpolation, and the length of
// the fixed timestep.
#pragma once

#include "platform.h"

#include <math.h>

enum { TICKS_PER_SECOND = 240 };
enum { ONE_TICK_MICROSECONDS = MICROSECONDS_PER_SECOND / TICKS_PER_SECOND + 1 }; // Rounded up.
static constexpr float TICK_SECONDS = 1.0f / (float)TICKS_PER_SECOND;

typedef struct {
    float x, y;
} Vec2;

// An AABB in world units: its centre, and its half-extents.
typedef struct {
    Vec2 center, half;
} Box;

// A moving point.
typedef struct {
    Vec2 position;
    Vec2 velocity; // In world units per second.
    Vec2 previous; // The position one tick ago, for interpolation.
} Body;

// Linear interpolation: `from` when `fraction` is 0, and `to` when it is 1.
static inline float lerp(float from, float to, float fraction) {
    return from + (to - from) * fraction;
}

static inline float clamp(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

// -1 if `value` is negative, and otherwise 1.
static inline float sign_of(float value) {
    return value < 0 ? -1.0f : 1.0f;
}

static inline Body body_at(float x, float y) {
    return (Body){.position = {x, y}, .previous = {x, y}};
}

// The position to draw: `blend` is 0 at the previous tick and 1 at the current one.
static inline Vec2 body_between_ticks(const Body *body, float blend) {
    return (Vec2){lerp(body->previous.x, body->position.x, blend),
                  lerp(body->previous.y, body->position.y, blend)};
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

// `value` modulo `count`, from 0 to count - 1. The % operator alone keeps the sign of `value`.
static inline int wrap(int value, int count) {
    return (value % count + count) % count;
}

// A cast rounds towards zero. floorf would do, but it is a slow library call on plain x86-64.
static inline int floor_to_int(float value) {
    return (int)value - ((float)(int)value > value);
}

static inline int round_to_int(float value) {
    return floor_to_int(value + 0.5f);
}

// The intersection of two rectangles. If it is empty, left >= right or top >= bottom.
static inline Rect rect_overlap(Rect a, Rect b) {
    return (Rect){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                  min_int(a.bottom, b.bottom)};
}

static inline bool is_rect_empty(Rect rect) {
    return rect.left >= rect.right || rect.top >= rect.bottom;
}

static inline bool frame_is_tall(const Framebuffer *frame) {
    return frame->height > frame->width;
}

static inline bool boxes_overlap(Box a, Box b) {
    return fabsf(a.center.x - b.center.x) < a.half.x + b.half.x &&
           fabsf(a.center.y - b.center.y) < a.half.y + b.half.y;
}

static inline bool box_contains(Box box, Vec2 point) {
    return boxes_overlap(box, (Box){.center = point});
}
