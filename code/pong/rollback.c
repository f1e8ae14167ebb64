// Rollback with time dilation. Plain rollback draws the predicted present, so the ball jumps when
// the remote player's return was mispredicted. Here the ball is drawn in the present at the local
// paddle, and in the confirmed past at the remote one: it flies slower going and faster coming.
#include "pong/rollback.h"
#include "pong/sounds.h"

#include <assert.h>

void rollback_start(Rollback *rollback, const Match *start, int local_side) {
    *rollback = (Rollback){.local_side = local_side, .confirmed = *start};
}

bool rollback_needs_input(const Rollback *rollback, const InputStream *stream) {
    return stream->local_count - stream->remote_count < MAX_INPUT_LEAD &&
           !match_is_over(&rollback->confirmed);
}

// Input prediction: a remote input that has not arrived repeats the latest one that has.
static void get_commands(const Rollback *rollback, const InputStream *stream, int tick,
                         Command commands[SIDE_COUNT]) {
    assert(rollback->local_side == LEFT || rollback->local_side == RIGHT);
    int remote_tick = min_int(tick, stream->remote_count - 1);
    commands[rollback->local_side] = command_unpack(stream_get_local_input(stream, tick));
    commands[1 - rollback->local_side] =
        command_unpack(remote_tick < 0 ? 0 : stream_get_remote_input(stream, remote_tick));
}

Match rollback_predict(const Rollback *rollback, const InputStream *stream, Match match,
                       int from_tick, int to_tick) {
    for (int tick = from_tick; tick < to_tick; tick++) {
        Command commands[SIDE_COUNT];
        get_commands(rollback, stream, tick, commands);
        match_tick(&match, commands);
    }
    return match;
}

static void confirm_next_tick(Rollback *rollback, const InputStream *stream, Replay *replay) {
    Command commands[SIDE_COUNT];
    get_commands(rollback, stream, rollback->confirmed_ticks++, commands);
    bool has_changed = pong_tick_match(&rollback->confirmed, commands);
    replay_record(replay, &rollback->confirmed, commands, has_changed);
}

// Confirms the ticks before `end_tick` whose remote input has arrived.
static void confirm_ticks(Rollback *rollback, InputStream *stream, Replay *replay, int end_tick) {
    while (rollback->confirmed_ticks < min_int(end_tick, stream->remote_count) &&
           !match_is_over(&rollback->confirmed)) {
        confirm_next_tick(rollback, stream, replay);
        stream_add_checksum(stream, (uint32_t)replay->state_hash);
    }
}

// The remote player can change the ball's path only from the face of their paddle outwards.
// Anywhere else, a predicted input gives the right ball.
static bool can_show_next_tick(const Rollback *rollback, const InputStream *stream,
                               const Match *match) {
    float next_x = match->ball.position.x + 2 * TICK_SECONDS * match->ball.velocity.x;
    bool is_in_remote_reach =
        next_x * get_side_sign(1 - rollback->local_side) >= rules_get_contact_x(&match->rules);
    return rollback->shown_ticks < stream->local_count &&
           (rollback->shown_ticks < stream->remote_count || !is_in_remote_reach);
}

// Returns how many ticks the ball should fly in this one, so that it reaches the local paddle in
// the present, or the remote paddle when the remote inputs for that moment have arrived.
static float get_ball_time_scale(const Rollback *rollback, const InputStream *stream,
                                 const Match *match) {
    constexpr float min_flight_ticks = 8;
    constexpr float min_scale = 0.25f;
    constexpr float max_scale = 2;
    const Body *ball = &match->ball;
    int target_side = match->serving ? match->loser : get_side_at(ball->velocity.x);
    float distance =
        rules_get_contact_x(&match->rules) - ball->position.x * get_side_sign(target_side);
    float flight_ticks =
        match->serving ? 0 : distance / fabsf(ball->velocity.x) * (float)TICKS_PER_SECOND;

    float delay = (float)(stream->local_count - rollback->shown_ticks) - rollback->blend;
    float target_delay = target_side == rollback->local_side ? 0 : rollback->remote_delay_ticks;
    float ticks_to_gain = delay - target_delay;
    return clamp(1 + ticks_to_gain / fmaxf(flight_ticks - ticks_to_gain, min_flight_ticks),
                 min_scale, max_scale);
}

