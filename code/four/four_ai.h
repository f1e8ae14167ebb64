// The Four in a Row AI: its choice of move at four difficulty levels, and each column's score.
// A function that takes `cancel` returns SOLVER_CANCELLED soon after another thread sets it.
#pragma once

#include "four/board.h"
#include "four/solver.h"
#include "frontend/player.h"
#include "kit/random.h"

// A column that is not full. The game must not be over. Only PLAYER_PERFECT uses `solver` and
// `cancel`: the others take a few milliseconds, and may pass nullptr for both.
int four_ai_choose_column(const Board *board, Player player, Random *random, Solver *solver,
                          const atomic_bool *cancel);

// As solver_score, but from the book if it has the board.
int four_ai_score_position(const Board *board, Solver *solver, const atomic_bool *cancel);

// The exact score that the side to move gets by playing this column, which must be a legal move.
// solver_count_moves_left(board, score) says how soon that game ends.
int four_ai_score_column(const Board *board, int column, Solver *solver, const atomic_bool *cancel);
