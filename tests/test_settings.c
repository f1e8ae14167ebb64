// settings.ini: parsing, error messages, and edits that preserve the rest of the file.
#include "kit/keys.h"
#include "storage_tests.h"

#include <sys/stat.h>

#define INI DATA_FOLDER "/settings.ini"

static SettingValues get_values(void) {
    return settings_get_values(get_test_app());
}

// Starts a new game.
static SettingValues parse(const char *text) {
    replace_memory_disk(nullptr);
    memory_disk_put("settings.ini", text, strlen(text));
    CHECK(start_in_memory(""));
    return get_values();
}

static bool has_notice(void) {
    return state_has("notice=");
}

static bool gives_notice(const char *text, const char *expected) {
    parse(text);
    return strcmp(get_test_app()->kit->notice.text, expected) == 0;
}

static bool are_equal(SettingValues a, SettingValues b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static void start_with(const char *text, const char *flags) {
    empty_data_folder();
    put_file(INI, text, strlen(text));
    CHECK(start(flags));
}

// The first released format. This text must go on meaning the same.
static const char VERSION_1[] =
    "# Handmade Pong settings: one name = value on each line.\r\n"
    "volume = 3\r\neffects = off\r\nfullscreen = on\r\n"
    "left_up = A\r\nleft_down = ;\r\nright_up = =\r\nright_down = PageDown\r\n"
    "rules = 1972\r\nleft_player = hard\r\nright_player = human\r\npoints = 5\r\n"
    "longest_rally = 40\r\nwindow_x = -1200\r\nwindow_y = 30\r\nwindow_width = 800\r\n"
    "window_height = 600\r\nwindow_maximized = on\r\n";

TEST(every_setting_survives_being_written_and_read) {
    SettingValues expected = parse(VERSION_1);
    CommonSettings common = get_app_state()->settings;
    PongSettings pong = get_pong_game()->settings;
    CHECK(!has_notice() && common.window.x == -1200 && pong.rule_set == RULES_1972);
    replace_memory_disk(nullptr);
    start_in_memory("");
    get_app_state()->settings = common;
    get_pong_game()->settings = pong;
    close_game();
    CHECK(start_in_memory("") && are_equal(get_values(), expected) && !has_notice());
}

TEST(a_line_as_people_type_it_reads_like_a_clean_one) {
    SettingValues clean =
        parse("volume = 3\nrules = board\nleft_up = PageUp\nleft_down = ;\nright_up = '");
    CHECK(!has_notice() && get_pong_game()->settings.keys[RIGHT].up == key_from_name("'"));
    CHECK(are_equal(clean, parse("volume=3;quiet\nrules = \"board\" # big\nleft_up = Page Up\n"
                                 "left_down = ';'\nright_up = ' # it's handy")) &&
          !has_notice());
}

TEST(a_notice_says_which_value_is_used) {
    CHECK(gives_notice("volume = 3\n\nvolume = 6",
                       "settings.ini line 1: overruled by line 3, so volume is 6."));
    CHECK(
        gives_notice("volume = 3\nvolume = 99", "settings.ini line 2: bad value, so volume is 3."));
    CHECK(gives_notice("left_up = Up\nleft_down = W",
                       "settings.ini line 1: that key has another job, so left_up is W."));
    CHECK(are_equal(parse("left_up = Up\nleft_down = W"), parse("")));
    CHECK(gives_notice("volume = 3\r\n\r\neffects = off\r\nnonsense\r\n",
                       "settings.ini line 4: expected name = value."));
}

TEST(settings_read_the_same_however_they_were_saved) {
    SettingValues clean = parse("volume = 3\neffects = off\n");
    CHECK(get_app_state()->settings.volume == 3 && !get_app_state()->settings.effects);
    CHECK(are_equal(clean, parse("# old Mac\rvolume = 3\reffects = off\r")));
    CHECK(are_equal(clean, parse("\xEF\xBB\xBF  VOLUME=3 \r\n\r\n\tEffects\t=\tFalse")));
    CHECK(are_equal(clean, parse("\xC2\xA0volume\xC2\xA0=\xC2\xA0"
                                 "3\xC2\xA0\neffects = off")));
    CHECK(are_equal(clean, parse("[pong]\n; quiet\nvolume = 03 # for the night\neffects = 0")));
    char wide[2 * sizeof VERSION_1] = "\xFF\xFE";
    for (size_t i = 0; VERSION_1[i]; i++) {
        wide[2 + 2 * i] = VERSION_1[i];
    }
    SettingValues expected = parse(VERSION_1);
    put_file(INI, wide, sizeof wide);
    CHECK(start(WITH_DATA) && are_equal(get_values(), expected));
}

TEST(a_bad_value_falls_back_alone_and_names_its_line) {
    const char *const bad[] = {"volume = 11",
                               "volume = -1",
                               "volume = 3 4",
                               "volume",
                               "volume = 99999999999999999999",
                               "rules = tennis",
                               "left_up = Enter",
                               "left_up = S",
                               "colour = red"};
    SettingValues expected = parse("effects = off\npoints = 5");
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        char text[128];
        snprintf(text, sizeof text, "effects = off\n\n%s\npoints = 5\n", bad[i]);
        start_with(text, WITH_DATA);
        CHECK(state_has("notice=settings.ini line 3: "));
        CHECK(are_equal(get_values(), expected));
    }
}

