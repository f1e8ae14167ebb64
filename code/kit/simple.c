// An adapter from the entry points in platform.h to the callbacks in simple.h. It is linked only
// into a game that does not define the entry points itself.
#include "kit/simple.h"
#include "kit/flag.h"
#include "kit/hash.h"
#include "kit/launch.h"
#include "kit/name.h"
#include "live.h"

typedef struct {
    Runtime runtime;
    RuntimeState runtime_state;
} Memory;

// The game's state comes first, for hot reload. Memory follows at the next aligned offset.
static size_t get_memory_offset(void) {
    return (game_state_size() + alignof(Memory) - 1) / alignof(Memory) * alignof(Memory);
}

static Memory *get_memory(const Platform *platform) {
    return (Memory *)((char *)platform->memory + get_memory_offset());
}

size_t game_memory_size(void) {
    return get_memory_offset() + sizeof(Memory);
}

bool game_start(Platform *platform, int argument_count, char **arguments) {
    Memory *memory = get_memory(platform);
    name_game(platform, GAME_NAME);
    Flag flag = {arguments, argument_count};
    if (flag_next(&flag)) {
        snprintf(platform->message, sizeof platform->message, "%s\n" LAUNCH_HELP "  --help",
                 GAME_NAME);
        return !flag_asks_for_help(&flag) &&
               flag_refuse(&flag, platform, "no such flag; --help lists them");
    }
    if (!runtime_start(&memory->runtime, &memory->runtime_state, platform)) {
        return false;
    }
    on_start(platform->memory, &memory->runtime.kit);
    if (memory->runtime.kit.sounds.loops.count > 0) { // It would stop at the first tick.
        snprintf(platform->message, sizeof platform->message,
                 "sounds_loop was called in on_start. Call it in on_tick, in every tick.");
        return false;
    }
    const char *asset_error = memory->runtime.assets.error;
    if (asset_error[0]) {
        snprintf(platform->message, sizeof platform->message, "%s", asset_error);
        return false;
    }
    return !(platform->quit && platform->message[0]);
}

static void tick(void *state, Kit *kit) {
    on_tick(state, kit);
}

static void draw(const void *state, const Canvas *canvas) {
    on_draw(state, canvas);
}

static uint64_t hash_state(const void *state) {
    return hash_memory(0, state, game_state_size());
}

void game_simulate(Platform *platform, Input *input, Framebuffer *frame) {
    Runtime *runtime = &get_memory(platform)->runtime;
    GameCallbacks callbacks = {platform->memory, tick, draw, hash_state};
    runtime_update(runtime, platform, input, frame, callbacks);
    runtime_draw(runtime, frame, callbacks);
}

bool game_stop(Platform *platform) {
    return runtime_stop(&get_memory(platform)->runtime, platform);
}

bool game_mix(Platform *platform, Sample *samples, int count) {
    return mixer_mix(&get_memory(platform)->runtime.mixer, samples, count);
}

void game_think(Platform *platform) {
    job_run(&get_memory(platform)->runtime.kit.job);
}

void game_describe(const Platform *platform, char *text, size_t size) {
    on_describe(platform->memory, text, size);
    notice_describe(&get_memory(platform)->runtime.kit.notice, text, size);
}

// So that every pass of an input loop has the same ticks.
void game_refresh(Platform *platform) {
    get_memory(platform)->runtime_state.ticks.accumulator = 0;
}
