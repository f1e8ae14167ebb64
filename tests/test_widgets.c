// The widgets alone, with no game around them.
#include "check.h"
#include "kit/random.h"
#include "kit/ui.h"

#include <stdio.h>
#include <stdlib.h>

static UiState widgets;
static Input input;
static Vec2 pointer;
static void (*menu)(Ui *ui);

static int number, entered, shortcuts;
static bool disabled[3];
static int chosen[3];
static char name[8];
static const char *letters;
static Box menu_top; // The middle of the menu's top, and half of its width.

static void tick(int count) {
    for (; count > 0; count--) {
        Ui ui = ui_begin(&widgets, &input, pointer);
        ui_menu_at(&ui, menu_top.center, 2 * menu_top.half.x);
        menu(&ui);
        input_clear_events(&input);
    }
}

static void open_menu(void (*which)(Ui *ui)) {
    widgets = (UiState){0};
    input = (Input){0};
    pointer = (Vec2){-999, 0};
    number = entered = shortcuts = chosen[0] = chosen[1] = chosen[2] = 0;
    name[0] = '\0';
    letters = NULL;
    menu_top = (Box){{0, 0}, {62, 0}};
    menu = which;
    tick(2);
}

static void tap(int button) {
    input.pad_in_use = button >= PAD_UP;
    button_set(&input.buttons[button], true);
    button_set(&input.buttons[button], false);
    tick(1);
}

static void point(Vec2 at) {
    pointer = at;
    input.mouse_moved = true;
    tick(1);
}

static void three_buttons(Ui *ui) {
    for (int i = 0; i < 3; i++) {
        ui_disable_next(ui, disabled[i]);
        chosen[i] += ui_button(ui, "", "Button");
    }
    ui_disable_next(ui, disabled[0]);
    shortcuts += ui_key_row(ui, KEY_R, PAD_Y, "Again");
}

TEST(a_disabled_widget_is_skipped_and_does_nothing) {
    disabled[0] = true;
    open_menu(three_buttons);
    CHECK(widgets.widgets[1].focused && !widgets.widgets[0].focused);
    tap(KEY_UP);
    CHECK(widgets.widgets[2].focused);
    point(widgets.widgets[0].box.center);
    tap(BUTTON_MOUSE);
    tap(KEY_R);
    CHECK(chosen[0] == 0 && shortcuts == 0 && widgets.widgets[2].focused);
    disabled[1] = disabled[2] = true;
    tick(1);
    tap(KEY_DOWN);
    tap(KEY_ENTER);
    CHECK(chosen[0] + chosen[1] + chosen[2] == 0);
    disabled[0] = disabled[1] = disabled[2] = false;
}

TEST(a_widget_gets_the_focus_from_a_pointer_only_while_that_moves) {
    open_menu(three_buttons);
    point(widgets.widgets[2].box.center);
    CHECK(widgets.widgets[2].focused && !widgets.widgets[0].focused);
    tap(KEY_UP);
    tick(10);
    tap(KEY_ENTER);
    CHECK(chosen[1] == 1 && chosen[2] == 0);
}

TEST(a_shortcut_widget_shows_and_obeys_its_own_pad_button) {
    open_menu(three_buttons);
    CHECK(strcmp(widgets.widgets[3].detail, "R") == 0);
    tap(PAD_X);
    tap(PAD_Y);
    CHECK(shortcuts == 1 && strcmp(widgets.widgets[3].detail, "Y") == 0);
}

static void one_number(Ui *ui) {
    ui_number(ui, "A rather long label", &number, -999999, 999999);
}

