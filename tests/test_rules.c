// Pins each rule set: its sizes, and how it moves, serves, returns and ends.
#include "pong_tests.h"

static Vec2 after_return(RuleSet set, float offset, Vec2 velocity, int earlier_returns) {
    Match match = shot_at(&RULES[set], offset, velocity, 0);
    match.rally = earlier_returns;
    tick_idle(&match);
    return match.ball.velocity;
}

static bool is(Vec2 vector, float x, float y) {
    return near(vector.x, x, 0.001f) && near(vector.y, y, 0.001f);
}

TEST(each_rule_set_has_its_sizes) {
    const float sizes[RULE_SET_COUNT][7] = {
        // Court, paddle, ball, from the edge to a paddle's back, points.
        {170, 90, 5, 24, 2, 2.5f, 11},
        {1580, 880, 10, 50, 20, 20, 3},
        {13, 10, 0.5f, 3, 0.5f, 0.25f, 7},
        {320, 240, 4, 24, 4, 23, 11},
    };
    for (int set = 0; set < RULE_SET_COUNT; set++) {
        const Rules *rules = &RULES[set];
        const float *size = sizes[set];
        CHECK(is(rules->court_half, size[0] / 2, size[1] / 2) &&
              is(rules->paddle_half, size[2] / 2, size[3] / 2));
        CHECK(is(rules->ball_half, size[4] / 2, size[4] / 2) && rules->points == (int)size[6]);
        CHECK(rules->court_half.x - rules->paddle_x - rules->paddle_half.x == size[5]);
    }
}

TEST(weightless_paddles_start_and_stop_at_once) {
    const float speeds[] = {[RULES_SERVE] = 400, [RULES_BOARD] = 18, [RULES_1972] = 260};
    for (int set = RULES_SERVE; set < RULE_SET_COUNT; set++) {
        Match match;
        match_start(&match, &RULES[set], 1);
        match_tick(&match, (Command[SIDE_COUNT]){{.push = FULL_PUSH}});
        tick_idle(&match);
        CHECK(near(match.paddles[LEFT].position.y, speeds[set] * TICK_SECONDS, 1e-5f));
    }
}

TEST(timed_serves_leave_the_middle_on_time) {
    const struct {
        RuleSet set;
        int ticks;
        float speed;
        bool level;
    } serves[] = {
        {RULES_SPIN, 360, 130, false}, {RULES_BOARD, 480, 6, true}, {RULES_1972, 408, 110, false}};
    for (int i = 0; i < 3; i++) {
        Match match;
        match_start(&match, &RULES[serves[i].set], 1);
        int ticks = 0;
        for (; match.serving; ticks++) {
            tick_idle(&match);
        }
        CHECK(ticks == serves[i].ticks && is(match.ball.position, 0, 0));
        CHECK(match.ball.velocity.x == -serves[i].speed &&
              (match.ball.velocity.y == 0) == serves[i].level);
    }
}

TEST(the_loser_holds_the_ball_until_they_serve) {
    Match match = shot_at(&RULES[RULES_SERVE], 300, (Vec2){400, 0}, 0);
    for (int tick = 0; tick < 2400; tick++) {
        match_tick(&match, (Command[SIDE_COUNT]){{.serve = true}, {.push = -FULL_PUSH}});
    }
    CHECK(match.serving && match.scores[LEFT] == 1 && is(match.ball.position, 750, -415));
    match_tick(&match, (Command[SIDE_COUNT]){[RIGHT].serve = true});
    CHECK(!match.serving && is(match.ball.velocity, -400, 0));
}

TEST(serve_returns_by_thirds) {
    CHECK(is(after_return(RULES_SERVE, 8, (Vec2){400, 0}, 0), -460, 0));
    CHECK(is(after_return(RULES_SERVE, -8, (Vec2){400, 100}, 0), -460, 160));
    CHECK(is(after_return(RULES_SERVE, 9, (Vec2){400, 0}, 0), -460, 260));
    CHECK(is(after_return(RULES_SERVE, -9, (Vec2){-400, 100}, 0), 460, -160));
}

TEST(board_returns_at_an_angle) {
    CHECK(is(after_return(RULES_BOARD, 0, (Vec2){6, 3}, 0), -6.36f, 0));
    CHECK(is(after_return(RULES_BOARD, -0.875f, (Vec2){6, 3}, 0), -6.36f, -6.36f * 0.6f));
}

TEST(the_1972_paddle_has_eight_segments_and_the_ball_three_speeds) {
    const float steps[] = {-3, -2, -1, 0, 0, 1, 2, 3};
    for (int segment = 0; segment < 8; segment++) {
        float offset = (float)segment * 3 - 10.5f;
        CHECK(is(after_return(RULES_1972, offset, (Vec2){110, 50}, 0), -110,
                 steps[segment] * 110 / 3));
    }
    float speed = 110;
    for (int hit = 1; hit < 20; hit++) {
        speed = -after_return(RULES_1972, 0, (Vec2){speed, 0}, hit - 1).x;
        CHECK(speed == (hit < 4 ? 110 : hit < 12 ? 165 : 220));
    }
}

RULES_TEST(a_match_stops_at_its_points) {
    Match match;
    match_start(&match, rules, 1);
    for (int tick = 0; tick < 600 * TICKS_PER_SECOND; tick++) {
        match_tick(&match, (Command[SIDE_COUNT]){{FULL_PUSH, true}, {-FULL_PUSH, true}});
    }
    CHECK(max_int(match.scores[LEFT], match.scores[RIGHT]) == rules->points);
    CHECK(min_int(match.scores[LEFT], match.scores[RIGHT]) < rules->points);
}
