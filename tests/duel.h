// Scripted players, for the tests and for the tables in the manual. They play on the left through
// keys or the mouse, with a reaction delay and an aiming error. They share no code with the AI.
#pragma once

#include "kit/input.h"
#include "pong/rivals.h"
#include "pong/survival.h"

typedef struct {
    const char *name;
    int delay_ms;
    float lookahead_seconds;
    float speed_noise; // The error's standard deviation, as a fraction of 0.2 s of ball travel.
    float fixed_noise; // If set, it replaces that at any speed, in units of rules_get_reach.
} Person;

// The first PERSON_COUNT use either device. TRACKER uses the mouse: it points at the predicted
// intercept, with the same error on a fast ball as on a slow one.
enum { NOVICE, REGULAR, EXPERT, PERSON_COUNT, TRACKER = PERSON_COUNT };
static const Person PEOPLE[] = {{"Novice", 250, 0.6f, 0.26f},
                                {"Regular", 225, 1.2f, 0.15f},
                                {"Expert", 200, 4, 0.08f},
                                {"Tracker", 250, 0.65f, 0, 0.58f}};

// What a player tries to do with each return.
typedef enum {
    AIM_ANYWHERE,
    AIM_LOW,
    AIM_WIDE,
    SWIPE,
    SWIPE_UP,
    AIM_SAFE,
    LURE_AWAY,
    LURE_ALONG,
    FACE_IT,
    FREEZE,
    FIDGET,
    HANG,
    BAIT,
    STALL
} Tactic;
static const char *const TACTIC_NAMES[] = {"anywhere",
                                           "aim low",
                                           "serve from a corner",
                                           "swipe at it",
                                           "swipe upwards",
                                           "play safe",
                                           "run from your shot",
                                           "follow your shot",
                                           "stand level with it",
                                           "keep still after a shot",
                                           "keep moving",
                                           "wait at the top",
                                           "wait by a wall",
                                           "serve late, from a corner"};

// The tactic that exploits each rung's habit.
static const Tactic EXPLOITS[RUNG_COUNT + 1] = {[1] = LURE_AWAY, AIM_WIDE,   FREEZE, STALL,
                                                FACE_IT,         FIDGET,     HANG,   SWIPE_UP,
                                                SWIPE,           LURE_ALONG, BAIT,   AIM_LOW};

typedef struct {
    Person person;
    bool uses_mouse;
    Tactic tactic;
} Script;

// Where a ball will be after some seconds, walls included.
static inline float predict_height(const Rules *rules, const Body *ball, float seconds) {
    float wall = rules_get_contact_y(rules);
    float along = fmodf(fabsf(ball->position.y + ball->velocity.y * seconds + wall), 4 * wall);
    return wall - fabsf(along - 2 * wall);
}

// Scores, for `tactic`, a return of `ball` at height y, `offset` from the paddle's middle.
static inline float score_return(const Match *match, const Body *ball, float y, float offset,
                                 Tactic tactic) {
    const Rules *rules = &match->rules;
    Match trial = *match;
    trial.serving = false;
    trial.idle_returns = 0;
    trial.ball = (Body){{-rules_get_contact_x(rules), y}, ball->velocity};
    trial.paddles[LEFT] = body_at(-rules->paddle_x, y - offset);
    match_tick(&trial, (Command[SIDE_COUNT]){});
    float flight = 2 * rules_get_contact_x(rules) / trial.ball.velocity.x;
    float lands = predict_height(rules, &trial.ball, flight) / rules->court_half.y;
    float slope = fabsf(trial.ball.velocity.y / trial.ball.velocity.x);
    const float scores[STALL + 1] = {
        [AIM_LOW] = -lands, [AIM_WIDE] = fabsf(lands), [SWIPE] = 2 * slope};
    float risk = 0.3f * fabsf(offset) / rules_get_reach(rules);
    return scores[tactic] - risk;
}

typedef struct {
    Random random;
    float error; // For this shot.
    float offset;
    bool has_offset;
} ShotPlan;

