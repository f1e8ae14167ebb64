// The ladder as a player meets it: from the title, in a match, and at its end.
#include "kit/hash.h"
#include "play.h"

#include <string.h>

static uint64_t hash_frame(void) {
    play("wait 0.001");
    return hash_memory(0, game.frame.pixels, sizeof(uint32_t[game.frame.height][game.frame.width]));
}

static int count_pixels(Color color) {
    int count = 0;
    for (int i = 0; i < game.frame.width * game.frame.height; i++) {
        count += game.frame.pixels[i] == color;
    }
    return count;
}

TEST(the_first_enter_starts_the_first_rival_and_later_the_next_one) {
    start("");
    CHECK(widget("Rival 1 of 12: The Puppy"));
    play("tap enter");
    CHECK(state_has("screen=ready") && get_pong_game()->local.pong.challenge == 1);
    win_ladder_match(1);
    choose("Main menu");
    choose("Play Pong");
    CHECK(get_pong_game()->local.pong.challenge == 2);

    start("--play pong");
    CHECK(state_has("screen=play") && get_pong_game()->local.pong.challenge == NO_CHALLENGE);
}

TEST(an_active_habit_and_a_point_are_shown_beside_the_rival) {
    start("--size 640x360");
    play("tap enter; wait 0.3");
    CHECK(count_pixels(COLOR_GOLD) == 0);
    Session *session = &get_pong_game()->local;
    session->resume_ticks = RESUME_TICKS; // Freezes the match.
    session->pong.opponents[RIGHT].is_habit_active = true;
    play("wait 0.1");
    CHECK(count_pixels(COLOR_GOLD) > 0);
    play("down w");
    play_until("score=0-1");
    CHECK(session->reaction_ticks > 0 && count_pixels(COLOR_GOLD) > 0);
}

TEST(the_length_of_a_rally_is_shown_from_its_second_return) {
    start("--play pong --size 640x360");
    Session *session = &get_pong_game()->local;
    session->resume_ticks = RESUME_TICKS;
    uint64_t hashes[4];
    for (int rally = 0; rally < 4; rally++) {
        session->pong.match.rally = rally;
        play("wait 0.01");
        hashes[rally] = hash_frame();
    }
    CHECK(hashes[0] == hashes[1] && hashes[1] != hashes[2] && hashes[2] != hashes[3]);
}

TEST(only_the_last_rival_leads_to_the_ending_and_the_win_is_saved_before_it) {
    empty_data_folder();
    start(WITH_DATA);
    win_ladder_match(RUNG_COUNT - 1);
    CHECK(state_has("screen=over") && widget("Next rival"));
    win_ladder_match(RUNG_COUNT);
    CHECK(state_has("screen=ending") && widget("CHAMPION!"));
    play("wait 8 10");
    CHECK(game.platform.is_idle);
    choose("Continue");
    CHECK(state_has("screen=over") && widget("YOU WIN!") && !widget("Next rival"));
    start(WITH_DATA);
    CHECK(widget("Choose a rival"));
    play("tap enter");
    CHECK(state_has("screen=ladder"));
}

TEST(a_result_gives_your_own_points_first) {
    start("--play pong --p1 hard --p2 human --rules serve");
    play("down w");
    for (int i = 0; i < 100 && !state_has("screen=over"); i++) {
        play("tap space; wait 1 10");
    }
    CHECK(state_has("score=3-0") && widget("YOU LOSE") && widget("0 - 3"));
}
