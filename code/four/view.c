// Drawing the board, its discs, the analysis and the players' cards. It only reads the game.
#include "four/view.h"
#include "four/search_job.h"
#include "kit/confetti.h"

#include <stdio.h>
#include <stdlib.h>

enum { COLOR_BOARD = 0x23409A, COLOR_LOSS = 0xE08BFF };
static const float RADIUS = 5, GAP = 2.5f,
                   PITCH = 12.5f; // In world units. PITCH is a disc and a gap.

Vec2 four_get_cell_center(const FourLayout *layout, int column, float row) {
    return (Vec2){layout->center.x + ((float)column - (BOARD_COLUMNS - 1) / 2.0f) * PITCH,
                  layout->center.y + (row - (BOARD_ROWS - 1) / 2.0f) * PITCH};
}

Box four_get_column_box(const FourLayout *layout, int column) {
    return (Box){four_get_cell_center(layout, column, BOARD_ROWS / 2.0f),
                 {PITCH / 2, PITCH / 2 * (BOARD_ROWS + 1.5f)}};
}

// The ring and the cross are for colour-blind players.
void four_draw_disc(const Canvas *canvas, Vec2 center, float radius, Disc disc) {
    Color mark = mix(DISC_COLORS[disc], 0x000000, FULL_WEIGHT / 3);
    draw_disc(canvas, center, radius, DISC_COLORS[disc]);
    if (disc == DISC_P1) {
        draw_ring(canvas, center, radius * 0.55f, radius * 0.35f, mark);
    } else if (disc == DISC_P2) {
        draw_box(canvas, (Box){center, {radius * 0.5f, radius * 0.11f}}, mark);
        draw_box(canvas, (Box){center, {radius * 0.11f, radius * 0.5f}}, mark);
    }
}

ScoreLabel four_format_score(const Board *board, int score) {
    ScoreLabel label = {"D"};
    if (score != 0) {
        snprintf(label.text, sizeof label.text, "%c%d", score > 0 ? 'W' : 'L',
                 solver_count_moves_left(board, score));
    }
    return label;
}

void four_draw_marker(const Canvas *canvas, const FourLayout *layout, const Board *board,
                      int column, const char *label, int score, bool is_best) {
    Vec2 center = four_get_cell_center(layout, column, board->heights[column]);
    Color color = score > 0 ? COLOR_GOOD : score < 0 ? COLOR_LOSS : COLOR_HINT;
    draw_disc(canvas, center, RADIUS,
              is_best ? color : mix(COLOR_BACKDROP, color, FULL_WEIGHT / 4));
    draw_ring(canvas, center, RADIUS + (is_best ? 0.8f : 0), RADIUS - 0.4f,
              is_best ? COLOR_MARK : color);
    draw_text(canvas, label, center, TEXT_SMALL, is_best ? COLOR_BACKDROP : color);
}

// No move is marked as the best until every column is known.
static void draw_analysis(const Canvas *canvas, const Four *four, const FourLayout *layout) {
    int best_score = NO_RESULT;
    for (int column = 0; column < BOARD_COLUMNS && four->search_ticks == 0; column++) {
        best_score = max_int(best_score, four->scores[column]);
    }
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        int score = four->scores[column];
        if (score != NO_RESULT) {
            four_draw_marker(canvas, layout, &four->board, column,
                             four_format_score(&four->board, score).text, score,
                             score == best_score);
        }
    }
}

// A ring around each disc, and a line segment from each ring to the next.
static void draw_winning_line(const Canvas *canvas, const FourLayout *layout, BoardLine line,
                              Color color) {
    Vec2 from = four_get_cell_center(layout, line.from.column, (float)line.from.row);
    Vec2 to = four_get_cell_center(layout, line.to.column, (float)line.to.row);
    int segment_count =
        max_int(abs(line.to.column - line.from.column), abs(line.to.row - line.from.row));
    Vec2 step = {(to.x - from.x) / (float)segment_count, (to.y - from.y) / (float)segment_count};
    float inset =
        RADIUS * 1.23f / sqrtf(step.x * step.x + step.y * step.y); // A fraction of `step`.
    for (int i = 0; i <= segment_count; i++) {
        Vec2 center = {from.x + step.x * (float)i, from.y + step.y * (float)i};
        draw_ring(canvas, center, RADIUS * 1.22f, RADIUS * 0.98f, color);
        if (i < segment_count) {
            draw_line(canvas, (Vec2){center.x + step.x * inset, center.y + step.y * inset},
                      (Vec2){center.x + step.x * (1 - inset), center.y + step.y * (1 - inset)},
                      RADIUS / 2, color);
        }
    }
}

