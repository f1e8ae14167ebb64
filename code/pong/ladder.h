// The ladder: twelve rivals, each unlocked by beating the one before.
#pragma once

#include "pong/match_mode.h"

typedef struct {
    int selected_rung;
    int ending_ticks; // Since the ending began.
} Ladder;

extern const Module LADDER_MODULE;
extern const MatchMode LADDER_MODE;
extern const Screen ENDING_SCREEN;

// Shows the ladder, with this rung selected.
void ladder_open(App *app, int rung);
