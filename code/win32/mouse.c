// Mouse input: client coordinates, mouse capture and wheel accumulation.
//
// To reuse it, copy mouse.[ch], input.h and buttons.h. It needs no extra library.
#include "mouse.h"

#include <windowsx.h>

static void accumulate_wheel(Input *input, int delta) {
    static int accumulator; // A touchpad or a free-spinning wheel sends fractions of a notch.
    bool is_same_direction = (accumulator < 0) == (delta < 0);
    accumulator = is_same_direction ? accumulator + delta : delta;
    input->wheel += accumulator / WHEEL_DELTA;
    accumulator %= WHEEL_DELTA;
}

static void set_mouse_button(Input *input, HWND window, int button, bool is_down) {
    input->pad_in_use = false;
    button_set(&input->buttons[button], is_down);
    if (!mouse_is_held(input)) {
        ReleaseCapture(); // After button_set, because this sends WM_CAPTURECHANGED.
    } else if (GetCapture() != window) {
        SetCapture(window); // Without capture, a release outside the window is not reported.
    }
}

void mouse_handle_message(Input *input, HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    if (message == WM_MOUSEWHEEL) {
        accumulate_wheel(input, GET_WHEEL_DELTA_WPARAM(wparam));
        return; // Its position is in screen coordinates, not client coordinates.
    }
    // Not LOWORD and HIWORD: left of the window or above it, the coordinates are negative.
    mouse_set(input, GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam));
    if (message == WM_LBUTTONDOWN || message == WM_LBUTTONUP) {
        set_mouse_button(input, window, BUTTON_MOUSE, message == WM_LBUTTONDOWN);
    } else if (message == WM_RBUTTONDOWN || message == WM_RBUTTONUP) {
        set_mouse_button(input, window, BUTTON_MOUSE_RIGHT, message == WM_RBUTTONDOWN);
    } else if (message == WM_MBUTTONDOWN || message == WM_MBUTTONUP) {
        set_mouse_button(input, window, BUTTON_MOUSE_MIDDLE, message == WM_MBUTTONDOWN);
    }
}

static bool get_cursor_position(HWND window, POINT *position) {
    return GetCursorPos(position) && ScreenToClient(window, position);
}

void mouse_sync_position(Input *input, HWND window) {
    POINT position;
    if (get_cursor_position(window, &position)) {
        input->mouse_x = position.x;
        input->mouse_y = position.y;
    }
}

void mouse_poll_outside_window(Input *input, HWND window, bool is_playing) {
    // Since the window got the focus. Before that, the mouse is being used for another program.
    static bool has_entered;
    has_entered = input->focused && (has_entered || input->mouse_moved);
    POINT position;
    RECT client;
    if (has_entered && get_cursor_position(window, &position) && GetClientRect(window, &client) &&
        !PtInRect(&client, position)) {
        bool has_moved_inside = input->mouse_moved;
        mouse_set(input, position.x, position.y);
        // In a menu it is not a move, or the mouse would take the paddle when play starts.
        input->mouse_moved &= is_playing || has_moved_inside;
    }
}

void mouse_set_cursor_hidden(bool is_hidden) {
    static bool was_hidden;
    if (is_hidden != was_hidden) { // ShowCursor keeps a counter, so call it only on a change.
        was_hidden = is_hidden;
        ShowCursor(!is_hidden);
    }
}