TEST(a_change_is_saved_and_a_flag_is_not) {
    SettingValues expected = parse("volume = 4\neffects = off\nlongest_rally = 9");
    start_with("volume = 4\n", WITH_DATA "--mute --rules board");
    put_file(INI, "volume = 4\nlongest_rally = 9\n", 29); // Edited while the game runs.
    toggle_effects();
    start(WITH_DATA);
    CHECK(are_equal(get_values(), expected));
    CHECK(!*file_text(INI ".1.bak"));
}

TEST(a_save_changes_one_value_and_no_other_byte) {
    const char *const texts[][2] = {
        {"# my notes\nEffects=on # quiet\n\nvolume = 3",
         "# my notes\nEffects=off # quiet\n\nvolume = 3"},
        {"  effects = \"ON\";caf\xE9\r\n", "  effects = \"off\";caf\xE9\r\n"},
        {"effects = off\neffects = on\n", "effects = off\neffects = off\n"},
        {"effects\xC2\xA0= on\xC2\xA0#", "effects\xC2\xA0= off\xC2\xA0#"},
        {"effects = ; which?\n", "effects = off; which?\n"},
        {"# effects = on\nvolume = 2\neffe", "# effects = on\nvolume = 2\neffe\neffects = off\n"},
        {"\x89PNG\x1A\x01\x02", "\x89PNG\x1A\x01\x02\r\neffects = off\r\n"}};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        start_with(texts[i][0], WITH_DATA);
        toggle_effects();
        CHECK(strcmp(file_text(INI), texts[i][1]) == 0 && count_files(".bak") == 0);
    }
}

TEST(a_comment_in_any_script_survives_a_save_from_utf16) {
    // The comment's character, U+4E0A, holds the byte of a line end.
    const char wide[] = "\xFF\xFE#\0\x0A\x4E!\0\n\0";
    start_with("", WITH_DATA);
    put_file(INI, wide, sizeof wide - 1);
    CHECK(start(WITH_DATA) && !state_has("notice="));
    toggle_effects();
    CHECK(strcmp(file_text(INI), "\xEF\xBB\xBF#\xE4\xB8\x8A!\neffects = off\n") == 0);
}

TEST(a_file_that_cannot_be_edited_is_set_aside_only_for_a_save) {
    static char huge[70000];
    memset(huge, '\n', sizeof huge - 1);
    const char *const texts[] = {"\xFF\xFE\x01\xD8", huge};
    for (int i = 0; i < 2; i++) {
        start_with(texts[i], WITH_DATA);
        CHECK(state_has(i == 0 ? "not text" : "over 64 KB"));
        put_file(INI ".1.bak", "older", 5);
        CHECK(game_stop(&game.platform) && strcmp(file_text(INI), texts[i]) == 0);
        toggle_effects();
        CHECK(strstr(file_text(INI), "effects = off") && state_has("settings.ini.2.bak"));
        CHECK(strcmp(file_text(INI ".2.bak"), texts[i]) == 0 &&
              strcmp(file_text(INI ".1.bak"), "older") == 0);
    }
}

