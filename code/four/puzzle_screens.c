// A level select grid, and a board on which each move is checked against a stored solution.
#include "four/puzzle_screens.h"
#include "four/board_page.h"
#include "four/four_module.h"

#include <stdio.h>
#include <string.h>

// Bit flags in Records.puzzles. With both, the puzzle counts as solved unaided.
enum { SOLVED_UNAIDED = 1, SOLVED_WITH_HINT = 2 };
static_assert((int)PUZZLE_COUNT <= (int)RECORD_PUZZLES);

// Returns one of those flags, or 0 for an unsolved puzzle.
static int get_progress(const App *app, int number) {
    int flags = app->state->records.puzzles[number];
    return flags & SOLVED_UNAIDED ? SOLVED_UNAIDED : flags & SOLVED_WITH_HINT;
}

static void restart_puzzle(Puzzles *puzzles) {
    puzzles->attempt = four_create_trial(&puzzles->puzzle.start);
}

static void start_puzzle(Puzzles *puzzles, int number) {
    *puzzles = (Puzzles){.selected = number, .puzzle = puzzle_load(number)};
    restart_puzzle(puzzles);
}

// The other side's moves come from the solution too.
static void take_turn(Puzzles *puzzles, App *app) {
    Four *four = &puzzles->attempt;
    const Board *solution = &puzzles->puzzle.solution;
    int correct_column = solution->moves[four->board.move_count];
    int column = four_read_column(four, app);
    bool is_own_turn = four_get_mover(four) == PLAYER_HUMAN;
    if (four_add_shortcut(app, SLOT_LEFT_3, KEY_H, PAD_X, "Hint") && is_own_turn) {
        four->cursor = correct_column;
        four->has_scores = puzzles->has_used_hint = true;
        for (int i = 0; i < BOARD_COLUMNS; i++) {
            four->scores[i] =
                i == correct_column ? -solver_score(nullptr, solution, nullptr) : NO_RESULT;
        }
    }
    if (four->has_scores) {
        four_show_footnote(app, "%s", SCORE_LEGEND);
    }
    if (is_own_turn) {
        int moves_left = (solution->move_count - four->board.move_count + 1) / 2;
        four_show_status(app, COLOR_TEXT, "%s to win in %d move%s",
                         DISC_NAMES[board_get_turn(&four->board)], moves_left,
                         moves_left == 1 ? "" : "s");
    } else {
        four_show_status(app, COLOR_TEXT, "Correct!");
        column = ++four->search_ticks > MIN_COMPUTER_MOVE_TICKS ? correct_column : NO_COLUMN;
    }
    if (column != NO_COLUMN) {
        four_drop(four, column, &app->kit->sounds);
    }
}

static void show_success(Puzzles *puzzles, App *app) {
    Records change = {};
    change.puzzles[puzzles->selected] = puzzles->has_used_hint ? SOLVED_WITH_HINT : SOLVED_UNAIDED;
    records_commit(app, &change);
    four_begin_result(app, COLOR_GOLD, puzzles->has_used_hint ? "SOLVED WITH HINT" : "SOLVED!");
    if (puzzles->selected + 1 < PUZZLE_COUNT && ui_button(app->ui, "play", "Next puzzle")) {
        start_puzzle(puzzles, puzzles->selected + 1);
    }
}

static void show_failure(Puzzles *puzzles, App *app) {
    four_begin_result(app, COLOR_BAD, "WRONG MOVE");
    if (ui_button(app->ui, "again", "Try again")) {
        restart_puzzle(puzzles);
    } else if (ui_button(app->ui, "play", "Play on anyway")) {
        FourGame *game = app_get_state(app, &FOUR_MODULE);
        game->trial = puzzles->attempt;
        app_push_screen(app, &FOUR_TRIAL_SCREEN);
    }
}

static void tick_puzzle(void *state, App *app) {
    Puzzles *puzzles = state;
    Four *four = &puzzles->attempt;
    Vec2 panel = four_get_layout(app)->panel.center;
    ui_label(app->ui, (Vec2){panel.x, panel.y + 4}, TEXT_HEADING, COLOR_TEXT, "WIN IN %d",
             puzzle_count_moves(puzzles->selected));
    ui_label(app->ui, (Vec2){panel.x, panel.y - 4}, TEXT_SMALL, COLOR_HINT, "Puzzle %d of %d",
             puzzles->selected % PUZZLES_IN_SET + 1, PUZZLES_IN_SET);
    four_animate(four, app->state->settings.effects, &app->kit->sounds);
    bool is_correct = memcmp(four->board.moves, puzzles->puzzle.solution.moves,
                             (size_t)four->board.move_count) == 0;
    if (is_correct && four->board.result == RESULT_NONE) {
        take_turn(puzzles, app);
    } else if (is_correct && four_has_ended(four)) {
        show_success(puzzles, app);
    } else if (!four_is_falling(four)) {
        show_failure(puzzles, app);
    }
    four_add_copy_shortcut(app, LAST_SLOT, &four->board);
    if (four_add_shortcut(app, BACK_SLOT, KEY_ESCAPE, 0, "Puzzles")) {
        app_pop_screen(app);
    }
}

static void draw_puzzle(const void *state, const App *app, const Canvas *canvas) {
    four_draw(canvas, &((const Puzzles *)state)->attempt, four_get_layout(app));
    draw_panel(canvas, "panel", four_get_layout(app)->panel, COLOR_PANEL);
}

static const Screen PUZZLE_SCREEN = {"four-puzzle", tick_puzzle, draw_puzzle};

