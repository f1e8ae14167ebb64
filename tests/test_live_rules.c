// What the live build does to a match when the code is reloaded.
#include "live.h"
#include "play.h"

TEST(a_reload_keeps_the_speed_the_size_and_the_challenge_of_a_match) {
    const int challenges[] = {NO_CHALLENGE, 1, SURVIVAL};
    for (size_t i = 0; i < sizeof challenges / sizeof *challenges; i++) {
        start("");
        PongGame *pong = get_pong_game();
        pong->settings.speed = pong->settings.paddle_size = 0;
        pong_start_match(get_test_app(), challenges[i]);
        Rules *rules = &pong->local.pong.match.rules;
        const Rules before = *rules;
        game_refresh(&game.platform);
        CHECK(!pong->local.is_replay_cut_short);
        rules->serve_speed = 1; // As if the previous code had this value.
        game_refresh(&game.platform);
        CHECK(pong->local.is_replay_cut_short && rules->serve_speed == before.serve_speed);
        CHECK(rules->paddle_half.y == before.paddle_half.y && rules->max_speed == before.max_speed);
    }
}