// A peak follower: it rises quickly when the inputs are late, and falls slowly.
static void update_remote_delay(Rollback *rollback, const InputStream *stream) {
    constexpr int margin_ticks = 6; // Covers one more lost packet.
    const float rise_rate = 0.2f, fall_rate = 0.002f;
    float delay = (float)(stream->local_count - stream->remote_count + margin_ticks);
    float rate = delay > rollback->remote_delay_ticks ? rise_rate : fall_rate;
    rollback->remote_delay_ticks = lerp(rollback->remote_delay_ticks, delay, rate);
}

static void advance_shown(Rollback *rollback, const InputStream *stream, Pong *shown,
                          Sounds *sounds) {
    rollback->blend += get_ball_time_scale(rollback, stream, &shown->match);
    while (rollback->blend > 1 && can_show_next_tick(rollback, stream, &shown->match)) {
        Command commands[SIDE_COUNT];
        get_commands(rollback, stream, rollback->shown_ticks++, commands);
        pong_advance(shown, commands);
        pong_add_sounds(shown, rollback->local_side, sounds);
        rollback->blend--;
    }
    rollback->blend = fminf(rollback->blend, 1);
}

// Moves a body to `blend` between its own ticks. The renderer interpolates from `last_shown`.
static void interpolate_body(Body *body, float blend, const Body *last_shown) {
    body->position = body_between_ticks(body, blend);
    body->previous = last_shown->position;
}

void rollback_tick(Rollback *rollback, InputStream *stream, Pong *shown, Replay *replay,
                   Sounds *sounds) {
    constexpr float error_decay_per_tick = 0.94f;
    int local_side = rollback->local_side, remote_side = 1 - local_side;
    Match *match = &shown->match;
    Match last_shown = *match;
    Body *remote_paddle = &match->paddles[remote_side];
    update_remote_delay(rollback, stream);

    // Roll back, and resimulate to the tick that was shown, without effects or sounds.
    confirm_ticks(rollback, stream, replay, rollback->shown_ticks);
    *match = rollback_predict(rollback, stream, rollback->confirmed, rollback->confirmed_ticks,
                              rollback->shown_ticks);
    rollback->remote_y_error += rollback->predicted_remote_y - remote_paddle->position.y;
    rollback->remote_y_error *= error_decay_per_tick;

    advance_shown(rollback, stream, shown, sounds);
    rollback->predicted_remote_y = remote_paddle->position.y;

    // The local paddle is always drawn in the present, so it has no input lag.
    Match present =
        rollback_predict(rollback, stream, *match, rollback->shown_ticks, stream->local_count);
    match->paddles[local_side] = present.paddles[local_side];
    interpolate_body(&match->paddles[local_side], 1, &last_shown.paddles[local_side]);
    interpolate_body(remote_paddle, rollback->blend, &last_shown.paddles[remote_side]);
    remote_paddle->position.y += rollback->remote_y_error;
    if (!match->serving || last_shown.serving) { // After a point the ball teleports.
        interpolate_body(&match->ball, rollback->blend, &last_shown.ball);
    }
}

void rollback_finish(Rollback *rollback, InputStream *stream, Pong *shown, Replay *replay) {
    confirm_ticks(rollback, stream, replay, stream->local_count);
    // A miss by the local player is shown before it is confirmed, since no remote input can undo
    // it. If those inputs never arrive, the predicted ones stand in for them. These ticks get no
    // checksum, because the peer has simulated them with the real inputs.
    while (match_count_points(&rollback->confirmed) < match_count_points(&shown->match) &&
           rollback->confirmed_ticks < rollback->shown_ticks) {
        confirm_next_tick(rollback, stream, replay);
    }
    shown->match = rollback->confirmed;
}
