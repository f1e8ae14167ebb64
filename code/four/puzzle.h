// Win-in-N puzzles: positions in which the side to move has exactly one way to force a win in N
// moves. misc/tools/make_puzzles.c generates them.
#pragma once

#include "four/board.h"

// Puzzles are numbered from 0, in sets: first the wins in two moves, then in three, and so on.
enum { PUZZLE_SETS = 7, PUZZLES_IN_SET = 15, PUZZLE_COUNT = PUZZLE_SETS * PUZZLES_IN_SET };

typedef struct {
    int number;
    Board start;
    Board solution; // The same game played to its end, against the longest defence.
} Puzzle;

static inline int puzzle_count_moves(int number) {
    return 2 + number / PUZZLES_IN_SET;
}

Puzzle puzzle_load(int number);
// The same, from any text in the format of data/puzzles.txt. If the line is missing or invalid,
// both boards are empty.
Puzzle puzzle_parse(const char *text, size_t size, int number);
