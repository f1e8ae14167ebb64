// The window's size, position and fullscreen state. See window.c.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// Centers the window with a client area of this size, or of a default size if `width` is 0.
void window_center(HWND window, int width, int height);

// Moves the hidden window to bounds from window_get_normal_bounds. Returns false, and does nothing,
// if they are empty or on no monitor.
bool window_restore_bounds(HWND window, RECT bounds);

// Returns the bounds that the window has when it is neither maximized, minimized nor fullscreen.
RECT window_get_normal_bounds(HWND window, bool *is_maximized);

void window_set_fullscreen(HWND window, bool is_fullscreen);

// Call this for WM_SIZE.
void window_handle_resize(HWND window);

// Call this for WM_DPICHANGED, with its rectangle, and for WM_DISPLAYCHANGE, with nullptr.
void window_handle_display_change(HWND window, const RECT *suggested_bounds);

// While this is set, the display does not turn off for lack of keyboard and mouse input.
void window_keep_display_on(bool is_required);
