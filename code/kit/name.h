// The game's name, which is used for its title bar, its messages and its data directory.
#pragma once

#include "platform.h"

#include <stdio.h>
#include <string.h>

// Call this first in game_start.
static inline void name_game(Platform *platform, const char *name) {
    snprintf(platform->name, sizeof platform->name, "%s", name);
    if (platform->saved_games_directory[0]) {
        char *directory = platform->data_directory;
        snprintf(directory, MAX_PATH_SIZE, "%.950s/%.63s", platform->saved_games_directory, name);
        for (char *cursor = directory + strlen(platform->saved_games_directory) + 1; *cursor;
             cursor++) {
            // Windows reserves these characters in file names.
            *cursor = strchr("<>:\"/\\|?*", *cursor) ? '_' : *cursor;
        }
    }
}
