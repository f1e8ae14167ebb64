// Playback of sampled sounds: resampling, loops, ramps, limits and the limiter.
#include "check.h"
#include "kit/sound.h"

#include <stdlib.h>
#include <string.h>

constexpr int RATE = SAMPLES_PER_SECOND;
constexpr int AMPLITUDE = 16000;

static Mixer mixer;
static Sounds sounds;
static Sample output[2 * RATE];
static int output_count;

static void reset_mixer() {
    memset(&mixer, 0, sizeof mixer);
    sounds = (Sounds){};
    output_count = 0;
}

static double get_cosine(double hertz, double seconds) {
    return AMPLITUDE * cos(2 * acos(-1) * hertz * seconds);
}

// A cosine starts at its peak, the worst case for a click. `slot` selects one of two buffers.
static Sound make_cosine(int slot, int sample_rate, double hertz, double seconds) {
    static Sample buffers[2][GUARD_SAMPLES_BEFORE + 2 * RATE + GUARD_SAMPLES_AFTER];
    Sample *samples = buffers[slot] + GUARD_SAMPLES_BEFORE;
    int count = (int)lround(seconds * sample_rate);
    for (int i = 0; i < count; i++) {
        int16_t value = (int16_t)lround(get_cosine(hertz, (double)i / sample_rate));
        samples[i] = (Sample){value, value};
    }
    return sound_from_samples(samples, count, sample_rate);
}

// Runs one frame, and starts the next one's tick. Returns whether a voice was playing.
static bool run_frame(int sample_count, float volume) {
    mixer_submit_sounds(&mixer, &sounds, volume);
    bool is_playing = mixer_mix(&mixer, output + output_count, sample_count);
    output_count += sample_count;
    sounds_begin_tick(&sounds);
    return is_playing;
}

static int measure_largest_delta() {
    int largest = abs(output[0].left);
    for (int i = 1; i < output_count; i++) {
        largest = max_int(largest, abs(output[i].left - output[i - 1].left));
        largest = max_int(largest, abs(output[i].right - output[i - 1].right));
    }
    return largest;
}

static double measure_cosine_error(double hertz, double gain, int start, int end) {
    double largest = 0;
    for (int i = start; i < end; i++) {
        largest = fmax(largest, fabs(output[i].left - gain * get_cosine(hertz, (double)i / RATE)));
    }
    return largest;
}

TEST(a_sound_at_the_output_rate_plays_unchanged) {
    reset_mixer();
    Sound sound = make_cosine(0, RATE, 5000, 0.1);
    sounds_play(&sounds, &sound, 1, 0, 1);
    CHECK(run_frame(RATE / 10, 1) && !run_frame(1, 1));
    CHECK(memcmp(output + 48, sound.samples + 48, (RATE / 10 - 96) * sizeof(Sample)) == 0);
}

TEST(resampling_is_accurate_at_any_rate_and_pitch) {
    Random random = {1};
    for (int trial = 0; trial < 50; trial++) {
        reset_mixer();
        int sample_rate = 100 * (80 + random_below(&random, 1840));
        float pitch = random_between(&random, 0.25f, 3);
        double hertz = sample_rate / 20.0; // Linear interpolation would be wrong by 197 here.
        Sound sound = make_cosine(0, sample_rate, hertz, 0.1);
        sounds_play(&sounds, &sound, 1, 0, pitch);
        int length = (int)(0.1f * RATE / pitch);
        CHECK(run_frame(length - 1, 1) && run_frame(3, 1) && !run_frame(1, 1));
        CHECK(measure_cosine_error(hertz * pitch, 1, 50, length - 50) < 16);
    }
}

TEST(volume_pan_and_master_volume_scale_the_channels) {
    reset_mixer();
    Sound constant = make_cosine(0, RATE, 0, 1);
    sounds_play(&sounds, &constant, 0.5f, -0.75f, 1);
    run_frame(1000, 1);
    CHECK(output[999].left == AMPLITUDE / 2 && output[999].right == AMPLITUDE / 8);
    sounds_adjust(&sounds, &constant, 2, 1, 1);
    run_frame(1000, 0.5f);
    CHECK(output[1999].left == 0 && output[1999].right == AMPLITUDE / 2);
}

TEST(a_seamless_loop_has_no_gap) {
    reset_mixer();
    Sound sound = make_cosine(0, 44100, 500, 0.02);
    sounds_loop(&sounds, &sound, 1, 0, 1);
    run_frame(RATE, 1);
    CHECK(measure_cosine_error(500, 1, RAMP_SAMPLES, RATE) < 4);
}

TEST(a_loop_plays_while_it_is_requested_and_not_muted) {
    reset_mixer();
    Sound sound = make_cosine(0, RATE, 100, 0.1);
    for (int tick = 0; tick < 100; tick++) {
        sounds_loop(&sounds, &sound, 0.25f, 0, 1);
        sounds_loop(&sounds, &sound, 0.5f, 0, 1);
        mixer_submit_sounds(&mixer, &sounds, 1); // A frame with no tick must not stop the loop.
        run_frame(200, 1);
    }
    CHECK(measure_cosine_error(100, 0.5, RAMP_SAMPLES, output_count) < 2);
    CHECK(run_frame(RAMP_SAMPLES, 1) && !run_frame(1, 1));
    sounds_loop(&sounds, &sound, 1, 0, 1);
    CHECK(!run_frame(1, 0));
    sounds_loop(&sounds, &sound, 1, 0, 1);
    CHECK(run_frame(1, 1));
}

