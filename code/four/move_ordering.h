// Move ordering: alpha-beta prunes the most when it tries the best move first. A wrong guess costs
// time, but never changes a score.
#pragma once

#include "four/position.h"

enum { NO_MOVE_LEFT = -1, RANK_TAKEN = -10000 };

// Fills `ranks` for the `count` children of `position`. A higher rank is more promising.
void ordering_rank_moves(const Position *position, const Position *children, int count, int *ranks);

// Returns the index of the highest rank, or NO_MOVE_LEFT, and sets that rank to RANK_TAKEN. This
// lazy selection sort is faster than a full sort, because the first move usually causes a cutoff.
int ordering_take_best(int *ranks, int count);
