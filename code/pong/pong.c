// Input abstraction: keys, pads, the mouse, the computer and a replay all become the same Commands.
#include "pong/pong.h"
#include "kit/input.h"

#include <assert.h>
#include <string.h>

constexpr float MIN_DEVICE_PUSH = 0.25f; // To take control from the mouse.
constexpr float MIN_MOUSE_DISTANCE = 5;  // In pointer units, for the mouse to take it back.
enum { RAMP_STEP_COUNT = 4, TICKS_PER_RAMP_STEP = 7 };

void pong_start(Pong *pong, RuleSet rule_set, Player left, Player right, Random *random) {
    *pong = (Pong){.rule_set = rule_set,
                   .seed = random->state,
                   .variant = DEFAULT_VARIANT,
                   .players = {left, right},
                   .mouse_anchor = {INFINITY}};
    match_start(&pong->match, &RULES[rule_set], random_next(random));
    for (int side = 0; side < SIDE_COUNT; side++) {
        bool is_ai = get_input_source(pong->players[side]) == INPUT_AI;
        OpponentConfig config =
            is_ai ? opponent_get_config(pong->players[side], rule_set) : (OpponentConfig){};
        pong->opponents[side] = opponent_create(config, random_next(random));
    }
}

void pong_set_rules(Pong *pong, int variant, int points) {
    pong->variant = variant;
    pong->match.rules = rules_apply_variant(RULES[pong->rule_set], variant);
    pong->match.rules.points = points;
}

void pong_start_challenge(Pong *pong, int challenge, RuleSet rule_set, OpponentConfig config,
                          Random *random) {
    pong_start(pong, rule_set, PLAYER_HUMAN, PLAYER_HARD, random);
    pong->challenge = challenge;
    pong->opponents[RIGHT] = opponent_create(config, random_next(random));
}

// A tap that is over before the tick still counts for that tick.
static bool is_held(const Input *input, int button) {
    return is_down(input, button) || just_pressed(input, button);
}

// Hysteresis: mouse jitter or stick drift must not take control from the device that is in use.
static void choose_device(Pong *pong, const Controls *controls, float push) {
    Vec2 displacement = {controls->pointer.x - pong->mouse_anchor.x,
                         controls->pointer.y - pong->mouse_anchor.y};
    if (fabsf(push) > MIN_DEVICE_PUSH) {
        pong->is_mouse_active = false;
        pong->mouse_anchor = controls->pointer;
    } else if (controls->input->mouse_moved &&
               hypotf(displacement.x, displacement.y) > MIN_MOUSE_DISTANCE) {
        pong->is_mouse_active = true;
    }
}

// Acceleration ramp: without it, the shortest tap moves a paddle with no inertia too far to aim.
static float apply_ramp(Pong *pong, int side, float push) {
    int *ticks = &pong->ramp_ticks[side];
    bool is_same_direction = push * pong->last_push[side] > 0;
    pong->last_push[side] = push;
    *ticks =
        is_same_direction ? min_int(*ticks + 1, (RAMP_STEP_COUNT - 1) * TICKS_PER_RAMP_STEP) : 0;
    int step =
        pong->match.rules.paddle_speed > 0 ? 1 + *ticks / TICKS_PER_RAMP_STEP : RAMP_STEP_COUNT;
    float limit = (float)step / RAMP_STEP_COUNT;
    return clamp(push, -limit, limit);
}

static Command read_local_command(Pong *pong, int side, const Controls *controls) {
    bool is_only_person =
        pong->players[1 - side] != PLAYER_HUMAN; // Then every device is this player's.
    const Input *input = controls->input;
    float push = 0;
    for (int owner = 0; owner < SIDE_COUNT; owner++) {
        if (owner == side || is_only_person) {
            push += input->pads[owner].left.y;
            push += (float)(is_held(input, controls->keys[owner].up) -
                            is_held(input, controls->keys[owner].down));
        }
    }
    Command command = {.push = (int8_t)(FULL_PUSH * apply_ramp(pong, side, push))};
    if (is_only_person || side == RIGHT) {
        choose_device(pong, controls, push);
        if (pong->is_mouse_active) {
            command = match_steer_to(&pong->match, side, controls->pointer.y / controls->zoom);
        }
    }
    command.serve = controls->serve;
    return command;
}

Command pong_read_command(Pong *pong, int side, const Controls *controls) {
    switch (get_input_source(pong->players[side])) {
    case INPUT_LOCAL:
        return read_local_command(pong, side, controls);
    case INPUT_AI:
        return opponent_compute_command(&pong->opponents[side], &pong->match, side);
    case INPUT_REPLAY:
        return controls->recorded[side];
    case INPUT_REMOTE:
        break;
    }
    assert(!"a remote command may arrive late, so it cannot be read like the others");
    return (Command){};
}

bool pong_tick_match(Match *match, const Command commands[SIDE_COUNT]) {
    char before[sizeof(Match)];
    memcpy(before, match, sizeof before);
    match_tick(match, commands);
    return memcmp(before, (const char *)match, sizeof before) != 0;
}

void pong_advance(Pong *pong, const Command commands[SIDE_COUNT]) {
    memmove(pong->commands, commands, sizeof pong->commands);
    pong->has_changed = pong_tick_match(&pong->match, commands);
    effects_tick(&pong->effects, &pong->match);
}

void pong_tick(Pong *pong, const Controls *controls) {
    Command commands[SIDE_COUNT] = {};
    for (int side = 0; side < SIDE_COUNT && !match_is_over(&pong->match); side++) {
        commands[side] = pong_read_command(pong, side, controls);
    }
    pong_advance(pong, commands);
}