TEST(stopping_a_requested_loop_restarts_it) {
    reset_mixer();
    Sound sound = make_cosine(0, RATE, 1, 1);
    sounds_loop(&sounds, &sound, 1, 0, 1);
    run_frame(RATE / 2, 1);
    sounds_loop(&sounds, &sound, 1, 0, 1);
    sounds_stop(&sounds, &sound);
    run_frame(1000, 1);
    CHECK(abs(output[output_count - 1].left - sound.samples[999].left) <= 1);
}

TEST(a_change_of_loops_survives_a_full_queue) {
    reset_mixer();
    Sound sound = make_cosine(0, RATE, 100, 0.1);
    for (int frame = 0; frame < 1000; frame++) { // The audio thread is not running.
        sounds_loop(&sounds, &sound, (float)frame / 1000, 0, 1);
        mixer_submit_sounds(&mixer, &sounds, 1);
        sounds_begin_tick(&sounds);
    }
    CHECK(run_frame(100, 1) && run_frame(RAMP_SAMPLES, 1) && !run_frame(1, 1));
}

// A click would be a delta of up to AMPLITUDE. The wave itself moves by at most 210 a sample, and
// each ramp adds 34. An edge fade adds 334, or 4 times that if the pitch quadruples during it.
TEST(no_sequence_of_commands_clicks) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        reset_mixer();
        Random random = {seed};
        Sound sound = make_cosine(0, 22050, 50, 0.05); // It ends in a trough: not seamless.
        bool is_loop = seed % 2;
        while (output_count < RATE) {
            float volume = (float)random_below(&random, 2);
            float pan = (float)random_below(&random, 3) - 1;
            float pitch = random_between(&random, 0.5f, 2);
            if (mixer.sound_voice_count == 0 || (is_loop && random_below(&random, 8) > 0)) {
                (is_loop ? sounds_loop : sounds_play)(&sounds, &sound, volume, pan, pitch);
            } else if (random_below(&random, 4) == 0) {
                sounds_stop(&sounds, &sound);
            } else {
                sounds_adjust(&sounds, &sound, volume, pan, pitch);
            }
            run_frame(1 + random_below(&random, 1500), random_below(&random, 8) ? 1 : 0.1f);
        }
        CHECK(measure_largest_delta() > 100 && measure_largest_delta() < AMPLITUDE / 10);
    }
}

TEST(a_sound_beyond_the_limit_replaces_the_one_nearest_its_end) {
    reset_mixer();
    Sound long_sound = make_cosine(0, RATE, 0, 2);
    Sound short_sound = make_cosine(1, RATE, 0, 0.5);
    sounds_play(&sounds, &long_sound, 0.5f, -1, 1);
    for (int i = 0; i < 100; i++) {
        sounds_play(&sounds, &short_sound, 1.0f / 64, 1, 1);
        run_frame(100, 1);
    }
    run_frame(RAMP_SAMPLES, 1);
    CHECK(output[output_count - 1].left == AMPLITUDE / 2);
    CHECK(output[output_count - 1].right == (MAX_PLAYING_SOUNDS - 1) * AMPLITUDE / 64);
    CHECK(measure_largest_delta() < 200);
}

TEST(a_burst_of_requests_neither_adds_up_nor_displaces_a_stop) {
    reset_mixer();
    Sound constant = make_cosine(0, RATE, 0, 1);
    for (int i = 1; i <= 500; i++) {
        sounds_play(&sounds, &constant, (float)i / 500, 0, 1);
    }
    run_frame(100, 1);
    CHECK(output[99].left == AMPLITUDE);
    for (int i = 1; i <= 500; i++) {
        sounds_play(&sounds, &constant, 1, 0, 1 + (float)i / 500);
    }
    sounds_stop(&sounds, &constant);
    CHECK(run_frame(RAMP_SAMPLES, 1) && !run_frame(1, 1));
}

TEST(the_limiter_keeps_the_waveform_of_a_loud_mix_and_then_recovers) {
    reset_mixer();
    Sound sound = make_cosine(0, RATE, 500, 1);
    sounds_play(&sounds, &sound, 4, 0, 1);
    run_frame(RATE / 4, 1);
    CHECK(measure_cosine_error(500, (double)INT16_MAX / AMPLITUDE, 200, RATE / 4) < 330);
    sounds_adjust(&sounds, &sound, 1, 0, 1);
    run_frame(RATE / 2, 1);
    CHECK(measure_cosine_error(500, 1, RATE / 2, output_count) < 1);
}

TEST(invalid_parameters_and_extreme_sounds_do_not_affect_other_voices) {
    reset_mixer();
    Sound constant = make_cosine(0, RATE, 0, 1);
    Sound one_sample = make_cosine(1, 768000, 0, 1.0 / 768000);
    sounds_play(&sounds, &constant, 1, NAN, -INFINITY);
    sounds_play(&sounds, &constant, NAN, 0, NAN);
    sounds_loop(&sounds, &one_sample, -1, 9, INFINITY);
    run_frame(1000, 1);
    CHECK(output[999].left == AMPLITUDE && output[999].right == AMPLITUDE);
}
