// Keyboard focus and mouse capture by widget ID. Input is resolved against the previous tick's
// widgets, which are the ones that the player saw, and reaches the widget with the same ID.
#include "kit/ui/ui_internal.h"

#include <assert.h>
#include <stdlib.h>

enum { NO_WIDGET = -1 };

// `index` counts rows from 0. The result is an index into `widgets`, as for every find_ function.
static int find_row(const UiState *state, int index) {
    for (int i = 0; i < state->widget_count; i++) {
        if (state->widgets[i].row == index + 1) {
            return i;
        }
    }
    return NO_WIDGET;
}

// Searches from row `index` in `direction`, 1 or -1, and wraps around.
static int find_enabled_row(const UiState *state, int index, int direction) {
    for (int step = 0; step < state->row_count; step++) {
        int found = find_row(state, wrap(index + step * direction, state->row_count));
        if (found != NO_WIDGET && !state->widgets[found].disabled) {
            return found;
        }
    }
    return NO_WIDGET;
}

int ui_find_focused_row(const UiState *state) {
    for (int i = 0; i < state->widget_count; i++) {
        if (state->widgets[i].focused) {
            return i;
        }
    }
    return find_enabled_row(state, min_int(state->focus_index, state->row_count - 1), 1);
}

// With nullptr, the top row will take the focus.
static void set_focus(UiState *state, const Widget *row) {
    assert(!row || (row->row > 0 && !row->disabled));
    for (int i = 0; i < state->widget_count; i++) {
        state->widgets[i].focused = &state->widgets[i] == row;
    }
    state->focus_id = row ? row->id : 0;
    state->focus_index = row ? row->row - 1 : 0;
}

// Applies the arrow keys and the pointer. `hovered` may be nullptr.
static void move_focus(Ui *ui, const Widget *hovered) {
    UiState *state = ui->state;
    int steps = ui_steps(ui, KEY_UP, KEY_DOWN);
    int start = ui_find_focused_row(state);
    if (start == NO_WIDGET || !state->focus_id) {
        state->deferred_steps = ui->in_menu ? steps : 0;
        return;
    }
    steps += state->deferred_steps;
    state->deferred_steps = 0;
    const Widget *row = &state->widgets[start];
    int direction = steps > 0 ? 1 : -1;
    for (int step = 0; step < abs(steps); step++) {
        int next = find_enabled_row(state, row->row - 1 + direction, direction);
        assert(next != NO_WIDGET); // `row` itself is enabled.
        row = &state->widgets[next];
    }
    bool is_pointing =
        (ui->input->mouse_moved && state->click_guard_ticks == 0) || ui->input->wheel != 0;
    // Not while typing, or a bumped mouse would turn the rest of a word into commands.
    if (hovered && is_pointing && !ui->is_typing) {
        row = hovered;
    }
    ui->moved = row != &state->widgets[start];
    if (ui->moved) {
        state->focus_guard_ticks = 0;
    }
    set_focus(state, row);
}

// Returns the enabled row under the pointer, or nullptr. Starts the guards if rows have appeared or
// disappeared. If their number is the same, a new ID is taken to be an old row with new text.
static const Widget *inspect_rows(Ui *ui) {
    UiState *state = ui->state;
    const Widget *hovered = nullptr;
    bool has_focus = false;
    int count = 0;
    for (int i = 0; i < state->widget_count && state->row_count > 0; i++) {
        const Widget *widget = &state->widgets[i];
        if (widget->row && !widget->disabled) {
            count++;
            has_focus |= widget->focused;
            hovered = box_contains(widget->box, ui->pointer) ? widget : hovered;
        }
    }
    if (count > 0 && state->enabled_row_count > 0 && count != state->enabled_row_count) {
        ui_guard_menu_change(ui, state->focus_id && !has_focus,
                             hovered && hovered->id != state->hovered_row_id);
    }
    state->enabled_row_count = count;
    state->hovered_row_id = hovered ? hovered->id : 0;
    return hovered;
}

