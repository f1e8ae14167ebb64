// A fixed timestep. Frames of any duration are added to an accumulator, which is spent in ticks of
// one duration, so that every frame rate plays the same game.
#pragma once

#include "kit/base.h"
#include "kit/input.h"

// After a longer stall the rest of the delta time is dropped, so that nothing jumps.
enum { MAX_FRAME_MICROSECONDS = MICROSECONDS_PER_SECOND / 10 };

typedef struct {
    int64_t accumulator; // In millionths of a tick, so that nothing is lost to rounding.
    bool has_started, is_in_tick;
} Ticks;

// Once a frame: while (ticks_next(&ticks, input)) { one tick }
static inline bool ticks_next(Ticks *ticks, Input *input) {
    if (ticks->is_in_tick) {
        // Per tick, not per frame: a short frame has no tick to see an edge, a long one has many.
        input_clear_events(input);
    } else {
        bool has_stalled = input->microseconds > MAX_FRAME_MICROSECONDS;
        ticks->accumulator +=
            (has_stalled ? MAX_FRAME_MICROSECONDS : input->microseconds) * TICKS_PER_SECOND;
        // The first frame needs one tick, or it would have no widgets to draw.
        ticks->accumulator += ticks->has_started ? 0 : MICROSECONDS_PER_SECOND;
        ticks->has_started = true;
    }
    ticks->is_in_tick = ticks->accumulator >= MICROSECONDS_PER_SECOND;
    ticks->accumulator -= ticks->is_in_tick ? MICROSECONDS_PER_SECOND : 0;
    return ticks->is_in_tick;
}

// The interpolation factor: how far this frame is from the last tick to the next, from 0 to 1.
static inline float ticks_get_blend(const Ticks *ticks) {
    return (float)ticks->accumulator / MICROSECONDS_PER_SECOND;
}
