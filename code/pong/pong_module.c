// Pong's entry in the list of modules: its settings, flags and menu rows, and how a match begins.
#include "pong/pong_module.h"
#include "frontend/flags.h"
#include "frontend/online.h"
#include "frontend/title.h"
#include "kit/hash.h"
#include "pong/court_theme.h"
#include "pong/hud.h"
#include "pong/match_mode.h"
#include "pong/replay_files.h"
#include "pong/saved_match.h"

enum { NETWORK_ID = 0 };

static int get_default_points(const void *state) {
    return RULES[((const PongGame *)state)->settings.rule_set].points;
}

static const char *const SPEEDS[] = {"slow", "normal", "fast", nullptr};
static const char *const SIZES[] = {"small", "normal", "large", nullptr};

#define SETTING(member) offsetof(PongGame, settings.member)
static const SettingField SETTINGS[] = {
    {"game_speed", SETTING(speed), DEFAULT_STEP, 0, STEP_COUNT - 1, SPEEDS},
    {"paddle_size", SETTING(paddle_size), DEFAULT_STEP, 0, STEP_COUNT - 1, SIZES},
    {"left_up", SETTING(keys[LEFT].up), KEY_W, 0, KEY_COUNT, .is_key = true},
    {"left_down", SETTING(keys[LEFT].down), KEY_S, 0, KEY_COUNT, .is_key = true},
    {"right_up", SETTING(keys[RIGHT].up), KEY_UP, 0, KEY_COUNT, .is_key = true},
    {"right_down", SETTING(keys[RIGHT].down), KEY_DOWN, 0, KEY_COUNT, .is_key = true},
    {"rules", SETTING(rule_set), RULES_SPIN, 0, RULE_SET_COUNT - 1, RULE_NAMES},
    {"points", SETTING(points), 11, 1, MAX_POINTS, .depends_on = "rules",
     .get_default = get_default_points},
    {"left_player", SETTING(players[LEFT]), PLAYER_HUMAN, 0, PLAYER_HARD, PLAYER_NAMES},
    {"right_player", SETTING(players[RIGHT]), PLAYER_NORMAL, 0, PLAYER_HARD, PLAYER_NAMES},
    {},
};

const MatchMode *find_match_mode(const App *app, int challenge) {
    for (int i = 0; i < app->module_count; i++) {
        const Module *module = app->modules[i].module;
        const MatchMode *mode = module->extension;
        if (module->parent == &PONG_MODULE && challenge >= mode->first_challenge &&
            challenge <= mode->last_challenge) {
            return mode;
        }
    }
    return challenge == NO_CHALLENGE ? &STANDARD_MODE : nullptr;
}

// Pong has no perfect player.
static Player limit_level(Player player) {
    return player == PLAYER_PERFECT ? PLAYER_HARD : player;
}

void pong_start_match(App *app, int challenge) {
    PongGame *game = app_get_state(app, &PONG_MODULE);
    const PongSettings *settings = &game->settings;
    MatchSetup setup = {challenge,
                        pong_get_variant(settings),
                        (RuleSet)settings->rule_set,
                        {(Player)settings->players[LEFT], (Player)settings->players[RIGHT]},
                        settings->points};
    Pong pong;
    find_match_mode(app, challenge)->start(&pong, &setup, &app->state->random);
    saved_match_abandon(&game->local, app);
    session_start(&game->local, app, &pong);
    app_return_to_title(app);
    app_push_screen(app, &READY_SCREEN);
}

void pong_offer_match(App *app, int challenge) {
    PongGame *game = app_get_state(app, &PONG_MODULE);
    if (match_is_under_way(&game->local.pong.match)) {
        game->pending_challenge = challenge;
        app_push_screen(app, &ABANDON_SCREEN);
    } else {
        pong_start_match(app, challenge);
    }
}

static void play(void *, App *app) {
    pong_start_match(app, NO_CHALLENGE);
    app_replace_screen(app, &PLAY_SCREEN);
}

static bool can_continue(const void *state) {
    return !match_is_over(&((const PongGame *)state)->local.pong.match);
}