// The target between shots: the centre, unless `tactic` exploits a habit.
static inline float get_waiting_target(Tactic tactic, const Match *match, const Body *seen) {
    const Rules *rules = &match->rules;
    float far = rules->court_half.y * 0.7f;
    if (seen->velocity.x == 0) {
        return (tactic == AIM_WIDE || tactic == STALL) && match_is_held_by(match, LEFT)
                   ? rules->court_half.y
                   : 0;
    }
    float arrival = (rules_get_contact_x(rules) - seen->position.x) / seen->velocity.x;
    float end = seen->position.x < 0 ? sign_of(predict_height(rules, seen, arrival)) : 0;
    return tactic == LURE_AWAY    ? -end * far
           : tactic == LURE_ALONG ? end * far
           : tactic == FACE_IT    ? match->paddles[RIGHT].position.y
           : tactic == FIDGET     ? far * sinf(8 * arrival) / 2
           : tactic == FREEZE     ? match->paddles[LEFT].position.y
           : tactic == HANG       ? far
           : tactic == BAIT       ? far * sign_of(match->paddles[LEFT].position.y)
                                  : 0;
}

static inline float get_script_target(Script script, ShotPlan *plan, const Match *match,
                                      const Body *seen) {
    const Person *person = &script.person;
    const Rules *rules = &match->rules;
    float reach = rules_get_reach(rules);
    if (seen->velocity.x >= 0) {
        plan->error = 0;
        for (int i = 0; i < 3; i++) { // The sum approximates a standard normal distribution.
            plan->error += random_between(&plan->random, -1, 1);
        }
        plan->offset = 0;
        if (person->fixed_noise == 0) {
            plan->error *= random_below(&plan->random, 10) == 0 ? 3 : 1; // An outlier.
            plan->offset = random_between(&plan->random, -reach / 2, reach / 2);
        }
        plan->has_offset = script.tactic == AIM_ANYWHERE;
        return get_waiting_target(script.tactic, match, seen);
    }
    float arrival = fmaxf(0, (seen->position.x + rules_get_contact_x(rules)) / -seen->velocity.x);
    float seconds = fminf(arrival, person->lookahead_seconds);
    float y = predict_height(rules, seen, seconds);
    float deviation = person->speed_noise * hypotf(seen->velocity.x, seen->velocity.y) * 0.2f;
    float error =
        plan->error * deviation * (1 + arrival) + plan->error * person->fixed_noise * reach;
    deviation += person->fixed_noise * reach;
    if ((script.tactic == SWIPE || script.tactic == SWIPE_UP) && deviation < reach / 2) {
        float way = script.tactic == SWIPE_UP ? 1 : sign_of(y); // Or towards the nearer wall.
        float due = arrival - (float)person->delay_ms / 1000;
        y += way * reach * (due > (script.uses_mouse ? 0.15f : 0.13f) ? -0.7f : 1.5f);
        return y + error;
    }
    if (!plan->has_offset && arrival < 0.6f) { // No further off centre than there is room for.
        float widest = clamp(reach - 2.5f * deviation, 0, reach / 2);
        float best = -INFINITY;
        for (int part = -3; part <= 3; part++) {
            float offset = widest * (float)part / 3;
            float value = score_return(match, seen, y, offset, script.tactic);
            plan->offset = value > best ? offset : plan->offset;
            best = fmaxf(best, value);
        }
        plan->has_offset = true;
    }
    return y - (plan->has_offset ? plan->offset : 0) + error;
}

enum { HISTORY_TICKS = TICKS_PER_SECOND / 2 };   // The limit of Person.delay_ms.
enum { DECISION_TICKS = TICKS_PER_SECOND / 20 }; // So no tap is under 50 ms.

typedef struct {
    Script script;
    ShotPlan plan;
    Input input;
    Body balls[HISTORY_TICKS]; // A delay line.
    float target_y, pointer_y;
    int tick, serve_ticks;
} ScriptState;

static inline ScriptState create_script_state(const Pong *pong, Script script) {
    return (ScriptState){script, {.random = {~pong->seed}}, {.mouse_moved = script.uses_mouse}};
}

