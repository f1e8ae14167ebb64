// Watches the worker thread, and the memory that it is given.
#include "spy.h"

#include <stdatomic.h>
#include <stdio.h>

enum { POLL_MILLISECONDS = 10 };

static atomic_int thinking, thoughts;
static atomic_bool held;

void hold_worker(bool hold) {
    held = hold;
}

void __real_game_think(Platform *platform);

void __wrap_game_think(Platform *platform) {
    thinking++;
    while (held) {
        Sleep(POLL_MILLISECONDS);
    }
    __real_game_think(platform);
    thoughts++;
    thinking--;
}

// What the process has had Windows set aside, whether or not it has touched it.
static size_t committed_bytes(void) {
    size_t total = 0;
    MEMORY_BASIC_INFORMATION region;
    for (char *at = NULL; VirtualQuery(at, &region, sizeof region); at += region.RegionSize) {
        total += region.State == MEM_COMMIT && region.Type == MEM_PRIVATE ? region.RegionSize : 0;
    }
    return total;
}

void print_worker(void) {
    printf("thinking=%d thoughts=%d megabytes=%d ", thinking, thoughts,
           (int)(committed_bytes() >> 20));
}
