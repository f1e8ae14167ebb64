// Input queries: a button's level (is_down) and its edges (just_pressed, just_released). The data
// that they read is in code/input.h.
#pragma once

#include "platform.h"

static inline bool is_down(const Input *input, int button) {
    return input->buttons[button].down;
}

// At the previous tick. After an odd number of edges, that is the opposite of the current state.
static inline bool was_down(const Input *input, int button) {
    return is_down(input, button) != (input->buttons[button].changes % 2 == 1);
}

// Edges alternate, so half are presses. If their count is odd, the extra one is a press if the
// button is now down.
static inline int press_count(const Input *input, int button) {
    return (input->buttons[button].changes + is_down(input, button)) / 2;
}

static inline bool just_pressed(const Input *input, int button) {
    return press_count(input, button) > 0;
}

static inline bool just_released(const Input *input, int button) {
    return input->buttons[button].changes > press_count(input, button);
}

// False for AltGr, which Windows reports as the left Ctrl with the right Alt.
static inline bool ctrl_is_down(const Input *input) {
    return (is_down(input, KEY_LEFT_CTRL) || is_down(input, KEY_RIGHT_CTRL)) &&
           !is_down(input, KEY_RIGHT_ALT);
}

// The number of presses of Ctrl+`letter`, in the current keyboard layout, including auto-repeats.
static inline int ctrl_presses(const Input *input, char letter) {
    int index = letter >= 'a' ? letter - 'a' : letter - 'A';
    return index >= 0 && index < (int)sizeof input->ctrl_letters ? input->ctrl_letters[index] : 0;
}

// Call this after each tick, so that every edge, character and wheel notch is handled once.
static inline void input_clear_events(Input *input) {
    input->interrupted = false;
    input->mouse_moved = false;
    input->wheel = 0;
    input->typed[0] = '\0';
    memset(input->ctrl_letters, 0, sizeof input->ctrl_letters);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        input->buttons[button].changes = 0;
    }
}
