// Deterministic simulation with a fixed timestep: the same seed and commands give the same match.
// It neither reads input nor draws, so a person, the AI, a replay and a test all drive it alike.
#pragma once

#include "kit/random.h"
#include "pong/rules.h"

enum { LEFT, RIGHT, SIDE_COUNT };
enum { FULL_PUSH = 60 };

// What one player does in one tick.
typedef struct {
    int8_t push; // From -FULL_PUSH (down) to FULL_PUSH (up).
    bool serve;
} Command;

// A command is one byte in a replay and in a packet: twice the push, plus 1 for a serve.
static inline int8_t command_pack(Command command) {
    return (int8_t)(command.push * 2 + command.serve);
}

// Clamps the push, since `byte` may come from a file or the network.
static inline Command command_unpack(int8_t byte) {
    bool serve = byte & 1;
    int push = max_int(-FULL_PUSH, min_int((byte - serve) / 2, FULL_PUSH));
    return (Command){.push = (int8_t)push, .serve = serve};
}

// What happened in the last tick.
typedef struct {
    bool returned, bounced, scored, served;
    Vec2 position; // Of the ball at the end of the tick, before a point resets it.
} Events;

typedef struct {
    Rules rules;
    Body ball, paddles[SIDE_COUNT];
    int scores[SIDE_COUNT];
    int rally, longest_rally; // In returns.
    bool serving;             // The ball has not been served yet.
    int loser;                // Of the last point.
    int countdown;            // Ticks until the serve.
    bool has_deflected;       // The missed ball has hit the end of a paddle.
    float passed_end;         // The paddle end that it passes: 1 is top, -1 bottom. For rendering.
    int idle_returns;         // Returns since either paddle last moved.
    Events events;
    Random random;
} Match;

void match_start(Match *match, const Rules *rules, uint64_t seed);
// Jumps to the serve that follows a point with this score.
void match_set_score(Match *match, int left, int right, int loser);
void match_tick(Match *match, const Command commands[SIDE_COUNT]);

// The command that brings a paddle to rest at height y soonest.
Command match_steer_to(const Match *match, int side, float y);

static inline bool match_is_over(const Match *match) {
    return max_int(match->scores[LEFT], match->scores[RIGHT]) >= match->rules.points;
}

static inline int match_count_points(const Match *match) {
    return match->scores[LEFT] + match->scores[RIGHT];
}

static inline bool match_is_under_way(const Match *match) {
    return !match_is_over(match) && (!match->serving || match_count_points(match) > 0);
}

// The sign of x on that side of the net: -1 or 1.
static inline float get_side_sign(int side) {
    return side == LEFT ? -1.0f : 1.0f;
}

// The inverse: the side that contains position x, or that velocity x points to.
static inline int get_side_at(float x) {
    return x < 0 ? LEFT : RIGHT;
}

// Whether `side` has the ball on its paddle, and must serve it with Command.serve.
static inline bool match_is_held_by(const Match *match, int side) {
    return match->serving && match->rules.serve_ticks == 0 && match->loser == side;
}
