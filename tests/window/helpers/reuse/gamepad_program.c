// Plugs in a gamepad through the stand-in DLL, and prints its state, with only gamepad.c.
#include "gamepad.h"

#include <stdio.h>
#include <windows.h>
#include <xinput.h>

int main(void) {
    // The first two fields of the stand-in's slot 0.
    struct {
        BOOL is_plugged_in;
        XINPUT_GAMEPAD state;
    } *slot = (void *)GetProcAddress(LoadLibraryW(L"xinput1_4.dll"), "pads");
    slot->state = (XINPUT_GAMEPAD){.wButtons = XINPUT_GAMEPAD_A, .sThumbLX = INT16_MAX};
    slot->is_plugged_in = TRUE;

    gamepad_start();
    while (!gamepad_is_connected(0)) {
        Sleep(10);
    }
    GamepadState state = gamepad_read(0);
    printf("buttons=%#x left_x=%.1f\n", state.buttons, state.left_stick.x);
}
