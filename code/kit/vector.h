// Vector arithmetic in 2D. Angles are in radians, counterclockwise from the positive x axis.
#pragma once

#include "kit/base.h"

constexpr float PI = 3.14159265f;

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_subtract(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 vector, float factor) {
    return (Vec2){vector.x * factor, vector.y * factor};
}

static inline float vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline float vec2_get_length(Vec2 vector) {
    return sqrtf(vec2_dot(vector, vector));
}

// The same direction with a length of 1. The zero vector has no direction, and stays zero.
static inline Vec2 vec2_normalize(Vec2 vector) {
    float length = vec2_get_length(vector);
    return length > 0 ? vec2_scale(vector, 1 / length) : vector;
}

static inline float vec2_get_angle(Vec2 vector) {
    return atan2f(vector.y, vector.x);
}

static inline Vec2 vec2_from_polar(float angle, float length) {
    return (Vec2){length * cosf(angle), length * sinf(angle)};
}

// The point of `box` that is nearest to `point`.
static inline Vec2 vec2_clamp_to_box(Vec2 point, Box box) {
    return (Vec2){clamp(point.x, box.center.x - box.half.x, box.center.x + box.half.x),
                  clamp(point.y, box.center.y - box.half.y, box.center.y + box.half.y)};
}

// It compares squared distances, which saves a square root for each pair.
static inline bool circles_overlap(Vec2 a, float a_radius, Vec2 b, float b_radius) {
    Vec2 offset = vec2_subtract(a, b);
    return vec2_dot(offset, offset) < (a_radius + b_radius) * (a_radius + b_radius);
}
