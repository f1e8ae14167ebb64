// Input for a board: arrows, digits, a pad and the mouse all choose a column.
#include "four/board_page.h"
#include "four/solver.h"

int four_read_column(Four *four, App *app) {
    static const int KEYPAD[BOARD_COLUMNS] = {KEY_NUM_1, KEY_NUM_2, KEY_NUM_3, KEY_NUM_4,
                                              KEY_NUM_5, KEY_NUM_6, KEY_NUM_7};
    const FourLayout *layout = four_get_layout(app);
    Ui *ui = app->ui;
    four->cursor = wrap(four->cursor + ui_steps(ui, KEY_LEFT, KEY_RIGHT), BOARD_COLUMNS);
    bool is_chosen = ui_confirms(ui);
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        Box box = four_get_column_box(layout, column);
        bool is_pressed =
            ui_area(ui, box) || ui_presses(ui, KEY_1 + column) || ui_presses(ui, KEYPAD[column]);
        if (is_pressed ||
            (!is_chosen && ui->input->mouse_moved && box_contains(box, ui->pointer))) {
            four->cursor = column;
        }
        is_chosen |= is_pressed;
    }
    // The keys show while a disc waits, on the line that an analysis would use.
    if (!is_chosen && !four_is_falling(four) && four_get_mover(four) == PLAYER_HUMAN &&
        !four->shows_analysis) {
        Vec2 line = layout->detail;
        ui_hint(ui, (Vec2){line.x + 5, line.y}, 1, KEY_LEFT, KEY_RIGHT, "Move");
        is_chosen = ui_shortcut(ui, (Vec2){line.x + 24, line.y}, KEY_ENTER, "Drop");
    }
    return is_chosen ? four->cursor : NO_COLUMN;
}

bool four_add_shortcut(App *app, int slot, int key, int pad, const char *caption) {
    Ui *ui = app->ui;
    if (slot == HIDDEN_SLOT) {
        return ui_hotkey(ui, key) || ui_hotkey(ui, pad);
    }
    int row = slot / 2, column = slot % 2;
    Box menu_row = ui->row;
    ui->row = four_get_layout(app)->first_shortcut;
    ui->row.center.x += 2 * ui->row.half.x * (float)column;
    ui->row.center.y -= 2 * ui->row.half.y * (float)row;
    bool is_used = ui_key_row(ui, key, pad, caption);
    ui->row = menu_row;
    return is_used;
}

void four_add_copy_shortcut(App *app, int slot, const Board *board) {
    if (four_add_shortcut(app, slot, KEY_C, PAD_LEFT_TRIGGER, "Copy") ||
        ctrl_presses(app->ui->input, 'C')) {
        char moves[BOARD_CELLS + 1];
        board_format(board, moves);
        if (*moves) {
            page_copy_text(app, "The position is copied.", moves);
        } else {
            notify(&app->kit->notice, "There are no moves to copy yet.");
        }
    }
}

void four_explain_score(App *app, const Board *board, int column, int score) {
    if (score == 0) {
        four_show_detail(app, COLOR_TEXT, "%s: column %d draws",
                         four_format_score(board, score).text, column + 1);
    } else {
        four_show_detail(app, COLOR_TEXT, "%s: column %d %s in %d",
                         four_format_score(board, score).text, column + 1,
                         score > 0 ? "wins" : "loses", solver_count_moves_left(board, score));
    }
}

void four_begin_result(App *app, Color color, const char *text) {
    const FourLayout *layout = four_get_layout(app);
    ui_label(app->ui, four_get_banner_center(layout), TEXT_HEADING, color, "%s", text);
    ui_menu_at(app->ui, (Vec2){layout->status.x, layout->status.y + 2}, 2 * layout->panel.half.x);
}