static void draw_highlights(const Canvas *canvas, const Four *four, const FourLayout *layout) {
    BoardLine lines[BOARD_DIRECTIONS];
    for (int i = board_winning_lines(&four->board, lines) - 1; i >= 0; i--) {
        draw_winning_line(canvas, layout, lines[i], four_is_lost(four) ? COLOR_HINT : COLOR_MARK);
    }
    BoardCell last = four_get_last_cell(four);
    Vec2 center = four_get_cell_center(layout, last.column, (float)last.row);
    draw_ring(canvas, center, RADIUS * 1.05f, RADIUS * 0.93f, COLOR_MARK);
    draw_confetti(canvas, four->confetti_ticks);
}

void four_draw(const Canvas *canvas, const Four *four, const FourLayout *layout) {
    const Board *board = &four->board;
    const float disc_radius = RADIUS * 0.9f;
    BoardCell last = four_get_last_cell(four);
    bool is_falling = four_is_falling(four);
    bool shows_cursor = board->result == RESULT_NONE && four->cursor != NO_COLUMN;
    Box box = {layout->center, {(BOARD_COLUMNS * PITCH + GAP) / 2, (BOARD_ROWS * PITCH + GAP) / 2}};
    draw_clear(canvas, COLOR_BACKDROP);
    draw_panel(canvas, "panel", box, four_is_lost(four) && !is_falling ? COLOR_HOVER : COLOR_BOARD);
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        draw_text(canvas, (char[]){(char)('1' + column), '\0'},
                  four_get_cell_center(layout, column, -0.85f), TEXT_SMALL,
                  shows_cursor && column == four->cursor ? COLOR_FOCUS : COLOR_HINT);
        for (int row = 0; row < BOARD_ROWS; row++) {
            Vec2 center = four_get_cell_center(layout, column, (float)row);
            draw_disc(canvas, center, RADIUS, COLOR_BACKDROP);
            if (row < board->heights[column] - (is_falling && column == last.column)) {
                four_draw_disc(canvas, center, disc_radius, board_get_cell(board, column, row));
            }
        }
    }
    if (four->has_scores) {
        draw_analysis(canvas, four, layout);
    }
    if (board->move_count > 0 && !is_falling) {
        draw_highlights(canvas, four, layout);
    }
    if (is_falling) {
        four_draw_disc(canvas,
                       four_get_cell_center(layout, last.column, (float)last.row + four->height),
                       disc_radius, board_get_cell(board, last.column, last.row));
    } else if (shows_cursor && four_get_mover(four) == PLAYER_HUMAN) {
        Vec2 center = four_get_cell_center(layout, four->cursor, PREVIEW_ROW);
        center.x += RADIUS / 4 * four->shake * sinf(four->shake * 16);
        four_draw_disc(canvas, center, disc_radius, board_get_turn(board));
    }
}

void four_draw_players(const Canvas *canvas, const Four *four, const FourLayout *layout) {
    const Seats *seats = &four->seats;
    Box card = layout->panel;
    card.half.y = card.half.y / 2 - 0.5f;
    for (int side = 0; side < 2; side++) {
        float y = card.center.y = layout->panel.center.y + (side ? -1 : 1) * (card.half.y + 0.5f);
        float left = card.center.x - card.half.x, right = card.center.x + card.half.x;
        Disc disc = side ? DISC_P2 : DISC_P1;
        bool is_to_move = four->board.result == RESULT_NONE && board_get_turn(&four->board) == disc;
        char text[32] = "You";
        if (seats->players[side] == PLAYER_REMOTE) {
            snprintf(text, sizeof text, "Opponent");
        } else if (!four_is_own_side(four, side)) {
            snprintf(text, sizeof text, "Computer: %s", get_player_label(seats->players[side]));
        } else if (four_is_own_side(four, !side)) {
            snprintf(text, sizeof text, "Player %d", 1 + (side ^ seats->is_swapped));
        }
        draw_panel(canvas, "panel", card, COLOR_PANEL);
        draw_panel(canvas, "border", card, is_to_move ? DISC_COLORS[disc] : COLOR_PANEL);
        four_draw_disc(canvas, (Vec2){left + 6, y}, 2.8f, disc);
        draw_text_anchored(canvas, text, (Vec2){left + 11.5f, y}, 0, TEXT_NORMAL, COLOR_TEXT);
        if (seats->wins[0] + seats->wins[1] > 0) {
            snprintf(text, sizeof text, "%d", seats->wins[side]);
            draw_text_anchored(canvas, text, (Vec2){right - 3, y}, 1, TEXT_NORMAL, COLOR_VALUE);
        }
    }
}
