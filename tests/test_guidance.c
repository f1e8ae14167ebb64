// What the screens tell a player who has read no manual, and what they guard against.
#include "play.h"

#include <string.h>

TEST(good_news_is_brief_and_goes_with_its_screen_but_a_fault_stays_to_be_read) {
    for (int glad = 0; glad < 2; glad++) {
        start("");
        notify(&get_test_app()->kit->notice, "News.");
        get_test_app()->kit->notice.glad = glad;
        play("wait 2 10");
        CHECK(state_has("News."));
        play("wait 2 10");
        CHECK(state_has("News.") == !glad);

        notify(&get_test_app()->kit->notice, "More.");
        CHECK(!get_test_app()->kit->notice.glad);
        get_test_app()->kit->notice.glad = glad;
        choose("Options");
        play("tap escape; wait 1 10");
        CHECK(state_has("More.") == !glad);
        play("wait 2.1 10");
        CHECK(!state_has("More."));
    }
}

TEST(keeping_a_replay_leaves_its_clock_in_sight) {
    empty_data_folder();
    start(WITH_DATA "tests/replays/spin.replay");
    play("tap k");
    CHECK(widget("Kept") && count_files("kept-") == 1 && !state_has("notice="));
}

TEST(a_replay_that_is_kept_twice_is_listed_once) {
    empty_data_folder();
    const char *const flags[] = {WITH_DATA "tests/replays/spin.replay",
                                 WITH_DATA "tests/replays/board.replay"};
    for (int i = 0; i < 4; i++) {
        start(flags[i % 2]);
        play("tap k");
        CHECK(widget("Kept") && count_files("kept-") == (i == 0 ? 1 : 2));
    }
}

// How many rows of pixels the letters in a key's cap take up, at 1280x720.
static int label_height(const char *caption) {
    Box row = widget(caption)->box;
    Canvas canvas = canvas_fit(&game.frame, NULL, VIEW_SIZE);
    int left = (int)(canvas.origin.x + (row.center.x - row.half.x) * canvas.scale);
    int middle = (int)(canvas.origin.y - row.center.y * canvas.scale);
    int height = 0;
    for (int y = middle - 20; y < middle + 20; y++) {
        bool inked = false;
        for (int x = left; x < left + 70; x++) {
            inked |= game.frame.pixels[y * game.frame.width + x] == COLOR_HINT;
        }
        height += inked;
    }
    return height;
}

TEST(a_key_with_a_long_name_is_written_as_large_as_the_rest) {
    start("--size 1280x720 tests/replays/spin.replay");
    play("wait 0.1");
    CHECK(label_height("Next point") == 3 * GLYPH_HEIGHT);
    CHECK(label_height("Back 5 s") == 3 * GLYPH_HEIGHT);
    CHECK(label_height("Slower") == 3 * GLYPH_HEIGHT);
}

static bool shows_key(const char *label, const char *caption) {
    return widget(caption) && strcmp(widget(caption)->detail, label) == 0;
}

TEST(the_hints_name_the_control_that_is_needed) {
    start("--rules serve");
    choose("Match setup");
    CHECK(shows_key("Enter", "Choose") && !widget("Set"));
    focus_on("Rules");
    CHECK(shows_key("Right", "Set") && shows_key("Down", "Move") && !widget("Choose"));
    choose("Start");
    CHECK(shows_key("Click", "Serve"));

    start("");
    choose("Four in a Row");
    choose("Puzzles");
    CHECK(shows_key("Arrows", "Move"));
    play("pad right");
    CHECK(shows_key("Stick", "Move"));
}

TEST(survival_says_its_aim_and_is_scored_in_returns_wherever_it_is_shown) {
    empty_data_folder();
    start(WITH_DATA);
    choose("Ladder & more");
    choose("Survival");
    CHECK(widget("Keep the ball in play"));
    for (int i = 0; i < 100 && get_pong_game()->local.pong.match.longest_rally == 0; i++) {
        play("wait 0.1");
    }
    play("tap escape");
    CHECK(widget("Hits: 1"));
    play("tap escape; down w; wait 20 10; up w");
    choose("Main menu");
    choose("Ladder & more");
    choose("Replays");
    play("wait 0.1");
    CHECK(find_widget_containing("Machine    Board 1  "));
}

TEST(restart_asks_first_and_the_question_names_the_match_and_starts_on_keeping_it) {
    start("--play pong --rules board --p2 hard");
    play("down w; wait 12 10; up w; tap escape");
    int points = get_pong_game()->local.pong.match.scores[RIGHT];
    choose("Restart");
    CHECK(state_has("screen=abandon") && widget("Board") && widget("Computer: Hard"));
    play("tap escape");
    CHECK(state_has("screen=pause") && widget("Restart")->focused);
    play("tap enter; tap enter");
    CHECK(state_has("screen=play") && points > 0 &&
          get_pong_game()->local.pong.match.scores[RIGHT] == points);

    start("");
    choose("Ladder & more");
    choose("Ladder");
    play("tap enter; tap escape");
    choose("Restart");
    CHECK(state_has("screen=ready")); // Before the first serve there is nothing to lose.
    play("wait 2 10; tap escape");
    choose("Restart");
    CHECK(widget("Ladder") && widget("You") && widget("The Puppy"));
}

TEST(the_title_says_what_its_rows_lead_to) {
    start("--play pong --p1 easy --p2 easy");
    play("wait 2 10; tap escape");
    choose("Main menu");
    CHECK(widget("Continue Pong") && !widget("Survival, records and replays"));
    focus_on("Ladder & more");
    CHECK(widget("Survival, records and replays"));
    choose("Four in a Row");
    choose("New game");
    play("tap 4; wait 2 10; tap escape; tap escape");
    CHECK(widget("Continue Four") && !widget("Continue Pong"));
}

TEST(a_rally_of_a_few_returns_is_recorded_but_not_praised) {
    for (int rally = 4; rally <= 5; rally++) {
        start("--play pong --p2 hard");
        get_pong_game()->local.pong.match.longest_rally = rally;
        get_pong_game()->local.pong.match.rules.points = 1;
        play("down w; wait 20 10");
        CHECK(get_app_state()->records.longest_rally == rally);
        CHECK(widget(rally == 5 ? "New record rally!" : "Longest rally"));
    }
}

TEST(the_ladder_offers_a_choice_of_opponent_only_when_there_is_one) {
    start("");
    choose("Ladder & more");
    choose("Ladder");
    CHECK(widget("Rival")->disabled);
    get_app_state()->records.variants[0].highest_rung = 1;
    CHECK(!widget("Rival")->disabled);
}

TEST(the_way_back_from_a_puzzle_ends_on_the_row_that_led_to_it) {
    start("");
    choose("Four in a Row");
    choose("Puzzles");
    play("tap enter; wait 0.1; tap escape; tap escape");
    CHECK(state_has("screen=four-setup") && widget("Puzzles")->focused);
}
