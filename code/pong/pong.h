// Input abstraction: a match and its players. Each side has an input source, which gives one
// Command per tick.
#pragma once

#include "pong/effects.h"
#include "pong/opponent.h"

enum { NEITHER_SIDE = -1 };

// What kind of match it is. Files hold these numbers, so a new kind takes one above the rest.
enum { NO_CHALLENGE = 0, FIRST_RUNG = 1, LAST_RUNG = 12, SURVIVAL = 13 };
enum { RUNG_COUNT = LAST_RUNG - FIRST_RUNG + 1 };

typedef struct {
    int up, down;
} PaddleKeys;

// What the input sources read in this tick.
typedef struct {
    const Input *input;
    const PaddleKeys *keys; // For each side.
    Vec2 pointer;
    bool serve;
    float zoom;                   // Pointer units per court unit.
    Command recorded[SIDE_COUNT]; // For INPUT_REPLAY.
} Controls;

typedef struct {
    RuleSet rule_set;
    uint64_t seed; // Starting from the same seed gives the same opponents.
    int challenge;
    bool scores_hits; // The score is the left player's hits, in a match of one rally.
    int variant;      // See rules.h.
    Match match;
    Player players[SIDE_COUNT];
    Opponent opponents[SIDE_COUNT];
    Command commands[SIDE_COUNT]; // Of the last tick.
    bool has_changed;             // The last tick changed the match.
    float last_push[SIDE_COUNT];  // Of a local player, before the ramp,
    int ramp_ticks[SIDE_COUNT];   // and for how long it has had that sign.
    bool is_mouse_active;
    Vec2 mouse_anchor; // The pointer's position when a key or a pad was last used.
    Effects effects;
} Pong;

void pong_start(Pong *pong, RuleSet rule_set, Player left, Player right, Random *random);
// Gives the match its rule set's numbers, at a game speed and paddle size.
void pong_set_rules(Pong *pong, int variant, int points);
// Replaces pong_start, for a person on the left against this opponent.
void pong_start_challenge(Pong *pong, int challenge, RuleSet rule_set, OpponentConfig config,
                          Random *random);

// Reads both commands and advances. `controls` may be nullptr if the computer plays both sides.
void pong_tick(Pong *pong, const Controls *controls);
// The two halves of pong_tick. A remote player's commands come through pong/rollback.h instead.
Command pong_read_command(Pong *pong, int side, const Controls *controls);
void pong_advance(Pong *pong, const Command commands[SIDE_COUNT]);
// Calls match_tick, and returns whether that changed any byte of `match`.
bool pong_tick_match(Match *match, const Command commands[SIDE_COUNT]);

static inline bool pong_has_source(const Pong *pong, InputSource source) {
    return get_input_source(pong->players[LEFT]) == source ||
           get_input_source(pong->players[RIGHT]) == source;
}

// The side that is "you": the only person's, or the one that is not remote. Else NEITHER_SIDE.
static inline int pong_get_own_side(const Pong *pong) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        Player other = pong->players[1 - side];
        if (other == PLAYER_REMOTE ||
            (pong->players[side] == PLAYER_HUMAN && other != PLAYER_HUMAN)) {
            return side;
        }
    }
    return NEITHER_SIDE;
}

// The score if Pong.scores_hits is set.
static inline int match_count_hits(const Match *match) {
    return (match->longest_rally + 1) / 2;
}
