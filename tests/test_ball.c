#include "pong_tests.h"

static bool comes_back(const Rules *rules, float offset, float velocity, float ticks) {
    Match match = shot_at(rules, offset, (Vec2){velocity, 0}, ticks);
    tick_idle(&match);
    tick_idle(&match);
    return match.ball.velocity.x * velocity < 0 &&
           fabsf(match.ball.position.x) <= rules_get_contact_x(rules);
}

RULES_TEST(no_ball_passes_through_a_still_paddle) {
    const float speeds[] = {rules->max_speed, -rules->max_speed, 20 * rules->max_speed};
    for (int speed = 0; speed < 3; speed++) {
        for (int i = 0; i < 1000; i++) {
            float offset = rules_get_reach(rules) * ((float)i / 499.5f - 1);
            CHECK(comes_back(rules, offset, speeds[speed], (float)(i % 11) / 10));
        }
    }
}

RULES_TEST(both_ends_of_a_paddle_reach_equally_far) {
    for (int end = -1; end <= 1; end += 2) {
        CHECK(comes_back(rules, (float)end * rules_get_reach(rules) * 0.999f, rules->max_speed, 1));
        CHECK(
            !comes_back(rules, (float)end * rules_get_reach(rules) * 1.001f, rules->max_speed, 1));
    }
}

// The height at which the ball reaches the face's line, found in tiny steps of doubles.
static double height_by_tiny_steps(const Match *match, double *rise) {
    const double step = TICK_SECONDS / 4000.0;
    double x = match->ball.position.x;
    double y = match->ball.position.y;
    *rise = match->ball.velocity.y;
    while (x < rules_get_contact_x(&match->rules)) {
        x += match->ball.velocity.x * step;
        y += *rise * step;
        *rise = y > rules_get_contact_y(&match->rules) ? -fabs(*rise) : *rise;
    }
    return y;
}

RULES_TEST(a_corner_shot_takes_its_contacts_in_time_order) {
    Random random = {2};
    float wall = rules_get_contact_y(rules);
    Vec2 velocity = {rules->max_speed, rules->max_speed * rules->max_slope};
    float climb = velocity.y * TICK_SECONDS;
    for (int i = 0; i < 300; i++) {
        // Were there no wall, it would arrive at up to half a tick's climb inside it.
        float ticks = random_between(&random, 0.55f, 0.95f);
        float y = wall + climb * random_between(&random, -0.5f, 0.5f);
        Match match = shot_at(rules, y, velocity, ticks);
        match.paddles[RIGHT].position.y = rules->court_half.y - rules->paddle_half.y;

        // The same return, from a ball put right on the face.
        double rise = 0;
        float height = fminf((float)height_by_tiny_steps(&match, &rise), wall);
        Match reference = shot_at(rules, height, (Vec2){velocity.x, (float)rise}, 0);
        reference.paddles[RIGHT] = match.paddles[RIGHT];
        tick_idle(&reference);
        float first_rise = fabsf(reference.ball.velocity.y);
        float free_y = height + first_rise * (1 - ticks) * TICK_SECONDS;

        tick_idle(&match);
        CHECK(near(match.ball.velocity.x, reference.ball.velocity.x, 0.001f));
        CHECK(near(fabsf(match.ball.velocity.y), first_rise, velocity.y / 500));
        // The upper end sends it up, unless the rules keep some of a downward flight.
        float down_y = height - (free_y - height);
        CHECK(near(match.ball.position.y, wall - fabsf(wall - free_y), climb / 100) ||
              (rise < 0 && near(match.ball.position.y, down_y, climb / 100)));
    }
}

