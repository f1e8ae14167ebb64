// An adapter from gamepad.h's polled state to Input's buttons, where edges are counted.
//
// To reuse it, copy gamepad_input.[ch], gamepad.[ch], input.h and buttons.h.
#include "gamepad_input.h"
#include "gamepad.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <xinput.h>

static_assert((int)PAD_COUNT == (int)GAMEPAD_PLAYER_COUNT);

static void copy_gamepad_state(Input *input, int player, GamepadState state) {
    static const struct {
        int button;
        WORD mask;
    } BUTTON_MASKS[] = {
        {PAD_A, XINPUT_GAMEPAD_A},
        {PAD_B, XINPUT_GAMEPAD_B},
        {PAD_X, XINPUT_GAMEPAD_X},
        {PAD_Y, XINPUT_GAMEPAD_Y},
        {PAD_LEFT_BUMPER, XINPUT_GAMEPAD_LEFT_SHOULDER},
        {PAD_RIGHT_BUMPER, XINPUT_GAMEPAD_RIGHT_SHOULDER},
        {PAD_START, XINPUT_GAMEPAD_START},
        {PAD_BACK, XINPUT_GAMEPAD_BACK},
        {PAD_LEFT_STICK, XINPUT_GAMEPAD_LEFT_THUMB},
        {PAD_RIGHT_STICK, XINPUT_GAMEPAD_RIGHT_THUMB},
    };
    WORD held = state.buttons;
    for (size_t i = 0; i < ARRAYSIZE(BUTTON_MASKS); i++) {
        pad_button_set(input, player, BUTTON_MASKS[i].button, held & BUTTON_MASKS[i].mask);
    }
    Pad pad = {{state.left_stick.x, state.left_stick.y},
               {state.right_stick.x, state.right_stick.y},
               state.left_trigger,
               state.right_trigger};
    // The D-pad acts as the left stick.
    int x = (bool)(held & XINPUT_GAMEPAD_DPAD_RIGHT) - (bool)(held & XINPUT_GAMEPAD_DPAD_LEFT);
    int y = (bool)(held & XINPUT_GAMEPAD_DPAD_UP) - (bool)(held & XINPUT_GAMEPAD_DPAD_DOWN);
    if (x != 0 || y != 0) {
        pad.left = (Stick){(float)x, (float)y};
    }
    pad_set(input, player, pad);
}

static bool is_gamepad_held(GamepadState state) {
    return state.buttons != 0 || state.left_stick.x != 0 || state.left_stick.y != 0 ||
           state.right_stick.x != 0 || state.right_stick.y != 0 || state.left_trigger > 0 ||
           state.right_trigger > 0;
}

bool gamepad_input_poll(Input *input) {
    static bool was_held[PAD_COUNT];
    bool is_in_use = false;
    for (int player = 0; player < PAD_COUNT; player++) {
        bool was_connected = gamepad_is_connected(player);
        GamepadState state = gamepad_read(player);
        if (was_connected && !gamepad_is_connected(player)) {
            input->interrupted = true;
            input->pad_in_use = false;
            is_in_use = true;
        }
        if (!input->focused) {
            state = (GamepadState){}; // Unlike key messages, XInput ignores the keyboard focus.
        }
        copy_gamepad_state(input, player, state);
        is_in_use |= was_held[player] || is_gamepad_held(state);
        was_held[player] = is_gamepad_held(state);
    }
    return is_in_use;
}
