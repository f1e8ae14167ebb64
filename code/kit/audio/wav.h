// A WAV decoder, for integer PCM of up to 32 bits and floating point of 32 or 64, mono or stereo.
#pragma once

#include "kit/assets.h"
#include "kit/audio/sampler.h"

constexpr int MAX_SAMPLE_RATE = 768000; // In hertz.

// Decodes a file's `bytes` to 16-bit stereo in `assets->arena`. Otherwise it calls assets_fail with
// `path` and the cause, and returns nullptr.
const Sound *wav_decode(Assets *assets, const char *path, const uint8_t *bytes, size_t size);
