// A deterministic implementation of Platform, for tests: every service is synchronous or simulated,
// except for the files.
#define _DEFAULT_SOURCE // For usleep.
#include "headless/headless.h"
#include "headless/actions.h"
#include "headless/simulated_network.h"
#include "kit/launch.h"
#include "kit/storage.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_FRAME_WIDTH = 1280, DEFAULT_FRAME_HEIGHT = 720 };

// A linked list of the blocks from allocate_memory, so that closing a game can free its own.
typedef struct Allocation {
    struct Allocation *next;
    const void *owner;
    void *memory;
} Allocation;

static Allocation *allocations;
// allocate_memory has no Platform parameter, so the owner is the game that was most recently opened
// or given a frame. Its platform.memory identifies it.
static const void *current_owner;

static void *allocate_or_exit(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) {
        fprintf(stderr, "headless: out of memory\n");
        exit(EXIT_FAILURE);
    }
    return memory;
}

static void *allocate_game_memory(size_t size) {
    Allocation *allocation = allocate_or_exit(sizeof *allocation);
    *allocation = (Allocation){allocations, current_owner, allocate_or_exit(size)};
    allocations = allocation;
    return allocation->memory;
}

// Does what the end of a process would: releases the game's locks, and frees its memory.
static void release_game_resources(Platform *platform) {
    storage_close(platform);
    for (Allocation **link = &allocations; *link;) {
        Allocation *allocation = *link;
        if (allocation->owner == platform->memory) {
            *link = allocation->next;
            free(allocation->memory);
            free(allocation);
        } else {
            link = &allocation->next;
        }
    }
    free(platform->memory);
}

static void call_synchronously(void (*function)(void *data), void *data) {
    function(data);
}

static void sleep_milliseconds(int milliseconds) {
    usleep((useconds_t)milliseconds * 1000);
}

// Only the profiler overlay shows this clock, and screenshots of it must be reproducible.
static int64_t get_constant_time(void) {
    return 0;
}

void write_log_line(const char *text) {
    fprintf(stderr, "%s\n", text);
    fflush(stderr);
}

void headless_resize(Headless *headless, int width, int height) {
    free(headless->frame.pixels);
    uint32_t *pixels = allocate_or_exit((size_t)width * (size_t)height * sizeof *pixels);
    headless->frame = (Framebuffer){.pixels = pixels, .width = width, .height = height};
}

bool headless_open(Headless *headless, int argument_count, char **arguments) {
    *headless = (Headless){.input.focused = true};
    Platform *platform = &headless->platform;
    *platform = (Platform){
        .memory = allocate_or_exit(game_memory_size()),
        .wake_worker = game_think,
        .start_thread = call_synchronously,
        .sleep = sleep_milliseconds,
        .allocate_memory = allocate_game_memory,
        .get_microseconds = get_constant_time,
    };
    current_owner = platform->memory;
    files_init(platform);
    simulated_clipboard_init(platform);
    simulated_network_init(platform);
    if (!launch_game(platform, "headless", argument_count, arguments)) {
        return false;
    }
    simulated_network.random.state = platform->seed;
    bool has_size = platform->width > 0;
    headless_resize(headless, has_size ? platform->width : DEFAULT_FRAME_WIDTH,
                    has_size ? platform->height : DEFAULT_FRAME_HEIGHT);
    return true;
}

const char *headless_open_peer(Headless *headless, int argument_count, char **arguments) {
    static char error[sizeof headless->platform.message];
    Headless *peer = allocate_or_exit(sizeof *peer);
    if (!headless_open(peer, argument_count, arguments)) {
        memcpy(error, peer->platform.message, sizeof error);
        release_game_resources(&peer->platform); // headless_close would also reset the network.
        free(peer);
        return error;
    }
    headless->peer = peer;
    peer->peer = headless;
    return nullptr;
}

void headless_close(Headless *headless) {
    if (headless->peer) {
        game_stop(&headless->peer->platform);
        headless->peer->peer = nullptr;
        headless_close(headless->peer);
        free(headless->peer);
    }
    capture_stop_audio(&headless->audio_capture);
    release_game_resources(&headless->platform);
    free(headless->frame.pixels);
    simulated_network_reset();
}

void headless_frame(Headless *headless, int64_t microseconds) {
    current_owner = headless->platform.memory;
    headless->input.microseconds = microseconds;
    frame_mark_all_dirty(&headless->frame);
    game_simulate(&headless->platform, &headless->input, &headless->frame);
    capture_write_audio(&headless->audio_capture, &headless->platform, microseconds);
}
