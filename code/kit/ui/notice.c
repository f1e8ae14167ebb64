// Toast notifications: a timeout, and word wrapping to the width of the window.
#include "kit/notice.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { NOTICE_TICKS = 8 * TICKS_PER_SECOND, BRIEF_TICKS = 3 * TICKS_PER_SECOND };

void notify(Notice *notice, const char *format, ...) {
    size_t length = notice->ticks_left == NOTICE_TICKS ? strlen(notice->text) : 0;
    if (length > 0 && length + 1 < sizeof notice->text) {
        notice->text[length++] = ' ';
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text + length, sizeof notice->text - length, format, arguments);
    va_end(arguments);
    notice->ticks_left = NOTICE_TICKS;
    notice->glad = false;
}

void notify_success(Notice *notice, const char *text) {
    notify(notice, "%s", text);
    notice->glad = true;
}

void notice_clear(Notice *notice) {
    *notice = (Notice){};
}

void notice_tick(Notice *notice) {
    int max_ticks = notice->glad ? BRIEF_TICKS : NOTICE_TICKS;
    notice->ticks_left = max_int(0, min_int(max_ticks, notice->ticks_left - 1));
}

void notice_change_screen(Notice *notice) {
    notice->ticks_left = min_int(notice->ticks_left, notice->glad ? 0 : BRIEF_TICKS);
}

void notice_draw(const Notice *notice, const Canvas *canvas) {
    const float line_height = 4.2f, margin = 3;
    const Theme *theme = &canvas->atlas->theme;
    Vec2 corner = canvas_to_world(canvas, 0, 0);
    float y = corner.y - line_height / 2;
    for (const char *text = notice->text; notice->ticks_left > 0 && *text; y -= line_height) {
        char line[sizeof notice->text];
        int length = text_line_length(text, -2 * (corner.x + margin), TEXT_SMALL);
        snprintf(line, sizeof line, "%.*s", length, text);
        text += length + (text[length] == ' ');
        draw_box(canvas, (Box){{0, y}, {1 - corner.x, line_height / 2 + 0.2f}},
                 notice->glad ? theme->focus : theme->value);
        draw_text(canvas, line, (Vec2){0, y + 0.3f}, TEXT_SMALL, theme->backdrop);
    }
}

void notice_describe(const Notice *notice, char *text, size_t size) {
    size_t length = strlen(text);
    if (notice->ticks_left > 0) {
        snprintf(text + length, size - length, " notice=%s", notice->text);
    }
}
