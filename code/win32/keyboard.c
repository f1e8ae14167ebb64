// Keyboard input: scan codes, which name a key's position, virtual keys, which follow the layout,
// and WM_CHAR text. The edge detection is in win32_platform.c.
//
// To reuse it, copy keyboard.[ch], input.h and buttons.h. It needs no extra library.
#include "keyboard.h"

#include <ctype.h>
#include <stdio.h>

static BYTE held_virtual_keys[KEY_COUNT]; // By KEY_ constant. 0 after the key's release.

int keyboard_translate_key(WPARAM virtual_key, WORD flags) {
    enum { EXTENDED_PREFIX = 0xE0 };
    if (virtual_key == VK_PACKET) {
        return 0; // Not a key, but a character, as from the touch keyboard.
    }
    UINT scan_code = LOBYTE(flags);
    bool is_extended = flags & KF_EXTENDED;
    if (scan_code == 0) { // A key that another program injects may have none.
        scan_code = MapVirtualKeyW((UINT)virtual_key, MAPVK_VK_TO_VSC_EX);
        // For the navigation keys, that may give the keypad key with the same function.
        is_extended |= HIBYTE(scan_code) == EXTENDED_PREFIX ||
                       (virtual_key >= VK_PRIOR && virtual_key <= VK_DOWN) ||
                       virtual_key == VK_INSERT || virtual_key == VK_DELETE;
    }
    return (int)(scan_code % KEY_EXTENDED) | (is_extended ? KEY_EXTENDED : 0);
}

void keyboard_track_key(Input *input, int key, WPARAM virtual_key, bool is_down) {
    held_virtual_keys[key] = is_down ? (BYTE)virtual_key : 0;
    // A letter's virtual key follows the layout, and is Latin even if the layout is not.
    // Ctrl with Alt is how Windows reports AltGr, which types text.
    if (is_down && virtual_key >= 'A' && virtual_key <= 'Z' && GetKeyState(VK_CONTROL) < 0 &&
        GetKeyState(VK_MENU) >= 0) {
        input->ctrl_letters[virtual_key - 'A']++;
    }
    // If both Shift keys are held, Windows sends WM_KEYUP only for the one that is released last.
    if (!is_down && virtual_key == VK_SHIFT && GetKeyState(VK_SHIFT) >= 0) {
        button_set(&input->buttons[KEY_LEFT_SHIFT], false);
        button_set(&input->buttons[KEY_RIGHT_SHIFT], false);
    }
}

void keyboard_handle_char(Input *input, WCHAR code_unit) {
    enum { MAX_UTF8_SIZE = 4, ASCII_DELETE = 0x7F };
    static WCHAR pair[2]; // A character above U+FFFF is a surrogate pair, in two messages.
    if (IS_HIGH_SURROGATE(code_unit)) {
        pair[0] = code_unit;
        return;
    }
    pair[1] = code_unit;
    int unit_count = IS_SURROGATE_PAIR(pair[0], code_unit) ? 2 : 1;
    char character[MAX_UTF8_SIZE + 1] = "";
    WideCharToMultiByte(CP_UTF8, 0, pair + 2 - unit_count, unit_count, character, MAX_UTF8_SIZE,
                        nullptr, nullptr);
    pair[0] = 0;
    // Enter, Backspace and Ctrl+letter send control characters, which are not text.
    if (code_unit >= ' ' && code_unit != ASCII_DELETE) {
        input_type(input, character);
    }
}

// The font has only ASCII, so other characters get a name: U+00FC becomes "U umlaut".
static void format_ascii_label(WCHAR character, char *label, size_t size) {
    static const struct {
        WCHAR code_point;
        const char *name;
    } NAMES[] = {{0x300, "grave"},  {0x301, "acute"},  {0x302, "hat"},     {0x303, "tilde"},
                 {0x306, "breve"},  {0x307, "dot"},    {0x308, "umlaut"},  {0x30A, "ring"},
                 {0x30B, "acutes"}, {0x30C, "caron"},  {0x327, "cedilla"}, {0xA7, "Section"},
                 {0xA8, "Umlaut"},  {0xB2, "Squared"}, {0xB4, "Acute"},    {0xDF, "Sharp S"},
                 {0xE6, "AE"},      {0xF8, "O slash"}};
    WCHAR parts[4] = {character}; // Unicode decomposition: a base letter and a combining mark.
    FoldStringW(MAP_COMPOSITE, &character, 1, parts, ARRAYSIZE(parts));
    snprintf(label, size, "U+%04X", character);
    for (size_t i = 0; i < ARRAYSIZE(NAMES); i++) {
        if (NAMES[i].code_point == character) {
            snprintf(label, size, "%s", NAMES[i].name);
        } else if (NAMES[i].code_point == parts[1] && parts[0] <= '~') {
            snprintf(label, size, "%c %s", toupper(parts[0]), NAMES[i].name);
        }
    }
}

void keyboard_update_labels(Input *input) {
    enum { LAST_LATIN_CODE_POINT = 0x24F }; // Keyboards for other alphabets have US labels too.
    memset(input->key_labels, 0, sizeof input->key_labels);
    for (UINT key = KEY_1; key <= KEY_ANGLE; key = key == KEY_SLASH ? KEY_ANGLE : key + 1) {
        UINT virtual_key = MapVirtualKeyW(key, MAPVK_VSC_TO_VK);
        // LOWORD drops the top bit, which marks a dead key.
        WCHAR character = LOWORD(MapVirtualKeyW(virtual_key, MAPVK_VK_TO_CHAR));
        if ((virtual_key >= '0' && virtual_key <= '9') ||
            (virtual_key >= 'A' && virtual_key <= 'Z')) {
            character = (WCHAR)virtual_key;
        }
        if (character > ' ' && character <= '~') {
            input->key_labels[key][0] = (char)character;
        } else if (character > '~' && character <= LAST_LATIN_CODE_POINT) {
            CharLowerBuffW(&character, 1);
            format_ascii_label(character, input->key_labels[key], sizeof input->key_labels[key]);
        }
    }
}

void keyboard_restore_held_keys(Input *input) {
    for (int key = 0; key < KEY_COUNT; key++) {
        Button *button = &input->buttons[key];
        BYTE virtual_key = held_virtual_keys[key];
        // Not before the game has consumed the release, which would then count as a press.
        if (virtual_key && !button->down && button->changes == 0 && GetFocus()) {
            button->down = GetKeyState(virtual_key) < 0 && GetAsyncKeyState(virtual_key) < 0;
            held_virtual_keys[key] = button->down ? virtual_key : 0;
        }
    }
}
