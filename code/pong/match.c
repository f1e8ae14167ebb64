// Swept collision detection: each tick computes the ball's time of impact with the walls and the
// paddles, so that no speed lets it tunnel through them.
//
// Replays store only commands. Any change to this arithmetic, even to its order, invalidates them.
#include "pong/match.h"

enum { MAX_CONTACTS_PER_TICK = 4, MAX_IDLE_RETURNS = 4 };
constexpr float MAX_RANDOM_SLOPE = 0.3f; // Added after MAX_IDLE_RETURNS, to end the rally.

static void attach_ball_to_paddle(Match *match) {
    match->ball = match->paddles[match->loser];
    match->ball.position.x = match->ball.previous.x =
        get_side_sign(match->loser) * rules_get_contact_x(&match->rules);
    match->ball.velocity = (Vec2){0, 0};
}

static void prepare_serve(Match *match, int loser) {
    match->ball = body_at(0, 0);
    match->has_deflected = false;
    match->rally = 0;
    match->serving = true;
    match->loser = loser;
    match->countdown = match->rules.serve_ticks;
    if (match_is_held_by(match, loser)) {
        attach_ball_to_paddle(match);
    }
}

static void serve_ball(Match *match, int receiver) {
    const Rules *rules = &match->rules;
    float slope = random_between(&match->random, -rules->serve_slope, rules->serve_slope);
    match->ball.velocity =
        (Vec2){get_side_sign(receiver) * rules->serve_speed, slope * rules->serve_speed};
    match->serving = false;
    match->events.served = true;
}

// Integrates one tick of motion. `push` is from -1 to 1.
static void move_paddle(Body *paddle, const Rules *rules, float push) {
    const float dt = TICK_SECONDS;
    float acceleration = rules->thrust * push - rules->friction * paddle->velocity.y;
    paddle->previous = paddle->position;
    if (rules->paddle_speed > 0) {
        paddle->velocity.y = rules->paddle_speed * push;
    }
    paddle->position.y += paddle->velocity.y * dt + acceleration * dt * dt / 2;
    paddle->velocity.y += acceleration * dt;

    float limit = rules->court_half.y - rules->paddle_half.y;
    if (fabsf(paddle->position.y) > limit) {
        paddle->position.y = clamp(paddle->position.y, -limit, limit);
        paddle->velocity.y = 0;
    }
}

// The ball's vertical velocity after a return, given its new horizontal `speed`.
static float compute_return_velocity_y(const Rules *rules, const Body *ball, const Body *paddle,
                                       float speed) {
    float offset = ball->position.y - paddle->position.y;
    switch (rules->return_style) {
    case RETURN_ANGLE:
        return rules->deflection * speed * offset / rules_get_reach(rules);
    case RETURN_THIRDS: {
        bool is_outer_third = fabsf(offset) > rules->paddle_half.y / 3;
        float velocity_y =
            ball->velocity.y + (is_outer_third ? sign_of(offset) * rules->deflection : 0);
        return velocity_y == 0 ? 0 : velocity_y + sign_of(velocity_y) * rules->speed_step;
    }
    case RETURN_SEGMENTS: {
        int segment = min_int(3, (int)(4 * fabsf(offset) / rules->paddle_half.y));
        return sign_of(offset) * (float)segment * rules->deflection * speed;
    }
    default:
        return rules->deflection * offset + rules->velocity_transfer * paddle->velocity.y;
    }
}

static void return_ball(Match *match, int side) {
    const Rules *rules = &match->rules;
    Body *ball = &match->ball;
    const Body *paddle = &match->paddles[side];
    match->rally++;
    match->events.returned = true;
    match->longest_rally = max_int(match->longest_rally, match->rally);
    bool adds_step = rules->step_at[0] == 0 || match->rally == rules->step_at[0] ||
                     match->rally == rules->step_at[1];
    float speed =
        fabsf(ball->velocity.x) * rules->speed_factor + (adds_step ? rules->speed_step : 0);
    speed = fminf(speed, rules->max_speed);
    float velocity_y = compute_return_velocity_y(rules, ball, paddle, speed);
    if (++match->idle_returns > MAX_IDLE_RETURNS) {
        velocity_y += speed * random_between(&match->random, -MAX_RANDOM_SLOPE, MAX_RANDOM_SLOPE);
    }
    ball->velocity.x = -sign_of(ball->velocity.x) * speed;
    ball->velocity.y = clamp(velocity_y, -rules->max_slope * speed, rules->max_slope * speed);
}

// Seconds until the ball touches this paddle's face, or INFINITY if it will not.
static float get_time_to_paddle(const Match *match, int side) {
    const Rules *rules = &match->rules;
    const Body *ball = &match->ball;
    float distance = rules_get_contact_x(rules) - ball->position.x * sign_of(ball->velocity.x);
    // The tolerance covers rounding error. A ball that is further past the face has been missed.
    if (distance < -rules->ball_half.x / 100) {
        return INFINITY;
    }
    float time = fmaxf(distance, 0) / fabsf(ball->velocity.x);
    float offset = ball->position.y + ball->velocity.y * time - match->paddles[side].position.y;
    return fabsf(offset) <= rules_get_reach(rules) ? time : INFINITY;
}

