// Playing the whole game from a test. There is one game at a time, in `game`.
#pragma once

#include "check.h"
#include "headless/headless.h"
#include "four/four_module.h"
#include "pong/pong_module.h"

extern Headless game;

// The running game's parts, to inspect or to set.
App *get_test_app(void);
AppState *get_app_state(void);
PongGame *get_pong_game(void);
FourGame *get_four_game(void);

// Starts afresh, with flags separated by spaces. Returns false if the game refused them.
bool start(const char *flags);
// Runs script lines separated by semicolons.
void play(const char *script);
// What `print` would print.
const char *state(void);
bool state_has(const char *text);
// The number after a name, as in state_number("ball=").
float state_number(const char *name);

// Plays on until `print` would include this text.
void play_until(const char *text);
// Starts a match on this rung, and wins it at once.
void win_ladder_match(int rung);

// The widget with this text, or NULL.
const Widget *widget(const char *text);
// The first widget whose text contains this, or nullptr.
const Widget *find_widget_containing(const char *text);
// Moves the pointer onto a widget: -1 is its left end, 0 its middle.
void point_at(const char *text, float across);
void click(const char *text);
// Goes to a row with the Down key.
void focus_on(const char *text);
// Goes to a row and presses Enter.
void choose(const char *text);

// A folder for saved files, and the flag that points the game at it.
#define DATA_FOLDER "build/test-data"
#define WITH_DATA "--data " DATA_FOLDER " "
void empty_data_folder(void);
// How many files there have this in their name.
int count_files(const char *part);
void put_file(const char *path, const void *bytes, size_t size);
// The file's text, or "" if there is none.
const char *file_text(const char *path);
