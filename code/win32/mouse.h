// Mouse input and the cursor. See mouse.c.
#pragma once

#include "input.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// Call this for the messages from WM_MOUSEMOVE to WM_MOUSEWHEEL.
void mouse_handle_message(Input *input, HWND window, UINT message, WPARAM wparam, LPARAM lparam);

// Reads the position without setting mouse_moved. Call this when the window opens or moves:
// Windows then sends WM_MOUSEMOVE, although the mouse has not moved.
void mouse_sync_position(Input *input, HWND window);

// Call this once per frame. Outside the window there are no messages unless a button is held.
void mouse_poll_outside_window(Input *input, HWND window, bool is_playing);

void mouse_set_cursor_hidden(bool is_hidden);
