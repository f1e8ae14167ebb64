// The start-up code that all platforms share: the default name and the common flags.
#pragma once

#include "platform.h"

// The flags that every game has.
#define LAUNCH_HELP                                                                                \
    "  --seed N           the same seed and the same play give the same game\n"                    \
    "  --size WxH         the window's client area, in pixels\n"                                   \
    "  --fullscreen       fill the screen; F11 switches\n"                                         \
    "  --data DIR         the directory for saved files\n"

// Names the game after `exe_path`, applies those flags, and calls game_start with the other
// arguments. If this returns false, show platform->message and exit with platform->exit_status.
bool launch_game(Platform *platform, const char *exe_path, int argument_count, char **arguments);

// Adds the game's name, as in "catch: out of memory". The result is in a static buffer.
const char *launch_format_error(const Platform *platform, const char *error);
