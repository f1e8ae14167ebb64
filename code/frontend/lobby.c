// Matchmaking without a server: the ways in, by menu and by flag, and the screen that shows the
// state of the connection.
#include "frontend/lobby.h"
#include "frontend/flags.h"
#include "frontend/online.h"
#include "frontend/page.h"
#include "frontend/title.h"

#include <stdio.h>
#include <string.h>

enum { MAX_ADDRESS_ROWS = 4 };

const Module *lobby_find_game(const App *app, int network_id) {
    for (int i = 0; i < app->module_count; i++) {
        const Module *module = app->modules[i].module;
        if (module->game && module->game->network_id == network_id) {
            return module;
        }
    }
    return nullptr;
}

static void show_local_addresses(App *app) {
    const Socket *socket = &app->connection->socket;
    for (int i = 0; i < min_int(socket->interface_count, MAX_ADDRESS_ROWS); i++) {
        AddressText address =
            address_format((Address){socket->interfaces[i].host, socket->address.port});
        if (ui_button(app->ui, "right", address.text)) {
            page_copy_text(app, "The address is copied.", address.text);
        }
    }
    const char *hint = connection_get_hint(app->connection);
    page_add_note(app->ui,
                  *hint ? hint : "Send this address to the other player. Select it to copy it.");
}

static void show_connection(const Lobby *lobby, App *app) {
    const Connection *connection = app->connection;
    Ui *ui = app->ui;
    if (connection->error) {
        page_begin(ui, "NOT CONNECTED", COLOR_BAD, connection_get_error_text(connection).cause);
        page_add_note(ui, connection_get_error_text(connection).advice);
    } else if (connection->is_host) {
        page_begin(ui, "HOSTING", COLOR_TEXT, "Waiting for a player");
    } else {
        page_begin(ui, "JOINING", COLOR_TEXT, "Connecting...");
    }
    if (lobby->has_played) { // Not connection->match: a hot reload has discarded that.
        const GameInterface *game = app->modules[lobby->game_index].module->game;
        if (game->show_online_score) {
            game->show_online_score(app_get_module_state(app, lobby->game_index), app);
        }
        return;
    }
    if (connection->error && connection_has_connected(connection)) { // So the address was right.
        return;
    }
    if (connection->peer.host) {
        page_add_value(ui, "Address", COLOR_VALUE, "%s", address_format(connection->peer).text);
    } else if (connection->is_host) {
        page_add_value(ui, "UDP port", COLOR_VALUE, "%d", connection->socket.address.port);
    }
    page_add_value(ui, "Packets", COLOR_TEXT, "%d out, %d in", connection->packets_sent,
                   connection->packets_received);
    if (connection->state == CONNECTION_LISTENING) {
        show_local_addresses(app);
    }
}

// A host listens again for a guest that has restarted its game, or that left before any match.
static bool should_listen_again(const Lobby *lobby, const Connection *connection) {
    bool is_guest_gone =
        connection->error == NET_ERROR_PEER_LEFT || connection->error == NET_ERROR_TIMEOUT;
    return connection->error == NET_ERROR_PEER_REJOINING ||
           (connection->is_host && is_guest_gone && !lobby->has_played);
}

static void tick_lobby(void *state, App *app) {
    Lobby *lobby = state;
    Connection *connection = app->connection;
    if (connection->state == CONNECTION_CLOSED && !connection->error) { // Back, at the ready check.
        app_pop_screen(app);
        return;
    }
    if (should_listen_again(lobby, connection)) {
        notify(&app->kit->notice, "The other player has disconnected.");
        lobby->has_played = false;
        connection_open(connection, app->platform, connection->config);
    }
    show_connection(lobby, app);
    if (page_add_back(app->ui)) {
        connection_close(connection, NET_OK);
        app_pop_screen(app);
    } else if (online_is_connected(app)) {
        lobby_start_ready_check(lobby, app);
    }
}

static const Screen LOBBY_SCREEN = {"lobby", tick_lobby};

void lobby_connect(Lobby *lobby, App *app) {
    const Module *module = lobby_select_game(app, &lobby->game_index, 1);
    ConnectionConfig *config = &lobby->config;
    config->match = module->game->get_match_config(app_get_state(app, module));
    config->secret = random_next(&app->state->random);
    if (config->peer.host) { // It may have come from the list, or from a flag.
        snprintf(lobby->address, sizeof lobby->address, "%.21s", address_format(config->peer).text);
    }
    lobby->has_played = false;
    lobby->has_moved_focus = true; // After a failure, Enter tries the same address again.
    connection_close(app->connection, NET_OK); // The Join screen's discovery.
    connection_open(app->connection, app->platform, *config);
    app_push_screen(app, &LOBBY_SCREEN);
}

