// Data-driven design: each kind of Pong is a table of parameters for one simulation. Distances are
// in court units, and times in seconds. Replays store the Rules struct, so its layout is fixed.
#pragma once

#include "kit/base.h"

// How a paddle sets the ball's vertical speed, and what `deflection` means for each.
enum {
    RETURN_SPIN,     // Speed for each unit from the paddle's middle.
    RETURN_ANGLE,    // The slope at the paddle's end.
    RETURN_THIRDS,   // The speed that an outer third adds.
    RETURN_SEGMENTS, // The slope that each of eight segments adds, counted from the middle two.
};

typedef struct {
    Vec2 court_half, paddle_half, ball_half;
    float paddle_x;               // From the net to a paddle's centre.
    float thrust;                 // A paddle's acceleration at full push.
    float friction;               // Its deceleration for each unit of velocity.
    float paddle_speed;           // Replaces those two, for a paddle without inertia.
    float serve_speed, max_speed; // The ball's horizontal speed.
    float serve_slope; // The maximum for a serve. A slope is vertical over horizontal speed.
    float speed_factor, speed_step; // A return multiplies by the factor and adds the step.
    int32_t step_at[2];             // If set, only these returns of a rally add the step.
    int32_t return_style;
    float deflection;
    float velocity_transfer; // The fraction of the paddle's velocity that the ball gains.
    float max_slope;         // Of a return.
    int32_t serve_ticks;     // The wait before each serve, or 0 if it is served by hand.
    int32_t points;          // To win.
} Rules;

typedef enum { RULES_SPIN, RULES_SERVE, RULES_BOARD, RULES_1972, RULE_SET_COUNT } RuleSet;

extern const Rules RULES[RULE_SET_COUNT];
extern const char *const RULE_NAMES[RULE_SET_COUNT + 1];

// Game speed and paddle size have three steps each, and a variant is one pairing of them.
enum { DEFAULT_STEP = 1, STEP_COUNT = 3, VARIANT_COUNT = STEP_COUNT * STEP_COUNT };
enum { DEFAULT_VARIANT = DEFAULT_STEP * STEP_COUNT + DEFAULT_STEP };
[[nodiscard]] Rules rules_apply_variant(Rules rules, int variant);

// Validates rules from a file: whether every value is in a range that is safe to simulate and draw.
[[nodiscard]] bool rules_are_valid(const Rules *rules);

// How far from the net the ball's centre is when it touches a paddle's face.
static inline float rules_get_contact_x(const Rules *rules) {
    return rules->paddle_x - rules->paddle_half.x - rules->ball_half.x;
}

// The maximum vertical distance between the centres of a paddle and a ball that it hits.
static inline float rules_get_reach(const Rules *rules) {
    return rules->paddle_half.y + rules->ball_half.y;
}

// How far from the middle the ball's centre is when it touches a wall.
static inline float rules_get_contact_y(const Rules *rules) {
    return rules->court_half.y - rules->ball_half.y;
}
