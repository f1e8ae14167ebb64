// The layout that every menu shares.
//
// A page is a heading over a two-coloured rule, one column of rows, a note, and a footer of keys.
// The column fits the portrait view as well as the landscape one. Nothing comes within MARGIN of
// the sides. Text is TEXT_SMALL for hints, TEXT_NORMAL for rows, TEXT_HEADING, or TEXT_LARGE for
// scores.
#pragma once

#include "frontend/app.h"

static const Vec2 PORTRAIT_VIEW_SIZE = {120, 160};
constexpr float MARGIN = 6;
constexpr float COLUMN_WIDTH = 108;
constexpr float TEXT_HEADING = 0.9f;

static inline bool page_is_portrait(const Ui *ui) {
    return ui->corner.y > ui->corner.x;
}

// Starts the column. The subtitle may be "".
void page_begin(Ui *ui, const char *heading, Color color, const char *subtitle);
// A read-only row: a name on the left and its value on the right.
[[gnu::format(gnu_printf, 4, 5)]]
void page_add_value(Ui *ui, const char *name, Color color, const char *format, ...);
// Small text, wrapped to the width of the column, with its first line at height `y`.
void page_add_text(Ui *ui, float y, Color color, const char *text);
// The same, above the footer. Call it before the Back row.
void page_add_note(Ui *ui, const char *text);
// The Back row and the footer. Returns whether the player is leaving.
bool page_add_back(Ui *ui);
// The same, and pops the screen if so.
void page_end(App *app);

// Copies `text` to the clipboard, and shows `confirmation` or an error.
void page_copy_text(App *app, const char *confirmation, const char *text);

// Dims what has been drawn, and clears the area behind the column.
void page_draw_cover(const Canvas *canvas);
