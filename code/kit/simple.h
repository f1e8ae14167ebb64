// The short way to write a game: a name, a state and four callbacks. simple.c defines the entry
// points that platform.h asks for, on top of the runtime. kit/runtime.h describes the Kit.
#pragma once

#include "kit/random.h"
#include "kit/runtime.h"
#include "kit/saves.h"

typedef struct State State; // All that the game remembers, with no pointers. It starts as zeros.

extern const char GAME_NAME[];
size_t game_state_size(void); // return sizeof(State);

// To refuse to start, write the cause in kit->platform->message and set kit->platform->quit.
void on_start(State *state, Kit *kit);
// TICKS_PER_SECOND times a second. Unless kit->platform->playing is set, ticks stop when they no
// longer change the state, and resume with the next input.
void on_tick(State *state, Kit *kit);
void on_draw(const State *state, const Canvas *canvas); // The widgets are drawn on top.
// One line, for the headless platform's `print`.
void on_describe(const State *state, char *text, size_t size);