RULES_TEST(a_ball_behind_the_face_is_hit_once_at_most_and_goes_out) {
    Random random = {3};
    int glances = 0;
    for (int i = 0; i < 2000; i++) {
        float wall = rules_get_contact_y(rules);
        Vec2 velocity = {rules->serve_speed, rules->serve_speed * random_between(&random, -1, 1)};
        Match match = shot_at(rules, random_between(&random, -wall, wall) * 0.98f, velocity, -0.5f);
        float limit = rules->court_half.y - rules->paddle_half.y;
        match.paddles[RIGHT].position.y = random_between(&random, -limit, limit);
        int8_t push =
            match.ball.position.y > match.paddles[RIGHT].position.y ? FULL_PUSH : -FULL_PUSH;
        int hits = 0;
        for (int tick = 0; CHECK(tick < 2 * TICKS_PER_SECOND); tick++) {
            Body before = match.ball;
            match_tick(&match, (Command[SIDE_COUNT]){[RIGHT].push = push});
            if (match.serving) {
                break;
            }
            bool at_wall =
                fabsf(before.position.y + before.velocity.y * TICK_SECONDS) >= wall * 0.999f;
            hits += match.ball.velocity.y != before.velocity.y && !at_wall;
            CHECK(match.ball.velocity.x > 0 && fabsf(match.ball.position.y) <= wall * 1.0001f);
        }
        CHECK(hits <= 1);
        glances += hits;
    }
    CHECK(glances > 0);
}

RULES_TEST(a_shallow_shot_leaves_the_wall) {
    Match match = shot_at(rules, 0, (Vec2){rules->serve_speed, rules->serve_speed / 500}, 100);
    match.ball.position.y = rules_get_contact_y(rules);
    for (int tick = 0; tick < 90; tick++) {
        float before = match.ball.position.y;
        tick_idle(&match);
        CHECK(match.ball.position.y < before);
    }
}

RULES_TEST(a_rally_between_still_paddles_ends) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        Match match = shot_at(rules, 0, (Vec2){rules->serve_speed, 0}, 10);
        match.random.state = seed;
        for (int tick = 0; !match.serving && CHECK(tick < 90 * TICKS_PER_SECOND); tick++) {
            tick_idle(&match);
        }
    }
}

RULES_TEST(random_play_keeps_within_the_limits) {
    Random random = {4};
    Match match;
    match_start(&match, rules, 4);
    Command commands[SIDE_COUNT] = {{0}};
    for (int tick = 0; tick < 100000; tick++) {
        if (tick % 20 == 0) {
            commands[random_next(&random) % 2].push =
                (int8_t)random_between(&random, -FULL_PUSH, FULL_PUSH);
        }
        match_tick(&match, commands);
        match.scores[LEFT] = match.scores[RIGHT] = 0;
        commands[match.loser].serve = true;
        float speed = fabsf(match.ball.velocity.x);
        CHECK(speed <= rules->max_speed &&
              fabsf(match.ball.velocity.y) <= speed * rules->max_slope);
        CHECK(fabsf(match.ball.position.y) <= rules_get_contact_y(rules) * 1.0001f);
        CHECK(fabsf(match.paddles[LEFT].position.y) <= rules->court_half.y - rules->paddle_half.y);
    }
}

TEST(a_spin_paddle_nears_200_glides_and_stops_dead_at_the_wall) {
    Match match = shot_at(&RULES[RULES_SPIN], 0, (Vec2){1, 0}, 1e4f);
    Body *paddle = &match.paddles[LEFT];
    const Command up[SIDE_COUNT] = {{.push = FULL_PUSH}};
    match_tick(&match, up);
    CHECK(near(paddle->position.y, 1000 * TICK_SECONDS * TICK_SECONDS, 1e-6f));
    for (int tick = 1; tick < 24; tick++) {
        match_tick(&match, up);
    }
    CHECK(near(paddle->velocity.y, 200 * (1 - expf(-1)), 2));
    float before = paddle->velocity.y;
    tick_idle(&match);
    CHECK(near(paddle->velocity.y, before * (1 - 10 * TICK_SECONDS), 0.001f));
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        match_tick(&match, up);
    }
    CHECK(paddle->position.y == 33 && paddle->velocity.y == 0);
}

TEST(a_spin_return_comes_from_the_offset_and_the_paddles_speed) {
    Match match = shot_at(&RULES[RULES_SPIN], 5, (Vec2){130, -40}, 0);
    match.paddles[RIGHT].velocity.y = 80;
    tick_idle(&match);
    const Body *paddle = &match.paddles[RIGHT];
    CHECK(near(match.ball.velocity.x, -130 * 1.04f, 0.01f));
    CHECK(near(match.ball.velocity.y, 2 * (5 - paddle->position.y) + 0.75f * paddle->velocity.y,
               0.01f));
}