TEST(a_choice_widget_works_and_stays_inside_at_any_width_and_place) {
    enum { WIDTH = 1920, HEIGHT = 100 };
    static SpriteAtlas atlas;
    static uint32_t pixels[WIDTH * HEIGHT];
    char error[200];
    CHECK(atlas_load(&atlas, error, sizeof error));
    atlas.theme.value = 0x123456;
    for (int half = 20; half <= 90; half += 14) {
        open_menu(one_number);
        menu_top = (Box){{(float)(90 - half), 4.5f}, {(float)half, 0}};
        number = -123456;
        tick(1);
        Box value = ui_value_box(widgets.widgets[0].box);
        point((Vec2){value.center.x - value.half.x, 0});
        tap(BUTTON_MOUSE);
        tap(BUTTON_MOUSE);
        point((Vec2){value.center.x + value.half.x, 0});
        tap(BUTTON_MOUSE);
        CHECK(number == -123457);

        Framebuffer frame = {.pixels = memset(pixels, 0, sizeof pixels), WIDTH, HEIGHT};
        frame_mark_all_dirty(&frame);
        Canvas canvas = canvas_fit(&frame, &atlas, (Vec2){192, 10});
        ui_draw(&widgets, &canvas);
        int value_pixels = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            Vec2 at = canvas_to_world(&canvas, i % WIDTH, i / WIDTH);
            CHECK(pixels[i] == 0 || box_contains(widgets.widgets[0].box, at));
            CHECK(pixels[i] != atlas.theme.text || at.x < value.center.x - value.half.x);
            CHECK(pixels[i] != 0x123456 || box_contains(value, at));
            value_pixels += pixels[i] == 0x123456;
        }
        CHECK(value_pixels > 0);
    }
}

static char clipboard[64];

static bool read_clipboard(char *text, size_t capacity) {
    return snprintf(text, capacity, "%s", clipboard) > 0;
}

static bool write_clipboard(const char *text) {
    return snprintf(clipboard, sizeof clipboard, "%s", text) >= 0;
}

static const Platform PLATFORM = {.read_clipboard = read_clipboard,
                                  .write_clipboard = write_clipboard};

static void one_field(Ui *ui) {
    entered += ui_text(ui, &PLATFORM, "Name", name, sizeof name, letters);
    chosen[0] += ui_button(ui, "", "Done");
    shortcuts += ui_hotkey(ui, KEY_P) + ui_shortcut(ui, (Vec2){0, 40}, KEY_SPACE, "Go");
}

static void type(int key, const char *text) {
    input_type(&input, text);
    tap(key);
}

TEST(a_text_widget_takes_keys_that_are_commands_elsewhere) {
    open_menu(one_field);
    type(KEY_W, "W");
    type(KEY_S, "s");
    point(widgets.widgets[1].box.center);
    type(KEY_SPACE, " ");
    type(KEY_P, "p");
    type(KEY_NUM_2, "2");
    type(KEY_E, "\xC3\xA9");
    CHECK(strcmp(name, "Ws p2") == 0 && widgets.widgets[0].focused && entered + shortcuts == 0);
    type(KEY_X, "xyz");
    tap(KEY_BACKSPACE);
    tap(KEY_ENTER);
    CHECK(strcmp(name, "Ws p2x") == 0 && entered == 1);
    button_set(&input.buttons[KEY_BACKSPACE], true);
    tick(2 * TICKS_PER_SECOND);
    CHECK(name[0] == '\0');
    tap(KEY_DOWN);
    type(KEY_P, "p");
    CHECK(name[0] == '\0' && shortcuts == 1);
}

TEST(a_held_fire_key_does_not_fill_a_text_widget_with_spaces) {
    open_menu(one_field);
    for (size_t i = 0; i < sizeof name; i++) {
        input_type(&input, " ");
        tick(1);
    }
    type(KEY_A, " A B");
    CHECK(strcmp(name, "A B") == 0);
}

static void field_and_footer(Ui *ui) {
    ui_text(ui, NULL, "Name", name, sizeof name, NULL);
    ui_footer(ui, "Skip");
}

TEST(the_keys_for_spelling_by_pad_do_not_overlap) {
    open_menu(field_and_footer);
    tap(PAD_A);
    CHECK(widgets.widget_count == 6);
    for (int i = 1; i < widgets.widget_count; i++) {
        CHECK(!boxes_overlap(widgets.widgets[i - 1].box, widgets.widgets[i].box));
    }
}

TEST(a_text_widget_can_be_filled_in_by_pad) {
    open_menu(one_field);
    letters = "ABC";
    const int presses[] = {PAD_RIGHT, PAD_RIGHT, PAD_A, PAD_A, PAD_LEFT, PAD_A, PAD_X};
    for (size_t i = 0; i < sizeof presses / sizeof *presses; i++) {
        tap(presses[i]);
    }
    type(KEY_B, "bx");
    tap(PAD_DOWN);
    tap(PAD_A);
    CHECK(strcmp(name, "BACB") == 0 && entered == 0 && chosen[0] == 1);
}

