// The front end's core: a stack of screens, and the calls that reach every module.
#pragma once

#include "frontend/module.h"
#include "frontend/records.h"
#include "kit/random.h"
#include "kit/runtime.h"
#include "net/connection.h"

enum { MAX_MODULES = 16, MAX_SCREEN_DEPTH = 12 };

// A Screen as indices, since the state holds no pointers.
typedef struct {
    int module_index, screen_index;
} ScreenId;

// What all modules share.
typedef struct {
    ScreenId screens[MAX_SCREEN_DEPTH]; // The title is at the bottom.
    int screen_count;
    CommonSettings settings;
    SettingValues saved_settings; // What the write queue has been given.
    Records records;
    Random random;
    int latest_game;           // The index of the module whose game Continue prefers,
    int64_t latest_game_order; // and what another must reach to take its place.
} AppState;

// What a snapshot must not copy, because another thread or the operating system refers to it.
typedef struct {
    Connection connection;
    void *module_resources[MAX_MODULES];
} AppResources;

struct App {
    Platform *platform;
    Kit *kit;
    Ui *ui;
    AppState *state;
    Connection *connection;
    void **module_resources;
    const ModuleEntry *modules;
    int module_count;
    char *module_states; // What each ModuleEntry.offset counts from.
    bool has_navigated;  // In this tick.
};

// The screen stack. Only the top screen runs.
void app_push_screen(App *app, const Screen *screen);
void app_pop_screen(App *app);
void app_replace_screen(App *app, const Screen *screen);
void app_return_to_title(App *app);
// Depth 0 is the top screen. Returns nullptr below the title.
const Screen *app_get_screen(const App *app, int depth);

void *app_get_module_state(const App *app, int module_index);
int app_find_module(const App *app, const Module *module);
void *app_get_state(const App *app, const Module *module);
// Zeroed memory of the module's own, outside the state. It is allocated at the first call.
void *app_get_resources(App *app, const Module *module, size_t size);
// Lets every module add its rows to the top screen.
void app_add_menu_rows(App *app);
// Makes Continue prefer this game, unless another has a higher `order`: the number of a saved game.
void app_set_latest_game(App *app, const Module *module, int64_t order);
constexpr int64_t PLAYED_IN_THIS_RUN = INT64_MAX;

bool app_is_portrait(const App *app);

// Defined in game.c, which has the list of modules.
App get_app(const Platform *platform);

// For game.c.
void app_tick(App *app);
void app_draw(const App *app, const Canvas *canvas);
void app_stop(App *app);
void app_refresh(App *app);
void app_describe(const App *app, char *text, size_t size);
uint64_t app_hash_state(const App *app);