void pong_continue_match(void *state, App *app) {
    Session *session = &((PongGame *)state)->local;
    // A ball in flight waits until the player has found it again.
    session->resume_ticks = session->pong.match.serving ? 0 : RESUME_TICKS;
    app_return_to_title(app);
    app_push_screen(app, &PLAY_SCREEN);
}

static bool show_match_config(App *app) {
    MatchConfig config = app->connection->match;
    if (config.rule_set >= RULE_SET_COUNT || config.variant >= VARIANT_COUNT || config.points < 1 ||
        config.points > MAX_POINTS) {
        return false;
    }
    Ui *ui = app->ui;
    page_add_value(ui, "Game", COLOR_TEXT, "Pong, first to %d", config.points);
    page_add_value(ui, "Rules", COLOR_TEXT, "%s", COURT_THEMES[config.rule_set].name);
    if (config.variant != DEFAULT_VARIANT) {
        page_add_value(ui, "Game speed", COLOR_TEXT, "%s", SPEEDS[config.variant / STEP_COUNT]);
        page_add_value(ui, "Paddle size", COLOR_TEXT, "%s", SIZES[config.variant % STEP_COUNT]);
    }
    bool is_left = online_get_local_side(app) == LEFT;
    page_add_value(ui, "Your paddle", is_left ? COLOR_LEFT : COLOR_RIGHT,
                   is_left ? "Left" : "Right");
    return true;
}

void pong_start_online_match(PongGame *game, App *app, Player local_player) {
    const Connection *connection = app->connection;
    MatchConfig config = connection->match;
    MatchSetup setup = {NO_CHALLENGE,
                        config.variant,
                        config.rule_set,
                        {PLAYER_REMOTE, PLAYER_REMOTE},
                        config.points};
    setup.players[online_get_local_side(app)] = limit_level(local_player);
    // Both machines know these two numbers, so both get the same seed.
    Random random = {(uint64_t)(connection->stream.round - 1) << 32 | connection->token};
    Pong pong;
    STANDARD_MODE.start(&pong, &setup, &random);
    session_start(&game->online, app, &pong);
    game->is_online = true;
}

static void play_online(void *state, App *app, Player local_player) {
    pong_start_online_match(state, app, local_player);
    app_push_screen(app, &PLAY_SCREEN);
}

static void add_host_rows(void *state, App *app) {
    pong_add_rules_row(state, app->ui);
    pong_add_points_row(state, app->ui);
}

static MatchConfig get_match_config(const void *state) {
    const PongSettings *settings = &((const PongGame *)state)->settings;
    return (MatchConfig){NETWORK_ID, (uint8_t)settings->rule_set,
                         (uint8_t)pong_get_variant(settings), (uint8_t)settings->points};
}

static void show_online_score(const void *state, App *app) {
    const PongGame *game = state;
    page_add_value(app->ui, "Score", COLOR_TEXT, "%s", hud_format_score(&game->online.pong).text);
}

void pong_tick_demo(void *state, App *app) {
    PongGame *game = state;
    Pong *demo = &game->demo;
    RuleSet rule_set = (RuleSet)game->settings.rule_set;
    if (match_is_over(&demo->match) || demo->rule_set != rule_set) {
        // From a copy, so that the time spent on the title does not change a seeded match.
        Random random = {app->state->random.state + demo->match.random.state + 1};
        pong_start(demo, rule_set, PLAYER_NORMAL, PLAYER_NORMAL, &random);
    }
    if (app->kit->input->focused) { // Behind another window it stops, so that the game can idle.
        pong_tick(demo, nullptr);
    }
}

void pong_draw_demo(const void *state, const App *app, const Canvas *canvas) {
    hud_draw_court(app, canvas, &((const PongGame *)state)->demo, app->kit->blend);
}

static void add_options_rows(PongGame *game, App *app) {
    pong_add_speed_row(app->ui, "Game speed", &game->settings.speed);
    pong_add_size_row(app->ui, "Paddle size", &game->settings.paddle_size);
    if (can_continue(game) && pong_get_variant(&game->settings) != game->local.pong.variant) {
        page_add_note(app->ui, "This applies from the next match.");
    }
    if (ui_button(app->ui, "keys", "Keys")) {
        app_push_screen(app, &KEYS_SCREEN);
    }
}

