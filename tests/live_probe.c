// Takes the place of game.c in the copy that tests/live.sh runs, and writes down what it does.
#define _DEFAULT_SOURCE // NOLINT: the C library's name for "declare usleep".
#define game_simulate unwatched_simulate
#define game_mix unwatched_mix
#define game_think unwatched_think
#include "game.c" // NOLINT(bugprone-suspicious-include)
#undef game_simulate
#undef game_mix
#undef game_think

#include <unistd.h>

static void append(const char *path, const char *line) {
    FILE *file = fopen(path, "ab");
    if (file) {
        fprintf(file, "%s\n", line);
        fclose(file);
    }
}

void game_simulate(Platform *platform, Input *input, Framebuffer *frame) {
    static char last[512]; // Empty again in each new DLL.
    unwatched_simulate(platform, input, frame);
    Memory *memory = platform->memory;
    Replay *replay = &memory->state.PONG_MODULE_state.local.replay;
    replay->idle_ticks = 0; // Or the replay, which is our clock, would stop counting.
    char line[sizeof last];
    int length = snprintf(line, sizeof line, "ticks=%u thinking=%d ", replay->ticks,
                          (int)memory->runtime.kit.job.is_running);
    game_describe(platform, line + length, sizeof line - (size_t)length);
    if (strcmp(line, last) != 0) {
        append("build/states.txt", line);
    }
    if (!last[0]) {
        append("build/loads.txt", line);
    }
    memcpy(last, line, sizeof last);
}

// Slow and never at rest, so that a swap is likely to find the sound's thread in here.
bool game_mix(Platform *platform, Sample *samples, int count) {
    usleep(8000);
    unwatched_mix(platform, samples, count);
    return true;
}

// A thought lasts for as long as the test wants, unless the game calls it off.
void game_think(Platform *platform) {
    const Memory *memory = platform->memory;
    while (access("build/hold", F_OK) == 0 && !memory->runtime.kit.job.is_cancelled) {
        usleep(1000);
    }
    unwatched_think(platform);
}
