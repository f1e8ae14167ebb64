// Run-time dynamic linking: the game as a DLL, called through function pointers.
#pragma once

#include "live.h"

typedef struct {
    size_t memory_size, state_size;
    uint64_t layout_hash; // Of the state's declarations: see misc/tools/make/state_layout.c.
    typeof(game_start) *start;
    typeof(game_simulate) *simulate;
    typeof(game_stop) *stop;
    typeof(game_mix) *mix;
    typeof(game_think) *think;
    typeof(game_refresh) *refresh;
} GameDll;

// Returns 0 if the DLL does not exist.
uint64_t game_dll_get_write_time(void);
// It is never unloaded, because the game's state may point to a string in it.
[[nodiscard]] bool game_dll_load(GameDll *dll);
