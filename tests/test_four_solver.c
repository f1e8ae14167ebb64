// The solver, against a plain minimax and against itself.
#include "check.h"
#include "four_games.h"
#include "four/solver.h"
#include "four/follow_up.h"

// Shared by all the tests, as it is by all the games of one run: old entries must do no harm.
static Solver solver;

static int score_of(const char *moves) {
    Board board = {};
    CHECK(board_parse(&board, moves, nullptr, 0));
    return solver_score(&solver, &board, nullptr);
}

TEST(four_solver_scores_finished_games) {
    CHECK(score_of("1212121") == -18);
    CHECK(score_of("432552536767527521121171274417353663366444") == 0);
    CHECK(score_of("134456614762241533417566113553643757722272") == -1);
}

TEST(four_solver_agrees_with_plain_minimax) {
    Random random = {1};
    for (int i = 0; i < 1100; i++) {
        Board board = random_game(&random, 31 + i % 11, i % 3 != 0);
        CHECK(solver_score(&solver, &board, nullptr) == plain_minimax(&board));
    }
}

TEST(four_solver_finds_quick_wins_in_the_opening) {
    CHECK(score_of("121212") == 18);
    CHECK(score_of("4455") == 18);
    CHECK(score_of("44553") == -18);
}

// Minimax cannot reach back this far, but its rule must hold here too.
TEST(four_solver_scores_a_position_as_its_best_move) {
    Random random = {2};
    for (int i = 0; i < 360; i++) {
        Board board = random_game(&random, 18 + i % 12, true);
        int score = solver_score(&solver, &board, nullptr);
        int best = -BOARD_CELLS;
        for (int column = 0; column < BOARD_COLUMNS; column++) {
            if (board_play(&board, column) == MOVE_PLACED) {
                int reply = solver_score(&solver, &board, nullptr);
                best = -reply > best ? -reply : best;
                board_undo(&board);
            }
        }
        CHECK(score == best);
    }
}

TEST(four_table_never_mistakes_one_key_for_another) {
    static TranspositionTable table;
    Random random = {3};
    for (int i = 0; i < 200; i++) {
        uint64_t key = (uint64_t)random_next(&random) << 24 | 1;
        table_store(table_find_slot(&table, key, i % BOARD_CELLS), (ScoreBounds){-3, 5});
        ScoreBounds known = table_probe(table_find_slot(&table, key, i % BOARD_CELLS));
        CHECK(known.lower == -3 && known.upper == 5);
        for (int bit = 0; bit < TABLE_KEY_BITS; bit++) {
            uint64_t other = key ^ (UINT64_C(1) << bit);
            CHECK(table_probe(table_find_slot(&table, other, i % BOARD_CELLS)).upper ==
                  TABLE_NO_BOUND);
        }
    }
}

TEST(four_a_cancelled_search_stops_at_once_and_leaves_nothing_false) {
    atomic_bool cancel = true;
    Board empty = {};
    uint64_t nodes_before = solver.nodes;
    CHECK(solver_score(&solver, &empty, &cancel) == SOLVER_CANCELLED);
    CHECK(solver.nodes - nodes_before < 100);

    // To cancel part-way without a thread, use a byte of the node count as the flag: this one
    // turns from 0 to 1 after 256 nodes.
    static Solver interrupted;
    const atomic_bool *after_256_nodes = (const atomic_bool *)((char *)&interrupted.nodes + 1);
    Random random = {4};
    int cancelled = 0;
    for (int i = 0; i < 60; i++) {
        Board board = random_game(&random, 20, true);
        for (int round = 0; round < 8; round++) {
            interrupted.nodes = (uint64_t)random_below(&random, 256);
            cancelled += solver_score(&interrupted, &board, after_256_nodes) == SOLVER_CANCELLED;
        }
        CHECK(solver_score(&interrupted, &board, nullptr) ==
              solver_score(&solver, &board, nullptr));
    }
    CHECK(cancelled > 100);
}

TEST(four_following_up_never_promises_too_much) {
    Random random = {5};
    int promises = 0;
    for (int i = 0; i < 8000; i++) {
        Board board = random_game(&random, 24 + i % 12, true);
        Position position = position_from_board(&board);
        int promise = follow_up_score(&position);
        if (promise != SCORE_MINUS_INFINITY) {
            promises++;
            // The solver asks about the positions after this one, but never about this one.
            CHECK(-solver_score(&solver, &board, nullptr) >= promise);
            CHECK(board.move_count < 32 || -plain_minimax(&board) >= promise);
        }
    }
    CHECK(promises > 20);
}

TEST(four_mirror_images_share_a_key) {
    Random random = {6};
    for (int i = 0; i < 300; i++) {
        Board board = random_game(&random, i % 36, false);
        Board mirrored = {};
        for (int move = 0; move < board.move_count; move++) {
            board_play(&mirrored, BOARD_COLUMNS - 1 - board.moves[move]);
        }
        Position a = position_from_board(&board);
        Position b = position_from_board(&mirrored);
        CHECK(position_key(&a) == position_key(&b));
    }
}
