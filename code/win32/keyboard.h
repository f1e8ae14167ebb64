// Scan codes, key labels and text input. See keyboard.c.
#pragma once

#include "input.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// Returns the KEY_ constant for a key message, or 0. `flags` is the high word of its LPARAM.
int keyboard_translate_key(WPARAM virtual_key, WORD flags);

// Call this for every key message, including auto-repeats.
void keyboard_track_key(Input *input, int key, WPARAM virtual_key, bool is_down);

// Call this for WM_CHAR.
void keyboard_handle_char(Input *input, WCHAR code_unit);

// Fills in input->key_labels from the current keyboard layout.
void keyboard_update_labels(Input *input);

// input_interrupt releases every key. This marks those that are physically held as down again,
// without counting a press.
void keyboard_restore_held_keys(Input *input);
