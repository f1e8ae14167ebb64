// What the host's benchmarks share: a clock, a game to play, and the table of targets.
#pragma once

#include "headless/headless.h"

typedef struct {
    const char *name;
    int width, height;
} Size;

enum { SMALL, FULL_HD, ULTRA_HD, SIZE_COUNT };
static const Size SIZES[SIZE_COUNT] = {
    {"640x360", 640, 360}, {"1080p", 1920, 1080}, {"4K", 3840, 2160}};

extern Headless game;

// Processor time, so that waiting for a core does not count.
double cpu_microseconds(void);

// Starts afresh, with a fixed seed. Flags are separated by spaces.
void start(const char *flags, Size size);
// Runs lines of build/headless's script, separated by semicolons.
void play(const char *script);
// Runs one frame at 60 Hz, and returns the microseconds that it took.
double timed_frame(void);

// Prints a line that run.sh moves to the table of targets, as row number `row`.
__attribute__((format(printf, 3, 4))) void verdict(int row, bool met, const char *format, ...);