static void tick_network(void *state, App *app) {
    page_begin(app->ui, "NETWORK PLAY", COLOR_TEXT, "Two players, two computers");
    if (ui_button(app->ui, "mast", "Host a game")) {
        app_push_screen(app, &HOST_SCREEN);
    }
    if (ui_button(app->ui, "plug", "Join a game")) {
        ((Lobby *)state)->has_moved_focus = false;
        app_push_screen(app, &JOIN_SCREEN);
    }
    page_add_note(app->ui, "One player hosts, the other joins.");
    page_end(app);
}

static const Screen NETWORK_SCREEN = {"network", tick_network};

static void add_menu_rows(void *, App *app, const Screen *menu) {
    if (menu == &TITLE_SCREEN && ui_button(app->ui, "mast", "Network play")) {
        app_push_screen(app, &NETWORK_SCREEN);
    }
}

static bool open_lobby(App *app, const Launch *launch) {
    Lobby *lobby = app_get_state(app, &LOBBY_MODULE);
    int player = launch->players[launch->host ? 0 : 1];
    lobby->local_player = player == NOT_GIVEN ? PLAYER_HUMAN : (Player)player;
    lobby->game_index = launch->game ? app_find_module(app, launch->game) : 0;
    app_push_screen(app, &NETWORK_SCREEN);
    app_push_screen(app, launch->host ? &HOST_SCREEN : &JOIN_SCREEN);
    lobby_connect(lobby, app);
    return true;
}

static const char *parse_flag(void *state, Launch *launch, Flag *flag) {
    ConnectionConfig *config = &((Lobby *)state)->config;
    if (flag_takes(flag, "--host")) {
        launch->host = open_lobby;
        bool is_valid = !*flag->value || port_parse(flag->value, &config->port);
        return is_valid ? nullptr : "expected a port from 1 to 65535";
    }
    if (flag_takes(flag, "--join")) {
        launch->is_guest = true;
        return address_parse(flag->value, &config->peer)
                   ? launch_set_opener(launch, open_lobby)
                   : "expected an address in numbers, as in 192.168.1.20 or 192.168.1.20:4000";
    }
    if (flag_takes(flag, "--lag")) {
        uint64_t lag = 0;
        bool is_valid = read_number(flag->value, '\0', &lag) && lag <= MAX_LAG_MILLISECONDS;
        config->lag_milliseconds = (int)lag;
        return is_valid ? nullptr : "expected milliseconds, from 0 to 1000";
    }
    if (flag_takes(flag, "--bind")) {
        Address local = {};
        bool is_valid = !strchr(flag->value, ':') && address_parse(flag->value, &local);
        config->bind_host = local.host;
        return is_valid ? nullptr : "expected an address of this machine, as in 127.0.0.1";
    }
    return UNKNOWN_FLAG;
}

static void load(void *state, App *, Transaction *, const Launch *) {
    ConnectionConfig *config = &((Lobby *)state)->config;
    config->port = config->port ? config->port : DEFAULT_PORT;
}

// The state survives a hot reload, but its connection does not. Any that is open now comes from
// the command line, which the new code has run again.
static void refresh(void *, App *app) {
    ConnectionError error = NET_OK;
    for (int depth = 0; app_get_screen(app, depth); depth++) {
        error = app_get_screen(app, depth) == &LOBBY_SCREEN ? NET_ERROR_RELOADED : error;
    }
    connection_close(app->connection, error);
}

// A review or a replay is not interrupted, so the player must be told to leave it.
static void end_tick(void *, App *app, bool) {
    if (app->connection->error == NET_ERROR_PEER_REJOINING && app->kit->notice.ticks_left == 0) {
        notify(&app->kit->notice, "%s", connection_get_error_text(app->connection).advice);
    }
}

const Module LOBBY_MODULE = {
    .screens = (const Screen *const[]){&NETWORK_SCREEN, &HOST_SCREEN, &JOIN_SCREEN, &LOBBY_SCREEN,
                                       &READY_CHECK_SCREEN, nullptr},
    .help =
        "  --host [PORT]      wait for a player on another machine; --play four changes the game\n"
        "  --join ADDRESS     play against that host, as in 192.168.1.20 or 192.168.1.20:4000\n"
        "  --bind ADDRESS     use only this local address; with 127.0.0.1 nothing leaves\n"
        "  --lag MS           delay outgoing packets, to try a slow connection\n",
    .parse_flag = parse_flag,
    .load = load,
    .add_menu_rows = add_menu_rows,
    .end_tick = end_tick,
    .refresh = refresh,
};
