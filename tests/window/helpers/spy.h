// What the parts of the spy offer to each other. spy.c says what the spy is.
#pragma once

#include "platform.h"

#include <windows.h>

enum { KILLED_STATUS = 9 };

// spy_game.c: the game's thread.
HWND spied_window(void); // NULL until the first frame.
void print_game(void);   // The last thing on a line, since a notice has spaces in it.
extern volatile bool pretend_muted;
typedef bool Errand(const char *text);
bool call_on_game_thread(Errand *errand, const char *text);
Errand save_picture;

// spy_sound.c
extern volatile bool is_always_audible; // Makes game_mix return true, as looping music does.
bool watch_sound_queue(void);
void print_sound(void);

// spy_worker.c
void hold_worker(bool hold); // Makes a thought last until told, however fast the solver is.
void print_worker(void);
