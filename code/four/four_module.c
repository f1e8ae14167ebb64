// Four in a Row's entry in the list of modules: its settings, flags, menu and saved games.
#include "four/four_module.h"
#include "four/view.h"
#include "frontend/flags.h"
#include "frontend/online.h"
#include "frontend/page.h"
#include "frontend/title.h"

enum { NETWORK_ID = 1 };

static const SettingField SETTINGS[] = {
    {"red_player", offsetof(FourGame, players[0]), PLAYER_HUMAN, 0, PLAYER_PERFECT, PLAYER_NAMES},
    {"yellow_player", offsetof(FourGame, players[1]), PLAYER_NORMAL, 0, PLAYER_PERFECT,
     PLAYER_NAMES},
    {},
};

Four four_create_trial(const Board *start) {
    Four trial = {
        .board = *start, .history = *start, .seats.is_counted = true, .cursor = MIDDLE_COLUMN};
    trial.seats.players[(start->move_count + 1) % 2] = PLAYER_PERFECT;
    return trial;
}

SearchJob *four_get_search(App *app) {
    return app_get_resources(app, &FOUR_MODULE, sizeof(SearchJob));
}

static void continue_game(void *state, App *app) {
    FourGame *game = state;
    game->local_file.needs_rewrite = true; // Which makes it the latest saved game.
    app_return_to_title(app);
    app_push_screen(app, &FOUR_SETUP_SCREEN);
    app_push_screen(app, &FOUR_PLAY_SCREEN);
}

// So that a side can be handed to the computer in mid-game.
static void apply_players(FourGame *game) {
    Four *four = &game->local;
    Seats *seats = &four->seats;
    game->has_edited_players = false;
    if (seats->players[0] != (Player)game->players[0] ||
        seats->players[1] != (Player)game->players[1]) {
        *seats = (Seats){{(Player)game->players[0], (Player)game->players[1]},
                         .is_counted = seats->is_counted};
        if (four->history.result != RESULT_NONE) { // Redo would show it with another winner.
            four->history = four->board;
        }
    }
}

static void start_game(FourGame *game, App *app, const Board *start) {
    Four *four = &game->local;
    four_restart(four, start);
    four->cursor = MIDDLE_COLUMN;
    four->shows_analysis = false;
    four->random.state = random_next(&app->state->random);
    apply_players(game);
    continue_game(game, app);
}

static void tick_setup(void *state, App *app) {
    FourGame *game = state;
    const Board *board = &game->local.board;
    Ui *ui = app->ui;
    page_begin(ui, "FOUR IN A ROW", COLOR_TEXT, "");
    bool is_over = board->result != RESULT_NONE;
    if (board->move_count > 0 &&
        ui_button(ui, "right", is_over ? "See the last game" : "Resume game")) {
        // A saved or network game may have other players than this screen shows. A finished game
        // always keeps its own, or its winner would change.
        if (game->has_edited_players && !is_over) {
            apply_players(game);
        }
        continue_game(game, app);
    } else if (ui_button(ui, "play", "New game")) {
        start_game(game, app, &(Board){});
    }
    app_add_menu_rows(app);
    for (int side = 0; side < 2; side++) {
        int *player = &game->players[side];
        int steps =
            ui_choice(ui, side == 0 ? "Red (first)" : "Yellow", get_player_label((Player)*player));
        *player = wrap(*player + steps, PLAYER_PERFECT + 1);
        game->has_edited_players |= steps != 0;
    }
    page_add_note(ui, "Line up four discs: across, down or diagonally.");
    page_end(app);
}

const Screen FOUR_SETUP_SCREEN = {"four-setup", tick_setup};

static void add_menu_rows(void *, App *app, const Screen *menu) {
    if (menu == &TITLE_SCREEN && ui_button(app->ui, "discs", "Four in a Row")) {
        app_push_screen(app, &FOUR_SETUP_SCREEN);
    }
}

static void play(void *state, App *app) {
    start_game(state, app, &((FourGame *)state)->start);
}

static bool can_continue(const void *state) {
    return saved_four_encode(((const FourGame *)state)->local).moves[0];
}

