// Sample playback: a voice that resamples a recorded sound to the output rate, at any pitch.
#pragma once

#include "kit/base.h"

// Cubic interpolation reads one sample before its position and two after. A sound is stored with
// that many guard samples, so the inner loop needs no bounds check.
constexpr int GUARD_SAMPLES_BEFORE = 1;
constexpr int GUARD_SAMPLES_AFTER = 2;

// A gain changes over 10 ms. A step would be a discontinuity, which is heard as a click.
constexpr int RAMP_SAMPLES = SAMPLES_PER_SECOND / 100;

// Decoded audio. It does not change after loading, so the audio thread reads it without a lock.
typedef struct {
    const Sample *samples;
    int sample_count;
    int sample_rate;  // In hertz.
    bool is_seamless; // The end leads into the start without a discontinuity.
} Sound;

// Makes a Sound of `samples[0]` to `samples[sample_count - 1]`, and writes the guard samples.
Sound sound_from_samples(Sample *samples, int sample_count, int sample_rate);

typedef struct {
    const Sound *sound;
    float volume, pan, pitch;
} SoundPlayback;

typedef struct {
    float left, right;
} Stereo;

// The gains for a `pan` from -1 to 1. Panning attenuates the far channel, like a balance control.
static inline Stereo get_pan_gains(float pan) {
    return (Stereo){clamp(1 - pan, 0, 1), clamp(1 + pan, 0, 1)};
}

typedef struct {
    const Sound *sound;
    // In samples of `sound`, as 32.32 fixed point. A float would lose the fraction within minutes.
    uint64_t position, step, edge_fade_length;
    Stereo target_gain, gain_step;
    int ramp_remaining; // Output samples until the gain is `target_gain`.
    bool is_looping, is_stopping;
} SoundVoice;

SoundVoice sound_voice_start(SoundPlayback playback, bool is_looping);
void sound_voice_adjust(SoundVoice *voice, SoundPlayback playback);
void sound_voice_stop(SoundVoice *voice); // Starts a fade-out.

// In output samples, until the end of the sound.
uint64_t sound_voice_get_remaining(const SoundVoice *voice);

// Adds the next `count` samples to `output`. Returns false when the voice has finished.
bool sound_voice_mix(SoundVoice *voice, Stereo *output, int count);
