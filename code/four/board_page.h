// The widgets and the layout that every screen with a board shares.
#pragma once

#include "four/view.h"
#include "frontend/page.h"

// Where a shortcut goes, in a grid of two columns and four rows.
enum { HIDDEN_SLOT = -1, SLOT_LEFT_1, SLOT_RIGHT_1, SLOT_LEFT_2, SLOT_RIGHT_2 };
enum { SLOT_LEFT_3 = SLOT_RIGHT_2 + 1, SLOT_RIGHT_3, BACK_SLOT, LAST_SLOT };
enum { MIN_COMPUTER_MOVE_TICKS = TICKS_PER_SECOND / 2 }; // An instant reply is easy to miss.

static const char *const DISC_NAMES[] = {[DISC_P1] = "Red", [DISC_P2] = "Yellow"};

static inline const FourLayout *four_get_layout(const App *app) {
    return app_is_portrait(app) ? &PORTRAIT_LAYOUT : &LANDSCAPE_LAYOUT;
}

// Moves the cursor, shows its keys, and returns the column that the player chose, or NO_COLUMN.
int four_read_column(Four *four, App *app);
// Returns whether it was used. In HIDDEN_SLOT it works, but is not shown.
bool four_add_shortcut(App *app, int slot, int key, int pad, const char *caption);
void four_add_copy_shortcut(App *app, int slot, const Board *board);

// Text as for printf: four_show_status(app, color, format, ...), and in small letters under that.
#define four_show_status(app, ...)                                                                 \
    ui_label((app)->ui, four_get_layout(app)->status, TEXT_NORMAL, __VA_ARGS__)
#define four_show_detail(app, ...)                                                                 \
    ui_label((app)->ui, four_get_layout(app)->detail, TEXT_SMALL, __VA_ARGS__)
// Under the board: four_show_footnote(app, format, ...).
#define four_show_footnote(app, ...)                                                               \
    ui_label_anchored((app)->ui, app_is_portrait(app) ? 0.5f : 0, four_get_layout(app)->footnote,  \
                      TEXT_SMALL, COLOR_HINT, __VA_ARGS__)
// As the detail line, what a column's marker means: "W3: column 4 wins in 3".
void four_explain_score(App *app, const Board *board, int column, int score);
// Shows a result above the board, and starts a menu in place of the status.
void four_begin_result(App *app, Color color, const char *text);
