// Toast notifications: a short message that is drawn over any screen until it times out.
#pragma once

#include "kit/draw.h"

typedef struct {
    char text[280];
    int ticks_left;
    bool glad; // Set this after notify for a success message, which is brief and blue.
} Notice;

// Replaces an older notice, but appends to one from the same tick, which has not been drawn yet.
[[gnu::format(gnu_printf, 2, 3)]]
void notify(Notice *notice, const char *format, ...);
// The same for good news, which is brief and has its own colour.
void notify_success(Notice *notice, const char *text);
void notice_clear(Notice *notice);
void notice_tick(Notice *notice);
// Removes a success message, and shortens the timeout of an error message.
void notice_change_screen(Notice *notice);
// Draws it along the top of the window.
void notice_draw(const Notice *notice, const Canvas *canvas);
// Appends " notice=TEXT" to `text`, for game_describe.
void notice_describe(const Notice *notice, char *text, size_t size);
