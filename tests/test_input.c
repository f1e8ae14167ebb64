#include "play.h"
#include "headless/actions.h"
#include "kit/input.h"
#include "kit/keys.h"

TEST(a_hundred_taps_within_one_frame_are_a_hundred_presses) {
    Input input = {0};
    for (int tap = 0; tap < 100; tap++) {
        button_set(&input.buttons[KEY_W], true);
        button_set(&input.buttons[KEY_W], false);
    }
    CHECK(press_count(&input, KEY_W) == 100);
    CHECK(just_released(&input, KEY_W) && !is_down(&input, KEY_W) && !was_down(&input, KEY_W));
}

TEST(the_four_questions_agree_with_every_history_of_eight_messages) {
    for (int history = 0; history < 512; history++) {
        bool first = history & 256;
        Input input = {.buttons[KEY_S].down = first};
        bool down = first;
        int presses = 0;
        int releases = 0;
        for (int message = 0; message < 8; message++) {
            bool next = history >> message & 1;
            presses += next && !down;
            releases += down && !next;
            down = next;
            button_set(&input.buttons[KEY_S], down);
        }
        CHECK(is_down(&input, KEY_S) == down && was_down(&input, KEY_S) == first);
        CHECK(press_count(&input, KEY_S) == presses);
        CHECK(just_released(&input, KEY_S) == (releases > 0));
        input_clear_events(&input);
        CHECK(!just_pressed(&input, KEY_S) && is_down(&input, KEY_S) == down);
    }
}

TEST(losing_the_focus_releases_what_is_held) {
    Input input = {.buttons[KEY_UP].down = true};
    input_interrupt(&input);
    CHECK(!is_down(&input, KEY_UP) && just_released(&input, KEY_UP));
}

TEST(key_names_lead_back_to_their_keys) {
    for (int key = 0; key < KEY_COUNT; key++) {
        CHECK(!key_name(key) || key_from_name(key_name(key)) == key);
    }
    CHECK(key_from_name("w") == KEY_W && key_from_name("DOWN") == KEY_DOWN);
    CHECK(key_from_name("enter") == KEY_ENTER && key_from_name("spac") == 0);
}

TEST(keys_can_be_named_as_people_write_them) {
    CHECK(key_from_name("Page Up") == KEY_PAGE_UP && key_from_name("pgdn") == KEY_PAGE_DOWN);
    CHECK(key_from_name("Esc") == KEY_ESCAPE && key_from_name("Return") == KEY_ENTER);
    CHECK(key_from_name("Up Arrow") == KEY_UP && key_from_name("ArrowLeft") == KEY_LEFT);
    CHECK(key_from_name("Numpad 8") == KEY_NUM_8 && key_from_name("keypad plus") == KEY_NUM_PLUS);
    CHECK(key_from_name("ctrl") == KEY_LEFT_CTRL &&
          key_from_name("right_control") == KEY_RIGHT_CTRL);
    CHECK(key_from_name("semicolon") == KEY_SEMICOLON && key_from_name("del") == KEY_DELETE);
    CHECK(!key_from_name("") && !key_from_name(" ") && !key_from_name("arrow") &&
          !key_from_name("F13"));
}

TEST(every_key_of_a_full_keyboard_has_a_name) {
    int named = 0;
    for (int key = 0; key < KEY_COUNT; key++) {
        named += key_name(key) != NULL;
    }
    CHECK(named == 105 + 2); // Europe's, and Japan's Ro and Yen.
}

// A line of script without the tick that follows it, which would use up what it did.
static bool act(Input *input, const char *command, const char *rest) {
    return action_begin(input, command, rest) == NULL;
}

TEST(text_the_wheel_and_ctrl_letters_last_for_one_tick) {
    Input input = {0};
    CHECK(act(&input, "type", "Zoë") && act(&input, "type", "!") && act(&input, "wheel", "-2"));
    CHECK(act(&input, "tap", "Ctrl+Z") && act(&input, "press", "right"));
    CHECK(strcmp(input.typed, "Zoë!") == 0 && input.wheel == -2 && ctrl_is_down(&input));
    CHECK(ctrl_presses(&input, 'z') == 1 && ctrl_presses(&input, 'Z') == 1);
    CHECK(!ctrl_presses(&input, 'Y') && !ctrl_presses(&input, '1'));
    CHECK(is_down(&input, BUTTON_MOUSE_RIGHT) && !is_down(&input, BUTTON_MOUSE));
    action_end(&input, "Ctrl+Z");
    input_clear_events(&input);
    CHECK(!input.typed[0] && !input.wheel && !ctrl_presses(&input, 'Z') && !ctrl_is_down(&input));
}

