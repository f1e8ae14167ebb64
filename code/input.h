// Polled input with edge counting: the state of every device as plain data, and the functions with
// which a platform fills it in. The queries that a game makes on it are in kit/input.h.
#pragma once

#include "buttons.h"

#include <stdint.h>
#include <string.h>

// `changes` counts the edges, that is presses and releases, since the last tick. With only `down`,
// a press and a release within one frame would be lost.
typedef struct {
    bool down;
    uint16_t changes;
} Button;

typedef struct {
    float x, y; // From -1 to 1, and 0 when centered. Right and up are positive.
} Stick;

typedef struct {
    Stick left, right;                 // The D-pad also moves the left stick.
    float left_trigger, right_trigger; // From 0 to 1.
} Pad;

typedef struct {
    Button buttons[BUTTON_COUNT];
    char typed[64];           // UTF-8, since the last tick. It has no control characters.
    uint8_t ctrl_letters[26]; // Presses of Ctrl+A to Ctrl+Z since the last tick.
    int mouse_x, mouse_y;     // In framebuffer pixels. They can be outside it.
    bool mouse_moved;
    int wheel; // Whole notches since the last tick. Up is positive.
    Pad pads[PAD_COUNT];
    bool pad_in_use;                   // A gamepad was the last device to be used.
    int64_t microseconds;              // Delta time: since the previous frame.
    int64_t present_microseconds;      // Duration of the previous copy to the window.
    bool focused;                      // The window has the keyboard focus.
    bool interrupted;                  // Pause: the focus or a gamepad was just lost.
    char key_labels[KEY_EXTENDED][12]; // In the current keyboard layout, in ASCII, or "".
} Input;

static inline void button_set(Button *button, bool down) {
    if (button->down != down) {
        button->down = down;
        button->changes++;
    }
}

static inline void button_tap(Button *button) {
    button_set(button, true);
    button_set(button, false);
}

// Appends all of `text`, or none if it does not fit: part of a character is not valid UTF-8.
static inline bool input_type(Input *input, const char *text) {
    size_t length = strlen(input->typed);
    bool fits = length + strlen(text) < sizeof input->typed;
    if (fits) {
        memcpy(input->typed + length, text, strlen(text) + 1);
    }
    return fits;
}

enum { MOUSE_POSITION_CANCELED = INT16_MIN };

static inline void mouse_set(Input *input, int x, int y) {
    if (input->mouse_x == MOUSE_POSITION_CANCELED && input->buttons[BUTTON_MOUSE].changes > 0) {
        return; // A move before the next tick would turn mouse_cancel's release into a click.
    }
    input->mouse_moved |= x != input->mouse_x || y != input->mouse_y;
    input->mouse_x = x;
    input->mouse_y = y;
}

static inline bool mouse_is_held(const Input *input) {
    return input->buttons[BUTTON_MOUSE].down || input->buttons[BUTTON_MOUSE_RIGHT].down ||
           input->buttons[BUTTON_MOUSE_MIDDLE].down;
}

// Releases the buttons at a position outside every widget, so that the release is not a click.
static inline void mouse_cancel(Input *input) {
    if (mouse_is_held(input)) {
        input->mouse_x = MOUSE_POSITION_CANCELED;
    }
    for (int button = BUTTON_MOUSE; button <= BUTTON_MOUSE_MIDDLE; button++) {
        button_set(&input->buttons[button], false);
    }
}

// Also updates the combined button, which is down if it is down on either gamepad.
static inline void pad_button_set(Input *input, int pad, int button, bool down) {
    button_set(&input->buttons[pad_button(pad, button)], down);
    button_set(&input->buttons[button], down || input->buttons[pad_button(1 - pad, button)].down);
    input->pad_in_use |= down;
}

// Hysteresis: with one threshold, a stick that jitters around it would press many times.
constexpr float PAD_PRESS_THRESHOLD = 0.6f;
constexpr float PAD_RELEASE_THRESHOLD = 0.4f;

// Sets the sticks and triggers, and the digital buttons that are derived from them.
static inline void pad_set(Input *input, int pad, Pad state) {
    input->pads[pad] = state;
    const int buttons[] = {PAD_UP,    PAD_DOWN,         PAD_LEFT,
                           PAD_RIGHT, PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER};
    const float values[] = {state.left.y, -state.left.y,      -state.left.x,
                            state.left.x, state.left_trigger, state.right_trigger};
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++) {
        bool is_held = input->buttons[pad_button(pad, buttons[i])].down;
        pad_button_set(input, pad, buttons[i],
                       values[i] > (is_held ? PAD_RELEASE_THRESHOLD : PAD_PRESS_THRESHOLD));
        input->pad_in_use |= values[i] > 0;
    }
}

// Releases every button. Call it when the real releases will go elsewhere, as on losing the focus.
static inline void input_interrupt(Input *input) {
    input->interrupted = true;
    mouse_cancel(input);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        button_set(&input->buttons[button], false);
    }
}