// A set is a row, or in portrait a column. Its name has a negative index.
static Box get_cell(const App *app, int set, int index) {
    return app_is_portrait(app)
               ? (Box){{15.6f * (float)(set - 3), 31 - 7 * (float)index}, {7.2f, 3.1f}}
               : (Box){{10 * (float)index - 57, 23 - 10 * (float)set}, {4.5f, 4.5f}};
}

static Box get_puzzle_cell(const App *app, int number) {
    return get_cell(app, number / PUZZLES_IN_SET, number % PUZZLES_IN_SET);
}

static void tick_grid(void *state, App *app) {
    Puzzles *puzzles = state;
    Ui *ui = app->ui;
    int down = ui_steps(ui, KEY_UP, KEY_DOWN), right = ui_steps(ui, KEY_LEFT, KEY_RIGHT);
    int steps =
        app_is_portrait(app) ? down + PUZZLES_IN_SET * right : right + PUZZLES_IN_SET * down;
    puzzles->selected = wrap(puzzles->selected + steps, PUZZLE_COUNT);
    int solved_count = 0;
    for (int number = 0; number < PUZZLE_COUNT; number++) {
        solved_count += get_progress(app, number) != 0;
        if ((ui->input->mouse_moved || ui->clicked) &&
            box_contains(get_puzzle_cell(app, number), ui->pointer)) {
            puzzles->selected = number;
        }
    }
    ui->moved = steps != 0;
    ui->chose = ui_area(ui, get_puzzle_cell(app, puzzles->selected)) || ui_confirms(ui);
    char heading[32];
    snprintf(heading, sizeof heading, "PUZZLES: %d OF %d", solved_count, PUZZLE_COUNT);
    page_begin(ui, heading, COLOR_TEXT, "");
    if (ui_footer(ui, "Back")) {
        app_pop_screen(app);
    } else if (ui->chose) {
        start_puzzle(puzzles, puzzles->selected);
        app_push_screen(app, &PUZZLE_SCREEN);
    }
}

// A hint is marked by a shape, which a colour-blind player can see: an outline, not a fill.
static void draw_cell(const Canvas *canvas, Box cell, int progress, const char *text) {
    bool is_filled = progress == SOLVED_UNAIDED;
    draw_panel(canvas, "panel", cell, is_filled ? COLOR_GOOD : COLOR_BUTTON);
    if (progress == SOLVED_WITH_HINT) {
        const float half_height = 0.5f;
        draw_panel(canvas, "border", cell, COLOR_GOOD);
        draw_box(canvas,
                 (Box){{cell.center.x, cell.center.y - cell.half.y + half_height},
                       {cell.half.x - 0.5f, half_height}},
                 COLOR_GOOD);
    }
    draw_text(canvas, text, cell.center, TEXT_SMALL, is_filled ? COLOR_BACKDROP : COLOR_TEXT);
}

static void draw_legend(const Canvas *canvas, Vec2 point, int progress, const char *text) {
    draw_cell(canvas, (Box){point, {2.4f, 2.4f}}, progress, "");
    draw_text_anchored(canvas, text, (Vec2){point.x + 4.5f, point.y}, 0, TEXT_SMALL, COLOR_HINT);
}

static void draw_grid(const void *state, const App *app, const Canvas *canvas) {
    bool is_portrait = app_is_portrait(app);
    float legend_y = is_portrait ? 47.5f : 34;
    draw_clear(canvas, COLOR_BACKDROP);
    draw_legend(canvas, (Vec2){-50, legend_y}, SOLVED_UNAIDED, "Solved");
    draw_legend(canvas, (Vec2){-12, legend_y}, SOLVED_WITH_HINT, "Solved with hint");
    for (int number = 0; number < PUZZLE_COUNT; number++) {
        Box cell = get_puzzle_cell(app, number);
        char text[24];
        snprintf(text, sizeof text, "%d", number % PUZZLES_IN_SET + 1);
        draw_cell(canvas, cell, get_progress(app, number), text);
        if (number % PUZZLES_IN_SET == 0) {
            snprintf(text, sizeof text, is_portrait ? "in %d" : "Win in %d",
                     puzzle_count_moves(number));
            Box label = get_cell(app, number / PUZZLES_IN_SET, is_portrait ? -1 : -2);
            draw_text(canvas, text, label.center, TEXT_SMALL, COLOR_HINT);
            label.center.y += 4; // In portrait, the label has two lines.
            draw_text(canvas, is_portrait ? "Win" : "", label.center, TEXT_SMALL, COLOR_HINT);
        }
        if (number == ((const Puzzles *)state)->selected) {
            Box border = {cell.center, {cell.half.x + 0.7f, cell.half.y + 0.7f}};
            draw_panel(canvas, "border", border, COLOR_FOCUS);
        }
    }
}

static const Screen GRID_SCREEN = {"four-puzzles", tick_grid, draw_grid};

static int find_first_unsolved(const App *app) {
    int number = 0;
    while (number < PUZZLE_COUNT && get_progress(app, number)) {
        number++;
    }
    return number % PUZZLE_COUNT;
}

static void add_menu_rows(void *state, App *app, const Screen *menu) {
    Puzzles *puzzles = state;
    if (menu == &FOUR_SETUP_SCREEN && ui_button(app->ui, "star", "Puzzles")) {
        puzzles->selected = find_first_unsolved(app);
        app_push_screen(app, &GRID_SCREEN);
    } else if (menu == &FOUR_TRIAL_SCREEN && app_get_screen(app, 1) == &PUZZLE_SCREEN &&
               ui_button(app->ui, "again", "Try again")) {
        restart_puzzle(puzzles);
        app_pop_screen(app);
    }
}

const Module PUZZLES_MODULE = {
    .screens = (const Screen *const[]){&GRID_SCREEN, &PUZZLE_SCREEN, nullptr},
    .add_menu_rows = add_menu_rows,
};
