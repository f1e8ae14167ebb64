// Resampling by cubic (Catmull-Rom) interpolation, with gain ramps that prevent clicks.
#include "kit/audio/sampler.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

constexpr int FRACTION_BITS = 32;
constexpr float FIXED_POINT_ONE = (float)(1LL << FRACTION_BITS);

// A file may start or end in mid-wave, so its edges are faded: for 1 ms, which keeps an attack
// sharp.
constexpr int EDGE_FADE_SAMPLES = SAMPLES_PER_SECOND / 1000;

// SIMD through the compiler's vector extension: an operator acts on all four lanes at once.
typedef float Float4 __attribute__((vector_size(16)));
typedef int32_t Int4 __attribute__((vector_size(16)));

// A polyphase table: the weights of the four nearest samples, for each of 1,024 fractional
// positions. It is filled when the first sound is made, before any voice can read it.
constexpr int PHASE_BITS = 10;
static Float4 weight_table[1 << PHASE_BITS];

static void fill_weight_table() {
    // Each lane has the Catmull-Rom polynomial of one weight: A t^3 + B t^2 + C t + D.
    const Float4 A = {-0.5f, 1.5f, -1.5f, 0.5f};
    const Float4 B = {1, -2.5f, 2, -0.5f};
    const Float4 C = {-0.5f, 0, 0.5f, 0};
    const Float4 D = {0, 1, 0, 0};
    for (int i = 0; i < 1 << PHASE_BITS; i++) {
        float t = (float)i / (1 << PHASE_BITS);
        weight_table[i] = ((A * t + B) * t + C) * t + D;
    }
}

static int measure_step(Sample from, Sample to) {
    return max_int(abs(to.left - from.left), abs(to.right - from.right));
}

// The step from the last sample to the first is a click only if it stands out from those near it.
static bool is_seamless(const Sample *samples, int count) {
    constexpr int NEARBY_SAMPLES = 256;
    int largest_step = 0;
    for (int i = 1; i < min_int(count, NEARBY_SAMPLES); i++) {
        largest_step = max_int(largest_step, measure_step(samples[i - 1], samples[i]));
        largest_step =
            max_int(largest_step, measure_step(samples[count - i - 1], samples[count - i]));
    }
    return measure_step(samples[count - 1], samples[0]) <= 2 * largest_step;
}

Sound sound_from_samples(Sample *samples, int sample_count, int sample_rate) {
    assert(sample_count > 0 && sample_rate > 0);
    static bool is_table_filled;
    if (!is_table_filled) {
        fill_weight_table();
        is_table_filled = true;
    }
    // The guard samples continue a seamless sound from its other end, and otherwise hold the edge.
    bool wraps = is_seamless(samples, sample_count);
    int last = sample_count - 1;
    samples[-1] = samples[wraps ? last : 0];
    samples[last + 1] = samples[wraps ? 0 : last];
    samples[last + 2] = samples[wraps ? 1 : last];
    return (Sound){samples, sample_count, sample_rate, wraps};
}

static uint64_t get_end_position(const Sound *sound) {
    return (uint64_t)sound->sample_count << FRACTION_BITS;
}

static uint64_t get_distance_to_edge(const SoundVoice *voice, uint64_t end) {
    return voice->position < end - voice->position ? voice->position : end - voice->position;
}

// The fade's length depends on the pitch. Changing it during the fade would make the gain jump.
static void update_edge_fade(SoundVoice *voice) {
    uint64_t length =
        voice->is_looping && voice->sound->is_seamless ? 0 : EDGE_FADE_SAMPLES * voice->step;
    uint64_t to_edge = get_distance_to_edge(voice, get_end_position(voice->sound));
    if (to_edge == 0 || (to_edge >= length && to_edge >= voice->edge_fade_length)) {
        voice->edge_fade_length = length;
    }
}

static Stereo get_gain(const SoundVoice *voice) {
    float remaining = (float)voice->ramp_remaining;
    return (Stereo){voice->target_gain.left - voice->gain_step.left * remaining,
                    voice->target_gain.right - voice->gain_step.right * remaining};
}

