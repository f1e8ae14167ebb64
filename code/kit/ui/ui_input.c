// Input mapping for the GUI: aliases, by which a pad or a keypad acts as a key, and auto-repeat.
#include "kit/keys.h"
#include "kit/ui/ui_internal.h"

#include <string.h>

enum { REPEAT_DELAY_TICKS = TICKS_PER_SECOND * 2 / 5 };
enum { REPEAT_INTERVAL_TICKS = TICKS_PER_SECOND / 12 };

// A key's first alias is the button that is shown to a player who uses a pad.
static const struct {
    int key, alias;
    bool only_in_menus; // A game may bind the alias to something else.
} ALIASES[] = {
    {KEY_UP, PAD_UP},
    {KEY_UP, KEY_NUM_8, true},
    {KEY_UP, KEY_W, true},
    {KEY_DOWN, PAD_DOWN},
    {KEY_DOWN, KEY_NUM_2, true},
    {KEY_DOWN, KEY_S, true},
    {KEY_LEFT, PAD_LEFT},
    {KEY_LEFT, KEY_NUM_4, true},
    {KEY_RIGHT, PAD_RIGHT},
    {KEY_RIGHT, KEY_NUM_6, true},
    {KEY_ENTER, PAD_A},
    {KEY_ENTER, KEY_NUM_ENTER},
    {KEY_SPACE, PAD_A},
    {KEY_ESCAPE, PAD_B},
    {KEY_ESCAPE, PAD_START},
    {KEY_ESCAPE, BUTTON_MOUSE_RIGHT},
};
enum { ALIAS_COUNT = sizeof ALIASES / sizeof *ALIASES };

static int count_down(const Input *input, int button) {
    return is_down(input, button);
}

// A printable key is no command while it is typed into a field, or is part of a Ctrl shortcut.
static bool is_command(const Ui *ui, int button) {
    const char *name = button < KEY_COUNT ? key_name(button) : nullptr;
    bool is_printable = (name && strlen(name) == 1) || button == KEY_SPACE ||
                        (button >= KEY_NUM_7 && button <= KEY_NUM_PERIOD);
    return !is_printable || !(ui->is_typing || ctrl_is_down(ui->input));
}

// The sum of `count` over `key` and its aliases.
static int sum_aliases(const Ui *ui, int key, int (*count)(const Input *input, int button)) {
    int sum = is_command(ui, key) ? count(ui->input, key) : 0;
    for (int i = 0; i < ALIAS_COUNT; i++) {
        if (ALIASES[i].key == key && is_command(ui, ALIASES[i].alias) &&
            (ui->in_menu || !ALIASES[i].only_in_menus)) {
            sum += count(ui->input, ALIASES[i].alias);
        }
    }
    return sum;
}

// The GUI times auto-repeat itself, because the operating system repeats no pad buttons.
void ui_update_key_repeat(Ui *ui) {
    static const int KEYS[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_BACKSPACE, KEY_DELETE};
    UiState *state = ui->state;
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++) {
        if (sum_aliases(ui, KEYS[i], press_count)) {
            state->repeat_key = KEYS[i];
            state->repeat_ticks = REPEAT_DELAY_TICKS;
        }
    }
    if (!state->repeat_key || !sum_aliases(ui, state->repeat_key, count_down)) {
        state->repeat_key = 0;
    } else if (--state->repeat_ticks == 0) {
        state->repeat_ticks = REPEAT_INTERVAL_TICKS;
        ui->key_repeats = true;
    }
}

int ui_presses(const Ui *ui, int key) {
    return sum_aliases(ui, key, press_count) + (ui->key_repeats && ui->state->repeat_key == key);
}

int ui_steps(const Ui *ui, int back, int forward) {
    return ui_presses(ui, forward) - ui_presses(ui, back);
}

bool ui_confirms(const Ui *ui) {
    return ui_presses(ui, KEY_ENTER) || ui_presses(ui, KEY_SPACE);
}

bool ui_hotkey(Ui *ui, int button) {
    bool pressed = just_pressed(ui->input, button) && is_command(ui, button);
    if (pressed) {
        // The player asked for whatever comes next, so it needs no guard.
        ui->state->mash_guard_ticks = ui->state->repeat_key = 0;
    }
    return pressed;
}

const char *ui_key_label(const Input *input, int key) {
    for (int i = 0; i < ALIAS_COUNT && input->pad_in_use; i++) {
        key = ALIASES[i].key == key ? ALIASES[i].alias : key;
    }
    return key == KEY_ESCAPE ? "Esc" : key_label(input, key);
}
