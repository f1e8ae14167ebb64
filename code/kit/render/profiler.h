// A frame profiler: the F3 overlay, which graphs how long each phase of recent frames took.
#pragma once

#include "kit/draw.h"

constexpr int PROFILER_FRAME_COUNT = 120;
constexpr int PHASE_COUNT = 3;

// In microseconds.
typedef struct {
    int64_t interval;            // Since the previous frame.
    int64_t phases[PHASE_COUNT]; // Tick, draw and present.
} FrameTimes;

typedef struct {
    bool is_visible;
    FrameTimes frames[PROFILER_FRAME_COUNT]; // A ring buffer.
    int oldest_index;
    DirtyGrid game_grid;    // Of the frame without the overlay.
    Framebuffer game_frame; // Only its size and dirty rectangles are used.
} Profiler;

// The times are clock readings at the start of the frame, after its ticks and after its drawing.
static inline void profiler_record_frame(Profiler *profiler, const Input *input, int64_t start_time,
                                         int64_t tick_end_time, int64_t draw_end_time) {
    profiler->frames[profiler->oldest_index] = (FrameTimes){
        input->microseconds,
        {tick_end_time - start_time, draw_end_time - tick_end_time, input->present_microseconds}};
    profiler->oldest_index = (profiler->oldest_index + 1) % PROFILER_FRAME_COUNT;
}

void profiler_draw(const Profiler *profiler, const Canvas *canvas);