static void start_ramp(SoundVoice *voice, Stereo target) {
    Stereo gain = get_gain(voice);
    voice->gain_step = (Stereo){(target.left - gain.left) / RAMP_SAMPLES,
                                (target.right - gain.right) / RAMP_SAMPLES};
    voice->target_gain = target;
    voice->ramp_remaining = RAMP_SAMPLES;
}

void sound_voice_adjust(SoundVoice *voice, SoundPlayback playback) {
    // The pitch needs no ramp: the position stays continuous, and so does the wave.
    double speed = (double)playback.pitch * voice->sound->sample_rate / (double)SAMPLES_PER_SECOND;
    voice->step = (uint64_t)(speed * FIXED_POINT_ONE);
    update_edge_fade(voice);
    Stereo pan = get_pan_gains(playback.pan);
    Stereo target = {playback.volume * pan.left, playback.volume * pan.right};
    if (target.left != voice->target_gain.left || target.right != voice->target_gain.right) {
        start_ramp(voice, target);
    }
}

SoundVoice sound_voice_start(SoundPlayback playback, bool is_looping) {
    SoundVoice voice = {playback.sound, .is_looping = is_looping};
    sound_voice_adjust(&voice, playback);
    if (!is_looping) {
        voice.ramp_remaining = 0; // The shorter edge fade is enough.
    }
    return voice;
}

void sound_voice_stop(SoundVoice *voice) {
    start_ramp(voice, (Stereo){});
    voice->is_stopping = true;
    if (voice->position == 0 && !voice->is_looping) {
        voice->ramp_remaining = 0; // It has not been heard yet, so there is nothing to fade.
    }
}

uint64_t sound_voice_get_remaining(const SoundVoice *voice) {
    return (get_end_position(voice->sound) - voice->position) / voice->step;
}

// The value at `position`, on a cubic curve through the four nearest samples. A straight line
// through two would dull the high frequencies and add audible false ones (imaging).
static inline Stereo interpolate(const Sample *samples, uint64_t position) {
    Float4 weights = weight_table[(uint32_t)position >> (FRACTION_BITS - PHASE_BITS)];
    // Each lane has one Sample: `left` in its low 16 bits, and `right` in its high 16 bits.
    Int4 pairs;
    memcpy(&pairs, samples + (position >> FRACTION_BITS) - GUARD_SAMPLES_BEFORE, sizeof pairs);
    Float4 left = weights * __builtin_convertvector(pairs << 16 >> 16, Float4);
    Float4 right = weights * __builtin_convertvector(pairs >> 16, Float4);
    // Add up the lanes of `left` into lane 0, and those of `right` into lane 1.
    Float4 sums = __builtin_shufflevector(left, right, 0, 4, 1, 5) +
                  __builtin_shufflevector(left, right, 2, 6, 3, 7);
    sums += __builtin_shufflevector(sums, sums, 2, 3, 2, 3);
    return (Stereo){sums[0], sums[1]};
}

bool sound_voice_mix(SoundVoice *restrict voice, Stereo *restrict output, int count) {
    const Sound *sound = voice->sound;
    uint64_t end = get_end_position(sound);
    for (int i = 0; i < count; i++) {
        Stereo gain = voice->target_gain;
        if (voice->ramp_remaining > 0) {
            gain = get_gain(voice);
            voice->ramp_remaining--;
        }
        uint64_t to_edge = get_distance_to_edge(voice, end);
        if (to_edge < voice->edge_fade_length) {
            float fade = (float)to_edge / (float)voice->edge_fade_length;
            gain = (Stereo){gain.left * fade, gain.right * fade};
        }
        Stereo value = interpolate(sound->samples, voice->position);
        output[i].left += value.left * gain.left;
        output[i].right += value.right * gain.right;
        voice->position += voice->step;
        if (voice->position >= end) {
            if (!voice->is_looping) {
                return false;
            }
            voice->position %= end;
        }
    }
    return !voice->is_stopping || voice->ramp_remaining > 0;
}
