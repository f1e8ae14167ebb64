// A synthesizer voice: an oscillator with a phase accumulator, and an amplitude envelope.
#pragma once

#include "kit/random.h"

typedef struct {
    float hertz, seconds, loudness;
    float delay; // In seconds.
    float pan;   // From -1, left, to 1, right.
    bool square; // A square wave at a constant level, instead of a sine that decays.
    bool noise;  // Low-pass filtered noise instead of a note. `hertz` sets the cutoff.
    float slide; // The change in frequency from start to end, in hertz.
} Tone;

// `(ToneVoice){tone}` is a voice at the start of its tone.
typedef struct {
    Tone tone;
    int age;     // In samples.
    float phase; // The position in the wave's cycle, from 0 to 1.
    float filtered_noise;
    Random random;
} ToneVoice;

// Returns the next mono sample, and advances the voice.
float tone_voice_advance(ToneVoice *voice);
bool tone_voice_is_finished(const ToneVoice *voice);
