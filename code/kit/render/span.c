// Span filling with SIMD: several pixels are stored or alpha blended by each instruction.
#include "kit/render/span.h"
#include "kit/render/simd.h"

ALWAYS_INLINE void fill_row(uint32_t *row, int width, Color color) {
    int x = 0;
    for (; x + LANE_COUNT <= width; x += LANE_COUNT) {
        *(PixelVector *)(row + x) = (PixelVector){} + color;
    }
    if (width >= LANE_COUNT) { // The last vector overlaps the one before, which is harmless.
        *(PixelVector *)(row + width - LANE_COUNT) = (PixelVector){} + color;
        return;
    }
    for (; x < width; x++) {
        row[x] = color;
    }
}

// mix() for a vector. It is a macro because AVX2 and SSE2 pass vectors to functions differently.
#define BLEND_VECTOR(under, under_weight, blue_red, green)                                         \
    (((0xFF & (under)) * (under_weight) + (blue_red)) >> 8 |                                       \
     ((((under) >> 8) * (under_weight) + (green)) & 0xFF00))

ALWAYS_INLINE void blend_row(uint32_t *row, const uint32_t *next_row, int width, Color color,
                             uint32_t weight) {
    ChannelVector blue_red = (ChannelVector)((PixelVector){} + (color & 0xFF00FF) * weight);
    ChannelVector green = (ChannelVector)((PixelVector){} + (color >> 8 & 0xFF) * weight);
    uint16_t under_weight = (uint16_t)(FULL_WEIGHT - weight);
    if (width < LANE_COUNT) {
        for (int x = 0; x < width; x++) {
            row[x] = mix(row[x], color, weight);
        }
        return;
    }
    // The last vector overlaps the one before. It is read first, so no pixel is blended twice.
    ChannelVector *last = (ChannelVector *)(row + width - LANE_COUNT);
    ChannelVector under_last = *last;
    for (int x = 0; x + LANE_COUNT < width; x += LANE_COUNT) {
        __builtin_prefetch(next_row + x); // Memory is slower than the arithmetic.
        *(ChannelVector *)(row + x) =
            BLEND_VECTOR(*(ChannelVector *)(row + x), under_weight, blue_red, green);
    }
    *last = BLEND_VECTOR(under_last, under_weight, blue_red, green);
}

ALWAYS_INLINE void fill_rows(const Spans *spans, Color color, uint32_t weight) {
    uint32_t *first = spans->first_pixel;
    int width = spans->width, height = spans->height, stride = spans->stride;
    for (int y = 0; y < height; y++) {
        uint32_t *row = first + y * stride;
        if (weight == FULL_WEIGHT) {
            fill_row(row, width, color);
        } else {
            blend_row(row, row + (y + 1 < height ? stride : 0), width, color, weight);
        }
    }
}

void spans_fill_baseline(const Spans *spans, Color color, uint32_t weight) {
    fill_rows(spans, color, weight);
}

TARGET_AVX2 static void spans_fill_avx2(const Spans *spans, Color color, uint32_t weight) {
    fill_rows(spans, color, weight);
}

// `rep stos` fills any length with one instruction. It has a startup cost, but the processor knows
// that whole cache lines will be overwritten, and does not fetch them first.
static void fill_long_run(uint32_t *first, size_t count, Color color) {
#ifdef __x86_64__
    __asm__ volatile("rep stosl" : "+D"(first), "+c"(count) : "a"(color) : "memory");
#else
    fill_row(first, (int)count, color);
#endif
}

void spans_fill(const Spans *spans, Color color, uint32_t weight) {
    if (weight == FULL_WEIGHT && spans->width == spans->stride) { // The rows are contiguous.
        fill_long_run(spans->first_pixel, (size_t)spans->width * (size_t)spans->height, color);
        return;
    }
    (HAS_AVX2 ? spans_fill_avx2 : spans_fill_baseline)(spans, color, weight);
}
