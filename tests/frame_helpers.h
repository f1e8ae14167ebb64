// Framebuffers for the drawing tests.
#pragma once

#include "platform.h"

#include <stdlib.h>

// It has no padding, so the sanitizer detects any write outside it. The caller frees `pixels`.
static inline Framebuffer create_frame(int width, int height) {
    Framebuffer frame = {calloc((size_t)width * (size_t)height, sizeof(uint32_t)), width, height};
    frame_mark_all_dirty(&frame);
    return frame;
}

static inline int count_pixels(const Framebuffer *frame, uint32_t color) {
    int count = 0;
    for (int i = 0; i < frame->width * frame->height; i++) {
        count += frame->pixels[i] == color;
    }
    return count;
}
