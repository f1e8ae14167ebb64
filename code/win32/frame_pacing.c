// Frame pacing: a waitable timer wakes the message loop once per display refresh, shortly before
// the vertical blank. GDI has no vsync, so the timing comes from the compositor (DWM).
//
// To reuse it, copy frame_pacing.c and frame_pacing.h, and link with -ldwmapi -lwinmm.
#include "frame_pacing.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <dwmapi.h>
#include <mmsystem.h>

enum { TIMER_UNITS_PER_MICROSECOND = 10 };
// CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which the MinGW-w64 headers in Debian 12 do not define.
enum { HIGH_RESOLUTION_TIMER_FLAG = 2 };

static struct {
    HANDLE timer;
    bool is_timer_set;
    int64_t deadline;
    FrameSchedule schedule;
    int64_t next_schedule_update_time;
    int monitor_hertz; // Cached, because EnumDisplaySettingsW is slow.
    bool is_monitor_hertz_valid;
} pacing = {.schedule.period = ONE_SECOND_MICROSECONDS / DEFAULT_REFRESH_HERTZ};

static int64_t counts_to_microseconds(int64_t counts) {
    LARGE_INTEGER frequency;
    QueryPerformanceFrequency(&frequency);
    // Whole seconds first: counts * 1'000'000 would overflow after days of uptime.
    return counts / frequency.QuadPart * ONE_SECOND_MICROSECONDS +
           counts % frequency.QuadPart * ONE_SECOND_MICROSECONDS / frequency.QuadPart;
}

int64_t get_monotonic_microseconds(void) {
    LARGE_INTEGER counter;
    QueryPerformanceCounter(&counter);
    return counts_to_microseconds(counter.QuadPart);
}

void frame_pacing_init(void) {
    pacing.timer =
        CreateWaitableTimerExW(nullptr, nullptr, HIGH_RESOLUTION_TIMER_FLAG, TIMER_ALL_ACCESS);
    if (!pacing.timer) {
        // Before Windows 10 1803 there is only the plain timer, which needs a 1 ms system tick.
        timeBeginPeriod(1);
        pacing.timer = CreateWaitableTimerW(nullptr, FALSE, nullptr);
    }
}

void frame_pacing_invalidate_monitor(void) {
    pacing.is_monitor_hertz_valid = false;
}

static int query_monitor_hertz(HWND window) {
    MONITORINFOEXW monitor = {.cbSize = sizeof monitor};
    DEVMODEW mode = {.dmSize = sizeof mode};
    GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), (MONITORINFO *)&monitor);
    EnumDisplaySettingsW(monitor.szDevice, ENUM_CURRENT_SETTINGS, &mode);
    return (int)mode.dmDisplayFrequency;
}

static void update_frame_schedule(HWND window) {
    if (!pacing.is_monitor_hertz_valid) {
        pacing.monitor_hertz = query_monitor_hertz(window);
        pacing.is_monitor_hertz_valid = true;
    }
    DWM_TIMING_INFO timing = {.cbSize = sizeof timing};
    bool has_timing = SUCCEEDED(DwmGetCompositionTimingInfo(nullptr, &timing)); // Takes no HWND.
    int64_t period = has_timing ? counts_to_microseconds((int64_t)timing.qpcRefreshPeriod) : 0;
    int64_t vblank_time = counts_to_microseconds((int64_t)timing.qpcVBlank);
    pacing.schedule = choose_frame_schedule(pacing.monitor_hertz, period, vblank_time);
}

static void set_frame_timer(HWND window) {
    // Once a second, to correct drift. Both times start at 0, so the first frame is not delayed.
    if (pacing.deadline > pacing.next_schedule_update_time) {
        update_frame_schedule(window);
        pacing.next_schedule_update_time = get_monotonic_microseconds() + ONE_SECOND_MICROSECONDS;
    }
    int64_t now = get_monotonic_microseconds();
    // A timer that fired slightly early must not get the same deadline again.
    int64_t earliest_time = pacing.deadline + pacing.schedule.period / 2;
    pacing.deadline = get_next_frame_time(pacing.schedule, max(now, earliest_time));
    // A negative due time is relative to now.
    LARGE_INTEGER due_time = {.QuadPart = (now - pacing.deadline) * TIMER_UNITS_PER_MICROSECOND};
    SetWaitableTimer(pacing.timer, &due_time, 0, nullptr, nullptr, FALSE);
}

bool frame_pacing_wait(void *window) {
    if (!pacing.is_timer_set) {
        set_frame_timer(window);
    }
    // Without MWMO_INPUTAVAILABLE, a message that has been peeked at would not end the wait.
    bool is_frame_due = MsgWaitForMultipleObjectsEx(1, &pacing.timer, INFINITE, QS_ALLINPUT,
                                                    MWMO_INPUTAVAILABLE) == WAIT_OBJECT_0;
    pacing.is_timer_set = !is_frame_due;
    return is_frame_due;
}
