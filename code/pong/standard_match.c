// The default MatchMode: any two players under any rule set, with a record against each AI level.
#include "pong/match_mode.h"
#include "frontend/online.h"
#include "pong/hud.h"
#include "pong/court_theme.h"

#include <stdio.h>

enum { MIN_RECORD_RALLY = 5 }; // In a first match, any rally is a record.
static_assert((int)RECORD_VARIANTS == (int)VARIANT_COUNT && (int)RECORD_RUNGS == (int)RUNG_COUNT &&
              (int)RECORD_RULE_SETS == (int)RULE_SET_COUNT);

static void start(Pong *pong, const MatchSetup *setup, Random *random) {
    pong_start(pong, setup->rule_set, setup->players[LEFT], setup->players[RIGHT], random);
    pong_set_rules(pong, setup->variant, setup->points);
}

static const char *get_title(const Pong *pong) {
    return COURT_THEMES[pong->rule_set].name;
}

// Only a person's matches against the computer have records. Returns its level from 0, or -1.
static int get_record_level(const Pong *pong) {
    bool counts = pong_has_source(pong, INPUT_LOCAL) && pong_has_source(pong, INPUT_AI);
    return counts ? (int)pong->players[1 - pong_get_own_side(pong)] - PLAYER_EASY : -1;
}

static LevelRecord get_level_record(const Pong *pong, const Records *records) {
    return records->variants[pong->variant].levels[pong->rule_set][get_record_level(pong)];
}

static void add_records(const Pong *pong, Records *change) {
    const Match *match = &pong->match;
    int level = get_record_level(pong);
    if (level >= 0) {
        bool has_lost = match->loser == pong_get_own_side(pong);
        change->variants[pong->variant].levels[pong->rule_set][level] =
            (LevelRecord){match_is_over(match) && !has_lost, match_is_over(match) && has_lost,
                          match->longest_rally};
    }
}

static bool beats_record(const Pong *pong, const Records *records) {
    return get_record_level(pong) >= 0 &&
           pong->match.longest_rally > get_level_record(pong, records).longest_rally;
}

static const char *get_heading(const Pong *pong) {
    int loser = pong->match.loser;
    if (pong_get_own_side(pong) != NEITHER_SIDE) {
        return loser == pong_get_own_side(pong) ? "YOU LOSE" : "YOU WIN!";
    }
    if (pong_has_source(pong, INPUT_LOCAL)) {
        return loser == RIGHT ? "PLAYER 1 WINS!" : "PLAYER 2 WINS!";
    }
    return loser == RIGHT ? "LEFT WINS!" : "RIGHT WINS!";
}

static void show_result(const Session *session, App *app) {
    const Pong *pong = &session->pong;
    int own_side = pong_get_own_side(pong);
    char caption[64] = "";
    if (session_is_online(session)) {
        snprintf(caption, sizeof caption, "Against the %s", own_side == LEFT ? "guest" : "host");
    } else if (get_record_level(pong) >= 0) {
        LevelRecord record = get_level_record(pong, &app->state->records);
        snprintf(caption, sizeof caption, "Against %s: %d won, %d lost",
                 get_player_label(pong->players[1 - own_side]), record.wins, record.losses);
    }
    hud_begin_result(app->ui, get_heading(pong), pong->match.loser != own_side,
                     hud_format_own_score(pong).text, caption);
    bool is_record = session->is_new_record && pong->match.longest_rally >= MIN_RECORD_RALLY;
    page_add_value(app->ui, is_record ? "New record rally!" : "Longest rally",
                   is_record ? COLOR_GOLD : COLOR_TEXT, "%d", pong->match.longest_rally);
}

const MatchMode STANDARD_MODE = {
    .start = start,
    .get_title = get_title,
    .add_records = add_records,
    .beats_record = beats_record,
    .show_result = show_result,
};
