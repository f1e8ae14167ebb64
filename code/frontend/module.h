// A plug-in architecture. Each game and each feature is a Module: a table of callbacks and screens
// around a state struct of its own. game.c lists the modules, and the front end knows none of them.
// Every callback is optional, and gets its module's state as the first argument.
#pragma once

#include "frontend/player.h"
#include "frontend/settings.h"
#include "kit/flag.h"
#include "net/packet.h"

typedef struct App App;
typedef struct Launch Launch;

typedef struct {
    const char *name; // For `print`.
    void (*tick)(void *state, App *app);
    // What lies under the widgets. Without it, that is the plain backdrop.
    void (*draw)(const void *state, const App *app, const Canvas *canvas);
    // Replaces the default line of game_describe.
    void (*describe)(const void *state, const App *app, char *text, size_t size);
    bool (*is_playing)(const void *state); // For platform->playing.
} Screen;

// What the title, the command line and the lobby need of a game.
typedef struct {
    const char *name;                // For --play.
    const char *title, *short_title; // For menus.
    uint8_t network_id;              // For MatchConfig.game.
    bool has_perfect_player;
    void (*play)(void *state, App *app);
    bool (*can_continue)(const void *state);
    void (*continue_game)(void *state, App *app);

    // An attract mode: a game that plays itself behind the menus. These two are optional.
    void (*tick_demo)(void *state, App *app);
    void (*draw_demo)(const void *state, const App *app, const Canvas *canvas);

    const char *host_subtitle;
    void (*add_host_rows)(void *state, App *app); // Optional.
    MatchConfig (*get_match_config)(const void *state);
    // Adds rows that describe app->connection->match, or returns false if it is out of range.
    bool (*show_match_config)(App *app);
    void (*play_online)(void *state, App *app, Player local_player); // Pushes its play screen.
    void (*show_online_score)(const void *state, App *app); // After a disconnection. Optional.
} GameInterface;

typedef struct Module {
    const Screen *const *screens; // Ends with nullptr.
    const SettingField *settings; // Ends with a field that has no name.
    const GameInterface *game;
    // A table of callbacks for the module `parent`, which says what type it has.
    const struct Module *parent;
    const void *extension;

    const char *help; // Its lines of --help.
    // Returns nullptr if it has taken the flag, UNKNOWN_FLAG if not, or else an error.
    const char *(*parse_flag)(void *state, Launch *launch, Flag *flag);
    void (*load)(void *state, App *app, Transaction *transaction, const Launch *launch);

    // Called where another module's screen `menu` has room for rows.
    void (*add_menu_rows)(void *state, App *app, const Screen *menu);
    // After each tick, and on exit: the place to autosave. A checkpoint is exit or a new screen.
    void (*end_tick)(void *state, App *app, bool is_checkpoint);
    void (*refresh)(void *state, App *app); // After a hot reload.

    void (*describe)(const void *state, char *text, size_t size); // Follows "screen=NAME".
    uint64_t (*hash_state)(const void *state); // In place of hashing all of a large state.
} Module;

typedef char NoState; // For a module that needs none: C has no empty struct.

// A module, and where its state lies in the game's state.
typedef struct {
    const Module *module;
    size_t offset, size;
} ModuleEntry;
