// The game's side of platform.h. It knows no operating system.
//
// The game is a list of modules on the kit's runtime. game_simulate has the runtime turn a frame's
// time into fixed ticks. Each tick runs the screen on top of the stack (frontend/app.c), and then
// the runtime draws whatever has changed.
#include "platform.h"
#include "four/four_module.h"
#include "four/puzzle_screens.h"
#include "four/review.h"
#include "frontend/lobby.h"
#include "frontend/page.h"
#include "frontend/startup.h"
#include "frontend/title.h"
#include "kit/name.h"
#include "live.h"
#include "pong/ladder.h"
#include "pong/pong_module.h"
#include "pong/records_screen.h"
#include "pong/replay_list.h"
#include "pong/replay_viewer.h"
#include "pong/survival.h"

// Each line is a module and the type of its state. Menus show their rows in this order.
// It is an X macro: the list is written once, and expanded twice below with different X.
#define MODULE_LIST(X)                                                                             \
    X(TITLE_MODULE, NoState)                                                                       \
    X(LADDER_MODULE, Ladder)                                                                       \
    X(PONG_MODULE, PongGame)                                                                       \
    X(REPLAY_VIEWER_MODULE, ReplayViewer)                                                          \
    X(FOUR_MODULE, FourGame)                                                                       \
    X(SURVIVAL_MODULE, NoState)                                                                    \
    X(RECORDS_SCREEN_MODULE, RecordsScreen)                                                        \
    X(REPLAY_LIST_MODULE, ReplayList)                                                              \
    X(PUZZLES_MODULE, Puzzles)                                                                     \
    X(REVIEW_MODULE, Review)                                                                       \
    X(LOBBY_MODULE, Lobby)                                                                         \
    /* Add a module above this line. */

// All that the game remembers. It has no pointers, so a copy of it is a complete snapshot.
typedef struct {
    RuntimeState runtime;
    AppState app;
#define STATE_MEMBER(module, Type) Type module##_state;
    MODULE_LIST(STATE_MEMBER)
} State;

#define MODULE_ENTRY(module, Type) {&(module), offsetof(State, module##_state), sizeof(Type)},
static const ModuleEntry MODULES[] = {MODULE_LIST(MODULE_ENTRY)};
enum { MODULE_COUNT = sizeof MODULES / sizeof *MODULES };
static_assert((int)MODULE_COUNT <= (int)MAX_MODULES);

typedef struct {
    State state; // First, for hot reload.
    Runtime runtime;
    AppResources resources;
} Memory;

size_t game_memory_size(void) {
    return sizeof(Memory);
}

size_t game_state_size(void) {
    return sizeof(State);
}

App get_app(const Platform *platform) {
    Memory *memory = platform->memory;
    return (App){.platform = (Platform *)platform,
                 .kit = &memory->runtime.kit,
                 .ui = &memory->runtime.kit.ui,
                 .state = &memory->state.app,
                 .connection = &memory->resources.connection,
                 .module_resources = memory->resources.module_resources,
                 .modules = MODULES,
                 .module_count = MODULE_COUNT,
                 .module_states = (char *)&memory->state};
}

static Runtime *get_runtime(const Platform *platform) {
    return &((Memory *)platform->memory)->runtime;
}

bool game_start(Platform *platform, int argument_count, char **arguments) {
    Memory *memory = platform->memory;
    App app = get_app(platform);
    name_game(platform, "Handmade Pong");
    memcpy(platform->name, "Pong", sizeof "Pong"); // Only the data directory has the long name.
    if (!runtime_start(&memory->runtime, &memory->state.runtime, platform)) {
        return false;
    }
    app.kit->only_changes = true;
    return app_start(&app, argument_count, arguments);
}

static void tick(void *app, Kit *) {
    app_tick(app);
}

static void draw(const void *app, const Canvas *canvas) {
    app_draw(app, canvas);
}

static uint64_t hash_state(const void *app) {
    return app_hash_state(app);
}

void game_simulate(Platform *platform, Input *input, Framebuffer *frame) {
    App app = get_app(platform);
    app.kit->view_size = frame_is_tall(frame) ? PORTRAIT_VIEW_SIZE : VIEW_SIZE;
    connection_receive(app.connection, input->microseconds);
    input->microseconds = connection_adjust_delta_time(app.connection, input->microseconds);
    GameCallbacks callbacks = {&app, tick, draw, hash_state};
    runtime_update(get_runtime(platform), platform, input, frame, callbacks);
    connection_send(app.connection); // Before drawing, which would delay the packet.
    runtime_draw(get_runtime(platform), frame, callbacks);
}

bool game_stop(Platform *platform) {
    App app = get_app(platform);
    app_stop(&app);
    return runtime_stop(get_runtime(platform), platform);
}

bool game_mix(Platform *platform, Sample *samples, int count) {
    return mixer_mix(&get_runtime(platform)->mixer, samples, count);
}

void game_think(Platform *platform) {
    job_run(&get_runtime(platform)->kit.job);
}

void game_describe(const Platform *platform, char *text, size_t size) {
    App app = get_app(platform);
    app_describe(&app, text, size);
}

void game_refresh(Platform *platform) {
    App app = get_app(platform);
    app_refresh(&app);
}
