// Span filling: the inner loops that fill or blend runs of pixels with one color.
#pragma once

#include "kit/color.h"

// One span in each of `height` rows: a rectangle inside a larger pixel buffer.
typedef struct {
    uint32_t *first_pixel;
    int width, height;
    int stride; // From one row to the next, in pixels.
} Spans;

// Sets each pixel to mix(pixel, color, weight).
void spans_fill(const Spans *spans, Color color, uint32_t weight);

// The same without AVX2, so that tests can run both versions on one processor.
void spans_fill_baseline(const Spans *spans, Color color, uint32_t weight);