// Advances `pong` by one tick, with the script's keys or pointer as the left player's Controls.
static inline void tick_script(ScriptState *state, Pong *pong) {
    static const PaddleKeys KEYS[SIDE_COUNT] = {{KEY_W, KEY_S}, {KEY_UP, KEY_DOWN}};
    const Script *script = &state->script;
    const Match *match = &pong->match;
    const Rules *rules = &match->rules;
    int delay_ticks = script->person.delay_ms * TICKS_PER_SECOND / 1000;
    state->balls[(state->tick + delay_ticks) % HISTORY_TICKS] = match->ball;
    if (state->tick % DECISION_TICKS == 0) {
        state->target_y = get_script_target(*script, &state->plan, match,
                                            &state->balls[state->tick % HISTORY_TICKS]);
        // Allows for the distance that the paddle travels after the key is released.
        const Body *paddle = &match->paddles[LEFT];
        float glide = rules->friction > 0 ? 1 / rules->friction : 0.02f;
        float gap = state->target_y - paddle->position.y - paddle->velocity.y * glide;
        float dead_zone = rules_get_reach(rules) * (rules->friction > 0 ? 0.4f : 0.2f);
        state->input.buttons[KEY_W].down = !script->uses_mouse && gap > dead_zone;
        state->input.buttons[KEY_S].down = !script->uses_mouse && gap < -dead_zone;
    }
    state->tick++;
    state->pointer_y = lerp(state->pointer_y, state->target_y, TICK_SECONDS / 0.06f);
    state->serve_ticks = match_is_held_by(match, LEFT) ? state->serve_ticks + 1 : 0;
    bool serve = state->serve_ticks > (script->tactic == STALL ? 4 : 2) * TICKS_PER_SECOND;
    pong_tick(pong, &(Controls){&state->input, KEYS, {0, state->pointer_y}, serve, 1});
}

// Plays a match to its end, or for an hour. Returns the ticks that it took.
static inline int play_script(Pong *pong, Script script) {
    ScriptState state = create_script_state(pong, script);
    while (!match_is_over(&pong->match) && state.tick < 3600 * TICKS_PER_SECOND) {
        tick_script(&state, pong);
    }
    return state.tick;
}

// The percentage of seeded matches that a script wins against a level.
static inline float measure_level(RuleSet rule_set, Player level, Script script, int matches) {
    int wins = 0;
    for (int seed = 0; seed < matches; seed++) {
        Pong pong;
        pong_start(&pong, rule_set, PLAYER_HUMAN, level, &(Random){(uint64_t)seed});
        play_script(&pong, script);
        wins += pong.match.scores[LEFT] == pong.match.rules.points;
    }
    return 100 * (float)wins / (float)matches;
}

typedef struct {
    float win_percent, mean_minutes;
} RungResult;

// Plays the seeds from `first_seed` against a rung.
static inline RungResult measure_rung(int rung, Script script, int first_seed, int match_count) {
    RungResult result = {};
    for (int seed = first_seed; seed < first_seed + match_count; seed++) {
        Pong pong;
        rival_start_match(&pong, rung, DEFAULT_VARIANT, &(Random){(uint64_t)seed});
        result.mean_minutes += (float)play_script(&pong, script) / (60 * TICKS_PER_SECOND);
        result.win_percent += pong.match.scores[LEFT] == pong.match.rules.points ? 100 : 0;
    }
    return (RungResult){result.win_percent / (float)match_count,
                        result.mean_minutes / (float)match_count};
}

// The mean over Novice, Regular and Expert, with `match_count` matches each.
static inline RungResult measure_rung_mean(int rung, bool uses_mouse, Tactic tactic, int first_seed,
                                           int match_count) {
    RungResult mean = {};
    for (int person = 0; person < PERSON_COUNT; person++) {
        RungResult result = measure_rung(rung, (Script){PEOPLE[person], uses_mouse, tactic},
                                         first_seed + person * match_count, match_count);
        mean.win_percent += result.win_percent / PERSON_COUNT;
        mean.mean_minutes += result.mean_minutes / PERSON_COUNT;
    }
    return mean;
}

// In returns. Negative if the machine ever misses.
static inline float measure_survival(int person, int runs) {
    int returns = 0;
    for (int seed = 0; seed < runs; seed++) {
        Pong pong;
        survival_start_match(&pong, DEFAULT_VARIANT, &(Random){(uint64_t)seed});
        play_script(&pong, (Script){PEOPLE[person], seed % 2, AIM_ANYWHERE});
        if (pong.match.loser != LEFT) {
            return -1;
        }
        returns += (pong.match.longest_rally + 1) / 2; // The left player returns first.
    }
    return (float)returns / (float)runs;
}