TEST(a_value_that_is_changed_and_changed_back_is_saved_each_time) {
    start_with("volume = 7\n", WITH_DATA);
    for (int i = 0; i < 2; i++) {
        choose("Options");
        focus_on("Volume");
        play(i == 0 ? "tap right; tap escape" : "tap left; tap escape");
        CHECK(strcmp(file_text(INI), i == 0 ? "volume = 8\n" : "volume = 7\n") == 0);
    }
}

TEST(the_points_that_are_saved_beside_new_rules_are_those_on_the_screen) {
    start_with("rules = serve\npoints = 3\n", WITH_DATA "--rules spin");
    app_push_screen(get_test_app(), &SETUP_SCREEN);
    focus_on("Rules");
    play("tap left; tap escape");
    CHECK(strcmp(file_text(INI), "rules = 1972\npoints = 11\n") == 0);
}

TEST(a_save_that_fails_is_shown_and_play_goes_on) {
    start_with("", "--data " INI);
    toggle_effects();
    CHECK(state_has("notice=settings.ini was not saved"));
    pong_start_match(get_test_app(), NO_CHALLENGE);
    play("wait 2");
    CHECK(state_has("screen=play") && !game_stop(&game.platform));
}

TEST(a_file_of_zeros_as_a_power_cut_leaves_is_set_aside_for_a_save) {
    start_with("", WITH_DATA);
    put_file(INI, (char[400]){0}, 400);
    CHECK(start(WITH_DATA) && state_has("not text"));
    toggle_effects();
    CHECK(start(WITH_DATA) && !get_app_state()->settings.effects && count_files(".bak") == 1);
}

TEST(utf16_without_a_byte_order_mark_gets_an_error_and_is_left_untouched) {
    const char texts[][20] = {"v\0o\0l\0u\0m\0e\0 \0=\0 \0003", "\0v\0o\0l\0u\0m\0e\0 \0=\0003"};
    for (int i = 0; i < 2; i++) {
        empty_data_folder();
        put_file(INI, texts[i], sizeof texts[i]);
        CHECK(start(WITH_DATA) && state_has("was not read") &&
              state_has("UTF-16 without a byte order mark"));
        toggle_effects();
        CHECK(state_has("was not saved") && state_has("UTF-16 without a byte order mark"));
        CHECK(!game_stop(&game.platform) && count_files("settings") == 1 &&
              memcmp(file_text(INI), texts[i], sizeof texts[i]) == 0);
        put_file(INI, "volume = 3\n", 11); // The player follows the advice while the game runs.
        close_game();
        CHECK(strcmp(file_text(INI), "volume = 3\neffects = off\n") == 0);
    }
}

TEST(a_quote_as_a_key_is_not_closed_by_one_in_its_comment) {
    parse("left_up = '\t# it's handy");
    CHECK(get_pong_game()->settings.keys[LEFT].up == key_from_name("'"));
    parse("left_up = '; it's handy");
    CHECK(get_pong_game()->settings.keys[LEFT].up == key_from_name("'") && !has_notice());
}

TEST(a_read_only_file_is_never_copied) {
    start_with("# Mine\nvolume = 3\n", WITH_DATA);
    chmod(INI, 0444);
    for (int run = 0; run < 5; run++) {
        start(WITH_DATA);
        toggle_effects();
        CHECK(state_has("settings.ini was not saved: read-only") && !game_stop(&game.platform));
    }
    chmod(INI, 0644);
    CHECK(count_files("settings") == 1 && strcmp(file_text(INI), "# Mine\nvolume = 3\n") == 0);
}