static MatchConfig get_match_config(const void *) {
    return (MatchConfig){.game = NETWORK_ID};
}

static bool show_match_config(App *app) {
    bool is_red = online_get_local_side(app) == 0;
    page_add_value(app->ui, "Game", COLOR_TEXT, "%s", FOUR_MODULE.game->title);
    page_add_value(app->ui, "You play", DISC_COLORS[is_red ? DISC_P1 : DISC_P2],
                   is_red ? "Red (first)" : "Yellow (second)");
    return true;
}

static void play_online(void *state, App *app, Player local_player) {
    FourGame *game = state;
    game->online = (Four){.seats.players = {PLAYER_REMOTE, PLAYER_REMOTE},
                          .cursor = MIDDLE_COLUMN,
                          .random = {random_next(&app->state->random)}};
    game->online.seats.players[online_get_local_side(app)] = local_player;
    saved_four_close(&game->online_file, app); // Of a game that a returning guest has left.
    game->online_file.id = series_create_id(app->platform);
    game->is_online = true;
    app_push_screen(app, &FOUR_PLAY_SCREEN);
}

// An unfinished network game becomes the one to continue, unless there is one already.
static void end_online_game(FourGame *game, App *app) {
    game->is_online = false;
    if (game->online_file.contents.moves[0] && !can_continue(game)) {
        saved_four_decode(&game->online_file.contents, &game->local);
        game->has_edited_players = false;
        game->local_file = game->online_file;
        game->online_file = (FourFile){};
        app_set_latest_game(app, &FOUR_MODULE, PLAYED_IN_THIS_RUN);
    } else {
        saved_four_close(&game->online_file, app);
    }
}

static void end_tick(void *state, App *app, bool is_checkpoint) {
    FourGame *game = state;
    saved_four_update(&game->local_file, &game->local, app, is_checkpoint);
    if (game->is_online) {
        saved_four_update(&game->online_file, &game->online, app, is_checkpoint);
        if (online_has_left(app)) {
            end_online_game(game, app);
        }
    }
}

static const char *parse_flag(void *state, Launch *launch, Flag *flag) {
    static char error[128];
    Board *start = &((FourGame *)state)->start;
    if (!flag_takes(flag, "--moves")) {
        return UNKNOWN_FLAG;
    }
    if (*flag->value && !board_parse_shared(start, flag->value, error, sizeof error)) {
        return error;
    }
    launch->has_position = start->move_count > 0;
    return launch_set_game(launch, &FOUR_MODULE);
}

static void load(void *state, App *app, Transaction *transaction, const Launch *launch) {
    FourGame *game = state;
    for (int side = 0; side < 2; side++) {
        if (launch->players[side] != NOT_GIVEN) {
            game->players[side] = launch->players[side];
        }
    }
    game->local_file.id = series_create_id(app->platform);
    if (!launch_starts_local_game(launch, &FOUR_MODULE)) {
        app_set_latest_game(app, &FOUR_MODULE,
                            saved_four_load(&game->local_file, &game->local, app, transaction));
    }
}

static const GameInterface GAME = {
    .name = "four",
    .title = "Four in a Row",
    .short_title = "Four",
    .network_id = NETWORK_ID,
    .has_perfect_player = true,
    .play = play,
    .can_continue = can_continue,
    .continue_game = continue_game,
    .host_subtitle = "You play Red, and move first",
    .get_match_config = get_match_config,
    .show_match_config = show_match_config,
    .play_online = play_online,
};

const Module FOUR_MODULE = {
    .screens = (const Screen *const[]){&FOUR_SETUP_SCREEN, &FOUR_PLAY_SCREEN, &FOUR_TRIAL_SCREEN,
                                       &FOUR_PAUSE_SCREEN, nullptr},
    .settings = SETTINGS,
    .game = &GAME,
    .help = "  --moves 4453       open this position of Four in a Row\n",
    .parse_flag = parse_flag,
    .load = load,
    .add_menu_rows = add_menu_rows,
    .end_tick = end_tick,
};
