// What every game does alike during network play. The lobby has made the connection, and its
// screen lies under the game's: after a disconnection, a game pops back to it to show the error.
#pragma once

#include "frontend/app.h"

static inline bool online_is_connected(const App *app) {
    return app->connection->state == CONNECTION_CONNECTED;
}

// The player has left the game, or the error that ended it.
static inline bool online_has_left(const App *app) {
    return !online_is_connected(app) && !app->connection->error;
}

// Then the peer can start the next round at any moment, so the player must stay on this screen.
static inline bool online_is_awaiting_rematch(const App *app) {
    return online_is_connected(app) && app->connection->stream.is_ready;
}

// The side that is played on this machine: 0 for the host, and 1 for the guest.
static inline int online_get_local_side(const App *app) {
    return app->connection->is_host ? 0 : 1;
}

// The Play again row. Returns true when both players have chosen it, and the next round begins.
bool online_add_rematch_row(App *app);
const char *online_get_rematch_status(const App *app);
// A pause screen's note.
void online_add_pause_note(App *app);
// Disconnects, and returns to the title.
void online_leave(App *app);