static void add_menu_rows(void *state, App *app, const Screen *menu) {
    PongGame *game = state;
    if (menu == &TITLE_SCREEN) {
        if (ui_button(app->ui, "paddles", "Match setup")) {
            app_push_screen(app, &SETUP_SCREEN);
        }
        title_describe_row(app, "Pong by your rules, for 1 or 2");
    } else if (menu == &OPTIONS_SCREEN) {
        add_options_rows(game, app);
    }
}

static const char *parse_flag(void *state, Launch *, Flag *flag) {
    PongSettings *settings = &((PongGame *)state)->settings;
    if (!flag_takes(flag, "--rules")) {
        return UNKNOWN_FLAG;
    }
    int rule_set = find_word(RULE_NAMES, flag->value);
    if (rule_set < 0) {
        return "expected spin, serve, board or 1972";
    }
    settings->rule_set = rule_set;
    settings->points = RULES[rule_set].points;
    return nullptr;
}

static void load(void *state, App *app, Transaction *transaction, const Launch *launch) {
    PongGame *game = state;
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (launch->players[side] != NOT_GIVEN) {
            game->settings.players[side] = (int)limit_level((Player)launch->players[side]);
        }
    }
    replay_files_clean_up(transaction);
    if (!launch_starts_local_game(launch, &PONG_MODULE)) {
        app_set_latest_game(app, &PONG_MODULE, saved_match_load(&game->local, app, transaction));
    }
}

static void end_tick(void *state, App *app, bool is_checkpoint) {
    PongGame *game = state;
    if (game->is_online && !online_is_connected(app)) {
        session_finish_online(&game->online, app);
        game->is_online = !online_has_left(app);
    }
    if (is_checkpoint) { // Moving the mouse in a menu must not make it take over the paddle.
        pong_get_session(game)->pong.mouse_anchor = app->ui->pointer;
    }
    saved_match_update(&game->online, app, is_checkpoint);
    saved_match_update(&game->local, app, is_checkpoint);
}

// So that an edit to the rules shows in the running match.
static void refresh(void *state, App *app) {
    Session *session = &((PongGame *)state)->local;
    Pong *pong = &session->pong;
    MatchSetup setup = {pong->challenge,
                        pong->variant,
                        pong->rule_set,
                        {pong->players[LEFT], pong->players[RIGHT]},
                        pong->match.rules.points};
    Pong edited;
    find_match_mode(app, pong->challenge)->start(&edited, &setup, &(Random){});
    if (memcmp((char *)&edited.match.rules, (char *)&pong->match.rules, sizeof(Rules)) != 0) {
        pong->match.rules = edited.match.rules;
        session->is_replay_cut_short = true;
    }
}

static void describe(const void *state, char *text, size_t size) {
    session_describe(pong_get_const_session(state), text, size);
}

static uint64_t hash_state(const void *state) {
    const PongGame *game = state;
    uint64_t hash = hash_add(session_hash(&game->local), session_hash(&game->online));
    return hash_memory(hash, game, offsetof(PongGame, local));
}

static const GameInterface GAME = {
    .name = "pong",
    .title = "Pong",
    .short_title = "Pong",
    .network_id = NETWORK_ID,
    .play = play,
    .can_continue = can_continue,
    .continue_game = pong_continue_match,
    .tick_demo = pong_tick_demo,
    .draw_demo = pong_draw_demo,
    .host_subtitle = "You play the left paddle",
    .add_host_rows = add_host_rows,
    .get_match_config = get_match_config,
    .show_match_config = show_match_config,
    .play_online = play_online,
    .show_online_score = show_online_score,
};

const Module PONG_MODULE = {
    .screens = (const Screen *const[]){&SETUP_SCREEN, &KEYS_SCREEN, &ABANDON_SCREEN, &READY_SCREEN,
                                       &PLAY_SCREEN, &PAUSE_SCREEN, &RESULT_SCREEN, nullptr},
    .settings = SETTINGS,
    .game = &GAME,
    .help = "  --rules NAME       spin, serve, board or 1972\n",
    .parse_flag = parse_flag,
    .load = load,
    .add_menu_rows = add_menu_rows,
    .end_tick = end_tick,
    .refresh = refresh,
    .describe = describe,
    .hash_state = hash_state,
};
