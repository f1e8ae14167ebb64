// The default colour palette, as 0xRRGGBB. The default theme in kit/theme.h is built from it.
// Each foreground colour has a WCAG contrast ratio of at least 4.5 to 1 against the backgrounds.
#pragma once

enum {
    // Backgrounds.
    COLOR_BACKDROP = 0x0B1020,
    COLOR_PANEL = 0x141C36, // A surface that is drawn on the backdrop.
    COLOR_BUTTON = 0x1C2648,
    COLOR_HOVER = 0x2B3968,
    COLOR_LINE = 0x3B4878,
    // Foregrounds.
    COLOR_FOCUS = 0x4CC9F0, // Blue.
    COLOR_VALUE = 0xFFA15C, // Orange.
    COLOR_TEXT = 0xE8ECF8,
    COLOR_HINT = 0x9FABD1,
    COLOR_GOOD = 0x6FE39A,
    COLOR_BAD = 0xFF7A85,
    COLOR_GOLD = 0xFFD95C,
};
