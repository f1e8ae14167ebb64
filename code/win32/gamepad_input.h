// Copies the gamepads' state into Input. See gamepad_input.c.
#pragma once

#include "input.h"

// Returns true if a gamepad is in use: held, released since the previous call, or just unplugged.
bool gamepad_input_poll(Input *input);