TEST(every_button_has_a_label) {
    input = (Input){0};
    for (int button = 0; button < BUTTON_COUNT; button++) {
        CHECK(ui_key_label(&input, button) != NULL);
    }
    CHECK(strcmp(ui_key_label(&input, BUTTON_MOUSE_RIGHT), "RightClick") == 0);
    CHECK(strcmp(ui_key_label(&input, pad_button(1, PAD_A)), "A") == 0);
}

// ---- Focus by ID ----

static int host_count, join_count, back_count;

static void add_host_list(Ui *ui) {
    ui_button(ui, "", "Address");
    for (int i = 0; i < host_count; i++) {
        ui_set_next_id(ui, (uint64_t)i);
        join_count += ui_button(ui, "", "Host");
    }
    back_count += ui_button(ui, "", "Back");
}

static void open_host_list(int count) {
    host_count = count;
    join_count = back_count = 0;
    open_menu(add_host_list);
}

static void set_button(int button, bool down) {
    button_set(&input.buttons[button], down);
    tick(1);
}

TEST(a_widget_keeps_the_focus_when_rows_appear_or_disappear_above_it) {
    for (int delay = 0; delay < 4; delay++) {
        open_host_list(1);
        tap(KEY_UP);
        const int counts[] = {3, 0, 2};
        for (int i = 0; i < 3; i++) {
            tick(10);
            host_count = counts[i];
            tick(delay);
            tap(KEY_ENTER);
        }
        CHECK(back_count == 3 && join_count == 0);
    }
}

static void add_hosts_first(Ui *ui) {
    join_count += host_count > 0 && ui_button(ui, "", "Host");
    back_count += ui_button(ui, "", "Back");
}

TEST(a_widget_with_the_default_focus_keeps_it_when_a_row_appears_above) {
    host_count = join_count = back_count = 0;
    open_menu(add_hosts_first);
    host_count = 1;
    tap(KEY_ENTER);
    CHECK(back_count == 1 && join_count == 0);
}

TEST(a_widget_that_inherits_the_focus_ignores_a_press_meant_for_the_removed_row) {
    for (int delay = 0; delay < TICKS_PER_SECOND / 4; delay++) {
        open_host_list(1);
        tap(KEY_DOWN);
        tick(10);
        host_count = 0;
        tick(delay);
        tap(KEY_ENTER);
        CHECK(back_count + join_count == 0);
        tick(TICKS_PER_SECOND / 2);
        tap(KEY_ENTER);
        CHECK(back_count == 1);
    }
}

TEST(a_widget_that_appears_under_the_pointer_ignores_the_click) {
    for (int delay = -1; delay < TICKS_PER_SECOND / 4; delay++) {
        open_host_list(0);
        point(widgets.widgets[1].box.center);
        tick(10);
        set_button(BUTTON_MOUSE, delay < 0); // With -1, the row appears during the press.
        host_count = 1;
        tick(delay);
        set_button(BUTTON_MOUSE, true);
        set_button(BUTTON_MOUSE, false);
        CHECK(join_count + back_count == 0);
        tick(TICKS_PER_SECOND);
        tap(BUTTON_MOUSE);
        CHECK(join_count == 1);
    }
}

static void add_counter_button(Ui *ui) {
    char text[16];
    snprintf(text, sizeof text, "Count %d", number);
    ui_button(ui, "", "Top");
    number += ui_button(ui, "", text);
}

TEST(a_widget_whose_text_changes_keeps_the_focus) {
    open_menu(add_counter_button);
    tap(KEY_DOWN);
    for (int i = 0; i < 3; i++) {
        tap(KEY_ENTER);
        tick(10);
        number += 10;
        tick(1);
    }
    CHECK(number == 33);
}

static int screen, next_screen;

