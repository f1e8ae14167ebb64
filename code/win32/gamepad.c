// Gamepads with XInput: polling, hot-plugging and radial dead zones. XInput has four slots and
// sends no messages. A background thread scans the slots, and assigns gamepads to players.
//
// To reuse it, copy gamepad.c and gamepad.h. It needs no extra library.
#include "gamepad.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <assert.h>
#include <math.h>
#include <stdatomic.h>
#include <xinput.h>

enum { NO_SLOT = -1, SCAN_INTERVAL_MILLISECONDS = 1500 };
static_assert(GAMEPAD_PLAYER_COUNT == 2, "choose_player picks one of two players");

typedef DWORD WINAPI XInputGetStateFunction(DWORD slot, XINPUT_STATE *state);

static struct {
    XInputGetStateFunction *get_state;
    atomic_int slots[GAMEPAD_PLAYER_COUNT]; // Set by the scanning thread, cleared by gamepad_read.
    DWORD main_thread_id;
    atomic_bool is_scanning;
    HANDLE resume_event;
} gamepads = {.slots = {NO_SLOT, NO_SLOT}, .is_scanning = true};

bool gamepad_is_connected(int player) {
    assert(player >= 0 && player < GAMEPAD_PLAYER_COUNT);
    return gamepads.slots[player] != NO_SLOT;
}

// The slot is a gamepad's only identity. One that reconnects to it returns to the same player.
static int choose_player(int slot) {
    static int previous_slots[GAMEPAD_PLAYER_COUNT] = {NO_SLOT, NO_SLOT};
    int preferred_player = previous_slots[1] == slot ? 1 : 0;
    int player = gamepad_is_connected(preferred_player) ? 1 - preferred_player : preferred_player;
    previous_slots[player] = slot;
    return player;
}

static void scan_slots(void) {
    for (int slot = 0; slot < XUSER_MAX_COUNT; slot++) {
        bool has_free_player = !gamepad_is_connected(0) || !gamepad_is_connected(1);
        bool is_assigned = gamepads.slots[0] == slot || gamepads.slots[1] == slot;
        XINPUT_STATE state;
        if (has_free_player && !is_assigned &&
            gamepads.get_state((DWORD)slot, &state) == ERROR_SUCCESS) {
            gamepads.slots[choose_player(slot)] = slot;
            PostThreadMessageW(gamepads.main_thread_id, WM_NULL, 0, 0);
        }
    }
}

// A thread, because polling an empty slot can take longer than a frame.
static DWORD WINAPI run_scanning_thread(void *) {
    // Loaded at run time: Windows does not start a program if a linked DLL is missing.
    HMODULE library = LoadLibraryW(L"xinput1_4.dll");
    FARPROC function = library ? GetProcAddress(library, "XInputGetState") : nullptr;
    // Casting through void (*)(void) tells the compiler that the change of type is intended.
    gamepads.get_state = (XInputGetStateFunction *)(void (*)(void))function;
    while (gamepads.get_state) {
        scan_slots();
        Sleep(SCAN_INTERVAL_MILLISECONDS);
        while (!gamepads.is_scanning) {
            WaitForSingleObject(gamepads.resume_event, INFINITE);
        }
    }
    return 0;
}

void gamepad_start(void) {
    gamepads.main_thread_id = GetCurrentThreadId();
    gamepads.resume_event = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    CloseHandle(CreateThread(nullptr, 0, run_scanning_thread, nullptr, 0, nullptr));
}

void gamepad_enable_scanning(bool is_enabled) {
    if (!atomic_exchange(&gamepads.is_scanning, is_enabled) && is_enabled) {
        SetEvent(gamepads.resume_event);
    }
}

// Maps dead_zone..maximum to 0..1, so that the result does not jump at the dead zone's edge.
static float apply_dead_zone(float value, float dead_zone, float maximum) {
    return fmaxf(0, fminf(value, maximum) - dead_zone) / (maximum - dead_zone);
}

// Radial: the dead zone applies to the vector's length, so that the direction is preserved.
static GamepadStick normalize_stick(float x, float y, float dead_zone) {
    float length = sqrtf(x * x + y * y);
    float magnitude = apply_dead_zone(length, dead_zone, INT16_MAX);
    return magnitude > 0 ? (GamepadStick){x / length * magnitude, y / length * magnitude}
                         : (GamepadStick){};
}

GamepadState gamepad_read(int player) {
    if (!gamepad_is_connected(player)) {
        return (GamepadState){};
    }
    XINPUT_STATE state;
    if (gamepads.get_state((DWORD)gamepads.slots[player], &state) != ERROR_SUCCESS) {
        gamepads.slots[player] = NO_SLOT;
        return (GamepadState){};
    }
    XINPUT_GAMEPAD raw = state.Gamepad;
    return (GamepadState){
        raw.wButtons,
        normalize_stick(raw.sThumbLX, raw.sThumbLY, XINPUT_GAMEPAD_LEFT_THUMB_DEADZONE),
        normalize_stick(raw.sThumbRX, raw.sThumbRY, XINPUT_GAMEPAD_RIGHT_THUMB_DEADZONE),
        apply_dead_zone(raw.bLeftTrigger, XINPUT_GAMEPAD_TRIGGER_THRESHOLD, UINT8_MAX),
        apply_dead_zone(raw.bRightTrigger, XINPUT_GAMEPAD_TRIGGER_THRESHOLD, UINT8_MAX),
    };
}
