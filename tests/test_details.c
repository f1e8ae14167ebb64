// Small things that a player would notice, and that a match played from end to end does not show.
#include "four/four_ai.h"
#include "play.h"
#include "pong/court.h"
#include "pong/court_theme.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Of the note that a menu makes.
static int peak_at_volume(int volume) {
    enum { COUNT = SAMPLES_PER_SECOND / 20 };
    static Sample samples[COUNT];
    start("");
    get_app_state()->settings.volume = volume;
    play("wait 0.1; tap down");
    game_mix(&game.platform, samples, COUNT);
    int peak = 0;
    for (int i = 0; i < COUNT; i++) {
        peak = max_int(peak, abs(samples[i].left));
    }
    return peak;
}

TEST(each_step_of_the_volume_is_louder_and_the_lowest_is_very_quiet) {
    for (int volume = 1; volume <= MAX_VOLUME; volume++) {
        CHECK(peak_at_volume(volume) > peak_at_volume(volume - 1));
    }
    CHECK(peak_at_volume(1) < peak_at_volume(MAX_VOLUME) / 50);
}

// The row of pixels that the middle of the left paddle is drawn in, or -1.
static int drawn_paddle_row(void) {
    const Pong *pong = &get_pong_game()->local.pong;
    Canvas canvas = canvas_fit(&game.frame, NULL, get_test_app()->kit->view_size);
    float scale = canvas.scale * court_get_scale(pong, app_is_portrait(get_test_app())).x;
    int x = (int)(canvas.origin.x - pong->match.rules.paddle_x * scale);
    int sum = 0, count = 0;
    for (int y = game.frame.height / 5; y < game.frame.height * 4 / 5; y++) { // Clear of the text.
        if (game.frame.pixels[y * game.frame.width + x] ==
            COURT_THEMES[pong->rule_set].paddles[LEFT]) {
            sum += y;
            count++;
        }
    }
    return count > 0 ? sum / count : -1;
}

TEST(the_paddle_is_drawn_level_with_the_mouse_on_every_court_in_either_shape_of_window) {
    for (int i = 0; i < 2 * RULE_SET_COUNT; i++) {
        char flags[64];
        snprintf(flags, sizeof flags, "--play pong --rules %s --size %s", RULE_NAMES[i / 2],
                 i % 2 ? "480x560" : "840x560");
        CHECK(start(flags));
        play("mouse 100 330; wait 0.8 10");
        CHECK(abs(drawn_paddle_row() - 330) <= 2);
    }
}

TEST(a_menu_slides_in_but_the_first_serve_does_not) {
    start("");
    choose("Play Pong");
    CHECK(state_has("screen=ready") && get_test_app()->kit->transition > 0);
    for (int i = 0; i < 3 * TICKS_PER_SECOND && state_has("screen=ready"); i++) {
        play("wait 0.004");
    }
    CHECK(state_has("screen=play") && get_test_app()->kit->transition == 0);
}

TEST(a_match_between_computers_sets_no_record) {
    start("--play pong --p1 hard --p2 hard");
    play("wait 10 10");
    CHECK(get_pong_game()->local.pong.match.longest_rally > 0);
    CHECK(memcmp(&get_app_state()->records, &(Records){0}, sizeof(Records)) == 0);
}

TEST(a_continued_match_counts_for_the_speed_and_size_that_it_began_with) {
    const char settings[] = "game_speed = slow\npaddle_size = large\n";
    empty_data_folder();
    put_file(DATA_FOLDER "/settings.ini", settings, strlen(settings));
    start(WITH_DATA "--play pong --p2 hard --rules board");
    int variant = pong_get_variant(&get_pong_game()->settings);
    play("wait 2.5 10");
    CHECK(variant != DEFAULT_VARIANT && game_stop(&game.platform));
    remove(DATA_FOLDER "/settings.ini");
    start(WITH_DATA "--continue");
    play("down w; wait 90 10");
    CHECK(state_has("screen=over"));
    CHECK(get_app_state()->records.variants[variant].levels[RULES_BOARD][2].losses == 1);
}

TEST(the_window_is_remembered_but_not_a_size_from_a_flag) {
    empty_data_folder();
    start(WITH_DATA);
    game.platform.width = game.platform.height = 0; // As without the --size that `start` adds.
    game.platform.placement = (WindowPlacement){10, 20, 800, 600};
    CHECK(game_stop(&game.platform));
    start(WITH_DATA "--size 320x180");
    game.platform.placement = (WindowPlacement){30, 40, 320, 180};
    CHECK(game_stop(&game.platform));
    start(WITH_DATA);
    CHECK(game.platform.placement.x == 10 && game.platform.placement.width == 800);
}

TEST(a_win_that_is_undone_and_played_again_counts_once_for_either_colour) {
    for (int side = 0; side < 2; side++) {
        start(side ? "--p2 human --moves 7112233" : "--p2 human --moves 112233");
        play("tap 4; wait 2 10; tap u; tap 4; wait 2 10");
        CHECK(get_four_game()->local.seats.wins[side] == 1 &&
              get_four_game()->local.seats.wins[1 - side] == 0);
    }
}

// These wins are further off than it looks. It finds them by what it knows of odd and even rows.
TEST(hard_plays_for_the_rows_that_its_colour_gets_in_the_end) {
    static Solver solver;
    const char *const games[] = {"4244725615272722", "33243161311426446633", "46774353344355545",
                                 "3411223633126575265"};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        Board board = {0};
        CHECK(board_parse(&board, games[i], NULL, 0));
        int column = four_ai_choose_column(&board, PLAYER_HARD, &(Random){i}, NULL, NULL);
        CHECK(four_ai_score_column(&board, column, &solver, NULL) > 0);
    }
}

TEST(the_same_board_with_another_kind_of_search_is_a_new_query) {
    start("");
    App *app = get_test_app();
    SearchJob *search = four_get_search(app);
    CHECK(search_poll(search, app->kit, (SearchQuery){SEARCH_MOVE, .level = PLAYER_EASY},
                      &(Random){}));
    CHECK(search->column != NO_RESULT && search->score == NO_RESULT);
    CHECK(search_poll(search, app->kit, (SearchQuery){SEARCH_BEST}, &(Random){}));
    CHECK(search->column == BOARD_COLUMNS / 2 && search->score > 0);
}

TEST(a_shot_is_a_bmp_file_of_the_picture_the_right_way_up) {
    enum { WIDTH = 96, HEIGHT = 54 };
    empty_data_folder();
    put_file(DATA_FOLDER "/shot.bmp", "", 0); // So that there is a folder.
    start("");
    play("wait 0.1; shot " DATA_FOLDER "/shot.bmp");
    const char *file = file_text(DATA_FOLDER "/shot.bmp");
    struct {
        int32_t file_size, unused, pixels_at, info_size, width, height;
    } header;
    memcpy(&header, file + 2, sizeof header);
    CHECK(memcmp(file, "BM", 2) == 0 && header.file_size == header.pixels_at + 4 * WIDTH * HEIGHT);
    CHECK(header.width == WIDTH && header.height == -HEIGHT); // Negative puts the top row first.
    CHECK(memcmp(file + header.pixels_at, game.frame.pixels, sizeof(uint32_t[HEIGHT][WIDTH])) == 0);
}
