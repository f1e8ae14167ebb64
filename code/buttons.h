// Button codes: the index in Input.buttons of every key, mouse button and gamepad button.
#pragma once

// A key is its scan code, which gives its position in any layout. The names are the US labels.
// A name with no number is one more than the name before it.
// clang-format off
enum {
    KEY_ESCAPE = 0x01, KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0,
    KEY_MINUS, KEY_EQUALS, KEY_BACKSPACE,
    KEY_TAB = 0x0F, KEY_Q, KEY_W, KEY_E, KEY_R, KEY_T, KEY_Y, KEY_U, KEY_I, KEY_O, KEY_P,
    KEY_LEFT_BRACKET, KEY_RIGHT_BRACKET, KEY_ENTER,
    KEY_LEFT_CTRL = 0x1D, KEY_A, KEY_S, KEY_D, KEY_F, KEY_G, KEY_H, KEY_J, KEY_K, KEY_L,
    KEY_SEMICOLON, KEY_QUOTE, KEY_BACKQUOTE,
    KEY_LEFT_SHIFT = 0x2A, KEY_BACKSLASH, KEY_Z, KEY_X, KEY_C, KEY_V, KEY_B, KEY_N, KEY_M,
    KEY_COMMA, KEY_PERIOD, KEY_SLASH, KEY_RIGHT_SHIFT,
    KEY_NUM_MULTIPLY = 0x37, KEY_LEFT_ALT, KEY_SPACE, KEY_CAPS_LOCK,
    KEY_F1 = 0x3B, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10,
    KEY_PAUSE = 0x45, KEY_SCROLL_LOCK,
    KEY_NUM_7 = 0x47, KEY_NUM_8, KEY_NUM_9, KEY_NUM_MINUS, KEY_NUM_4, KEY_NUM_5, KEY_NUM_6,
    KEY_NUM_PLUS, KEY_NUM_1, KEY_NUM_2, KEY_NUM_3, KEY_NUM_0, KEY_NUM_PERIOD,
    KEY_F11 = 0x57, KEY_F12,
    // US keyboards lack these: the key beside Europe's left Shift, and two of Japan's.
    KEY_ANGLE = 0x56, KEY_RO = 0x73, KEY_YEN = 0x7D,

    KEY_EXTENDED = 0x80, // The 0xE0 prefix. It distinguishes KEY_UP from KEY_NUM_8, for example.
    KEY_NUM_ENTER = 0x9C, KEY_RIGHT_CTRL,
    KEY_NUM_DIVIDE = 0xB5, KEY_PRINT_SCREEN = 0xB7, KEY_RIGHT_ALT, KEY_NUM_LOCK = 0xC5,
    KEY_HOME = 0xC7, KEY_UP, KEY_PAGE_UP, KEY_LEFT = 0xCB, KEY_RIGHT = 0xCD,
    KEY_END = 0xCF, KEY_DOWN, KEY_PAGE_DOWN, KEY_INSERT, KEY_DELETE,
    KEY_LEFT_WINDOWS = 0xDB, KEY_RIGHT_WINDOWS, KEY_MENU,
    KEY_COUNT = 0x100,
};
// clang-format on

enum {
    BUTTON_MOUSE = KEY_COUNT, // The left one.
    BUTTON_MOUSE_RIGHT,
    BUTTON_MOUSE_MIDDLE,
    // Of either gamepad. The four directions come from the left stick and the D-pad.
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_START,
    PAD_BACK,
    PAD_LEFT_STICK, // Clicked in.
    PAD_RIGHT_STICK,
    PAD_LEFT_TRIGGER, // Pulled more than half way.
    PAD_RIGHT_TRIGGER,
    PAD_BUTTON_COUNT = PAD_RIGHT_TRIGGER + 1 - PAD_UP,
    PAD_COUNT = 2,
    BUTTON_COUNT = PAD_UP + (1 + PAD_COUNT) * PAD_BUTTON_COUNT,
};

// The code of a button on one gamepad: pad_button(0, PAD_A) is A on the first.
static inline int pad_button(int pad, int button) {
    return button + (1 + pad) * PAD_BUTTON_COUNT;
}
