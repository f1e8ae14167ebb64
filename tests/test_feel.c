// How the paddles answer a person, and what is seen of a near miss.
#include "play.h"
#include "pong_tests.h"

static float get_own_height(void) {
    return get_pong_game()->local.pong.match.paddles[LEFT].position.y;
}

TEST(a_short_mouse_move_is_nine_tenths_done_in_120_ms_and_does_not_overshoot) {
    start("--play pong --rules spin");
    play("size 1280 720; mouse 600 360; wait 0.1; mouse 640 360; wait 0.3");
    float from = get_own_height();
    play("mouse 640 310; wait 0.12 240");
    float early = get_own_height() - from;
    float furthest = 0;
    for (int i = 0; i < 40; i++) {
        play("wait 0.01 100");
        furthest = fmaxf(furthest, get_own_height() - from);
    }
    float whole = get_own_height() - from;
    CHECK(whole > 6 && early >= 0.9f * whole && furthest < 1.03f * whole);
}

TEST(a_tap_moves_a_1972_paddle_a_quarter_of_its_length_and_a_held_key_has_full_speed) {
    const Rules *rules = &RULES[RULES_1972];
    start("--play pong --rules 1972");
    play("down w; wait 0.05 240; up w; wait 0.1");
    CHECK(get_own_height() > 2 && get_own_height() <= rules->paddle_half.y / 2);
    const Body *paddle = &get_pong_game()->local.pong.match.paddles[LEFT];
    play("down w; wait 0.09 240");
    CHECK(paddle->velocity.y == rules->paddle_speed);
    play("up w; down s; wait 0.02 240"); // Turning back starts slowly too.
    CHECK(paddle->velocity.y == -rules->paddle_speed / 4);
}

static bool overlap(const Rules *rules, Vec2 ball, Vec2 paddle) {
    Vec2 half = {rules->ball_half.x * 0.98f, rules->ball_half.y * 0.98f};
    return boxes_overlap((Box){ball, half}, (Box){paddle, rules->paddle_half});
}

RULES_TEST(the_ball_is_never_seen_inside_a_paddle_nor_either_inside_a_wall) {
    int hidden = 0;
    for (uint64_t seed = 0; seed < 90; seed++) {
        Rules varied = rules_apply_variant(*rules, (int)seed % VARIANT_COUNT);
        Match match;
        match_start(&match, &varied, seed);
        Random random = {seed};
        Command commands[SIDE_COUNT] = {0};
        for (int tick = 0; tick < 40 * TICKS_PER_SECOND && !match_is_over(&match); tick++) {
            int side = match.ball.position.x < 0 ? LEFT : RIGHT;
            if (random_below(&random, 20) == 0) { // Lunges at the ball, and often past it.
                float gap = match.ball.position.y - match.paddles[side].position.y;
                commands[side] = (Command){(int8_t)(sign_of(gap) * FULL_PUSH), true};
            }
            match_tick(&match, commands);
            side = match.ball.position.x < 0 ? LEFT : RIGHT;
            hidden += overlap(&varied, match.ball.position, match.paddles[side].position);
            RenderPositions positions =
                effects_get_render_positions(&match, random_between(&random, 0, 1));
            float wall = varied.court_half.y * 1.001f;
            CHECK(!overlap(&varied, positions.ball, positions.paddles[side]));
            CHECK(fabsf(positions.ball.y) + varied.ball_half.y <= wall &&
                  fabsf(positions.paddles[side].y) + varied.paddle_half.y <= wall);
            positions = effects_get_render_positions(&match, 1);
            CHECK(fabsf(positions.ball.x) > rules_get_contact_x(rules) ||
                  near(positions.paddles[side].y, match.paddles[side].position.y, wall / 1000));
        }
    }
    CHECK(hidden > 100);
}

RULES_TEST(game_speed_changes_the_pace_of_a_shot_and_not_its_path) {
    Vec2 after[STEP_COUNT];
    for (int step = 0; step < STEP_COUNT; step++) {
        Rules varied = rules_apply_variant(*rules, step * STEP_COUNT + DEFAULT_STEP);
        Match match =
            shot_at(&varied, rules->paddle_half.y * 0.6f, (Vec2){varied.serve_speed, 0}, 0.5f);
        tick_idle(&match);
        after[step] = match.ball.velocity;
        CHECK(rules_are_valid(&varied) && match.events.returned);
    }
    CHECK(near(after[0].x / after[1].x, 0.75f, 0.001f) &&
          near(after[0].y / after[1].y, 0.75f, 0.001f));
    CHECK(near(after[2].x / after[1].x, 1.25f, 0.001f) &&
          near(after[2].y / after[1].y, 1.25f, 0.001f));
}
