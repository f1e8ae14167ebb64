// Captures the game's output: a frame as a BMP file, and its audio as a WAV file.
#pragma once

#include "platform.h"

#include <stdio.h>

typedef struct {
    FILE *file; // nullptr if no capture is running.
    int64_t microseconds, sample_count;
} AudioCapture;

[[nodiscard]] bool capture_save_frame(const Framebuffer *frame, const char *path);

// Returns false if a capture is already running, or `path` cannot be created.
[[nodiscard]] bool capture_start_audio(AudioCapture *capture, Platform *platform, const char *path);

// These two do nothing if no capture is running.
void capture_write_audio(AudioCapture *capture, Platform *platform, int64_t microseconds);
void capture_stop_audio(AudioCapture *capture);