Ui ui_begin(UiState *state, const Input *input, Vec2 pointer) {
    Ui ui = {.state = state,
             .input = input,
             .pointer = pointer,
             .corner = {VIEW_SIZE.x / 2, VIEW_SIZE.y / 2},
             .is_first_tick = !state->has_ticked,
             .in_menu = state->row_count > 0 || !state->has_ticked,
             .is_typing = state->is_typing};
    if (!was_down(input, BUTTON_MOUSE) || just_pressed(input, BUTTON_MOUSE)) {
        state->pressed_id = 0;
    }
    if (ui.is_first_tick) {
        state->widget_count = 0; // They are the previous screen's.
    }
    const Widget *hovered = inspect_rows(&ui);
    ui_update_key_repeat(&ui);
    ui_update_guards(&ui);
    move_focus(&ui, hovered);
    state->has_ticked = true;
    state->is_typing = false;
    state->widget_count = state->row_count = 0;
    return ui;
}

// A click is a press and a release on the same widget.
bool ui_update_mouse(Ui *ui, Widget *widget) {
    UiState *state = ui->state;
    widget->hovered = !widget->disabled && box_contains(widget->box, ui->pointer);
    bool was_seen = !widget->row || ui->is_first_tick || widget->id == state->hovered_row_id;
    if (widget->hovered && was_seen && just_pressed(ui->input, BUTTON_MOUSE) &&
        state->click_guard_ticks == 0) {
        state->pressed_id = widget->id;
    }
    bool has_capture = widget->hovered && state->pressed_id == widget->id;
    widget->pressed = has_capture && is_down(ui->input, BUTTON_MOUSE);
    return has_capture && ui->clicked;
}

bool ui_update_row(Ui *ui, Widget *row) {
    UiState *state = ui->state;
    bool clicked = ui_update_mouse(ui, row);
    if (row->disabled) {
        return false;
    }
    bool is_default = !state->focus_id && !ui->has_enabled_row;
    ui->has_enabled_row = true;
    if (clicked || is_default || row->id == state->focus_id) {
        set_focus(state, row);
    }
    bool confirmed = row->focused && state->focus_guard_ticks == 0 && state->deferred_steps == 0 &&
                     ui_confirms(ui);
    bool activated = (clicked || confirmed) && state->mash_guard_ticks == 0;
    ui->chose |= activated;
    return activated;
}

void ui_change_screen(Ui *ui, int from, int to) {
    UiState *state = ui->state;
    state->focus_guard_ticks = 0;
    if (ui->clicked) {
        ui_start_click_guard(ui); // Against the second half of a double click.
    } else if (state->row_count > 0 && ui->in_menu) {
        ui_guard_menu_change(ui, true, true);
    }
    if (state->history_length < MAX_SCREEN_HISTORY) {
        state->history[state->history_length].screen = from;
        state->history[state->history_length++].focus_id = state->focus_id;
    }
    state->focus_id = state->pressed_id = 0;
    state->focus_index = state->deferred_steps = state->repeat_key = state->row_count = 0;
    state->has_ticked = state->is_typing = false;
    for (int i = 0; i < state->history_length; i++) {
        if (state->history[i].screen == to) {
            state->focus_id = state->history[i].focus_id;
            state->history_length = i;
        }
    }
}

void ui_reset_focus(Ui *ui) {
    set_focus(ui->state, nullptr);
    ui_clear_history(ui);
}

void ui_clear_history(Ui *ui) {
    ui->state->history_length = 0;
}

// Returns nullptr if no row has been added in this tick.
static const Widget *get_last_row(const UiState *state) {
    int index = state->row_count > 0 ? find_row(state, state->row_count - 1) : NO_WIDGET;
    return index == NO_WIDGET ? nullptr : &state->widgets[index];
}

bool ui_last_has_focus(const Ui *ui) {
    const Widget *row = get_last_row(ui->state);
    return row && row->focused;
}

void ui_focus_last(Ui *ui) {
    const Widget *row = get_last_row(ui->state);
    if (row && !row->disabled) {
        set_focus(ui->state, row);
    }
}