// Screen 0 has no rows, and pauses as a user's game might.
static void run_screens(Ui *ui) {
    if (screen == 0) {
        next_screen = just_pressed(ui->input, PAD_START) ? 1 : next_screen;
    } else {
        chosen[screen] += ui_button(ui, "", screen == 1 ? "Resume" : "Play again");
    }
    if (next_screen != screen) {
        ui_change_screen(ui, screen, next_screen);
        screen = next_screen;
    }
}

static void open_screen(int first) {
    screen = next_screen = first;
    open_menu(run_screens);
    tick(10);
}

TEST(a_widget_in_a_requested_pause_menu_takes_the_gameplay_button) {
    open_screen(0);
    tap(PAD_A);
    tap(PAD_START);
    tick(TICKS_PER_SECOND * 2 / 5);
    tap(PAD_A);
    CHECK(chosen[1] == 1);
}

TEST(a_widget_in_an_unrequested_menu_ignores_mashing_until_a_timeout) {
    open_screen(0);
    tap(PAD_A);
    next_screen = 2;
    for (int i = 1; i <= 6; i++) {
        tick(TICKS_PER_SECOND * 2 / 5);
        tap(PAD_A);
        CHECK(chosen[2] == max_int(0, i - 4));
    }
}

TEST(a_widget_ignores_a_press_meant_for_a_menu_that_was_replaced_without_input) {
    open_screen(1);
    next_screen = 2;
    tick(TICKS_PER_SECOND / 5);
    tap(KEY_ENTER);
    CHECK(chosen[1] + chosen[2] == 0);
    tick(TICKS_PER_SECOND / 2);
    tap(KEY_ENTER);
    CHECK(chosen[2] == 1);
}

// ---- The text field ----

static char field_text[32];
static TextField field;
static int refusal_count;

static void add_text_field(Ui *ui) {
    refusal_count += ui_text_field(ui, &field).paste_error != nullptr;
}

static void open_text_field(const char *text) {
    snprintf(field_text, sizeof field_text, "%s", text);
    field = (TextField){&PLATFORM, "Address", field_text, sizeof field_text};
    refusal_count = 0;
    open_menu(add_text_field);
}

static void tap_with(int modifier, int key) {
    button_set(&input.buttons[modifier], true);
    tap(key);
    set_button(modifier, false);
}

static void tap_ctrl_letter(char letter) {
    input.ctrl_letters[letter - 'A'] = 1;
    tick(1);
}

static void paste(const char *text) {
    write_clipboard(text);
    tap_ctrl_letter('V');
}

static bool field_is(const char *expected) {
    return strcmp(field_text, expected) == 0;
}

TEST(a_text_widget_edits_at_its_caret) {
    open_text_field("acd");
    tap(KEY_HOME);
    tap(KEY_RIGHT);
    type(KEY_B, "b");
    tap(KEY_DELETE);
    CHECK(field_is("abd"));
    tap(KEY_END);
    tap(KEY_LEFT);
    tap(KEY_BACKSPACE);
    CHECK(field_is("ad"));
    snprintf(field_text, sizeof field_text, "xyz"); // A change by the screen resets the caret.
    type(KEY_1, "1");
    CHECK(field_is("xyz1"));
}

TEST(a_text_widget_moves_and_deletes_by_word) {
    open_text_field("192.168.1.20");
    tap_with(KEY_LEFT_CTRL, KEY_BACKSPACE);
    CHECK(field_is("192.168.1."));
    tap_with(KEY_LEFT_CTRL, KEY_LEFT);
    tap_with(KEY_RIGHT_CTRL, KEY_LEFT);
    tap_with(KEY_LEFT_CTRL, KEY_DELETE);
    CHECK(field_is("192.1."));
    tap(KEY_HOME);
    tap_with(KEY_LEFT_CTRL, KEY_RIGHT);
    type(KEY_0, "0");
    CHECK(field_is("192.01."));
}

