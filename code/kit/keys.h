// Key names: the mapping between scan codes and their labels on a US keyboard.
#pragma once

#include "platform.h"

// The name of a scan code below KEY_COUNT, or nullptr if it has none.
const char *key_name(int key);

// The label to show for any button. A key gets its label in the player's keyboard layout.
const char *key_label(const Input *input, int key);

// Indexed by button - PAD_UP, and terminated by nullptr.
extern const char *const PAD_NAMES[PAD_BUTTON_COUNT + 1];

// Whether Windows reserves the key. For example, five presses of Shift open the Sticky Keys dialog.
bool key_is_reserved(int key);

// The scan code for `name`, or 0. Ignores case, and accepts synonyms: "Page Up", "PgUp", "Esc".
int key_from_name(const char *name);
