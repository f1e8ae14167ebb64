// A game for tests/live.sh that does what ours does not: it offers nothing from live.h, reserves
// memory at the start, and keeps pointers to that and to a string.
#include "platform.h"

#include <stdio.h>

typedef struct {
    int *frames;
    const char *first_word;
} Plain;

static const char WORD[] = "old";

size_t game_memory_size(void) {
    return sizeof(Plain) + 64;
}

bool game_start(Platform *platform, int flag_count, char **words) {
    (void)flag_count, (void)words;
    Plain *plain = platform->memory;
    *plain = (Plain){platform->allocate_memory(sizeof(int)), WORD};
    return true;
}

void game_simulate(Platform *platform, Input *input, Framebuffer *frame) {
    (void)input, (void)frame;
    Plain *plain = platform->memory;
    FILE *file = fopen("build/states.txt", "ab");
    if (file) {
        fprintf(file, "frames=%d first=%s now=%s\n", ++*plain->frames, plain->first_word, WORD);
        fclose(file);
    }
}

bool game_stop(Platform *platform) {
    (void)platform;
    return true;
}

bool game_mix(Platform *platform, Sample *samples, int count) {
    (void)platform, (void)samples, (void)count;
    return false;
}

void game_think(Platform *platform) {
    (void)platform;
}
