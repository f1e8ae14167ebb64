// Retrograde analysis of one game. Late positions are quick to solve, and what they leave in the
// transposition table speeds up the earlier ones.
#include "four/review.h"
#include "four/board_page.h"
#include "four/four_module.h"
#include "frontend/online.h"

#include <stdio.h>

static int get_sign(int score) {
    return (score > 0) - (score < 0);
}

// Returns a column that wins at once for the side to move, or NO_COLUMN.
static int find_winning_column(const Board *board) {
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        Board next = *board;
        if (board_play(&next, column) == MOVE_PLACED && next.result != RESULT_NONE &&
            next.result != RESULT_DRAW) {
            return column;
        }
    }
    return NO_COLUMN;
}

// Each score is for its side to move, so a move that keeps the outcome flips the sign.
static Mistake classify_move(const Board *before, int column, int score_before, int score_after) {
    Board after = *before, blocked = *before;
    board_play(&after, column);
    if (after.result == RESULT_NONE && find_winning_column(before) != NO_COLUMN) {
        return MISTAKE_MISSED_WIN;
    }
    int threat = find_winning_column(&after);
    if (threat != NO_COLUMN && board_play(&blocked, threat) == MOVE_PLACED &&
        find_winning_column(&blocked) == NO_COLUMN) { // A double threat cannot be blocked.
        return MISTAKE_MISSED_BLOCK;
    }
    return get_sign(score_before) != -get_sign(score_after) ? MISTAKE_WORSE_OUTCOME : MISTAKE_NONE;
}

// Moves count from 1. MISTAKE_NONE until the move has been scored.
static Mistake get_mistake(const Review *review, int move) {
    return review->mistakes[move - 1];
}

// Who wins with perfect play from here.
static Disc get_winner(const Review *review, int move_count) {
    int score = review->scores[move_count];
    return score == 0 ? DISC_NONE : (score > 0) == (move_count % 2 == 0) ? DISC_P1 : DISC_P2;
}

static Board get_board(const Review *review, int move_count) {
    Four four = review->shown;
    four_jump_to(&four, move_count);
    return four.board;
}

static void score_previous_position(Review *review, App *app) {
    int move_count = review->first_scored - 1;
    SearchJob *search = four_get_search(app);
    SearchQuery query = {SEARCH_BEST, get_board(review, move_count)};
    if (!search_poll(search, app->kit, query, &(Random){})) {
        return;
    }
    int score = search->score, column = search->column;
    Mistake mistake = classify_move(&query.board, review->shown.history.moves[move_count], score,
                                    review->scores[move_count + 1]);
    if (score != NO_RESULT && (!mistake || column != NO_RESULT)) {
        review->scores[move_count] = score;
        review->mistakes[move_count] = mistake;
        review->best_columns[move_count] = column;
        review->first_scored = move_count;
        if (mistake && !review->has_chosen_move) {
            four_jump_to(&review->shown, move_count + 1);
            review->has_chosen_move = true;
        }
    }
}

static const char *get_mover_name(int move) {
    return DISC_NAMES[move % 2 ? DISC_P1 : DISC_P2];
}

static void explain_mistake(const Review *review, App *app, int move) {
    Mistake mistake = get_mistake(review, move);
    const char *verb_phrase = get_winner(review, move) ? "made a mistake" : "lost the advantage";
    if (mistake == MISTAKE_MISSED_WIN) {
        verb_phrase = "missed a win";
    } else if (mistake == MISTAKE_MISSED_BLOCK) {
        verb_phrase = "missed a block";
    }
    four_show_status(app, COLOR_BAD, "%s %s", get_mover_name(move), verb_phrase);
    Board before = get_board(review, move - 1);
    int column = review->best_columns[move - 1];
    if (mistake == MISTAKE_MISSED_BLOCK) {
        four_show_detail(app, COLOR_TEXT, "B: column %d blocks", column + 1);
    } else {
        four_explain_score(app, &before, column, review->scores[move - 1]);
    }
}

static void explain_move(const Review *review, App *app, int move) {
    Disc winner = get_winner(review, move);
    if (get_mistake(review, move)) {
        explain_mistake(review, app, move);
    } else if (move <= review->first_scored) {
        four_show_status(app, COLOR_HINT, "Analysing...");
    } else if (review->shown.board.result == RESULT_DRAW) {
        four_show_status(app, COLOR_TEXT, "Draw");
    } else if (review->shown.board.result != RESULT_NONE) {
        four_show_status(app, COLOR_TEXT, "%s has won", get_mover_name(move));
    } else if (winner) {
        four_show_status(app, COLOR_TEXT, "%s is winning", DISC_NAMES[winner]);
        four_show_detail(app, COLOR_HINT, "Best play wins in %d",
                         solver_count_moves_left(&review->shown.board, review->scores[move]));
    } else {
        four_show_status(app, COLOR_TEXT, "The game is even");
        four_show_detail(app, COLOR_HINT, "Best play draws");
    }
}

// The part of the chart that belongs to a move.
static Box get_chart_column(const Review *review, const FourLayout *layout, int move) {
    Box box = layout->panel;
    int move_count = review->shown.history.move_count;
    box.half = (Vec2){(box.half.x - 2) / (float)move_count, box.half.y - 1};
    box.center.x += box.half.x * (float)(2 * move - 1 - move_count);
    return box;
}

