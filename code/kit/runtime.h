// The game loop, for any game on the kit. Each frame it runs the fixed timestep, the widgets and
// F11 and F3, passes sounds to the mixer, draws, and tells the platform when the game is idle.
// A game supplies callbacks. kit/simple.c is the smallest use of it.
#pragma once

#include "kit/assets.h"
#include "kit/changes.h"
#include "kit/job.h"
#include "kit/notice.h"
#include "kit/sound.h"
#include "kit/ticks.h"
#include "kit/ui.h"

// What a game works with during a tick.
typedef struct {
    Platform *platform;
    const Input *input;
    Ui ui;          // For ui_button and the rest. ui.pointer is the mouse, in world units.
    Sounds sounds;  // For sounds_add.
    Notice notice;  // For notify.
    Job job;        // For job_start.
    Assets *assets; // For loading files from data/.
    Arena *scratch; // Memory that lasts until the end of the frame.
    float blend;    // For drawing between two ticks: see ticks_get_blend.

    // A game may change these.
    Theme theme;
    Vec2 view_size;    // The part of the world that is always visible.
    float volume;      // From 0 to 1.
    float transition;  // Set it to 1, and the widgets slide and fade in as it falls to 0.
    bool only_changes; // Use dirty rectangles. Drawing must then use only the draw_ functions.
} Kit;

// The runtime's part of a snapshot. It has no pointers, so a game may keep it in its own state.
typedef struct {
    UiState ui;
    Ticks ticks;
} RuntimeState;

typedef struct {
    Kit kit;
    RuntimeState *state;
    Assets assets;
    Arena scratch;
    SpriteAtlas atlas;
    Mixer mixer;
    Renderer renderer;
    int64_t frame_start_time; // For the profiler, in microseconds.
    uint64_t state_hash;      // At the end of the previous frame, or 0 if that one was busy.
} Runtime;

typedef struct {
    void *game; // The first argument of each callback.
    void (*tick)(void *game, Kit *kit);
    DrawFunction *draw;
    // Of all that a tick can change. If ticks leave it the same, no frames run until there is
    // input.
    uint64_t (*hash_state)(const void *game);
} GameCallbacks;

// For game_start, after name_game. Returns false with the cause in platform->message.
[[nodiscard]] bool runtime_start(Runtime *runtime, RuntimeState *state, Platform *platform);
// game_simulate calls these two. The first runs the ticks, and the second draws.
void runtime_update(Runtime *runtime, Platform *platform, Input *input, Framebuffer *frame,
                    GameCallbacks callbacks);
void runtime_draw(Runtime *runtime, Framebuffer *frame, GameCallbacks callbacks);
// For game_stop. Waits for the queued saves. Returns false with the cause in platform->message.
[[nodiscard]] bool runtime_stop(Runtime *runtime, Platform *platform);

// A canvas that slides and fades in with the widgets.
Canvas canvas_with_transition(const Canvas *canvas, const Kit *kit);
