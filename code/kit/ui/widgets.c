// The widgets of the immediate-mode GUI. Each call appends one Widget to the list that ui_draw
// draws, and returns the input that the widget received.
#include "kit/hash.h"
#include "kit/ui/ui_internal.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static constexpr float ROW_HEIGHT = 8; // In world units.
static constexpr float ROW_GAP = 1;

// Widgets with the same kind and text are told apart by their order.
static WidgetId make_id(const Ui *ui, WidgetKind kind, const char *text) {
    WidgetId id = ui->next_id ? ui->next_id : hash_memory(kind, text, strlen(text));
    for (int i = 0; i < ui->state->widget_count; i++) {
        if (ui->state->widgets[i].id == id) {
            id = hash_add(id, 1);
        }
    }
    return id;
}

// If the list is full, the new widget replaces the last one.
static Widget *add_widget(Ui *ui, WidgetKind kind, Box box, const char *text, const char *detail) {
    UiState *state = ui->state;
    WidgetId id = kind == WIDGET_LABEL || kind == WIDGET_BOX ? 0 : make_id(ui, kind, text);
    state->widget_count = min_int(state->widget_count + 1, MAX_WIDGETS);
    Widget *widget = &state->widgets[state->widget_count - 1];
    memset(widget, 0, sizeof *widget); // Padding too, so that equal states have equal bytes.
    widget->id = id;
    widget->kind = kind;
    widget->box = box;
    widget->disabled = ui->next_disabled;
    ui->next_disabled = false;
    ui->next_id = 0;
    snprintf(widget->text, sizeof widget->text, "%s", text);
    snprintf(widget->detail, sizeof widget->detail, "%s", detail);
    return widget;
}

void ui_set_next_id(Ui *ui, uint64_t id) {
    ui->next_id = hash_memory(id, "", 0); // So that an `id` of 0 is valid too.
}

void ui_disable_next(Ui *ui, bool disabled) {
    ui->next_disabled = disabled;
}

void ui_menu_at(Ui *ui, Vec2 top_middle, float width) {
    ui->row = (Box){{top_middle.x, top_middle.y - ROW_HEIGHT / 2}, {width / 2, ROW_HEIGHT / 2}};
}

void ui_menu(Ui *ui, float top, float width) {
    ui_menu_at(ui, (Vec2){0, top}, width);
}

static Box allocate_row(Ui *ui) {
    Box row = ui->row;
    ui->row.center.y -= 2 * row.half.y + ROW_GAP;
    return row;
}

Widget *ui_add_row(Ui *ui, WidgetKind kind, const char *text, const char *detail) {
    Widget *row = add_widget(ui, kind, allocate_row(ui), text, detail);
    row->row = ++ui->state->row_count;
    return row;
}

bool ui_button(Ui *ui, const char *icon, const char *text) {
    return ui_update_row(ui, ui_add_row(ui, WIDGET_BUTTON, text, icon));
}

bool ui_value(Ui *ui, const char *text, const char *value) {
    return ui_update_row(ui, ui_add_row(ui, WIDGET_VALUE, text, value));
}

int ui_choice(Ui *ui, const char *text, const char *value) {
    Widget *widget = ui_add_row(ui, WIDGET_CHOICE, text, value);
    bool activated = ui_update_row(ui, widget);
    ui->choice_has_focus |= widget->focused;
    if (activated) {
        Box arrows = ui_value_box(widget->box);
        bool on_left_arrow =
            fabsf(ui->pointer.x - (arrows.center.x - arrows.half.x)) < arrows.half.x / 2;
        return on_left_arrow && ui->clicked ? -1 : 1;
    }
    int steps = ui_steps(ui, KEY_LEFT, KEY_RIGHT) + ui->input->wheel;
    steps = widget->focused && ui->state->focus_guard_ticks == 0 ? steps : 0;
    ui->chose |= steps != 0;
    return steps;
}

void ui_toggle(Ui *ui, const char *text, int *value) {
    bool repeats = ui->key_repeats;
    ui->key_repeats = false; // Auto-repeat would make the value flicker.
    *value = wrap(*value + ui_choice(ui, text, *value ? "On" : "Off"), 2);
    ui->key_repeats = repeats;
}

