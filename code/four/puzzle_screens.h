// Puzzles: choosing one, and solving it.
#pragma once

#include "four/four.h"
#include "four/puzzle.h"
#include "frontend/app.h"

typedef struct {
    int selected;       // A puzzle's number.
    bool has_used_hint; // Trying again does not clear it.
    Puzzle puzzle;
    Four attempt;
} Puzzles;

extern const Module PUZZLES_MODULE;
