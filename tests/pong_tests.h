// What the tests of Pong's rules share.
#pragma once

#include "check.h"
#include "pong/match.h"

// A test that must hold whatever the rules.
#define RULES_TEST(name)                                                                           \
    static void name##_under(const Rules *rules);                                                  \
    TEST(name) {                                                                                   \
        for (int set = 0; set < RULE_SET_COUNT; set++) {                                           \
            name##_under(&RULES[set]);                                                             \
        }                                                                                          \
    }                                                                                              \
    static void name##_under(const Rules *rules)

static inline void tick_idle(Match *match) {
    match_tick(match, (Command[SIDE_COUNT]){{0}});
}

static inline bool near(float a, float b, float tolerance) {
    return fabsf(a - b) <= tolerance;
}

// A match with the ball in flight, `ticks` away from the line of a paddle's face at height y.
static inline Match shot_at(const Rules *rules, float y, Vec2 velocity, float ticks) {
    Match match;
    match_start(&match, rules, 1);
    float x = sign_of(velocity.x) * rules_get_contact_x(rules);
    float seconds = ticks * TICK_SECONDS;
    match.ball = body_at(x - velocity.x * seconds, y - velocity.y * seconds);
    match.ball.velocity = velocity;
    match.serving = false;
    return match;
}
