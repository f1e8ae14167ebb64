// Hot reload: two optional functions that a game may define. With neither, a reload keeps all of
// the game's memory.
#pragma once

#include "platform.h"

// The number of bytes at the start of the game's memory that a reload keeps. game_start initializes
// the rest again, which is how changed assets take effect. Write it as `return sizeof(State);`: the
// build hashes the types that this function names, to detect a change to their layout.
size_t game_state_size(void);

// Called when the state has come from older code, or from the snapshot of an input loop.
void game_refresh(Platform *platform);
