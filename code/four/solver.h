// A perfect-play solver: it computes the game-theoretic value of a position.
// A score is for the side to move. 0 is a draw, a win is 22 minus the number of discs that the
// winner has played by the end, so that faster is better, and a loss is the negative of that.
#pragma once

#include "four/board.h"
#include "four/transposition_table.h"

#include <stdatomic.h>

enum { SOLVER_CANCELLED = -100 }; // Neither a score nor a column.

// 8.5 MiB, too large for the stack. Zero-initialize it, and reuse it between calls and games: its
// entries stay valid. It is not thread-safe.
typedef struct {
    TranspositionTable table;
    uint64_t nodes; // Positions searched so far.
} Solver;

// The exact score. A finished game needs no solver, and may pass nullptr. If another thread sets
// `cancel`, which may be nullptr, the search stops at once and returns SOLVER_CANCELLED.
int solver_score(Solver *solver, const Board *board, const atomic_bool *cancel);

// A column that achieves `score`, which must be the exact score of this unfinished game.
int solver_find_best_column(Solver *solver, const Board *board, int score,
                            const atomic_bool *cancel);

// How many more discs the winner plays, the winning one included, if this board has this score.
// For a draw, how many more the side to move plays.
int solver_count_moves_left(const Board *board, int score);
