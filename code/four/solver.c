// Negamax with alpha-beta pruning, in its null-window form: each search only decides whether the
// score reaches a target. solver_score narrows the bounds with repeated searches, as MTD(f) does,
// and the transposition table keeps each one from repeating the work of the last.
#include "four/solver.h"

#include "four/follow_up.h"
#include "four/move_ordering.h"
#include "four/position.h"
#include "kit/base.h"

#include <assert.h>

enum { CLOSE_SCORE = 8 }; // Games that end this close to a draw are the slow ones to search.

typedef struct {
    Solver *solver;
    const atomic_bool *cancel;
    bool cancelled;
} Search;

// The score for winning with the disc that brings the board to this many.
static int score_win(int disc_count) {
    return (BOARD_CELLS + 2 - disc_count) / 2;
}

static bool should_stop(Search *search) {
    if (search->cancel && atomic_load(search->cancel)) {
        search->cancelled = true;
    }
    return search->cancelled;
}

static TableSlot find_slot(Search *search, const Position *position) {
    return table_find_slot(&search->solver->table, position_key(position), position->disc_count);
}

// A lower bound, found without a search, on the score of the side that has just moved.
ALWAYS_INLINE int get_static_bound(const Position *child) {
    return child->safe_moves ? follow_up_score(child) : score_win(child->disc_count + 2);
}

static int search_null_window(Search *search, const Position *position, int target);

static int search_children(Search *search, const Position *position, int target) {
    Position children[BOARD_COLUMNS];
    TableSlot slots[BOARD_COLUMNS];
    int count = 0;
    Bitboard moves = position->safe_moves;
    do {
        children[count] = position_play(position, bitboard_lowest_bit(moves));
        // Prefetch the entry, so that ranking the moves hides the latency of the cache miss.
        slots[count] = find_slot(search, &children[count]);
        __builtin_prefetch(slots[count].entry);
        int static_bound = get_static_bound(&children[count]);
        if (static_bound >= target) {
            return static_bound;
        }
        count++;
        moves ^= bitboard_lowest_bit(moves);
    } while (moves);
    // No move forces a win with our next disc, or its static bound would have been returned.
    int upper_bound = score_win(position->disc_count + 5);
    if (upper_bound < target) {
        return upper_bound;
    }
    int ranks[BOARD_COLUMNS] = {};
    if (count > 1) {
        ordering_rank_moves(position, children, count, ranks);
    }

    // Enhanced transposition cutoff: the table may show that a low-ranked move reaches `target`.
    int best = SCORE_MINUS_INFINITY;
    for (int i = 0; i < count; i++) {
        ScoreBounds cached = table_probe(slots[i]);
        if (-cached.upper >= target) {
            return -cached.upper;
        }
        if (-cached.lower < target) {
            best = max_int(best, -cached.lower);
            ranks[i] = RANK_TAKEN;
        }
    }
    while (best < target) {
        int next = ordering_take_best(ranks, count);
        if (next == NO_MOVE_LEFT) {
            break;
        }
        // We reach `target` exactly when the other side does not reach 1 - target.
        best = max_int(best, -search_null_window(search, &children[next], 1 - target));
    }
    return best;
}

// A fail-soft null-window search. A result of at least `target` is a lower bound on the score, and
// a smaller result is an upper bound. The side to move must have a safe move, and no winning one.
static int search_null_window(Search *search, const Position *position, int target) {
    search->solver->nodes++;
    if (position->disc_count >= BOARD_CELLS - 2 || should_stop(search)) {
        return 0;
    }
    int upper_bound = score_win(position->disc_count + 3);
    int lower_bound = -score_win(position->disc_count + 4);
    if (upper_bound < target) {
        return upper_bound;
    }
    if (lower_bound >= target) {
        return lower_bound;
    }
    TableSlot slot = find_slot(search, position);
    ScoreBounds cached = table_probe(slot);
    if (cached.upper < target) {
        return cached.upper;
    }
    if (cached.lower >= target) {
        return cached.lower;
    }
    int score = search_children(search, position, target);
    if (score >= target) {
        cached.lower = score;
    } else {
        cached.upper = score;
    }
    if (!search->cancelled) { // A cancelled search's result is not a valid bound.
        table_store(slot, cached);
    }
    return score;
}

// A target that is a fast win or loss needs only a shallow search, so narrow `bounds` from both
// ends first. Once the game is known to be close, find the winner, and then work outwards.
static int choose_target(ScoreBounds bounds) {
    int target = 1;
    if (bounds.upper > CLOSE_SCORE && bounds.upper >= -bounds.lower) {
        target = bounds.upper - 2;
    } else if (bounds.lower < -CLOSE_SCORE) {
        target = bounds.lower + 3;
    }
    return target > bounds.upper ? bounds.upper : max_int(target, bounds.lower + 1);
}

int solver_score(Solver *solver, const Board *board, const atomic_bool *cancel) {
    if (board->result != RESULT_NONE) {
        return board->result == RESULT_DRAW ? 0 : -score_win(board->move_count);
    }
    Position position = position_from_board(board);
    if (position_winning_moves(&position)) {
        return score_win(position.disc_count + 1);
    }
    if (!position.safe_moves) {
        return -score_win(position.disc_count + 2);
    }
    Search search = {.solver = solver, .cancel = cancel};
    ScoreBounds bounds = {-score_win(position.disc_count + 2), score_win(position.disc_count + 1)};
    while (bounds.lower < bounds.upper) {
        int target = choose_target(bounds);
        int score = search_null_window(&search, &position, target);
        if (search.cancelled) {
            return SOLVER_CANCELLED;
        }
        if (score >= target) {
            bounds.lower = score;
        } else {
            bounds.upper = score;
        }
    }
    return bounds.lower;
}

int solver_find_best_column(Solver *solver, const Board *board, int score,
                            const atomic_bool *cancel) {
    assert(board->result == RESULT_NONE);
    Position position = position_from_board(board);
    if (position_winning_moves(&position)) {
        return bitboard_get_column(position_winning_moves(&position));
    }
    if (!position.safe_moves) {
        // Every move loses at once. Block a threat anyway: a person may miss the other one.
        Bitboard blocks = position_legal_moves(&position) & position.other_threats;
        return bitboard_get_column(blocks ? blocks : position_legal_moves(&position));
    }
    Position children[BOARD_COLUMNS];
    int count = 0;
    for (Bitboard moves = position.safe_moves; moves; moves ^= bitboard_lowest_bit(moves)) {
        children[count++] = position_play(&position, bitboard_lowest_bit(moves));
    }
    // Use the search's move ordering, so that the table already has most of the results.
    int ranks[BOARD_COLUMNS];
    ordering_rank_moves(&position, children, count, ranks);
    Search search = {.solver = solver, .cancel = cancel};
    const Position *child = &children[ordering_take_best(ranks, count)];
    for (int left = count - 1; left > 0; left--) { // If all the others fail, the last is the best.
        if (!child->safe_moves || -search_null_window(&search, child, 1 - score) >= score) {
            break;
        }
        child = &children[ordering_take_best(ranks, count)];
    }
    return search.cancelled ? SOLVER_CANCELLED : bitboard_get_column(child->other ^ position.own);
}

int solver_count_moves_left(const Board *board, int score) {
    int own_discs = board->move_count / 2;
    int other_discs = board->move_count - own_discs;
    if (score == 0) {
        return BOARD_CELLS / 2 - own_discs;
    }
    int discs_plus_score = BOARD_CELLS / 2 + 1;
    return score > 0 ? discs_plus_score - score - own_discs
                     : discs_plus_score + score - other_discs;
}
