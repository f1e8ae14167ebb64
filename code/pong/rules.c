// Data-driven design: the table of rule sets, with its scaling and its validation.
#include "pong/rules.h"

const char *const RULE_NAMES[] = {"spin", "serve", "board", "1972", nullptr};

// clang-format off
const Rules RULES[] = {
    [RULES_SPIN] = {
        .court_half = {85, 45}, .paddle_half = {2.5f, 12}, .ball_half = {1, 1}, .paddle_x = 80,
        .thrust = 2000, .friction = 10,
        .serve_speed = 130, .max_speed = 330, .serve_slope = 0.35f, .max_slope = 1.2f,
        .return_style = RETURN_SPIN, .deflection = 2, .velocity_transfer = 0.75f, .speed_factor = 1.04f,
        .serve_ticks = TICKS_PER_SECOND * 3 / 2, .points = 11,
    },
    [RULES_SERVE] = {
        .court_half = {790, 440}, .paddle_half = {5, 25}, .ball_half = {10, 10},
        .paddle_x = 765, .paddle_speed = 400,
        .serve_speed = 400, .max_speed = 1300, .max_slope = 1,
        .return_style = RETURN_THIRDS, .deflection = 200, .speed_factor = 1, .speed_step = 60,
        .serve_ticks = 0, .points = 3,
    },
    [RULES_BOARD] = {
        .court_half = {6.5f, 5}, .paddle_half = {0.25f, 1.5f}, .ball_half = {0.25f, 0.25f},
        .paddle_x = 6, .paddle_speed = 18,
        .serve_speed = 6, .max_speed = 18, .max_slope = 1.2f,
        .return_style = RETURN_ANGLE, .deflection = 1.2f, .speed_factor = 1.06f,
        .serve_ticks = TICKS_PER_SECOND * 2, .points = 7,
    },
    [RULES_1972] = {
        .court_half = {160, 120}, .paddle_half = {2, 12}, .ball_half = {2, 2},
        .paddle_x = 135, .paddle_speed = 260,
        .serve_speed = 110, .max_speed = 220, .serve_slope = 0.3f, .max_slope = 1,
        .return_style = RETURN_SEGMENTS, .deflection = 1.0f / 3,
        .speed_factor = 1, .speed_step = 55, .step_at = {4, 12},
        .serve_ticks = TICKS_PER_SECOND * 17 / 10, .points = 11,
    },
};
// clang-format on

static const float SPEED_SCALES[STEP_COUNT] = {0.75f, 1, 1.25f};
static const float SIZE_SCALES[STEP_COUNT] = {0.75f, 1, 1.5f};
constexpr float MAX_RULE_VALUE = 10'000;
enum { MAX_SERVE_TICKS = 60 * TICKS_PER_SECOND };

// Scales time, so that the ball takes the same path at any speed. Acceleration scales by the
// square.
Rules rules_apply_variant(Rules rules, int variant) {
    float speed = SPEED_SCALES[variant / STEP_COUNT];
    rules.paddle_half.y *= SIZE_SCALES[variant % STEP_COUNT];
    rules.thrust *= speed * speed;
    rules.friction *= speed;
    rules.paddle_speed *= speed;
    rules.serve_speed *= speed;
    rules.max_speed *= speed;
    rules.speed_step *= speed;
    bool deflection_is_speed =
        rules.return_style == RETURN_SPIN || rules.return_style == RETURN_THIRDS;
    rules.deflection *= deflection_is_speed ? speed : 1;
    return rules;
}

bool rules_are_valid(const Rules *rules) {
    const float at_least_one[] = {rules->court_half.x,      rules->court_half.y,
                                  rules->speed_factor,      rules->paddle_half.y * 100,
                                  rules->serve_speed * 100, rules->max_speed * 100};
    const float values[] = {
        rules->court_half.x,      rules->court_half.y, rules->paddle_half.x, rules->paddle_half.y,
        rules->ball_half.x,       rules->ball_half.y,  rules->paddle_x,      rules->thrust,
        rules->friction,          rules->paddle_speed, rules->serve_speed,   rules->max_speed,
        rules->serve_slope,       rules->speed_factor, rules->speed_step,    rules->deflection,
        rules->velocity_transfer, rules->max_slope};
    // Written so that a NaN, which fails every comparison, is rejected.
    bool is_valid =
        rules->serve_ticks >= 0 && rules->serve_ticks <= MAX_SERVE_TICKS && rules->points >= 1;
    for (size_t i = 0; i < sizeof at_least_one / sizeof *at_least_one; i++) {
        is_valid &= at_least_one[i] >= 1;
    }
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        is_valid &= values[i] >= 0 && values[i] <= MAX_RULE_VALUE;
    }
    return is_valid;
}
