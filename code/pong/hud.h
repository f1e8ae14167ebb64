// The heads-up display: the text and the key hints around the court.
#pragma once

#include "frontend/page.h"
#include "pong/pong.h"

typedef struct {
    char text[32];
} HudText;

HudText hud_format_score(const Pong *pong);
HudText hud_format_own_score(const Pong *pong); // With "your" points first, as a result is said.
HudText hud_format_player_name(const App *app, const Pong *pong, int side);

// Text above the court, as for printf: hud_show_headline(ui, color, format, ...), or smaller.
#define hud_show_headline(ui, ...) ui_label(ui, hud_get_top(ui), TEXT_NORMAL, __VA_ARGS__)
#define hud_show_caption(ui, ...) ui_label(ui, hud_get_top(ui), TEXT_SMALL, COLOR_HINT, __VA_ARGS__)
Vec2 hud_get_top(const Ui *ui);

// Both names, with the keys of a local player or the ping of a remote one.
void hud_show_players(App *app, const Pong *pong, const PaddleKeys keys[SIDE_COUNT]);
void hud_show_goal(Ui *ui, const Match *match);

// Starts a page with the result, large, between the heading and the rows.
void hud_begin_result(Ui *ui, const char *heading, bool is_win, const char *result,
                      const char *caption);

// The court, without its effects if the player has switched them off.
void hud_draw_court(const App *app, const Canvas *canvas, const Pong *pong, float blend);
