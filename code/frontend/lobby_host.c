// The Host screen: a choice of game, and that game's own rows.
#include "frontend/lobby.h"
#include "frontend/page.h"

const Module *lobby_select_game(const App *app, int *index, int direction) {
    *index = wrap(*index, app->module_count);
    while (!app->modules[*index].module->game) {
        *index = wrap(*index + direction, app->module_count);
    }
    return app->modules[*index].module;
}

static void tick_host(void *state, App *app) {
    Lobby *lobby = state;
    const Module *module = lobby_select_game(app, &lobby->game_index, 1);
    page_begin(app->ui, "HOST A GAME", COLOR_TEXT, module->game->host_subtitle);
    if (ui_button(app->ui, "play", "Start hosting")) {
        lobby->config.peer = (Address){};
        lobby->local_player = PLAYER_HUMAN;
        lobby_connect(lobby, app);
    }
    int steps = ui_choice(app->ui, "Game", module->game->short_title);
    if (steps != 0) {
        lobby->game_index += steps > 0 ? 1 : -1;
        module = lobby_select_game(app, &lobby->game_index, steps > 0 ? 1 : -1);
    }
    if (module->game->add_host_rows) {
        module->game->add_host_rows(app_get_state(app, module), app);
    }
    page_add_note(app->ui, "Over the internet, this needs a forwarded port or a VPN.");
    page_end(app);
}

const Screen HOST_SCREEN = {"host", tick_host};
