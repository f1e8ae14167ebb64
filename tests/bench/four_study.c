// How long a player waits for the solver, in CPU seconds, starting from an empty table.
//   four_study analysis DISCS COUNT   all seven columns of seeded positions with that many discs
//   four_study positions MOVES...     the same, for these
//   four_study review COUNT           seeded games, from the last move back to the first
//   four_study puzzles                opening each puzzle
#include "../four_games.h"
#include "four/four_ai.h"
#include "four/puzzle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static Solver solver;
static Random chance = {1};

static void analyse(const Board *board) {
    for (int i = 0; i < BOARD_COLUMNS; i++) {
        if (board->heights[MIDDLE_FIRST[i]] < BOARD_ROWS) {
            four_ai_score_column(board, MIDDLE_FIRST[i], &solver, NULL);
        }
    }
}

// The game asks for a better move only after a mistake, so this is a little more work than its own.
static void review(Board board) {
    while (board_undo(&board)) {
        four_ai_choose_column(&board, PLAYER_PERFECT, NULL, &solver, NULL);
    }
}

// Random openings are the slow ones, and `hard` then keeps the game close and long.
static Board long_game(void) {
    Board board = random_game(&chance, random_below(&chance, 11), true);
    while (board.result == RESULT_NONE) {
        board_play(&board, four_ai_choose_column(&board, PLAYER_HARD, &chance, NULL, NULL));
    }
    return board;
}

int main(int argc, char **argv) {
    bool analysing = argc == 4 && strcmp(argv[1], "analysis") == 0;
    bool listing = argc > 2 && strcmp(argv[1], "positions") == 0;
    bool reviewing = argc == 3 && strcmp(argv[1], "review") == 0;
    bool puzzling = argc == 2 && strcmp(argv[1], "puzzles") == 0;
    int discs = analysing ? (int)strtol(argv[2], NULL, 10) : 0;
    int count = puzzling  ? PUZZLE_COUNT
                : listing ? argc - 2
                          : (int)strtol(argv[argc - 1], NULL, 10);
    if (!(analysing || listing || reviewing || puzzling) || count < 1 || discs < 0 ||
        discs >= BOARD_CELLS) {
        fputs("usage: four_study analysis DISCS COUNT | positions MOVES... | review COUNT | "
              "puzzles\n",
              stderr);
        return 2;
    }
    int target = reviewing ? 2 : 1, over = 0;
    double total = 0, worst_seconds = -1;
    char worst[BOARD_CELLS + 1] = "";
    for (int i = 0; i < count; i++) {
        Board board = reviewing ? long_game() : random_game(&chance, discs, true);
        char error[80];
        if (listing && !board_parse(&board, argv[2 + i], error, sizeof error)) {
            fprintf(stderr, "four_study: %s: %s\n", argv[2 + i], error);
            return 2;
        }
        memset(&solver, 0, sizeof solver);
        clock_t start = clock();
        if (analysing || listing) {
            analyse(&board);
        } else if (reviewing) {
            review(board);
        } else {
            board = puzzle_load(i).start;
        }
        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        total += seconds;
        over += seconds > target;
        if (seconds > worst_seconds) {
            worst_seconds = seconds;
            board_format(&board, worst);
        }
    }
    printf("%d timed, mean %.5f s, %d over %d s, worst %.5f s at %s\n", count, total / count, over,
           target, worst_seconds, worst);
    return 0;
}
