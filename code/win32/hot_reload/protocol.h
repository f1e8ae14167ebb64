// The protocol between the hot reload exe and the file watcher, misc/tools/make/watch.c: two files,
// relative to the project's root directory, and an exit status.
#pragma once

#define HOT_RELOAD_DIRECTORY "build/live/"
#define GAME_DLL_PATH HOT_RELOAD_DIRECTORY "game.dll"
#define BUILD_ERROR_PATH HOT_RELOAD_DIRECTORY "error.txt" // The first error, or empty.

constexpr int EXIT_STATUS_CRASH = 139; // What a shell reports for a segmentation fault.
