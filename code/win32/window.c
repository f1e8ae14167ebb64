// Window placement: DPI-aware sizing, restoring saved bounds, and borderless fullscreen.
//
// To reuse it, copy window.c and window.h, and link with -lgdi32.
#include "window.h"

// In pixels, at 96 DPI.
enum { DEFAULT_CLIENT_WIDTH = 1280, DEFAULT_CLIENT_HEIGHT = 720 };
// In pixels, for restored bounds. In a smaller window, the smallest text overflows its layout.
enum { MIN_RESTORED_WIDTH = 450, MIN_RESTORED_HEIGHT = 300 };
enum { MAX_FULLSCREEN_CORRECTIONS = 3 }; // A limit, because a window manager may always refuse.

static struct {
    bool is_active;
    int correction_count;
    WINDOWPLACEMENT windowed_placement; // Restored on leaving fullscreen.
} fullscreen = {.windowed_placement.length = sizeof(WINDOWPLACEMENT)};

static MONITORINFO get_monitor_info(HWND window) {
    MONITORINFO monitor = {.cbSize = sizeof monitor};
    GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &monitor);
    return monitor;
}

static void set_window_bounds(HWND window, RECT bounds) {
    SetWindowPos(window, nullptr, bounds.left, bounds.top, bounds.right - bounds.left,
                 bounds.bottom - bounds.top, SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED);
}

void window_center(HWND window, int width, int height) {
    // The sizes of the title bar and the borders depend on the DPI, so measure them.
    RECT bounds;
    RECT client;
    GetWindowRect(window, &bounds);
    GetClientRect(window, &client);
    int border_width = bounds.right - bounds.left - client.right;
    int border_height = bounds.bottom - bounds.top - client.bottom;

    RECT work_area = get_monitor_info(window).rcWork; // The monitor, less the taskbar.
    int max_width = work_area.right - work_area.left - border_width;
    int max_height = work_area.bottom - work_area.top - border_height;
    if (width == 0) {
        HDC context = GetDC(window);
        int dpi = GetDeviceCaps(context, LOGPIXELSX);
        ReleaseDC(window, context);
        width = min(MulDiv(DEFAULT_CLIENT_WIDTH, dpi, USER_DEFAULT_SCREEN_DPI), max_width);
        width = min(width, MulDiv(max_height, DEFAULT_CLIENT_WIDTH, DEFAULT_CLIENT_HEIGHT));
        height = MulDiv(width, DEFAULT_CLIENT_HEIGHT, DEFAULT_CLIENT_WIDTH);
    }
    int left = work_area.left + max(0, max_width - width) / 2;
    int top = work_area.top + max(0, max_height - height) / 2;
    set_window_bounds(window,
                      (RECT){left, top, left + width + border_width, top + height + border_height});
}

// The resolution may have changed since the bounds were saved.
static void clamp_to_work_area(HWND window) {
    RECT area = get_monitor_info(window).rcWork;
    RECT bounds;
    GetWindowRect(window, &bounds);
    LONG width = min(max(bounds.right - bounds.left, MIN_RESTORED_WIDTH), area.right - area.left);
    LONG height = min(max(bounds.bottom - bounds.top, MIN_RESTORED_HEIGHT), area.bottom - area.top);
    LONG left = max(area.left, min(bounds.left, area.right - width));
    LONG top = max(area.top, min(bounds.top, area.bottom - height));
    set_window_bounds(window, (RECT){left, top, left + width, top + height});
}

bool window_restore_bounds(HWND window, RECT bounds) {
    if (IsRectEmpty(&bounds) || !MonitorFromRect(&bounds, MONITOR_DEFAULTTONULL)) {
        return false;
    }
    WINDOWPLACEMENT placement = {
        .length = sizeof placement, .showCmd = SW_HIDE, .rcNormalPosition = bounds};
    // Twice: the first call may move it to a monitor with another DPI, which resizes it.
    SetWindowPlacement(window, &placement);
    SetWindowPlacement(window, &placement);
    clamp_to_work_area(window);
    return true;
}

RECT window_get_normal_bounds(HWND window, bool *is_maximized) {
    WINDOWPLACEMENT placement = fullscreen.windowed_placement;
    if (!fullscreen.is_active) {
        GetWindowPlacement(window, &placement);
    }
    *is_maximized =
        placement.showCmd == SW_SHOWMAXIMIZED ||
        (placement.showCmd == SW_SHOWMINIMIZED && (placement.flags & WPF_RESTORETOMAXIMIZED));
    return placement.rcNormalPosition;
}

void window_set_fullscreen(HWND window, bool is_fullscreen) {
    if (is_fullscreen == fullscreen.is_active) {
        return;
    }
    fullscreen.is_active = is_fullscreen;
    LONG style = GetWindowLongW(window, GWL_STYLE);
    if (is_fullscreen) {
        fullscreen.correction_count = 0;
        GetWindowPlacement(window, &fullscreen.windowed_placement);
        SetWindowLongW(window, GWL_STYLE,
                       style & ~(WS_CAPTION | WS_THICKFRAME | WS_MAXIMIZE | WS_MAXIMIZEBOX));
        set_window_bounds(window, get_monitor_info(window).rcMonitor);
    } else {
        SetWindowLongW(window, GWL_STYLE, style | WS_OVERLAPPEDWINDOW);
        SetWindowPlacement(window, &fullscreen.windowed_placement);
        // A new style takes effect only with SWP_FRAMECHANGED.
        SetWindowPos(window, nullptr, 0, 0, 0, 0,
                     SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
    }
}

// Under Wine, the window manager's late reply to the style change can restore the windowed size.
void window_handle_resize(HWND window) {
    RECT bounds;
    RECT monitor = get_monitor_info(window).rcMonitor;
    if (fullscreen.is_active && fullscreen.correction_count < MAX_FULLSCREEN_CORRECTIONS &&
        !IsIconic(window) && GetWindowRect(window, &bounds) && !EqualRect(&bounds, &monitor)) {
        fullscreen.correction_count++;
        set_window_bounds(window, monitor);
    }
}

void window_handle_display_change(HWND window, const RECT *suggested_bounds) {
    if (fullscreen.is_active) {
        set_window_bounds(window, get_monitor_info(window).rcMonitor);
    } else if (suggested_bounds) {
        set_window_bounds(window, *suggested_bounds);
    }
}

void window_keep_display_on(bool is_required) {
    static bool was_required;
    if (is_required != was_required) {
        was_required = is_required;
        SetThreadExecutionState(ES_CONTINUOUS | (is_required ? ES_DISPLAY_REQUIRED : 0));
    }
}
