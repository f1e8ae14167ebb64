// Prints data/puzzles.txt, by generate and test. Candidates come from seeded games between the
// weaker AI levels, so that they look like positions from real play. The solver proves each one.
#include "four/four_ai.h"
#include "four/position.h"
#include "four/puzzle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RANDOM_DISCS = 4, MIN_DISCS = 12, MAX_DISCS = 28, MIN_FIRST_CHOICES = 4 };

typedef struct {
    int choices; // How many moves there are to choose among, over the whole solution.
    char start[BOARD_CELLS + 1], solution[BOARD_CELLS + 1];
} Candidate;

static Solver solver;
static Candidate puzzles[PUZZLE_SETS][PUZZLES_IN_SET];
static int counts[PUZZLE_SETS];

static int count_moves_scoring(const Board *board, int score) {
    int count = 0;
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        count += board->heights[column] < BOARD_ROWS &&
                 four_ai_score_column(board, column, &solver, nullptr) >= score;
    }
    return count;
}

static int count_safe_moves(const Board *board) {
    return count_bits(position_from_board(board).safe_moves);
}

// No other first move may win at all, and no other later move may win in time.
static bool try_add_puzzle(const Board *start) {
    int score = solver_score(&solver, start, nullptr);
    int set = solver_count_moves_left(start, score) - puzzle_count_moves(0);
    if (score <= 0 || set < 0 || set >= PUZZLE_SETS || counts[set] == PUZZLES_IN_SET ||
        count_safe_moves(start) < MIN_FIRST_CHOICES || count_moves_scoring(start, 1) != 1) {
        return false;
    }
    Candidate puzzle = {};
    Board board = *start;
    while (board.result == RESULT_NONE) {
        if (board_get_turn(&board) == board_get_turn(start)) {
            if (count_moves_scoring(&board, score) != 1) {
                return false;
            }
            puzzle.choices += count_safe_moves(&board);
        }
        board_play(&board,
                   four_ai_choose_column(&board, PLAYER_PERFECT, nullptr, &solver, nullptr));
    }
    board_format(start, puzzle.start);
    board_format(&board, puzzle.solution);
    puzzles[set][counts[set]++] = puzzle;
    return true;
}

// At most one puzzle a game, or they would be endings of each other.
static bool search_game(Random *random) {
    Board board = {};
    while (board.result == RESULT_NONE && board.move_count <= MAX_DISCS) {
        if (board.move_count >= MIN_DISCS && try_add_puzzle(&board)) {
            return true;
        }
        Player level = random_below(random, 3) == 0 ? PLAYER_EASY : PLAYER_NORMAL;
        board_play(&board, board.move_count < RANDOM_DISCS
                               ? random_below(random, BOARD_COLUMNS)
                               : four_ai_choose_column(&board, level, random, nullptr, nullptr));
    }
    return false;
}

static int compare_difficulty(const void *first, const void *second) {
    const Candidate *a = first, *b = second;
    return a->choices != b->choices ? a->choices - b->choices : strcmp(a->start, b->start);
}

int main(void) {
    Random random = {1};
    for (int count = 0; count < PUZZLE_COUNT;) {
        count += search_game(&random);
    }
    for (int set = 0; set < PUZZLE_SETS; set++) {
        qsort(puzzles[set], PUZZLES_IN_SET, sizeof(Candidate), compare_difficulty);
        for (const Candidate *puzzle = puzzles[set]; puzzle < puzzles[set] + PUZZLES_IN_SET;
             puzzle++) {
            printf("%s %s\n", puzzle->start, puzzle->solution + strlen(puzzle->start));
        }
    }
    return fflush(stdout) != 0;
}
