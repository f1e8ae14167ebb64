// Frame pacing and a monotonic clock. See frame_pacing.c. All times are in microseconds.
// This header does not include windows.h, so the arithmetic can be tested on any system.
#pragma once

#include <stdint.h>
#include <stdlib.h>

enum { ONE_SECOND_MICROSECONDS = 1'000'000, DEFAULT_REFRESH_HERTZ = 60 };

int64_t get_monotonic_microseconds(void);

void frame_pacing_init(void);

// Blocks until a frame is due, and returns true, or until the thread has a message, and returns
// false. `window` is an HWND, whose monitor sets the rate.
bool frame_pacing_wait(void *window);

// Call this on WM_MOVE and WM_DISPLAYCHANGE: the window's refresh rate may have changed.
void frame_pacing_invalidate_monitor(void);

// Frames start at phase + n * period, for every integer n.
typedef struct {
    int64_t period, phase;
} FrameSchedule;

static inline bool is_plausible_refresh_rate(int64_t hertz) {
    enum { MIN_HERTZ = 20, MAX_HERTZ = 1000 };
    return hertz >= MIN_HERTZ && hertz <= MAX_HERTZ;
}

// `monitor_hertz` is for the window's own monitor, but is a whole number, and 0 or 1 if unknown.
// `compositor_period` and `vblank_time` are exact, but may be for another monitor.
static inline FrameSchedule choose_frame_schedule(int monitor_hertz, int64_t compositor_period,
                                                  int64_t vblank_time) {
    int64_t compositor_hertz =
        compositor_period > 0 ? ONE_SECOND_MICROSECONDS / compositor_period : 0;
    bool has_monitor_rate = is_plausible_refresh_rate(monitor_hertz);
    if (!is_plausible_refresh_rate(compositor_hertz) ||
        (has_monitor_rate && llabs(compositor_hertz - monitor_hertz) > 1)) {
        int hertz = has_monitor_rate ? monitor_hertz : DEFAULT_REFRESH_HERTZ;
        return (FrameSchedule){ONE_SECOND_MICROSECONDS / hertz, 0};
    }
    // The compositor takes the window's pixels at the vertical blank, so a frame starts before it.
    enum { MAX_LEAD_MICROSECONDS = 4000 };
    int64_t half_period = compositor_period / 2;
    int64_t lead = half_period < MAX_LEAD_MICROSECONDS ? half_period : MAX_LEAD_MICROSECONDS;
    return (FrameSchedule){compositor_period, vblank_time - lead};
}

// Returns the first frame start that is later than `time`.
static inline int64_t get_next_frame_time(FrameSchedule schedule, int64_t time) {
    // Twice, because % gives a negative remainder if `time` is before the phase.
    int64_t elapsed =
        ((time - schedule.phase) % schedule.period + schedule.period) % schedule.period;
    return time - elapsed + schedule.period;
}
