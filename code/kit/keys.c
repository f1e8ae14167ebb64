// Lookup tables between scan codes and key names. Names are compared in a canonical form.
#include "kit/keys.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

// clang-format off
static const char *const KEY_NAMES[KEY_COUNT] = {
    [KEY_ESCAPE] = "Escape", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "-", "=",
    [KEY_BACKSPACE] = "Backspace",
    [KEY_TAB] = "Tab", "Q", "W", "E", "R", "T", "Y", "U", "I", "O", "P", "[", "]", "Enter",
    [KEY_LEFT_CTRL] = "LeftCtrl", "A", "S", "D", "F", "G", "H", "J", "K", "L", ";", "'", "`",
    [KEY_LEFT_SHIFT] = "LeftShift", "\\", "Z", "X", "C", "V", "B", "N", "M", ",", ".", "/",
    [KEY_RIGHT_SHIFT] = "RightShift", "Num*", "LeftAlt", "Space", "CapsLock",
    [KEY_F1] = "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "Pause", "ScrollLock",
    [KEY_NUM_7] = "Num7", "Num8", "Num9", "Num-", "Num4", "Num5", "Num6", "Num+",
    [KEY_NUM_1] = "Num1", "Num2", "Num3", "Num0", "Num.",
    [KEY_ANGLE] = "<", "F11", "F12", [KEY_RO] = "Ro", [KEY_YEN] = "Yen",
    [KEY_NUM_ENTER] = "NumEnter", "RightCtrl", [KEY_NUM_DIVIDE] = "Num/",
    [KEY_PRINT_SCREEN] = "PrintScreen", "RightAlt", [KEY_NUM_LOCK] = "NumLock",
    [KEY_HOME] = "Home", "Up", "PageUp", [KEY_LEFT] = "Left", [KEY_RIGHT] = "Right",
    [KEY_END] = "End", "Down", "PageDown", "Insert", "Delete",
    [KEY_LEFT_WINDOWS] = "LeftWindows", "RightWindows", "Menu",
};

const char *const PAD_NAMES[] = {
    "Up", "Down", "Left", "Right", "A", "B", "X", "Y",
    "LB", "RB", "Start", "Back", "LS", "RS", "LT", "RT", nullptr,
};

// A word that may appear in a key's name, and its canonical spelling.
static const struct {
    const char *word, *canonical;
} SYNONYMS[] = {
    {"escape", "esc"}, {"return", "enter"}, {"spacebar", "space"},
    {"delete", "del"}, {"insert", "ins"}, {"page", "pg"}, {"down", "dn"}, {"arrow", ""},
    {"numpad", "num"}, {"keypad", "num"},
    {"control", "ctrl"}, {"altgr", "rightalt"}, {"windows", "win"},
    {"minus", "-"}, {"plus", "+"}, {"equals", "="}, {"comma", ","}, {"period", "."},
    {"slash", "/"}, {"backslash", "\\"}, {"semicolon", ";"}, {"quote", "'"}, {"backquote", "`"},
    {"leftbracket", "["}, {"rightbracket", "]"}, {"multiply", "*"}, {"divide", "/"},
};
// clang-format on

const char *key_name(int key) {
    assert(key >= 0 && key < KEY_COUNT);
    return KEY_NAMES[key];
}

const char *key_label(const Input *input, int key) {
    static const char *const MOUSE_NAMES[] = {"Click", "RightClick", "MiddleClick"};
    if (key >= PAD_UP) {
        return PAD_NAMES[(key - PAD_UP) % PAD_BUTTON_COUNT];
    }
    if (key >= BUTTON_MOUSE) {
        return MOUSE_NAMES[key - BUTTON_MOUSE];
    }
    if (key < KEY_EXTENDED && input->key_labels[key][0]) {
        return input->key_labels[key];
    }
    return key_name(key) ? key_name(key) : "?";
}

bool key_is_reserved(int key) {
    int scan_code = key & ~KEY_EXTENDED;
    return scan_code == KEY_LEFT_CTRL || scan_code == KEY_LEFT_ALT || scan_code == KEY_LEFT_SHIFT ||
           scan_code == KEY_RIGHT_SHIFT || scan_code == KEY_PAUSE || key == KEY_PRINT_SCREEN ||
           key == KEY_LEFT_WINDOWS || key == KEY_RIGHT_WINDOWS;
}

typedef struct {
    char text[64];
} CanonicalName;

// Lowercases `name`, removes spaces and underscores, and substitutes the SYNONYMS, so that
// "Page Down" and "PgDn" both become "pgdn". The result is "" if `name` is too long.
static CanonicalName canonicalize(const char *name) {
    CanonicalName result = {};
    char lowercase[sizeof result.text / 2] = ""; // No substitution doubles a word's length.
    for (size_t length = 0; *name; name++) {
        if (length + 1 == sizeof lowercase) {
            return result;
        }
        if (*name != ' ' && *name != '_') {
            lowercase[length++] = (char)tolower((unsigned char)*name);
        }
    }
    char *output = result.text;
    for (const char *rest = lowercase; *rest;) {
        size_t consumed = 0;
        for (size_t i = 0; i < sizeof SYNONYMS / sizeof *SYNONYMS && consumed == 0; i++) {
            const char *word = SYNONYMS[i].word, *canonical = SYNONYMS[i].canonical;
            if (*rest == *word && strncmp(rest, word, strlen(word)) == 0) {
                consumed = strlen(word);
                memcpy(output, canonical, strlen(canonical) + 1);
                output += strlen(canonical);
            }
        }
        if (consumed == 0) {
            *output++ = *rest++;
        }
        rest += consumed;
    }
    return result;
}

int key_from_name(const char *name) {
    static const char LEFT[] =
        "left"; // A modifier without a side, such as "Ctrl", is the left one.
    CanonicalName sought = canonicalize(name);
    for (int key = 0; key < KEY_COUNT && sought.text[0]; key++) {
        CanonicalName known = canonicalize(KEY_NAMES[key] ? KEY_NAMES[key] : "");
        size_t prefix = strncmp(known.text, LEFT, strlen(LEFT)) == 0 ? strlen(LEFT) : 0;
        if (strcmp(known.text, sought.text) == 0 || strcmp(known.text + prefix, sought.text) == 0) {
            return key;
        }
    }
    return 0;
}
