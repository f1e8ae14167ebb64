// Command-line parsing. The flags that every game on the kit has are in kit/launch.c.
#pragma once

#include "frontend/app.h"

enum { NOT_GIVEN = -1 };

// Opens the first screen. Returns false with the cause in platform->message.
typedef bool Opener(App *app, const Launch *launch);

// What the command line asks for.
struct Launch {
    Opener *open;       // nullptr for the title.
    Opener *host;       // In place of `open`, to play that game over the network.
    const Module *game; // From --play.
    bool has_position;  // That game does not start from the beginning.
    bool is_guest;      // Another machine chooses the game.
    const char *path;   // For `open`.
    int players[2];     // A Player each, or NOT_GIVEN.
};

extern const char UNKNOWN_FLAG[];

// These two return an error if another flag has asked for something else, or else nullptr.
const char *launch_set_opener(Launch *launch, Opener *open);
const char *launch_set_game(Launch *launch, const Module *game);

static inline bool launch_starts_local_game(const Launch *launch, const Module *game) {
    return launch->game == game && !launch->host;
}

// Returns false after --help or an error, with the message and the exit status in app->platform.
[[nodiscard]] bool flags_parse(App *app, Launch *launch, int argument_count, char **arguments);
