// Trajectory prediction with a reaction delay: the AI samples the ball at intervals, extrapolates
// the previous sample to its paddle, adds a random error, and steers there.
#include "pong/opponent.h"

enum { SERVE_DELAY_TICKS = TICKS_PER_SECOND, LATE_SERVE_TICKS = 3 * TICKS_PER_SECOND };
enum { HABIT_HOLD_TICKS = TICKS_PER_SECOND * 2 / 5 };
enum { MAX_PREDICTED_BOUNCES = 4 };

typedef struct {
    float sample_seconds; // The reaction delay is between one and two of these.
    float lookahead_seconds;
    float restitution_error; // The maximum error in Opponent.restitution.
    float aim_offset;        // The default for OpponentConfig.aim_offset.
} Difficulty;

static const Difficulty DIFFICULTIES[] = {
    [PLAYER_EASY] = {0.18f, 0.55f, 0.3f, 0},
    [PLAYER_NORMAL] = {0.13f, 1.2f, 0.2f, 0},
    [PLAYER_HARD] = {0.1f, 3, 0.1f, 0.4f},
    [PLAYER_PERFECT] = {0, 3, 0, 0.6f},
};

// The same error is fatal on one court and harmless on another. These make each level as hard to
// beat on all of them, as `./build.sh bench levels` shows.
static const float SPEED_ERRORS[RULE_SET_COUNT][PLAYER_PERFECT + 1] = {
    [RULES_SPIN] = {0, 2.5f, 1.32f, 0.532f},
    [RULES_SERVE] = {0, 4, 1.5f, 0.71f},
    [RULES_BOARD] = {0, 1.12f, 0.55f, 0.25f},
    [RULES_1972] = {0, 2.26f, 1.21f, 0.5f},
};

OpponentConfig opponent_get_config(Player level, RuleSet rule_set) {
    return (OpponentConfig){level, .speed_error = SPEED_ERRORS[rule_set][level],
                            .aim_offset = DIFFICULTIES[level].aim_offset};
}

Opponent opponent_create(OpponentConfig config, uint64_t seed) {
    Opponent opponent = {.config = config, .random = {seed}};
    opponent.restitution =
        1 + DIFFICULTIES[config.level].restitution_error * random_between(&opponent.random, -1, 1);
    return opponent;
}

// Reflects the end `y` of a straight path at each wall that the path crosses.
static float reflect_at_walls(float y, float wall, float restitution) {
    for (int i = 0; i < MAX_PREDICTED_BOUNCES && fabsf(y) > wall; i++) {
        y = sign_of(y) * (wall - (fabsf(y) - wall) * restitution);
    }
    return y;
}

static float predict_target(Opponent *opponent, const Match *match, int side) {
    const Rules *rules = &match->rules;
    const OpponentConfig *config = &opponent->config;
    const Difficulty *level = &DIFFICULTIES[config->level];
    const Body *ball = &opponent->sampled_ball;
    if (ball->velocity.x * get_side_sign(side) <= 0) {
        // Triangular distribution: in a sum of two uniform values, large errors are rare.
        opponent->error = random_between(&opponent->random, -0.5f, 0.5f);
        opponent->error += random_between(&opponent->random, -0.5f, 0.5f);
        return 0;
    }
    float speed = fabsf(ball->velocity.x);
    float arrival_seconds =
        (rules_get_contact_x(rules) - ball->position.x * get_side_sign(side)) / speed;
    float y =
        ball->position.y + ball->velocity.y * clamp(arrival_seconds, 0, level->lookahead_seconds);
    y = reflect_at_walls(y, rules_get_contact_y(rules), opponent->restitution);
    float max_error = config->fixed_error + config->speed_error * speed / rules->serve_speed;
    // An offset towards the player makes the paddle's other half hit the ball, away from them.
    float aim = sign_of(opponent->sampled_player_y - y) * config->aim_offset;
    return y + (aim + opponent->error * max_error) * rules_get_reach(rules);
}