void ui_number(Ui *ui, const char *text, int *number, int low, int high) {
    char value[12];
    snprintf(value, sizeof value, "%d", *number);
    *number = max_int(low, min_int(high, *number + ui_choice(ui, text, value)));
}

void ui_label_anchored(Ui *ui, float anchor, Vec2 point, float size, Color color,
                       const char *format, ...) {
    Widget *widget = add_widget(ui, WIDGET_LABEL, (Box){.center = point}, "", "");
    widget->anchor = anchor;
    widget->size = size;
    widget->color = color;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(widget->text, sizeof widget->text, format, arguments);
    va_end(arguments);
}

static Widget *add_shortcut(Ui *ui, Vec2 center, int key, int pad, const char *caption) {
    const char *label = ui_key_label(ui->input, pad && ui->input->pad_in_use ? pad : key);
    return add_widget(ui, WIDGET_SHORTCUT, key_box(label, caption, center), caption, label);
}

static bool update_shortcut(Ui *ui, Widget *widget, int key, int pad) {
    bool pressed = ui_presses(ui, key) || (pad && ui_presses(ui, pad));
    bool used = ui_update_mouse(ui, widget) || (pressed && !widget->disabled);
    if (used && key != KEY_SPACE) { // Space is a gameplay key, and may be mashed.
        ui->state->mash_guard_ticks = 0;
    }
    return used;
}

bool ui_shortcut_pad(Ui *ui, Vec2 center, int key, int pad, const char *caption) {
    return update_shortcut(ui, add_shortcut(ui, center, key, pad, caption), key, pad);
}

bool ui_shortcut(Ui *ui, Vec2 center, int key, const char *caption) {
    return ui_shortcut_pad(ui, center, key, 0, caption);
}

bool ui_key_row(Ui *ui, int key, int pad, const char *caption) {
    Widget *widget = add_shortcut(ui, ui->row.center, key, pad, caption);
    widget->kind = WIDGET_KEY_ROW;
    widget->box = allocate_row(ui);
    return update_shortcut(ui, widget, key, pad);
}

void ui_box(Ui *ui, Box box, Color color) {
    add_widget(ui, WIDGET_BOX, box, "", "")->color = color;
}

bool ui_area(Ui *ui, Box box) {
    return ui_update_mouse(ui, add_widget(ui, WIDGET_AREA, box, "", ""));
}

void ui_hint(Ui *ui, Vec2 point, float anchor, int first_key, int second_key, const char *caption) {
    Box *first = &add_shortcut(ui, point, first_key, 0, "")->box;
    Box *second = &add_shortcut(ui, point, second_key, 0, caption)->box;
    float left = point.x - anchor * (2 * (first->half.x + second->half.x) + 1);
    first->center.x = left + first->half.x;
    second->center.x = left + 2 * first->half.x + 1 + second->half.x;
}

bool ui_footer(Ui *ui, const char *escape_caption) {
    float y = ui_footer_y(ui);
    if (ui->is_typing && ui->input->pad_in_use) {
        ui_hint(ui, (Vec2){-57, y}, 0, KEY_LEFT, KEY_RIGHT, "Pick");
        add_shortcut(ui, (Vec2){-4, y}, PAD_A, 0, "Add");
        add_shortcut(ui, (Vec2){15, y}, PAD_X, 0, "Erase");
    } else if (ui->choice_has_focus) {
        ui_hint(ui, (Vec2){-56, y}, 0, KEY_UP, KEY_DOWN, "Move");
        ui_hint(ui, (Vec2){-17, y}, 0, KEY_LEFT, KEY_RIGHT, "Set");
    } else {
        if (ui->state->row_count > 0) {
            ui_hint(ui, (Vec2){-56, y}, 0, KEY_UP, KEY_DOWN, "Move");
        } else { // The screen has a grid of its own.
            const char *label = ui->input->pad_in_use ? "Stick" : "Arrows";
            add_widget(ui, WIDGET_SHORTCUT, (Box){.center = {-38, y}}, "Move", label);
        }
        add_shortcut(ui, (Vec2){1, y}, KEY_ENTER, 0, "Choose");
    }
    return ui_shortcut(ui, (Vec2){39, y}, KEY_ESCAPE, escape_caption);
}
