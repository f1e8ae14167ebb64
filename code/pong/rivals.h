// Data-driven design: the opponents on the ladder are rows of a table.
#pragma once

#include "pong/pong.h"

typedef struct {
    const char *name; // Also of its sprite in the atlas.
    RuleSet rule_set;
    OpponentConfig config;
    const char *habit_label; // Shown while Opponent.is_habit_active. At most 10 characters.
    const char *hint;        // The habit, and how to exploit it.
} Rival;

extern const Rival RIVALS[RUNG_COUNT + 1]; // By rung, from 1.

// Starts a match between a person on the left and RIVALS[rung].
void rival_start_match(Pong *pong, int rung, int variant, Random *random);
