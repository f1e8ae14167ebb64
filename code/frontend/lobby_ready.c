// A ready check: the players are connected, and the first match starts once both have confirmed.
#include "frontend/lobby.h"
#include "frontend/online.h"
#include "frontend/page.h"

#include <stdio.h>

// This screen opens by itself, so an earlier press was meant for the screen before it.
enum { READY_GUARD_TICKS = TICKS_PER_SECOND / 2 };

void lobby_start_ready_check(Lobby *lobby, App *app) {
    // A chime, since the host may be in another window, sending the address.
    Sounds *sounds = &app->kit->sounds;
    sounds_add(sounds, (Tone){.hertz = 659, .seconds = 0.3f, .loudness = 0.3f});
    sounds_add(sounds, (Tone){.hertz = 988, .seconds = 0.5f, .loudness = 0.3f, .delay = 0.15f});
    notice_clear(&app->kit->notice); // It is about the previous guest.
    lobby->ready_guard_ticks = READY_GUARD_TICKS;
    app->connection->stream.is_ready = lobby->local_player != PLAYER_HUMAN;
    app_push_screen(app, &READY_CHECK_SCREEN);
}

static void show_readiness(Ui *ui, const char *name, bool is_ready) {
    page_add_value(ui, name, is_ready ? COLOR_GOOD : COLOR_VALUE, is_ready ? "Ready" : "Not ready");
}

static void tick_ready_check(void *state, App *app) {
    Lobby *lobby = state;
    Connection *connection = app->connection;
    InputStream *stream = &connection->stream;
    Ui *ui = app->ui;
    char subtitle[48];
    snprintf(subtitle, sizeof subtitle, connection->is_host ? "%s has joined" : "Connected to %s",
             address_format((Address){connection->peer.host, DEFAULT_PORT}).text);
    page_begin(ui, "READY TO PLAY?", COLOR_TEXT, subtitle);
    const Module *module = lobby_find_game(app, connection->match.game);
    bool is_valid = module && module->game->show_match_config(app);
    if (!is_valid || !online_is_connected(app)) {
        connection_close(connection, connection->error ? connection->error : NET_ERROR_PROTOCOL);
        app_pop_screen(app);
        return;
    }
    show_readiness(ui, "You", stream->is_ready);
    show_readiness(ui, "Opponent", stream->is_peer_ready);
    lobby->ready_guard_ticks = max_int(0, lobby->ready_guard_ticks - 1);
    // It stays enabled, or a second press of Enter would reach Back.
    ui_set_next_id(ui, 0);
    if (ui_button(ui, "play", stream->is_ready ? "Waiting for opponent..." : "I'm ready")) {
        stream->is_ready |= lobby->ready_guard_ticks == 0;
    }
    if (page_add_back(ui)) {
        connection_close(connection, NET_OK);
        app_pop_screen(app);
    } else if (stream_next_round(stream)) {
        lobby->has_played = true;
        lobby->game_index = app_find_module(app, module);
        app_pop_screen(app);
        module->game->play_online(app_get_state(app, module), app, lobby->local_player);
    }
}

const Screen READY_CHECK_SCREEN = {"lobby", tick_ready_check};
