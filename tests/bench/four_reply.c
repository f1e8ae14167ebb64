// How long the perfect opponent thinks, starting from an empty table.
//   four_reply games       its first six moves, in every game played from the start
//   four_reply DISCS [N]   every position of that many discs, or a seeded sample of one in N
#include "four/opening_book.h"
#include "four/four_ai.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_DISCS = 10, KEYS = 43046721 }; // 3 to the 16th: the discs, and six gaps.

static Solver solver;
static Random chance;
static bool seen[KEYS];
static int one_in = 1;
static int timed;
static double total_seconds, worst_seconds;
static char worst[BOARD_CELLS + 1];

static int time_reply(const Board *board) {
    memset(&solver, 0, sizeof solver);
    clock_t start = clock();
    int column = four_ai_choose_column(board, PLAYER_PERFECT, &chance, &solver, NULL);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    timed++;
    total_seconds += seconds;
    if (seconds > worst_seconds) {
        worst_seconds = seconds;
        board_format(board, worst);
    }
    return column;
}

// The side `perfect`, unless it is DISC_NONE, plays its own move. The other plays every move.
static void walk(const Board *board, int discs, Disc perfect) {
    if (board->result != RESULT_NONE) {
        return;
    }
    if (board->move_count <= MOST_DISCS) {
        if (seen[book_compute_key(board)]) {
            return;
        }
        seen[book_compute_key(board)] = true;
    }
    if (board->move_count == discs) {
        if (random_below(&chance, one_in) == 0) {
            time_reply(board);
        }
        return;
    }
    int only = board_get_turn(board) == perfect ? time_reply(board) : -1;
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        Board next = *board;
        if ((only < 0 || column == only) && board_play(&next, column) == MOVE_PLACED) {
            walk(&next, discs, perfect);
        }
    }
}

int main(int argc, char **argv) {
    bool games = argc > 1 && strcmp(argv[1], "games") == 0;
    int discs = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 0;
    one_in = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 1;
    if (one_in < 1 || (!games && (discs < 1 || discs > MOST_DISCS))) {
        fputs("usage: four_reply games | DISCS [N], with at most 10 discs\n", stderr);
        return 2;
    }
    Board empty = {0};
    if (games) {
        walk(&empty, 10, DISC_P1);
        memset(seen, 0, sizeof seen);
        walk(&empty, 11, DISC_P2);
    } else {
        walk(&empty, discs, DISC_NONE);
    }
    printf("%d positions, mean %.3f s, worst %.2f s at %s\n", timed,
           timed > 0 ? total_seconds / timed : 0, worst_seconds, worst);
    return 0;
}
