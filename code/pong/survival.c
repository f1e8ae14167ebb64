// The smallest feature, and a model for a new one: a MatchMode and a menu row, with no state.
#include "pong/survival.h"
#include "frontend/title.h"
#include "pong/hud.h"
#include "pong/match_mode.h"
#include "pong/pong_module.h"

#include <stdio.h>

constexpr float SPEED_FACTOR = 1.03f; // At each return.

void survival_start_match(Pong *pong, int variant, Random *random) {
    pong_start_challenge(pong, SURVIVAL, RULES_BOARD,
                         opponent_get_config(PLAYER_PERFECT, RULES_BOARD), random);
    Rules rules = RULES[RULES_BOARD];
    rules.points = 1;
    rules.speed_factor = SPEED_FACTOR;
    rules.max_speed = 100 * rules.serve_speed; // In effect, no limit.
    pong->variant = variant;
    pong->scores_hits = true;
    pong->match.rules = rules_apply_variant(rules, variant);
}

static void start(Pong *pong, const MatchSetup *setup, Random *random) {
    survival_start_match(pong, setup->variant, random);
}

static const char *get_title(const Pong *) {
    return "Survival";
}

static const char *get_opponent_name(int) {
    return "Machine";
}

static void add_records(const Pong *pong, Records *change) {
    change->variants[pong->variant].survival_returns = match_count_hits(&pong->match);
}

static bool beats_record(const Pong *pong, const Records *records) {
    return match_count_hits(&pong->match) > records->variants[pong->variant].survival_returns;
}

static void show_goal(const Session *session, Ui *ui) {
    if (session->is_new_record) {
        hud_show_headline(ui, COLOR_GOLD, "NEW RECORD");
    } else {
        hud_show_caption(ui, "Keep the ball in play");
    }
}

static void show_result(const Session *session, App *app) {
    char returns[12];
    snprintf(returns, sizeof returns, "%d", match_count_hits(&session->pong.match));
    hud_begin_result(app->ui, session->is_new_record ? "NEW RECORD!" : "GAME OVER",
                     session->is_new_record, returns, "Times that you hit the ball");
    page_add_value(app->ui, "Your best", COLOR_GOLD, "%d",
                   app->state->records.variants[session->pong.variant].survival_returns);
}

static const MatchMode SURVIVAL_MODE = {
    .first_challenge = SURVIVAL,
    .last_challenge = SURVIVAL,
    .scores_hits = true,
    .start = start,
    .get_title = get_title,
    .get_opponent_name = get_opponent_name,
    .add_records = add_records,
    .beats_record = beats_record,
    .show_goal = show_goal,
    .show_result = show_result,
};

static void add_menu_rows(void *, App *app, const Screen *menu) {
    if (menu == &MORE_SCREEN && ui_button(app->ui, "heart", "Survival")) {
        pong_offer_match(app, SURVIVAL);
    }
}

const Module SURVIVAL_MODULE = {
    .parent = &PONG_MODULE,
    .extension = &SURVIVAL_MODE,
    .add_menu_rows = add_menu_rows,
};
