// Script commands that simulate a player's input: keys, text, the mouse, gamepads and the focus.
#pragma once

#include "platform.h"

// Applies a command to `input`. Returns an error message, or nullptr.
const char *action_begin(Input *input, const char *command, const char *arguments);

// Call this after the next tick. It releases the Ctrl key of `tap ctrl+KEY`.
void action_end(Input *input, const char *arguments);

// Sets the clipboard functions to use an empty buffer, which the `clipboard` command shares.
void simulated_clipboard_init(Platform *platform);

// Parses one or two numbers. Returns their count, or 0 if `text` contains anything else.
int parse_script_numbers(const char *text, double numbers[2]);

// False for NaN.
static inline bool is_number_in_range(double value, double minimum, double maximum) {
    return value >= minimum && value <= maximum;
}
