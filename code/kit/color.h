// Packed 32-bit colors and alpha blending.
#pragma once

#include "kit/base.h"

// 0xTTRRGGBB. TT is transparency, which is 255 - alpha, so that a plain 0xRRGGBB is opaque.
typedef uint32_t Color;

// Multiplies the color's alpha by `opacity`, which is from 0 to 1.
static inline Color fade(Color color, float opacity) {
    uint32_t alpha = (uint32_t)((float)(255 - (color >> 24)) * clamp(opacity, 0, 1));
    return (255 - alpha) << 24 | (color & 0xFFFFFF);
}

// Blend weights run from 0 to 256, not to 255, so that the division is a shift.
constexpr int FULL_WEIGHT = 256;

static inline uint32_t byte_to_weight(uint32_t byte) {
    return byte + (byte >> 7);
}

// Linear interpolation of each channel: weight / 256 of `over`, and the remainder of `under`.
static inline Color mix(Color under, Color over, uint32_t weight) {
    uint32_t under_weight = FULL_WEIGHT - weight;
    // Each product fits in 16 bits, so one multiplication handles both red and blue.
    uint32_t red_blue = (over & 0xFF00FF) * weight + (under & 0xFF00FF) * under_weight;
    uint32_t green = (over & 0x00FF00) * weight + (under & 0x00FF00) * under_weight;
    return ((red_blue & 0xFF00FF00) | (green & 0x00FF0000)) >> 8;
}
