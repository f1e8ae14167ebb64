// XInput gamepads for two players. See gamepad.c.
#pragma once

#include <stdint.h>

enum { GAMEPAD_PLAYER_COUNT = 2 };

typedef struct {
    float x, y; // From -1 to 1, and 0 inside the dead zone. Right and up are positive.
} GamepadStick;

typedef struct {
    uint16_t buttons; // XINPUT_GAMEPAD_A and the other bits in <xinput.h>.
    GamepadStick left_stick, right_stick;
    float left_trigger, right_trigger; // From 0 to 1.
} GamepadState;

// Starts the thread that scans for new gamepads. When it finds one, it posts WM_NULL to the calling
// thread, which wakes a message loop that is waiting.
void gamepad_start(void);

// Scanning is enabled at first. While it is disabled, that thread uses no CPU time.
void gamepad_enable_scanning(bool is_enabled);

bool gamepad_is_connected(int player);

// Polls one gamepad. If it is missing or has been unplugged, the state is all zeros.
GamepadState gamepad_read(int player);