// From the position before the move that is shown.
static void start_trial(const Review *review, App *app) {
    FourGame *game = app_get_state(app, &FOUR_MODULE);
    Board start = get_board(review, review->shown.board.move_count - 1);
    game->trial = four_create_trial(&start);
}

static void tick_review(void *state, App *app) {
    Review *review = state;
    const FourLayout *layout = four_get_layout(app);
    Ui *ui = app->ui;
    if (review->first_scored > 0) {
        score_previous_position(review, app);
    }
    int move_count = review->shown.history.move_count, old_move = review->shown.board.move_count;
    int move =
        old_move - ui->input->wheel - four_add_shortcut(app, SLOT_LEFT_3, KEY_LEFT, 0, "Earlier");
    move += four_add_shortcut(app, SLOT_RIGHT_3, KEY_RIGHT, 0, "Later");
    for (int i = 1; i <= move_count && (ui->clicked || is_down(ui->input, BUTTON_MOUSE)); i++) {
        move = box_contains(get_chart_column(review, layout, i), ui->pointer) ? i : move;
    }
    move = max_int(1, min_int(move_count, move));
    review->has_chosen_move |= move != old_move;
    four_jump_to(&review->shown, move);
    ui_label(ui, four_get_banner_center(layout), TEXT_HEADING, COLOR_TEXT, "MOVE %d OF %d", move,
             move_count);
    explain_move(review, app, move);
    four_show_footnote(app, "Bar: who is ahead. Dot: mistake");
    four_add_copy_shortcut(app, LAST_SLOT, &review->shown.board);
    ui_menu_at(ui, (Vec2){layout->status.x, layout->first_shortcut.center.y + 2},
               2 * layout->panel.half.x);
    char retry_text[32];
    snprintf(retry_text, sizeof retry_text, "Retry %s's move", get_mover_name(move));
    ui_set_next_id(ui, 0);
    if (ui_button(ui, "play", retry_text)) {
        start_trial(review, app);
        app_push_screen(app, &FOUR_TRIAL_SCREEN);
    }
    if (four_add_shortcut(app, BACK_SLOT, KEY_ESCAPE, 0, "Back")) {
        app_pop_screen(app);
    }
}

// A bar for each move: up for red and down for yellow, and longer for a nearer win.
// A dot is a mistake.
static void draw_chart(const Canvas *canvas, const Review *review, const FourLayout *layout) {
    draw_panel(canvas, "panel", layout->panel, COLOR_PANEL);
    draw_box(canvas, get_chart_column(review, layout, review->shown.board.move_count), COLOR_LINE);
    for (int move = max_int(1, review->first_scored); move <= review->shown.history.move_count;
         move++) {
        Box bar = get_chart_column(review, layout, move);
        Board board = get_board(review, move);
        Disc winner = get_winner(review, move);
        float length =
            bar.half.y * 6 / (float)(7 + solver_count_moves_left(&board, review->scores[move]));
        bar.half = (Vec2){bar.half.x * 0.7f, winner ? length / 2 : 0.3f};
        bar.center.y += winner == DISC_P1 ? bar.half.y : winner == DISC_P2 ? -bar.half.y : 0;
        draw_box(canvas, bar, winner ? DISC_COLORS[winner] : COLOR_HINT);
        if (get_mistake(review, move)) {
            draw_disc(canvas, (Vec2){bar.center.x, layout->panel.center.y}, 1, COLOR_MARK);
        }
    }
}

static void draw_review(const void *state, const App *app, const Canvas *canvas) {
    const Review *review = state;
    const FourLayout *layout = four_get_layout(app);
    int move = review->shown.board.move_count;
    four_draw(canvas, &review->shown, layout);
    draw_chart(canvas, review, layout);
    if (get_mistake(review, move)) {
        Board board = get_board(review, move - 1);
        bool is_block = get_mistake(review, move) == MISTAKE_MISSED_BLOCK;
        int score = review->scores[move - 1];
        four_draw_marker(canvas, layout, &board, review->best_columns[move - 1],
                         is_block ? "B" : four_format_score(&board, score).text, score, true);
    }
}

static const Screen REVIEW_SCREEN = {"four-review", tick_review, draw_review};

static void add_menu_rows(void *state, App *app, const Screen *menu) {
    Review *review = state;
    if (menu == &FOUR_PLAY_SCREEN) {
        ui_disable_next(app->ui, online_is_awaiting_rematch(app));
        if (ui_button(app->ui, "chart", "Review")) {
            const Board *end = &four_get_current(app_get_state(app, &FOUR_MODULE))->board;
            *review = (Review){.shown = {.board = *end, .history = *end, .cursor = NO_COLUMN},
                               .first_scored = end->move_count};
            review->scores[end->move_count] = solver_score(nullptr, end, nullptr);
            app_push_screen(app, &REVIEW_SCREEN);
        }
    } else if (menu == &FOUR_TRIAL_SCREEN && app_get_screen(app, 1) == &REVIEW_SCREEN &&
               ui_button(app->ui, "again", "Try again")) {
        start_trial(review, app);
    }
}

const Module REVIEW_MODULE = {
    .screens = (const Screen *const[]){&REVIEW_SCREEN, nullptr},
    .add_menu_rows = add_menu_rows,
};
