// The Match setup screen, and the rows that it shares with other menus.
#include "frontend/page.h"
#include "pong/court_theme.h"
#include "pong/pong_module.h"

void pong_add_speed_row(Ui *ui, const char *text, int *speed) {
    static const char *const LABELS[] = {"Slow", "Normal", "Fast"};
    *speed = wrap(*speed + ui_choice(ui, text, LABELS[*speed]), STEP_COUNT);
}

void pong_add_size_row(Ui *ui, const char *text, int *size) {
    static const char *const LABELS[] = {"Small", "Normal", "Large"};
    *size = wrap(*size + ui_choice(ui, text, LABELS[*size]), STEP_COUNT);
}

void pong_add_rules_row(PongGame *game, Ui *ui) {
    PongSettings *settings = &game->settings;
    int steps = ui_choice(ui, "Rules", COURT_THEMES[settings->rule_set].name);
    game->has_chosen_points |= settings->points != RULES[settings->rule_set].points;
    settings->rule_set = wrap(settings->rule_set + steps, RULE_SET_COUNT);
    if (!game->has_chosen_points) {
        settings->points = RULES[settings->rule_set].points;
    }
}

void pong_add_points_row(PongGame *game, Ui *ui) {
    ui_number(ui, "Points to win", &game->settings.points, 1, MAX_POINTS);
}

static void add_level_row(Ui *ui, const char *text, int *level) {
    int steps = ui_choice(ui, text, get_player_label((Player)*level));
    *level = PLAYER_EASY + wrap(*level - PLAYER_EASY + steps, PLAYER_HARD - PLAYER_EASY + 1);
}

static void add_player_rows(PongGame *game, Ui *ui) {
    static const char *const LABELS[] = {"Computers", "1 player", "2 players"};
    int *players = game->settings.players, *level = &game->unused_level;
    int person_count = (players[LEFT] == PLAYER_HUMAN) + (players[RIGHT] == PLAYER_HUMAN);
    int computer_side = players[RIGHT] == PLAYER_HUMAN ? LEFT : RIGHT;
    if (person_count < 2) {
        *level = players[computer_side];
    } else if (*level == PLAYER_HUMAN) {
        *level = PLAYER_NORMAL;
    }
    int steps = ui_choice(ui, "Players", LABELS[person_count]);
    if (steps != 0) {
        person_count = wrap(person_count + steps, 3);
        players[LEFT] = person_count > 0 ? PLAYER_HUMAN : *level;
        players[RIGHT] = person_count > 1 ? PLAYER_HUMAN : *level;
        computer_side = RIGHT;
    }
    if (person_count == 0) {
        add_level_row(ui, "Left", &players[LEFT]);
        add_level_row(ui, "Right", &players[RIGHT]);
        return;
    }
    ui_disable_next(ui, person_count == 2);
    add_level_row(ui, "Computer", person_count == 2 ? level : &players[computer_side]);
    ui_disable_next(ui, person_count == 2);
    const char *own_side = person_count == 2 || computer_side == RIGHT ? "Left" : "Right";
    if (ui_choice(ui, "Your side", own_side) % 2 != 0) {
        players[1 - computer_side] = players[computer_side];
        players[computer_side] = PLAYER_HUMAN;
    }
}

static void tick_setup(void *state, App *app) {
    PongGame *game = state;
    pong_tick_demo(game, app);
    page_begin(app->ui, "MATCH SETUP", COLOR_TEXT, "");
    if (ui_button(app->ui, "play", "Start")) {
        pong_offer_match(app, NO_CHALLENGE);
    }
    pong_add_rules_row(game, app->ui);
    add_player_rows(game, app->ui);
    pong_add_points_row(game, app->ui);
    page_add_note(app->ui, COURT_THEMES[game->settings.rule_set].summary);
    page_end(app);
}

static void draw_setup(const void *state, const App *app, const Canvas *canvas) {
    pong_draw_demo(state, app, canvas);
    page_draw_cover(canvas);
}

const Screen SETUP_SCREEN = {"setup", tick_setup, draw_setup};
