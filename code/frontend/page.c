// Menu layout, in world units.
#include "frontend/page.h"

#include <stdarg.h>
#include <stdio.h>

void page_begin(Ui *ui, const char *heading, Color color, const char *subtitle) {
    float top = page_is_portrait(ui) ? 58 : 46;
    float quarter = COLUMN_WIDTH / 4;
    ui_label(ui, (Vec2){0, top}, TEXT_HEADING, color, "%s", heading);
    ui_box(ui, (Box){{-quarter, top - 6.3f}, {quarter, 0.3f}}, COLOR_FOCUS);
    ui_box(ui, (Box){{quarter, top - 6.3f}, {quarter, 0.3f}}, COLOR_VALUE);
    ui_label(ui, (Vec2){0, top - 12}, TEXT_NORMAL, COLOR_HINT, "%s", subtitle);
    ui_menu(ui, top - (*subtitle ? 18 : 10), COLUMN_WIDTH);
}

void page_add_value(Ui *ui, const char *name, Color color, const char *format, ...) {
    const float height = 6.5f, inset = 3;
    char value[48];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    float y = ui->row.center.y + ui->row.half.y - 2;
    ui_label_left(ui, (Vec2){inset - COLUMN_WIDTH / 2, y}, TEXT_NORMAL, COLOR_HINT, "%s", name);
    ui_label_right(ui, (Vec2){COLUMN_WIDTH / 2 - inset, y}, TEXT_NORMAL, color, "%s", value);
    ui_add_space(ui, height);
}

void page_add_text(Ui *ui, float y, Color color, const char *text) {
    constexpr float LINE_HEIGHT = 4.7f;
    for (int line = 0; *text; line++) {
        int length = text_line_length(text, COLUMN_WIDTH, TEXT_SMALL);
        ui_label(ui, (Vec2){0, y - LINE_HEIGHT * (float)line}, TEXT_SMALL, color, "%.*s", length,
                 text);
        text += length + (text[length] == ' ');
    }
}

void page_add_note(Ui *ui, const char *text) {
    float below_back_row = ui->row.center.y - 8;
    page_add_text(ui, fminf(page_is_portrait(ui) ? -45 : -34, below_back_row), COLOR_TEXT, text);
}

bool page_add_back(Ui *ui) {
    bool chosen = ui_button(ui, "left", "Back");
    return ui_footer(ui, "Back") || chosen;
}

void page_end(App *app) {
    if (page_add_back(app->ui)) {
        app_pop_screen(app);
    }
}

void page_copy_text(App *app, const char *confirmation, const char *text) {
    if (app->platform->write_clipboard(text)) {
        notify_success(&app->kit->notice, confirmation);
    } else {
        notify(&app->kit->notice, "Not copied: the clipboard is in use.");
    }
}

void page_draw_cover(const Canvas *canvas) {
    // Only the sides are dimmed: blending is slow, and the middle is about to be hidden.
    float middle = COLUMN_WIDTH / 2 + MARGIN;
    Vec2 corner = canvas_to_world(canvas, -1, -1);
    Color dim = fade(COLOR_BACKDROP, frame_is_tall(canvas->frame) ? 1 : 0.55f);
    Vec2 half = {-corner.x, corner.y};
    draw_box(canvas, (Box){{1 - middle - half.x, 0}, half}, dim);
    draw_box(canvas, (Box){{middle - 1 + half.x, 0}, half}, dim);
    draw_box(canvas, (Box){{0, 0}, {middle, half.y}}, COLOR_BACKDROP);
}
