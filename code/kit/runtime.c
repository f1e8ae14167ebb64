// The game loop: input, fixed ticks, sound, drawing and idle detection, in that order.
#include "kit/runtime.h"
#include "kit/hash.h"
#include "kit/log.h"
#include "kit/storage.h"

#include <stdio.h>

static const char ATLAS_TEXT[] = {
#embed "data/atlas.txt" suffix(, )
    '\0'};

constexpr float DEFAULT_VOLUME = 0.7f;
constexpr float TRANSITION_SECONDS = 0.16f;
constexpr float TRANSITION_DISTANCE = 3; // In world units.

bool runtime_start(Runtime *runtime, RuntimeState *state, Platform *platform) {
    static const Input NO_INPUT;
    runtime->state = state;
    runtime->assets = (Assets){platform, {platform->allocate_memory}};
    runtime->scratch = (Arena){platform->allocate_memory};
    runtime->kit = (Kit){.platform = platform,
                         .input = &NO_INPUT,
                         .ui = {&state->ui, &NO_INPUT},
                         .assets = &runtime->assets,
                         .scratch = &runtime->scratch,
                         .theme = DEFAULT_THEME,
                         .view_size = VIEW_SIZE,
                         .volume = DEFAULT_VOLUME};
    storage_open(platform);
    platform->exit_status = EXIT_STATUS_ERROR; // In case game_start returns false.
    return atlas_load(&runtime->atlas, platform->message, sizeof platform->message) &&
           atlas_add(&runtime->atlas, "data/atlas.txt", ATLAS_TEXT, sizeof ATLAS_TEXT - 1,
                     platform->message, sizeof platform->message);
}

static void run_tick(Runtime *runtime, Framebuffer *frame, GameCallbacks callbacks) {
    Kit *kit = &runtime->kit;
    const Input *input = kit->input;
    kit->platform->fullscreen ^= press_count(input, KEY_F11) % 2;
    runtime->renderer.profiler.is_visible ^= press_count(input, KEY_F3) % 2;
    notice_tick(&kit->notice);
    sounds_begin_tick(&kit->sounds);
    kit->transition = clamp(kit->transition - TICK_SECONDS / TRANSITION_SECONDS, 0, 1);

    Canvas canvas = canvas_fit(frame, &runtime->atlas, kit->view_size);
    Vec2 pointer = canvas_to_world(&canvas, input->mouse_x, input->mouse_y);
    kit->ui = ui_begin(&runtime->state->ui, input, pointer);
    kit->ui.corner = (Vec2){kit->view_size.x / 2, kit->view_size.y / 2};
    callbacks.tick(callbacks.game, kit);
}

Canvas canvas_with_transition(const Canvas *canvas, const Kit *kit) {
    Canvas moved = *canvas;
    moved.opacity = 1 - kit->transition;
    moved.origin.y += canvas->scale * TRANSITION_DISTANCE * kit->transition * kit->transition;
    return moved;
}

typedef struct {
    const Runtime *runtime;
    GameCallbacks callbacks;
} Scene;

static void draw_scene(const void *data, const Canvas *canvas) {
    const Scene *scene = data;
    const Kit *kit = &scene->runtime->kit;
    scene->callbacks.draw(scene->callbacks.game, canvas);
    Canvas moved = canvas_with_transition(canvas, kit);
    ui_draw(&scene->runtime->state->ui, &moved);
    notice_draw(&kit->notice, canvas);
}

// A background thread sends no message when it finishes, so frames must run until it has.
static bool needs_frames(const Runtime *runtime) {
    const Kit *kit = &runtime->kit;
    return kit->platform->playing || kit->job.is_running || storage_is_busy(kit->platform) ||
           kit->notice.ticks_left > 0 || kit->transition > 0 ||
           runtime->renderer.profiler.is_visible;
}

static uint64_t hash_state(const Runtime *runtime, GameCallbacks callbacks) {
    const UiState *ui = &runtime->state->ui;
    return hash_memory(callbacks.hash_state(callbacks.game), ui, sizeof *ui);
}

// For a failure after the start, such as a level that is loaded during a tick.
static void report_error(Kit *kit, char *error) {
    if (error[0]) {
        log_message("%s", error);
        notify(&kit->notice, "%s", error);
        error[0] = '\0';
    }
}

void runtime_update(Runtime *runtime, Platform *platform, Input *input, Framebuffer *frame,
                    GameCallbacks callbacks) {
    Kit *kit = &runtime->kit;
    runtime->frame_start_time = platform->get_microseconds();
    kit->platform = runtime->assets.platform = platform;
    kit->input = input;
    // After a hot reload, the platform is not the one that runtime_start was given.
    kit->scratch->allocate_memory = kit->assets->arena.allocate_memory = platform->allocate_memory;
    arena_reset(kit->scratch);

    bool has_ticked = false;
    while (!platform->quit && ticks_next(&runtime->state->ticks, input)) {
        run_tick(runtime, frame, callbacks);
        has_ticked = true;
    }
    report_error(kit, kit->assets->error);
    report_error(kit, kit->scratch->error);
    storage_update(platform, &kit->notice);
    platform->has_new_sound = mixer_submit_sounds(&runtime->mixer, &kit->sounds, kit->volume);
    platform->muted = kit->volume <= 0;
    uint64_t previous_hash = runtime->state_hash;
    runtime->state_hash = needs_frames(runtime) ? 0 : hash_state(runtime, callbacks);
    platform->is_idle = has_ticked && runtime->state_hash && runtime->state_hash == previous_hash;
}

void runtime_draw(Runtime *runtime, Framebuffer *frame, GameCallbacks callbacks) {
    Kit *kit = &runtime->kit;
    const Platform *platform = kit->platform;
    int64_t tick_end_time = platform->get_microseconds();
    kit->blend = ticks_get_blend(&runtime->state->ticks);
    runtime->atlas.theme = kit->theme;
    Canvas canvas = canvas_fit(frame, &runtime->atlas, kit->view_size);
    Scene scene = {runtime, callbacks};
    if (kit->only_changes) {
        draw_changes(&runtime->renderer, canvas, draw_scene, &scene);
    } else {
        draw_everything(&runtime->renderer, canvas, draw_scene, &scene);
    }
    profiler_record_frame(&runtime->renderer.profiler, kit->input, runtime->frame_start_time,
                          tick_end_time, platform->get_microseconds());
}

bool runtime_stop(Runtime *runtime, Platform *platform) {
    job_cancel(&runtime->kit.job);
    Notice errors = {};
    bool is_saved = storage_flush(platform, &errors);
    if (!is_saved) { // Otherwise `message` may hold the error with which the game has quit.
        snprintf(platform->message, sizeof platform->message, "%s", errors.text);
    }
    return is_saved;
}
