// The mixer's processor time for 32 resampled voices, as a share of one core.
#include "bench.h"
#include "kit/sound.h"

#include <stdlib.h>

constexpr int BUFFER_SAMPLES = SAMPLES_PER_SECOND / 100; // One period of a WASAPI device.
constexpr int RUN_COUNT = 7;
constexpr double TARGET_PERCENT = 1;

typedef struct {
    const char *name;
    int sample_rate; // 0 for a random one for each voice.
    float min_pitch, max_pitch;
    bool is_moving; // The volume, pan and pitch of every voice change before every buffer.
} Scenario;

static const Scenario SCENARIOS[] = {
    {"44.1 kHz", 44100, 1, 1},
    {"8 kHz, pitch 0.25 to 1", 8000, 0.25f, 1},
    {"22.05 kHz, pitch 0.5 to 2", 22050, 0.5f, 2},
    {"96 kHz, pitch 1 to 4", 96000, 1, 4},
    {"Random rates, pitch 0.25 to 4", 0, 0.25f, 4},
    {"44.1 kHz, all parameters changing", 44100, 0.5f, 2, true},
};

// Each voice has its own stereo noise, which is too long to end during the second that is timed.
static Sound make_noise(Arena *arena, const Scenario *scenario, Random *random) {
    int rate = scenario->sample_rate ? scenario->sample_rate : 4000 + random_below(random, 188000);
    int count = (int)(1.1f * scenario->max_pitch * (float)rate);
    Sample *samples = ARENA_NEW(arena, Sample, GUARD_SAMPLES_BEFORE + count + GUARD_SAMPLES_AFTER);
    samples += GUARD_SAMPLES_BEFORE;
    for (int i = 0; i < count; i++) {
        samples[i] = (Sample){(int16_t)random_next(random), (int16_t)random_next(random)};
    }
    return sound_from_samples(samples, count, rate);
}

static double time_one_second(const Scenario *scenario, const Sound *noises, Random *random) {
    Mixer mixer = {};
    Sounds sounds = {};
    Sample buffer[BUFFER_SAMPLES];
    double start_time = cpu_microseconds();
    for (int mixed = 0; mixed < SAMPLES_PER_SECOND; mixed += BUFFER_SAMPLES) {
        for (int i = 0; i < MAX_PLAYING_SOUNDS && (mixed == 0 || scenario->is_moving); i++) {
            (mixed == 0 ? sounds_play : sounds_adjust)(
                &sounds, &noises[i], random_between(random, 0.1f, 1), random_between(random, -1, 1),
                random_between(random, scenario->min_pitch, scenario->max_pitch));
        }
        mixer_submit_sounds(&mixer, &sounds, 1);
        mixer_mix(&mixer, buffer, BUFFER_SAMPLES);
    }
    double microseconds = cpu_microseconds() - start_time;
    if (mixer.sound_voice_count != MAX_PLAYING_SOUNDS) {
        fprintf(stderr, "%s: only %d voices played\n", scenario->name, mixer.sound_voice_count);
        exit(1);
    }
    return microseconds;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main() {
    Arena arena = {malloc};
    Random random = {1};
    double worst_percent = 0;
    printf("| 32 stereo voices | Share of one core, median of %d |\n|---|---|\n", RUN_COUNT);
    for (size_t i = 0; i < sizeof SCENARIOS / sizeof *SCENARIOS; i++) {
        arena_reset(&arena);
        Sound noises[MAX_PLAYING_SOUNDS];
        for (int j = 0; j < MAX_PLAYING_SOUNDS; j++) {
            noises[j] = make_noise(&arena, &SCENARIOS[i], &random);
        }
        double times[RUN_COUNT];
        for (int run = 0; run < RUN_COUNT; run++) {
            times[run] = time_one_second(&SCENARIOS[i], noises, &random);
        }
        qsort(times, RUN_COUNT, sizeof *times, compare_doubles);
        double percent = 100 * times[RUN_COUNT / 2] / (double)MICROSECONDS_PER_SECOND;
        printf("| %s | %.2f%% |\n", SCENARIOS[i].name, percent);
        worst_percent = fmax(worst_percent, percent);
    }
    verdict(30, worst_percent < TARGET_PERCENT,
            "32 resampled voices | under %.0f%% of a core | %.2f%%", TARGET_PERCENT, worst_percent);
}
