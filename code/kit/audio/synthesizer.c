// Tone synthesis: a phase accumulator, three waveforms, and an envelope.
#include "kit/audio/synthesizer.h"
#include "kit/base.h"

constexpr float FADE_SECONDS = 0.002f; // A wave that starts or stops abruptly clicks.

// Two parabolas, which sound like a sine and cost less than sinf.
static float approximate_sine(float phase) {
    float x = 2 * phase - 1;
    return 4 * x * (1 - fabsf(x));
}

// Negative during the tone's delay.
static float get_elapsed_seconds(const ToneVoice *voice) {
    return (float)voice->age / (float)SAMPLES_PER_SECOND - voice->tone.delay;
}

float tone_voice_advance(ToneVoice *voice) {
    const Tone *tone = &voice->tone;
    float elapsed = get_elapsed_seconds(voice);
    float remaining = tone->seconds - elapsed;
    voice->age++;
    float hertz = tone->hertz + tone->slide * clamp(elapsed / tone->seconds, 0, 1);
    float phase_step = hertz / (float)SAMPLES_PER_SECOND;
    voice->phase += phase_step;
    voice->phase -= (float)(int)voice->phase;
    float wave = approximate_sine(voice->phase);
    if (tone->noise) { // A one-pole low-pass filter: move part of the way to each random value.
        wave = voice->filtered_noise =
            lerp(voice->filtered_noise, random_between(&voice->random, -2, 2),
                 clamp(6 * phase_step, 0, 1));
    }
    wave = tone->square ? sign_of(voice->phase - 0.5f) : wave * remaining / tone->seconds;
    return wave * tone->loudness * clamp(elapsed / FADE_SECONDS, 0, 1) *
           clamp(remaining / FADE_SECONDS, 0, 1);
}

bool tone_voice_is_finished(const ToneVoice *voice) {
    return get_elapsed_seconds(voice) >= voice->tone.seconds;
}
