// File I/O for the platform layer. See files.c.
#pragma once

#include "platform.h"

// Sets the file functions and program_directory.
void files_init(Platform *platform);

// Sets saved_games_directory to the user's Saved Games known folder, or to "".
void files_find_saved_games_directory(Platform *platform);
