// A match on the ladder, as a MatchMode. The rival's face rides beside its paddle, and is animated
// procedurally: an offset computed from a timer, with no extra frames of art.
#include "pong/court.h"
#include "pong/court_theme.h"
#include "pong/hud.h"
#include "pong/ladder.h"
#include "pong/rivals.h"

#include <stdio.h>

static void start(Pong *pong, const MatchSetup *setup, Random *random) {
    rival_start_match(pong, setup->challenge, setup->variant, random);
}

static const char *get_title(const Pong *) {
    return "Ladder";
}

static const char *get_opponent_name(int rung) {
    return RIVALS[rung].name;
}

static bool is_won(const Pong *pong) {
    return match_is_over(&pong->match) && pong->match.loser == RIGHT;
}

static void add_records(const Pong *pong, Records *change) {
    change->variants[pong->variant].highest_rung = is_won(pong) ? pong->challenge : 0;
}

static void show_goal(const Session *session, Ui *ui) {
    const Match *match = &session->pong.match;
    hud_show_goal(ui, match);
    bool is_first_point = match_count_points(match) == 0 && match->rally == 0;
    int rung = session->pong.challenge;
    if (is_first_point && rung > 1 && RIVALS[rung].rule_set != RIVALS[rung - 1].rule_set) {
        page_add_text(ui, -16, COLOR_TEXT, COURT_THEMES[RIVALS[rung].rule_set].summary);
    }
    if (is_first_point || (match->serving && match->loser == LEFT)) {
        page_add_text(ui, -32, COLOR_HINT, RIVALS[rung].hint);
    }
}

// A rival hops when it has won a point, and shakes its head when it has lost one.
static void draw_face(const Session *session, const App *app, const Canvas *canvas, Vec2 center,
                      float size) {
    float strength =
        app->state->settings.effects ? (float)session->reaction_ticks / REACTION_TICKS : 0;
    if (session->pong.match.loser == LEFT) {
        center.y += 6 * size * strength * fabsf(sinf(12 * strength));
    } else {
        center.x += 2 * size * strength * sinf(30 * strength);
    }
    draw_symbol(canvas, RIVALS[session->pong.challenge].name, center, size, COLOR_TEXT);
}

static void draw_match(const Session *session, const App *app, const Canvas *canvas) {
    const Pong *pong = &session->pong;
    const Rules *rules = &pong->match.rules;
    Vec2 scale = court_get_scale(pong, app_is_portrait(app));
    Vec2 paddle = body_between_ticks(&pong->match.paddles[RIGHT], app->kit->blend);
    paddle = (Vec2){paddle.x * scale.x, paddle.y * scale.y};
    Vec2 half = {rules->paddle_half.x * scale.x, rules->paddle_half.y * scale.y};
    // A portrait view has no room behind the paddle, but has some above the court.
    Vec2 face = app_is_portrait(app) ? (Vec2){0, 54} : (Vec2){paddle.x + half.x + 6.7f, paddle.y};
    draw_face(session, app, canvas, face, app_is_portrait(app) ? TEXT_LARGE : TEXT_HEADING);

    const char *speech =
        pong->opponents[RIGHT].is_habit_active ? RIVALS[pong->challenge].habit_label : "";
    if (session->reaction_ticks > 0) {
        speech = pong->match.loser == LEFT ? "Ha!" : "Oops!";
    }
    // Past the end of the paddle that is nearer the middle, where the ball is not being hit.
    Vec2 point = {paddle.x + half.x, paddle.y - sign_of(paddle.y - 10) * (half.y + 4)};
    draw_text_anchored(canvas, speech, point, 1, TEXT_NORMAL, COLOR_GOLD);
}

static void show_result(const Session *session, App *app) {
    const Pong *pong = &session->pong;
    int rung = pong->challenge;
    char caption[64];
    snprintf(caption, sizeof caption, "Against The %s (rival %d of %d)", RIVALS[rung].name, rung,
             RUNG_COUNT);
    page_add_note(app->ui, is_won(pong) ? "" : RIVALS[rung].hint);
    hud_begin_result(app->ui, is_won(pong) ? "YOU WIN!" : "YOU LOSE", is_won(pong),
                     hud_format_own_score(pong).text, caption);
    page_add_value(app->ui, "Longest rally", COLOR_TEXT, "%d", pong->match.longest_rally);
    if (is_won(pong) && rung < RUNG_COUNT && ui_button(app->ui, "ladder", "Next rival")) {
        ladder_open(app, rung + 1);
    }
}

static void draw_result(const Session *session, const App *app, const Canvas *view) {
    Canvas canvas = canvas_with_transition(view, app->kit);
    Vec2 center = app_is_portrait(app) ? (Vec2){0, -56} : (Vec2){75, 12};
    draw_face(session, app, &canvas, center, 2 * TEXT_LARGE);
    Vec2 speech = app_is_portrait(app) ? (Vec2){37, -56} : (Vec2){75, -8};
    draw_text(&canvas, is_won(&session->pong) ? "Well played" : "Try again!", speech, TEXT_SMALL,
              COLOR_RIGHT);
}

static void finish(const Session *session, App *app) {
    if (is_won(&session->pong) && session->pong.challenge == RUNG_COUNT) {
        ((Ladder *)app_get_state(app, &LADDER_MODULE))->ending_ticks = 0;
        app_push_screen(app, &ENDING_SCREEN);
    }
}

const MatchMode LADDER_MODE = {
    .first_challenge = FIRST_RUNG,
    .last_challenge = LAST_RUNG,
    .start = start,
    .get_title = get_title,
    .get_opponent_name = get_opponent_name,
    .add_records = add_records,
    .show_goal = show_goal,
    .draw_match = draw_match,
    .finish = finish,
    .show_result = show_result,
    .draw_result = draw_result,
};
