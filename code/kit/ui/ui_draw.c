// The drawing pass of the immediate-mode GUI: it draws the list of widgets that the last tick
// recorded. A frame may follow any number of ticks, so input handling and drawing are separate.
#include "kit/ui/ui_internal.h"

#include <string.h>

static constexpr float MARGIN = 3; // In world units.
static constexpr float DISABLED_OPACITY = 0.4f;

Box ui_value_box(Box row) {
    return (Box){{row.center.x + 0.54f * row.half.x, row.center.y},
                 {0.37f * row.half.x, row.half.y}};
}

// Draws text at `max_size`, or smaller if it would be wider than `width`.
static void draw_fitted_text(const Canvas *canvas, const char *text, Vec2 point, float anchor,
                             float width, float max_size, Color color) {
    float size = fminf(max_size, width / (float)(strlen(text) * GLYPH_ADVANCE + 1));
    if (size < max_size) {
        size = floorf(size * canvas->scale) / canvas->scale; // draw_text could round up.
    }
    draw_text_anchored(canvas, text, point, anchor, size, color);
}

// Glyphs stand at a fixed pitch in world units, and not in pixels as draw_text would place them.
// That lets text_field.c convert a click to an index without knowing the window's size.
static void draw_text_field(const Canvas *canvas, const Widget *widget, Box row, bool focused) {
    const Theme *theme = &canvas->atlas->theme;
    Box box = ui_text_box(row);
    draw_panel(canvas, "panel", (Box){box.center, {box.half.x + 2, box.half.y - 1.2f}},
               theme->backdrop);
    float pitch = (float)GLYPH_ADVANCE * widget->size;
    float left = box.center.x - box.half.x, y = box.center.y;
    float half_height = (GLYPH_HEIGHT + 1) * TEXT_NORMAL / 2;
    float caret_x = left + pitch * (float)widget->selection.caret;
    float anchor_x = left + pitch * (float)widget->selection.anchor;
    if (focused && caret_x != anchor_x) {
        Box selection = {{(caret_x + anchor_x) / 2, y},
                         {fabsf(caret_x - anchor_x) / 2, half_height}};
        draw_box(canvas, selection, theme->line);
    }
    // Rounded down to whole pixels, so that glyphs never overlap.
    float size = floorf(widget->size * canvas->scale + 0.01f) / canvas->scale;
    for (int i = 0; widget->detail[i]; i++) {
        draw_text(canvas, (char[]){widget->detail[i], '\0'},
                  (Vec2){left + pitch * ((float)i + 0.5f), y}, size, theme->value);
    }
    if (focused) {
        float half_width = fmaxf(0.15f, 0.5f / canvas->scale); // At least one pixel wide.
        draw_box(canvas, (Box){{caret_x, y}, {half_width, half_height}}, theme->text);
    }
}

static void draw_row(const Canvas *canvas, const Widget *widget, bool focused) {
    const Theme *theme = &canvas->atlas->theme;
    Box box = widget->box;
    Color fill = widget->pressed ? theme->pressed : widget->hovered ? theme->hover : theme->button;
    box.center.y -= widget->pressed ? 0.4f : 0;
    draw_panel(canvas, "panel", box, fill);
    Color accent = focused ? theme->focus : theme->hint;
    draw_panel(canvas, "border", box, focused ? accent : theme->hover);
    float left = box.center.x - box.half.x;
    // The indent leaves space for an icon, except in a narrow row that has a value.
    float indent = clamp(widget->kind == WIDGET_BUTTON ? 0.4f * box.half.x : box.half.x - 38,
                         MARGIN, UI_TEXT_INDENT);
    float y = box.center.y;
    Box value = ui_value_box(box);
    Vec2 start = {value.center.x - value.half.x, y};
    Vec2 end = {value.center.x + value.half.x, y};
    float right = widget->kind == WIDGET_BUTTON ? box.center.x + box.half.x : start.x;
    draw_fitted_text(canvas, widget->paste_refused ? "Not pasted" : widget->text,
                     (Vec2){left + indent, y}, 0, right - MARGIN - left - indent, TEXT_NORMAL,
                     widget->paste_refused ? COLOR_BAD : theme->text);
    if (widget->kind == WIDGET_BUTTON && widget->detail[0]) {
        draw_symbol(canvas, widget->detail, (Vec2){left + indent / 2, y}, TEXT_NORMAL, accent);
    } else if (widget->kind == WIDGET_VALUE) {
        draw_key(canvas, widget->detail, "", value.center, theme->value);
    } else if (widget->kind == WIDGET_TEXT) {
        draw_text_field(canvas, widget, box, focused);
    } else if (widget->kind == WIDGET_CHOICE) {
        draw_symbol(canvas, "left", start, TEXT_NORMAL, accent);
        draw_fitted_text(canvas, widget->detail, value.center, 0.5f, 2 * (value.half.x - MARGIN),
                         TEXT_NORMAL, theme->value);
        draw_symbol(canvas, "right", end, TEXT_NORMAL, accent);
    }
}

// Every cap is as wide as the widest in its column, so that the captions are aligned.
static void draw_key_row(const UiState *state, const Canvas *canvas, const Widget *widget,
                         Color color) {
    Box cap = key_box("Esc", "", widget->box.center);
    for (const Widget *other = state->widgets; other < state->widgets + state->widget_count;
         other++) {
        if (other->kind == WIDGET_KEY_ROW && other->box.center.x == cap.center.x) {
            cap.half.x = fmaxf(cap.half.x, key_box(other->detail, "", cap.center).half.x);
        }
    }
    cap.center.x -= widget->box.half.x - cap.half.x;
    draw_panel(canvas, "key", cap, fade(color, 0.6f));
    Vec2 at = {cap.center.x, cap.center.y + 0.3f};
    draw_text(canvas, widget->detail, at, TEXT_SMALL, color);
    at.x += cap.half.x + 2;
    draw_fitted_text(canvas, widget->text, at, 0, 2 * (widget->box.half.x - cap.half.x - 1),
                     TEXT_SMALL, color);
}

static void draw_widget(const UiState *state, const Canvas *canvas, const Widget *widget,
                        bool focused) {
    const Theme *theme = &canvas->atlas->theme;
    Color key_color = widget->pressed ? theme->focus : widget->hovered ? theme->text : theme->hint;
    if (widget->row) {
        draw_row(canvas, widget, focused);
    } else if (widget->kind == WIDGET_LABEL) {
        draw_text_anchored(canvas, widget->text, widget->box.center, widget->anchor, widget->size,
                           widget->color);
    } else if (widget->kind == WIDGET_SHORTCUT) {
        draw_key(canvas, widget->detail, widget->text, widget->box.center, key_color);
    } else if (widget->kind == WIDGET_BOX) {
        draw_box(canvas, widget->box, widget->color);
    } else if (widget->kind == WIDGET_KEY_ROW) {
        draw_key_row(state, canvas, widget, key_color);
    }
}

void ui_draw(const UiState *state, const Canvas *canvas) {
    int focused_index = ui_find_focused_row(state);
    for (int i = 0; i < state->widget_count; i++) {
        const Widget *widget = &state->widgets[i];
        Canvas faded = *canvas;
        if (widget->disabled || (widget->row && state->mash_guard_ticks > 0)) {
            faded.opacity *= DISABLED_OPACITY;
        }
        draw_widget(state, &faded, widget, i == focused_index);
    }
}
