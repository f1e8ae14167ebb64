// The lobby: hosting or joining a network game, up to the moment when that game takes over.
#pragma once

#include "frontend/app.h"

typedef struct {
    ConnectionConfig config;
    Player local_player;
    int game_index;        // The module of the game to host, or that was played.
    bool has_played;       // On the current connection.
    int ready_guard_ticks; // While positive, the ready check ignores its button.
    bool has_moved_focus;  // On the Join screen, or typed there: no host may take the focus.
    char address[sizeof "255.255.255.255:65535"]; // The Join screen's text field.
} Lobby;

extern const Module LOBBY_MODULE;
extern const Screen HOST_SCREEN, JOIN_SCREEN, READY_CHECK_SCREEN;

// Opens the connection that lobby->config describes, and pushes the screen that waits for it.
void lobby_connect(Lobby *lobby, App *app);
// For a connection that has just been established. Pushes READY_CHECK_SCREEN.
void lobby_start_ready_check(Lobby *lobby, App *app);
// Returns the module of the game with this MatchConfig.game, or nullptr.
const Module *lobby_find_game(const App *app, int network_id);
// Returns the first game at or after the module `*index`, going in `direction` and wrapping around.
const Module *lobby_select_game(const App *app, int *index, int direction);