TEST(a_text_widget_selects_cuts_copies_and_pastes) {
    open_text_field("abcd");
    tap_with(KEY_LEFT_SHIFT, KEY_LEFT);
    tap_with(KEY_RIGHT_SHIFT, KEY_LEFT);
    tap_ctrl_letter('X');
    tap(KEY_HOME);
    tap_with(KEY_LEFT_SHIFT, KEY_INSERT);
    CHECK(field_is("cdab"));
    tap_with(KEY_LEFT_SHIFT, KEY_END);
    tap_ctrl_letter('C');
    tap(KEY_LEFT); // Collapses the selection to its start.
    type(KEY_1, "1");
    CHECK(field_is("cd1ab") && strcmp(clipboard, "ab") == 0);
    tap_ctrl_letter('A');
    tap_ctrl_letter('V');
    CHECK(field_is("ab"));
    tap_ctrl_letter('A');
    tap_with(KEY_LEFT_SHIFT, KEY_DELETE);
    CHECK(field_is(""));
}

TEST(a_text_widget_applies_a_modifier_that_is_released_in_the_same_tick) {
    open_text_field("abcd");
    set_button(KEY_LEFT_SHIFT, true);
    button_set(&input.buttons[KEY_LEFT_SHIFT], false);
    tap(KEY_HOME);
    tap(KEY_DELETE);
    CHECK(field_is(""));
}

TEST(a_text_widget_places_its_caret_by_a_click_and_selects_by_a_drag) {
    open_text_field("abcdef");
    Box box = ui_value_box(widgets.widgets[0].box);
    float left = box.center.x - box.half.x - 1, pitch = GLYPH_ADVANCE * TEXT_NORMAL;
    point((Vec2){left + 2.2f * pitch, box.center.y});
    tap(BUTTON_MOUSE);
    type(KEY_1, "1");
    CHECK(field_is("ab1cdef"));
    set_button(BUTTON_MOUSE, true);
    point((Vec2){left + 4.8f * pitch, box.center.y - 20});
    set_button(BUTTON_MOUSE, false);
    tap(KEY_DELETE);
    CHECK(field_is("abef"));
}

TEST(a_text_widget_pastes_all_of_the_text_or_none) {
    open_text_field("");
    field.letters = "0123456789.";
    field.size = 12;
    paste("127.0.0.1/8");
    paste("192.168.1.200");
    paste("");
    CHECK(field_is("") && refusal_count == 3 && widgets.widgets[0].paste_refused);
    paste(" 10.0.0.12\r\n");
    CHECK(field_is("10.0.0.12") && refusal_count == 3 && !widgets.widgets[0].paste_refused);
}

static bool parse_quoted(const char *pasted, char *text, size_t size) {
    return *pasted == '"' && snprintf(text, size, "%.*s", (int)strlen(pasted) - 2, pasted + 1) > 0;
}

TEST(a_text_widget_takes_a_whole_value_from_its_parser_and_a_comma_as_a_dot) {
    open_text_field("1");
    field.parse_paste = parse_quoted;
    field.comma_is_dot = true;
    paste("27");
    CHECK(field_is("1") && refusal_count == 1);
    paste("\"127.0\"");
    type(KEY_NUM_PERIOD, ",0,1");
    CHECK(field_is("127.0.0.1") && refusal_count == 1);
}

TEST(a_text_widget_keeps_its_caret_visible_under_random_input) {
    static const int KEYS[] = {KEY_LEFT,       KEY_RIGHT,     KEY_HOME,    KEY_END,  KEY_DELETE,
                               KEY_BACKSPACE,  KEY_INSERT,    PAD_A,       PAD_LEFT, PAD_X,
                               KEY_LEFT_SHIFT, KEY_LEFT_CTRL, BUTTON_MOUSE};
    Random random = {1};
    open_text_field("");
    bool has_scrolled = false;
    for (int i = 0; i < 20000; i++) {
        int key = KEYS[random_below(&random, sizeof KEYS / sizeof *KEYS)];
        input.pad_in_use = key >= PAD_UP;
        input.ctrl_letters[random_below(&random, 26)] = 1;
        input_type(&input, random_below(&random, 2) ? "ab." : "");
        pointer = (Vec2){random_between(&random, -70, 70), -4};
        input.mouse_moved = true;
        set_button(key, !is_down(&input, key));
        const Widget *row = &widgets.widgets[0];
        CHECK(strlen(field_text) < sizeof field_text && strstr(field_text, row->detail));
        CHECK(row->selection.caret >= 0 && row->selection.caret <= (int)strlen(row->detail));
        has_scrolled |= widgets.editor.scroll > 0;
    }
    CHECK(has_scrolled);
}
