// The GUI's theme: the colours of widgets, notices and the profiler. A game on kit/simple.h changes
// them in kit->theme.
#pragma once

#include "kit/color.h"
#include "kit/palette.h"

typedef struct {
    Color text, hint;
    Color focus;                  // Of the focused row, and behind a success notice.
    Color value;                  // Of a choice or a text field, and behind an error notice.
    Color button, hover, pressed; // Behind a row.
    Color backdrop, line;
} Theme;

static const Theme DEFAULT_THEME = {
    .text = COLOR_TEXT,
    .hint = COLOR_HINT,
    .focus = COLOR_FOCUS,
    .value = COLOR_VALUE,
    .button = COLOR_BUTTON,
    .hover = COLOR_HOVER,
    .pressed = COLOR_PANEL,
    .backdrop = COLOR_BACKDROP,
    .line = COLOR_LINE,
};