// Returns the target height that the habit substitutes for the predicted height `y`.
static float apply_habit(const Opponent *opponent, const Match *match, int side, float y) {
    const Body *ball = &opponent->sampled_ball;
    Vec2 half = match->rules.court_half;
    float reach = rules_get_reach(&match->rules);
    float own_y = match->paddles[side].position.y;
    float player_y = opponent->sampled_player_y;
    float past_net = ball->position.x * get_side_sign(side);
    bool is_incoming = ball->velocity.x * get_side_sign(side) > 0;
    bool is_near = is_incoming && past_net >= 0;
    bool has_player_moved = fabsf(match->paddles[1 - side].position.y - player_y) > half.y / 30;
    float slope = is_incoming ? ball->velocity.y / fabsf(ball->velocity.x) : 0;
    switch (opponent->config.habit) {
    case HABIT_FOLLOWS_PLAYER:
        return is_near && past_net > half.x / 5 ? y : player_y;
    case HABIT_WAITS_AT_CENTER:
        return is_near ? y : 0;
    case HABIT_WAITS_FOR_MOTION:
        return is_near || has_player_moved ? y : opponent->target_y;
    case HABIT_IGNORES_LATE_SERVE:
        return opponent->player_serve_ticks < LATE_SERVE_TICKS ? y : 0;
    case HABIT_STOPS_WHEN_LEVEL:
        return is_incoming && fabsf(player_y - own_y) > half.y / 9 ? y : opponent->target_y;
    case HABIT_STOPS_ON_MOTION:
        return has_player_moved ? own_y : y;
    case HABIT_FOLLOWS_TO_TOP:
        return !is_near && player_y > half.y / 2 ? half.y : y;
    case HABIT_DIVES_AFTER_BOUNCE: // Extrapolated backwards, such a ball starts above the wall.
        return ball->position.y - slope * (past_net + match->rules.paddle_x) > half.y ? -half.y : y;
    case HABIT_OVERSHOOTS:
        return fabsf(slope) > 0.5f ? sign_of(y) * half.y : y;
    case HABIT_MOVES_OPPOSITE:
        return is_near ? y : -player_y;
    case HABIT_USES_TIP:
        return is_incoming && fabsf(player_y) > half.y / 2 ? y + sign_of(player_y - y) * reach / 3
                                                           : y;
    case HABIT_AVOIDS_BOTTOM:
        return fmaxf(y, reach - 0.86f * half.y);
    default:
        return y;
    }
}

// Debouncing: the hold outlasts the reaction interval, so the indicator does not flicker.
static void update_habit_indicator(Opponent *opponent, const Match *match, int side) {
    bool must_return =
        match->ball.velocity.x * get_side_sign(side) > 0 || match_is_held_by(match, 1 - side);
    bool is_asleep = opponent->config.habit == HABIT_IGNORES_LATE_SERVE &&
                     opponent->player_serve_ticks == LATE_SERVE_TICKS;
    opponent->habit_hold_ticks =
        must_return && !match->events.scored ? max_int(0, opponent->habit_hold_ticks - 1) : 0;
    opponent->is_habit_active = is_asleep || opponent->habit_hold_ticks > 0;
}

Command opponent_compute_command(Opponent *opponent, const Match *match, int side) {
    if (--opponent->ticks_to_sample <= 0) {
        opponent->ticks_to_sample =
            round_to_int(DIFFICULTIES[opponent->config.level].sample_seconds * TICKS_PER_SECOND);
        float predicted_y = predict_target(opponent, match, side);
        opponent->target_y = apply_habit(opponent, match, side, predicted_y);
        if (fabsf(opponent->target_y - predicted_y) > rules_get_reach(&match->rules) / 4) {
            opponent->habit_hold_ticks = HABIT_HOLD_TICKS;
        }
        opponent->sampled_ball = match->ball;
        opponent->sampled_player_y = match->paddles[1 - side].position.y;
    }
    Command command = match_steer_to(match, side, opponent->target_y);
    if (opponent->config.speed_limit > 0) { // Scaled, so that its range is the same for any shot.
        float speed_ratio =
            fmaxf(1, fabsf(opponent->sampled_ball.velocity.x) / match->rules.serve_speed);
        command.push =
            (int8_t)((float)command.push * fminf(1, opponent->config.speed_limit * speed_ratio));
    }
    int held_ticks = opponent->player_serve_ticks + match_is_held_by(match, 1 - side);
    opponent->player_serve_ticks =
        match->rally > 0 || match->events.scored ? 0 : min_int(held_ticks, LATE_SERVE_TICKS);
    opponent->own_serve_ticks = match_is_held_by(match, side) ? opponent->own_serve_ticks + 1 : 0;
    command.serve = opponent->own_serve_ticks > SERVE_DELAY_TICKS;
    update_habit_indicator(opponent, match, side);
    return command;
}
