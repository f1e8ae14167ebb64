// The computer's four strengths. tests/bench/four_levels.c plays the longer matches.
#include "check.h"
#include "four_games.h"
#include "four/four_ai.h"

#include <string.h>

static Board parsed(const char *moves) {
    Board board = {};
    CHECK(board_parse(&board, moves, nullptr, 0));
    return board;
}

static int choose(const Board *board, Player player, Random *random) {
    return four_ai_choose_column(board, player, random, nullptr, nullptr);
}

TEST(four_opponents_take_a_win_and_all_but_easy_block_one) {
    Board can_win = parsed("121212");
    Board must_block = parsed("17171");
    Random random = {1};
    for (int i = 0; i < 10; i++) {
        for (Player player = PLAYER_EASY; player <= PLAYER_HARD; player++) {
            CHECK(choose(&can_win, player, &random) == 0);
            CHECK(player == PLAYER_EASY || choose(&must_block, player, &random) == 0);
        }
    }
}

TEST(four_opponents_play_legal_moves_to_the_last_cell) {
    Random random = {2};
    for (int i = 0; i < 90; i++) {
        Board board = random_game(&random, 32 + i % 10, false);
        Player player = (Player)(PLAYER_EASY + i % 3);
        CHECK(board_play(&board, choose(&board, player, &random)) == MOVE_PLACED);
    }
}

TEST(four_opponents_vary_their_play) {
    for (Player player = PLAYER_EASY; player <= PLAYER_HARD; player++) {
        Random random = {3};
        char games[3][BOARD_CELLS + 1];
        for (int i = 0; i < 3; i++) {
            Board board = {};
            while (board.move_count < 6) {
                board_play(&board, choose(&board, player, &random));
            }
            board_format(&board, games[i]);
        }
        CHECK(strcmp(games[0], games[1]) != 0 || strcmp(games[0], games[2]) != 0);
    }
}

TEST(four_opponents_beat_the_one_below) {
    Random random = {4};
    for (Player stronger = PLAYER_NORMAL; stronger <= PLAYER_HARD; stronger++) {
        int won = 0;
        int lost = 0;
        for (int game = 0; game < 12; game++) {
            Board board = {};
            while (board.result == RESULT_NONE) {
                Player player = board.move_count % 2 == game % 2 ? stronger : stronger - 1;
                board_play(&board, choose(&board, player, &random));
            }
            won += board.result == (game % 2 == 0 ? RESULT_P1 : RESULT_P2);
            lost += board.result == (game % 2 == 0 ? RESULT_P2 : RESULT_P1);
        }
        CHECK(won > 0 && won >= 3 * lost);
    }
}

static Solver solver;

TEST(four_perfect_keeps_the_score_and_ends_the_game_when_it_said) {
    Random random = {5};
    for (int i = 0; i < 100; i++) {
        Board board = random_game(&random, 22 + i % 20, i % 4 != 0);
        int score = solver_score(&solver, &board, nullptr);
        int moves_left = solver_count_moves_left(&board, score);
        Disc first = board_get_turn(&board);
        while (board.result == RESULT_NONE) {
            bool own_turn = board_get_turn(&board) == first;
            int column = four_ai_choose_column(&board, PLAYER_PERFECT, &random, &solver, nullptr);
            CHECK(four_ai_score_column(&board, column, &solver, nullptr) ==
                  (own_turn ? score : -score));
            if (!CHECK(board_play(&board, column) == MOVE_PLACED)) {
                return;
            }
            moves_left -= own_turn == (score >= 0);
        }
        CHECK(moves_left == 0);
    }
}

TEST(four_perfect_and_analysis_can_be_cancelled) {
    atomic_bool cancel = true;
    Random random = {6};
    Board board = parsed("4444441177");
    CHECK(four_ai_choose_column(&board, PLAYER_PERFECT, &random, &solver, &cancel) ==
          SOLVER_CANCELLED);
    CHECK(four_ai_score_column(&board, 2, &solver, &cancel) == SOLVER_CANCELLED);
    CHECK(solver_find_best_column(&solver, &board, 1, &cancel) == SOLVER_CANCELLED);
}

// With no solver to fall back on, these would crash if the book were not used.
TEST(four_perfect_and_analysis_answer_the_empty_board_from_the_book) {
    static const int scores[BOARD_COLUMNS] = {-2, -1, 0, 1, 0, -1, -2};
    Board empty = {};
    Random random = {7};
    CHECK(choose(&empty, PLAYER_PERFECT, &random) == 3);
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        CHECK(four_ai_score_column(&empty, column, nullptr, nullptr) == scores[column]);
    }
}
