// HUD layout, in world units, for the landscape and the portrait view.
#include "pong/hud.h"
#include "pong/court.h"
#include "pong/court_theme.h"
#include "pong/match_mode.h"

#include <stdio.h>

HudText hud_format_score(const Pong *pong) {
    const Match *match = &pong->match;
    HudText score;
    if (pong->scores_hits) {
        snprintf(score.text, sizeof score.text, "Hits: %d", match_count_hits(match));
    } else {
        snprintf(score.text, sizeof score.text, "%d - %d", match->scores[LEFT],
                 match->scores[RIGHT]);
    }
    return score;
}

HudText hud_format_own_score(const Pong *pong) {
    int own_side = pong_get_own_side(pong) == RIGHT ? RIGHT : LEFT;
    HudText score;
    snprintf(score.text, sizeof score.text, "%d - %d", pong->match.scores[own_side],
             pong->match.scores[1 - own_side]);
    return score;
}

HudText hud_format_player_name(const App *app, const Pong *pong, int side) {
    const MatchMode *mode = find_match_mode(app, pong->challenge);
    Player player = pong->players[side];
    HudText name;
    if (player == PLAYER_REMOTE) {
        snprintf(name.text, sizeof name.text, "%s", side == LEFT ? "Host" : "Guest");
    } else if (player == PLAYER_HUMAN && pong_get_own_side(pong) == side) {
        snprintf(name.text, sizeof name.text, "You");
    } else if (player == PLAYER_HUMAN) {
        snprintf(name.text, sizeof name.text, "Player %d", side + 1);
    } else if (mode && mode->get_opponent_name) {
        snprintf(name.text, sizeof name.text, "The %s", mode->get_opponent_name(pong->challenge));
    } else {
        snprintf(name.text, sizeof name.text, "Computer: %s", get_player_label(player));
    }
    return name;
}

Vec2 hud_get_top(const Ui *ui) {
    return (Vec2){0, ui->corner.y - 4};
}

static float get_edge_x(const Ui *ui, int side) {
    return get_side_sign(side) * (ui->corner.x - MARGIN);
}

static void show_name(Ui *ui, int side, const char *name) {
    Color color = side == LEFT ? COLOR_LEFT : COLOR_RIGHT;
    if (page_is_portrait(ui)) { // Over its score.
        ui_label(ui, (Vec2){get_side_sign(side) * 30, 67}, TEXT_SMALL, color, "%s", name);
    } else {
        Vec2 corner = {get_edge_x(ui, side), hud_get_top(ui).y};
        ui_label_anchored(ui, (float)side, corner, TEXT_SMALL, color, "%s", name);
    }
}

static void show_keys(Ui *ui, int side, PaddleKeys keys, bool has_mouse) {
    bool uses_pad = ui->input->pad_in_use;
    Vec2 corner = {get_edge_x(ui, side), page_is_portrait(ui) ? -50 : ui_footer_y(ui)};
    ui_hint(ui, corner, (float)side, uses_pad ? KEY_UP : keys.up, uses_pad ? KEY_DOWN : keys.down,
            has_mouse && !uses_pad ? "or mouse" : "Move");
}

void hud_show_players(App *app, const Pong *pong, const PaddleKeys keys[SIDE_COUNT]) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        show_name(app->ui, side, hud_format_player_name(app, pong, side).text);
        if (pong->players[side] == PLAYER_HUMAN) {
            show_keys(app->ui, side, keys[side], side == RIGHT || pong_get_own_side(pong) == side);
        } else if (pong->players[side] == PLAYER_REMOTE) {
            Vec2 corner = {get_edge_x(app->ui, side), ui_footer_y(app->ui)};
            ui_label_anchored(app->ui, (float)side, corner, TEXT_SMALL, COLOR_HINT, "Ping %d",
                              connection_get_ping_milliseconds(app->connection));
        }
    }
}

void hud_show_goal(Ui *ui, const Match *match) {
    if (max_int(match->scores[LEFT], match->scores[RIGHT]) + 1 == match->rules.points) {
        hud_show_headline(ui, COLOR_GOLD, "MATCH POINT");
    } else {
        hud_show_caption(ui, "First to %d", match->rules.points);
    }
}

void hud_begin_result(Ui *ui, const char *heading, bool is_win, const char *result,
                      const char *caption) {
    page_begin(ui, heading, is_win ? COLOR_GOLD : COLOR_HINT, "");
    float y = ui->row.center.y;
    ui_label(ui, (Vec2){0, y - 1.5f}, TEXT_LARGE, COLOR_TEXT, "%s", result);
    ui_label(ui, (Vec2){0, y - 10.5f}, TEXT_SMALL, COLOR_HINT, "%s", caption);
    ui_add_space(ui, 21);
}

void hud_draw_court(const App *app, const Canvas *canvas, const Pong *pong, float blend) {
    Pong shown = *pong;
    if (!app->state->settings.effects) {
        shown.effects = (Effects){};
    }
    court_draw(canvas, &shown, blend);
}
