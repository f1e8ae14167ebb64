// Input guards, a form of debouncing. A person needs about a third of a second to react, so a press
// that closely follows a change of the screen was meant for what was there before. Each guard is a
// timer during which one kind of press is discarded.
#include "kit/ui/ui_internal.h"

enum {
    FOCUS_GUARD_TICKS = TICKS_PER_SECOND * 2 / 5,
    CLICK_GUARD_TICKS = TICKS_PER_SECOND / 2, // Windows' default double-click time.
    MASH_GUARD_TICKS = TICKS_PER_SECOND * 3 / 5,
    MASH_TIMEOUT_TICKS = 2 * TICKS_PER_SECOND,
    RESPONSE_TICKS = 2, // A press changes the menu in its own tick or in the next.
};
static constexpr float CLICK_GUARD_DISTANCE = 2; // In world units.

static bool has_input(const Ui *ui) {
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (just_pressed(ui->input, button)) {
            return true;
        }
    }
    return ui->clicked || ui->key_repeats || ui->input->wheel != 0;
}

// A menu can open by itself, as when a game ends, while the player is mashing a button that also
// activates rows. That button is ignored until the player pauses, uses another, or has kept on for
// MASH_TIMEOUT_TICKS. The timers stand still while there is no menu.
static void update_mash_guard(Ui *ui) {
    static const int CONFIRM_BUTTONS[] = {KEY_ENTER, KEY_NUM_ENTER, KEY_SPACE, PAD_A, BUTTON_MOUSE};
    static const int MENU_BUTTONS[] = {KEY_ESCAPE, KEY_PAUSE, KEY_P, PAD_START, PAD_BACK};
    UiState *state = ui->state;
    if (ui->in_menu) {
        state->mash_guard_ticks = max_int(0, state->mash_guard_ticks - 1);
        state->mash_timeout_ticks = max_int(0, state->mash_timeout_ticks - 1);
    }
    for (size_t i = 0; i < sizeof CONFIRM_BUTTONS / sizeof *CONFIRM_BUTTONS; i++) {
        if (just_pressed(ui->input, CONFIRM_BUTTONS[i])) {
            bool is_same =
                state->mash_guard_ticks > 0 && state->mashed_button == CONFIRM_BUTTONS[i];
            if (!ui->in_menu) {
                state->mash_timeout_ticks = MASH_TIMEOUT_TICKS;
            } else if (!is_same) {
                state->mash_timeout_ticks = 0;
            }
            state->mash_guard_ticks = min_int(MASH_GUARD_TICKS, state->mash_timeout_ticks);
            state->mashed_button = CONFIRM_BUTTONS[i];
        }
    }
    // A menu that follows one of these was requested, however the game reads the button.
    bool requests_menu = ui->input->interrupted;
    for (size_t i = 0; i < sizeof MENU_BUTTONS / sizeof *MENU_BUTTONS && !ui->in_menu; i++) {
        requests_menu |= just_pressed(ui->input, MENU_BUTTONS[i]);
    }
    if (requests_menu) {
        state->mash_guard_ticks = 0;
    }
}

// The guard cannot expire between a press and its release, which would make that release a click.
static void update_click_guard(Ui *ui) {
    UiState *state = ui->state;
    const Input *input = ui->input;
    Box guarded = {state->click_guard_point, {CLICK_GUARD_DISTANCE, CLICK_GUARD_DISTANCE}};
    if (input->mouse_moved && !box_contains(guarded, ui->pointer)) {
        state->click_guard_ticks = 0;
    } else if (!is_down(input, BUTTON_MOUSE) && !just_released(input, BUTTON_MOUSE)) {
        state->click_guard_ticks = max_int(0, state->click_guard_ticks - 1);
    }
    ui->clicked = just_released(input, BUTTON_MOUSE) && state->click_guard_ticks == 0;
}

void ui_update_guards(Ui *ui) {
    UiState *state = ui->state;
    state->focus_guard_ticks = max_int(0, state->focus_guard_ticks - 1);
    update_mash_guard(ui);
    update_click_guard(ui);
    if (ui->in_menu) {
        state->ticks_since_input =
            has_input(ui) ? 0 : min_int(RESPONSE_TICKS, state->ticks_since_input + 1);
    }
}

void ui_start_click_guard(Ui *ui) {
    ui->state->click_guard_ticks = CLICK_GUARD_TICKS;
    ui->state->click_guard_point = ui->pointer;
}

void ui_guard_menu_change(Ui *ui, bool focus_changed, bool hover_changed) {
    if (ui->state->ticks_since_input < RESPONSE_TICKS) {
        return;
    }
    if (focus_changed) {
        ui->state->focus_guard_ticks = FOCUS_GUARD_TICKS;
    }
    if (hover_changed) {
        ui_start_click_guard(ui);
    }
}
