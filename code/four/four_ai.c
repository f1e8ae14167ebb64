// Depth-limited negamax with alpha-beta pruning and a heuristic evaluation function, for the easy,
// normal and hard levels. The perfect level uses the opening book, and then the solver.
#include "four/four_ai.h"

#include "four/opening_book.h"
#include "four/position.h"
#include "kit/base.h"

#include <assert.h>

// The weights of the evaluation function. These scores are unrelated to the solver's.
enum { SCORE_WIN = 1000, SCORE_THREAT = 6, SCORE_THREAT_ON_OWN_ROW = 10, SCORE_CENTER_DISC = 3 };
enum { SCORE_LIMIT = 2 * SCORE_WIN };

static const struct {
    int depth; // In plies after its own move.
    int noise; // The maximum random addition to a score. Above SCORE_WIN, it can blunder.
} LEVELS[] = {
    [PLAYER_EASY] = {.depth = 0, .noise = 3 * SCORE_WIN / 2},
    [PLAYER_NORMAL] = {.depth = 1, .noise = 20},
    [PLAYER_HARD] = {.depth = 6, .noise = 4},
};

static int evaluate_side(Bitboard discs, Bitboard threats, Bitboard own_rows) {
    return SCORE_THREAT * count_bits(threats) +
           SCORE_THREAT_ON_OWN_ROW * count_bits(threats & own_rows) +
           SCORE_CENTER_DISC * count_bits(discs & bitboard_from_column(MIDDLE_COLUMN));
}

// The heuristic score for the side to move, searched to `depth` plies.
static int search_negamax(const Position *position, int depth, int alpha, int beta) {
    int win = SCORE_WIN + BOARD_CELLS - position->disc_count; // Sooner is better.
    if (position->disc_count == BOARD_CELLS) {
        return 0;
    }
    if (position_winning_moves(position)) {
        return win;
    }
    if (!position->safe_moves) {
        return -(win - 1);
    }
    if (depth == 0) {
        Bitboard own_rows = position_own_rows(position);
        return evaluate_side(position->own, position->own_threats, own_rows) -
               evaluate_side(position->other, position->other_threats, ~own_rows);
    }
    for (Bitboard moves = position->safe_moves; moves && alpha < beta;
         moves ^= bitboard_lowest_bit(moves)) {
        Position child = position_play(position, bitboard_lowest_bit(moves));
        alpha = max_int(alpha, -search_negamax(&child, depth - 1, -beta, -alpha));
    }
    return alpha;
}

static int choose_heuristically(const Board *board, Player player, Random *random) {
    Position position = position_from_board(board);
    if (position_winning_moves(&position)) {
        return bitboard_get_column(position_winning_moves(&position));
    }
    int best_column = 0;
    int best_score = -SCORE_LIMIT;
    for (Bitboard moves = position_legal_moves(&position); moves;
         moves ^= bitboard_lowest_bit(moves)) {
        Position child = position_play(&position, bitboard_lowest_bit(moves));
        int score = -search_negamax(&child, LEVELS[player].depth, -SCORE_LIMIT, SCORE_LIMIT);
        score += random_below(random, LEVELS[player].noise + 1);
        if (score > best_score) {
            best_score = score;
            best_column = bitboard_get_column(moves);
        }
    }
    return best_column;
}

int four_ai_score_position(const Board *board, Solver *solver, const atomic_bool *cancel) {
    int score = 0;
    return book_find_score(board, &score) ? score : solver_score(solver, board, cancel);
}

int four_ai_choose_column(const Board *board, Player player, Random *random, Solver *solver,
                          const atomic_bool *cancel) {
    assert(board->result == RESULT_NONE && player != PLAYER_HUMAN);
    if (player != PLAYER_PERFECT) {
        return choose_heuristically(board, player, random);
    }
    BookMove move;
    if (book_find_move(board, &move)) {
        return move.column;
    }
    int score = four_ai_score_position(board, solver, cancel);
    return score == SOLVER_CANCELLED ? score
                                     : solver_find_best_column(solver, board, score, cancel);
}

int four_ai_score_column(const Board *board, int column, Solver *solver,
                         const atomic_bool *cancel) {
    Board next = *board;
    board_play(&next, column);
    assert(next.move_count == board->move_count + 1);
    int score = four_ai_score_position(&next, solver, cancel);
    return score == SOLVER_CANCELLED ? score : -score;
}
