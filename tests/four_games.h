// Seeded games, and a minimax too plain to be wrong, for testing the Four in a Row solver.
#pragma once

#include "four/board.h"
#include "kit/random.h"

// An unfinished game of random moves. Most such games leave a win at once, which tests little,
// so if `quiet` is set, no move gives the other side one.
static inline Board random_game(Random *random, int discs, bool quiet) {
    enum { MOST_TRIES = 20 };
    Board board = {0};
    int tries = 0;
    while (board.move_count < discs) {
        Board next = board;
        bool good = board_play(&next, random_below(random, BOARD_COLUMNS)) == MOVE_PLACED &&
                    next.result == RESULT_NONE;
        for (int column = 0; column < BOARD_COLUMNS && good && quiet; column++) {
            if (board_play(&next, column) == MOVE_PLACED) {
                good = next.result == RESULT_NONE || next.result == RESULT_DRAW;
                board_undo(&next);
            }
        }
        if (good) {
            board = next;
            tries = 0;
        } else if (++tries == MOST_TRIES) {
            board = (Board){0};
        }
    }
    return board;
}

static inline int plain_minimax(Board *board) {
    if (board->result != RESULT_NONE) {
        int winner_discs = (board->move_count + 1) / 2;
        return board->result == RESULT_DRAW ? 0 : -(22 - winner_discs);
    }
    int best = -BOARD_CELLS;
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        if (board_play(board, column) == MOVE_PLACED) {
            int score = -plain_minimax(board);
            board_undo(board);
            best = score > best ? score : best;
        }
    }
    return best;
}