static float get_time_to_wall(const Match *match) {
    const Body *ball = &match->ball;
    float distance =
        rules_get_contact_y(&match->rules) - ball->position.y * sign_of(ball->velocity.y);
    return ball->velocity.y == 0 ? INFINITY : fmaxf(distance, 0) / fabsf(ball->velocity.y);
}

static void advance_ball(Body *ball, float seconds) {
    ball->position.x += ball->velocity.x * seconds;
    ball->position.y += ball->velocity.y * seconds;
}

// At most once per point, or a ball between a paddle and a wall would collide in every tick.
static void deflect_off_paddle_end(Match *match) {
    const Rules *rules = &match->rules;
    Body *ball = &match->ball;
    const Body *paddle = &match->paddles[get_side_at(ball->velocity.x)];
    float offset = ball->position.y - paddle->position.y;
    if (fabsf(ball->previous.x) <= rules_get_contact_x(rules)) {
        match->passed_end = sign_of(offset);
    }
    if (!match->has_deflected && fabsf(offset) > rules->paddle_half.y / 2 &&
        boxes_overlap((Box){ball->position, rules->ball_half},
                      (Box){paddle->position, rules->paddle_half})) {
        match->has_deflected = true;
        match->events.bounced = true;
        float velocity_y = fmaxf(fabsf(ball->velocity.y), fabsf(paddle->velocity.y));
        ball->velocity.y =
            sign_of(offset) * fminf(velocity_y, rules->max_slope * fabsf(ball->velocity.x));
    }
}

// Advances to the earliest impact, resolves it, and repeats with the rest of the tick.
static void move_ball(Match *match) {
    const Rules *rules = &match->rules;
    Body *ball = &match->ball;
    ball->previous = ball->position;
    float time_left = TICK_SECONDS;
    for (int contact = 0; contact < MAX_CONTACTS_PER_TICK; contact++) {
        int side = get_side_at(ball->velocity.x);
        float paddle_time = get_time_to_paddle(match, side);
        float wall_time = get_time_to_wall(match);
        float time = fminf(time_left, fminf(paddle_time, wall_time));
        advance_ball(ball, time);
        time_left -= time;
        if (time == paddle_time) {
            return_ball(match, side);
        } else if (time == wall_time) {
            ball->velocity.y = -ball->velocity.y;
            match->events.bounced = true;
        } else {
            break;
        }
    }
    deflect_off_paddle_end(match);
    match->events.position = ball->position;
    if (fabsf(ball->position.x) > rules->court_half.x) {
        match->events.scored = true;
        int loser = get_side_at(ball->position.x);
        match->scores[1 - loser]++;
        prepare_serve(match, loser);
    }
}

void match_start(Match *match, const Rules *rules, uint64_t seed) {
    *match = (Match){.rules = *rules, .random = {seed}};
    match->paddles[LEFT] = body_at(-rules->paddle_x, 0);
    match->paddles[RIGHT] = body_at(rules->paddle_x, 0);
    prepare_serve(match, LEFT);
}

void match_set_score(Match *match, int left, int right, int loser) {
    match->scores[LEFT] = left;
    match->scores[RIGHT] = right;
    prepare_serve(match, loser);
}

void match_tick(Match *match, const Command commands[SIDE_COUNT]) {
    match->events = (Events){};
    if (match_is_over(match)) {
        return;
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        Body *paddle = &match->paddles[side];
        move_paddle(paddle, &match->rules, (float)commands[side].push / FULL_PUSH);
        if (paddle->position.y != paddle->previous.y) {
            match->idle_returns = 0;
        }
    }
    if (!match->serving) {
        move_ball(match);
    } else if (match_is_held_by(match, match->loser)) {
        attach_ball_to_paddle(match);
        if (commands[match->loser].serve) {
            serve_ball(match, 1 - match->loser);
        }
    } else if (--match->countdown <= 0) {
        serve_ball(match, match->loser);
    }
}

Command match_steer_to(const Match *match, int side, float y) {
    const Rules *rules = &match->rules;
    const Body *paddle = &match->paddles[side];
    float limit = rules->court_half.y - rules->paddle_half.y;
    float distance = clamp(y, -limit, limit) - paddle->position.y;
    float push = 0;
    if (rules->paddle_speed > 0) {
        push = distance / (rules->paddle_speed * TICK_SECONDS);
    } else { // Arrive steering: the highest speed that can brake in time, damped at the end.
        float speed =
            fminf(sqrtf(2 * rules->thrust * fabsf(distance)), fabsf(distance) / (4 * TICK_SECONDS));
        push = (sign_of(distance) * speed - paddle->velocity.y) / (rules->thrust * TICK_SECONDS);
    }
    // Dead zone: without one, the paddle would oscillate around `y`.
    return (Command){.push = (int8_t)(fabsf(push) >= 0.5f ? FULL_PUSH * clamp(push, -1, 1) : 0)};
}