TEST(typing_more_than_fits_never_splits_a_character) {
    Input input = {0};
    while (input_type(&input, "ë")) {
    }
    CHECK(strlen(input.typed) == sizeof input.typed - 2);
}

TEST(alt_gr_is_not_ctrl) {
    Input input = {.buttons[KEY_LEFT_CTRL].down = true, .buttons[KEY_RIGHT_ALT].down = true};
    CHECK(!ctrl_is_down(&input));
}

TEST(a_button_of_either_pad_is_down_until_both_let_go) {
    Input input = {0};
    CHECK(act(&input, "down", "pad a") && act(&input, "down", "pad 2 a") &&
          act(&input, "up", "pad 1 a"));
    CHECK(is_down(&input, PAD_A) && press_count(&input, PAD_A) == 1);
    CHECK(!is_down(&input, pad_button(0, PAD_A)) && is_down(&input, pad_button(1, PAD_A)));
    CHECK(act(&input, "up", "pad 2 a") && !is_down(&input, PAD_A));
    CHECK(pad_button(PAD_COUNT - 1, PAD_RIGHT_TRIGGER) == BUTTON_COUNT - 1);
}

TEST(a_trembling_stick_or_trigger_is_one_press) {
    Input input = {0};
    for (int i = 0; i < 3; i++) {
        CHECK(act(&input, "stick", "2 -0.7 0") && act(&input, "stick", "2 left -0.5 0"));
        CHECK(act(&input, "trigger", "1 right 0.7") && act(&input, "trigger", "1 right 0.5"));
    }
    CHECK(press_count(&input, pad_button(1, PAD_LEFT)) == 1 && !is_down(&input, PAD_RIGHT));
    CHECK(press_count(&input, PAD_RIGHT_TRIGGER) == 1 && input.pads[0].right_trigger == 0.5f);
    CHECK(act(&input, "stick", "1 right 0.25 -1") && !is_down(&input, PAD_DOWN));
    CHECK(input.pads[0].right.x == 0.25f && input.pads[0].right.y == -1);
}

TEST(a_line_of_script_that_makes_no_sense_is_refused) {
    static const char *const LINES[][2] = {
        {"tap", "ctrl+"},   {"press", "fourth"},     {"wheel", "0.5"}, {"wheel", ""},
        {"pad", "3 a"},     {"stick", "3 1"},        {"stick", "1"},   {"stick", "1 0 2"},
        {"trigger", "1 1"}, {"trigger", "1 left -1"}};
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
        CHECK(!act(&(Input){0}, LINES[i][0], LINES[i][1]));
    }
}

TEST(the_pretend_clipboard_gives_all_of_its_text_or_none) {
    char text[5];
    CHECK(start("") && !game.platform.read_clipboard(text, sizeof text));
    play("clipboard Zoë");
    CHECK(game.platform.read_clipboard(text, sizeof text) && strcmp(text, "Zoë") == 0);
    CHECK(game.platform.write_clipboard("longer"));
    CHECK(!game.platform.read_clipboard(text, sizeof text) && !text[0]);
}

TEST(the_title_rests_without_the_focus_and_only_then) {
    CHECK(start(""));
    play("wait 1");
    CHECK(!game.platform.is_idle && !game.platform.muted);
    play("focus off; wait 1");
    CHECK(game.platform.is_idle);
    play("focus on");
    CHECK(!game.platform.is_idle);
    CHECK(start("--mute"));
    play("wait 0.1");
    CHECK(game.platform.muted);
}

TEST(a_cancelled_press_ends_nowhere_even_if_the_mouse_moves_in_the_same_frame) {
    Input input = {0};
    mouse_set(&input, 10, 20);
    button_set(&input.buttons[BUTTON_MOUSE], true);
    input_clear_events(&input);
    mouse_cancel(&input);
    mouse_set(&input, 10, 20);
    CHECK(just_released(&input, BUTTON_MOUSE) && input.mouse_x == MOUSE_POSITION_CANCELED);
    input_clear_events(&input);
    mouse_set(&input, 11, 20);
    CHECK(input.mouse_moved && input.mouse_x == 11);
}
