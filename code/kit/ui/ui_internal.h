// The private interface between the files of the immediate-mode GUI. Games include kit/ui.h.
#pragma once

#include "kit/ui.h"

// widgets.c
// Appends a row at ui->row, and advances ui->row.
Widget *ui_add_row(Ui *ui, WidgetKind kind, const char *text, const char *detail);

// ui_input.c
void ui_update_key_repeat(Ui *ui);

// input_guards.c
void ui_update_guards(Ui *ui);
// Call when the menu has changed. Starts the selected guards, unless the player caused the change.
void ui_guard_menu_change(Ui *ui, bool focus_changed, bool hover_changed);
void ui_start_click_guard(Ui *ui);

// focus.c
// Updates `hovered` and `pressed`. Returns whether the widget was clicked.
bool ui_update_mouse(Ui *ui, Widget *widget);
// Also updates `focused`. Returns whether the row was activated, by mouse, key or pad.
bool ui_update_row(Ui *ui, Widget *row);
// The index in `widgets` of the row that has the focus or will inherit it, or -1 if there is none.
int ui_find_focused_row(const UiState *state);

// text_field.c
// The rectangle in which a text field's row shows its characters.
Box ui_text_box(Box row);
