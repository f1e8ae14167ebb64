// The headless platform: the game with no window, driven by a script. It has simulated time and no
// threads, so a script always gives the same result. misc/docs/testing.md lists the commands.
#pragma once

#include "headless/capture.h"
#include "platform.h"

typedef struct Headless {
    Platform platform;
    Input input;
    Framebuffer frame;
    AudioCapture audio_capture; // Started by the `listen` command.
    struct Headless *peer;      // The other game on the simulated network, or nullptr.
} Headless;

// If this returns false, platform.message says why. Call headless_close either way.
bool headless_open(Headless *headless, int argument_count, char **arguments);

// Starts a second game as headless->peer. Returns an error message, or nullptr.
const char *headless_open_peer(Headless *headless, int argument_count, char **arguments);

// Frees the game's memory, and stops and closes its peer. It does not call this game's game_stop.
void headless_close(Headless *headless);

void headless_resize(Headless *headless, int width, int height);

// Runs one frame of this game but not of its peer, so that a test can give them different clocks.
void headless_frame(Headless *headless, int64_t microseconds);

// Runs one line of a script. Returns an error message, or nullptr. It is in script.c.
const char *headless_run(Headless *headless, const char *line);

// It is in posix/posix_files.c, or on Windows in code/win32/files.c.
void files_init(Platform *platform);
