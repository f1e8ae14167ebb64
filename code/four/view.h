// The view of Four in a Row, as in model-view-controller: its layout tables and its drawing.
#pragma once

#include "four/four.h"
#include "kit/draw.h"
#include "kit/palette.h"

enum { COLOR_MARK = 0xFFFFFF }; // Highlights a disc or a move.
static const Color DISC_COLORS[] = {
    [DISC_NONE] = COLOR_BACKDROP, [DISC_P1] = 0xFF5C4D, [DISC_P2] = 0xFFD93B};

// Positions in world units.
typedef struct {
    Vec2 center;         // Of the board.
    Box panel;           // Holds the players' cards, the review's chart or a puzzle's goal.
    Vec2 status, detail; // Two lines of text.
    Box first_shortcut;  // Of eight.
    Vec2 footnote;
} FourLayout;

static const FourLayout LANDSCAPE_LAYOUT = {
    .center = {-45, -2},
    .panel = {{48, 25.5f}, {42, 11.25f}},
    .status = {48, 2},
    .detail = {48, -6},
    .first_shortcut = {{27, -16}, {21, 3.6f}},
    .footnote = {-90, -50.3f},
};

static const FourLayout PORTRAIT_LAYOUT = {
    .center = {0, 8.5f},
    .panel = {{0, 69}, {45, 8.5f}},
    .status = {0, -39},
    .detail = {0, -46},
    .first_shortcut = {{-22.5f, -52.6f}, {22.5f, 3.2f}},
    .footnote = {0, -77.5f},
};

// `row` may be fractional, and may lie outside the board.
Vec2 four_get_cell_center(const FourLayout *layout, int column, float row);
Box four_get_column_box(const FourLayout *layout, int column);
// Above the board, in the row of the next disc.
static inline Vec2 four_get_banner_center(const FourLayout *layout) {
    return four_get_cell_center(layout, MIDDLE_COLUMN, PREVIEW_ROW);
}

void four_draw(const Canvas *canvas, const Four *four, const FourLayout *layout);
// A card for each side, with its name and win count. The side to move has a border.
void four_draw_players(const Canvas *canvas, const Four *four, const FourLayout *layout);
void four_draw_disc(const Canvas *canvas, Vec2 center, float radius, Disc disc);

typedef struct {
    char text[16];
} ScoreLabel;

// "W3", "L3" or "D", for a score of the side to move. SCORE_LEGEND explains them.
ScoreLabel four_format_score(const Board *board, int score);
static const char SCORE_LEGEND[] = "W/L: moves to win/lose. D: draw";
// Draws `label` in the lowest empty cell of `column`, in the colour for the sign of `score`.
void four_draw_marker(const Canvas *canvas, const FourLayout *layout, const Board *board,
                      int column, const char *label, int score, bool is_best);
