// The opening book: its format, and that its file is whole and agrees with the solver.
#include "check.h"
#include "four_games.h"
#include "four/opening_book.h"
#include "four/solver.h"

#include <string.h>

static Board mirror_of(const Board *board) {
    Board mirrored = {};
    for (int i = 0; i < board->move_count; i++) {
        board_play(&mirrored, BOARD_COLUMNS - 1 - board->moves[i]);
    }
    return mirrored;
}

static bool same_discs(const Board *a, const Board *b) {
    return memcmp(a->cells, b->cells, sizeof a->cells) == 0;
}

TEST(four_book_keys_are_shared_only_by_mirror_images) {
    Random random = {1};
    for (int i = 0; i < 5000; i++) {
        Board a = random_game(&random, random_below(&random, 5), false);
        Board b = random_game(&random, random_below(&random, 5), false);
        Board mirrored = mirror_of(&a);
        CHECK(book_compute_key(&a) == book_compute_key(&mirrored));
        CHECK((book_compute_key(&a) == book_compute_key(&b)) ==
              (same_discs(&a, &b) || same_discs(&mirrored, &b)));
    }
}

TEST(four_book_entries_unpack_to_what_was_packed) {
    Random random = {2};
    for (int i = 0; i < 2000; i++) {
        Board board = random_game(&random, i % (BOOK_MAX_DISCS + 1), false);
        Board mirrored = mirror_of(&board);
        BookMove move = {random_below(&random, 37) - 18, random_below(&random, BOARD_COLUMNS)};
        uint64_t entry = book_pack_entry(&board, move);
        CHECK(entry >> 8 * BOOK_ENTRY_BYTES == 0);
        CHECK(book_unpack_entry(&board, entry).score == move.score);
        CHECK(book_unpack_entry(&board, entry).column == move.column);
        CHECK(same_discs(&board, &mirrored) ||
              book_unpack_entry(&mirrored, entry).column == BOARD_COLUMNS - 1 - move.column);
    }
}

static void check_indices(const Board *board, uint32_t keys[BOOK_INDEX_COUNT]) {
    int index = book_compute_index(board);
    bool is_in_range = index >= 0 && index < BOOK_INDEX_COUNT;
    CHECK(is_in_range);
    if (!is_in_range || keys[index] == book_compute_key(board) + 1) {
        return;
    }
    CHECK(keys[index] == 0);
    keys[index] = book_compute_key(board) + 1;
    for (int column = 0; column < BOARD_COLUMNS && board->move_count < BOOK_SCORED_DISCS;
         column++) {
        Board next = *board;
        if (board_play(&next, column) == MOVE_PLACED) {
            check_indices(&next, keys);
        }
    }
}

TEST(four_book_gives_every_early_position_a_unique_index) {
    static uint32_t keys[BOOK_INDEX_COUNT];
    check_indices(&(Board){}, keys);
    int taken = 0;
    for (int index = 0; index < BOOK_INDEX_COUNT; index++) {
        taken += keys[index] != 0;
    }
    // The positions of each number of discs, with mirror images as one.
    CHECK(taken == 1 + 4 + 25 + 121 + 568 + 2144 + 8231 + 27473);
}

TEST(four_book_has_every_early_position_and_its_move_is_the_best) {
    Random random = {3};
    for (int i = 0; i < 300; i++) {
        Board board = random_game(&random, i % BOOK_SCORED_DISCS, false);
        BookMove move = {};
        int score = 0;
        CHECK(book_find_move(&board, &move) && book_find_score(&board, &score) &&
              score == move.score);
        for (int column = 0; column < BOARD_COLUMNS; column++) {
            Board next = board;
            if (board_play(&next, column) == MOVE_PLACED && CHECK(book_find_score(&next, &score))) {
                CHECK(column == move.column ? -score == move.score : -score <= move.score);
            }
        }
    }
}

TEST(four_book_scores_agree_with_the_solver) {
    static Solver solver;
    Random random = {5};
    for (int i = 0; i < 300; i++) {
        Board board = random_game(&random, BOOK_SCORED_DISCS, false);
        int score = 0;
        CHECK(book_find_score(&board, &score));
        bool quick_to_solve = score >= 10 || score <= -10 || i < 3;
        CHECK(!quick_to_solve || solver_score(&solver, &board, nullptr) == score);
    }
}

TEST(four_book_entries_agree_with_the_scores_and_the_solver) {
    static Solver solver;
    Random random = {4};
    int found = 0;
    for (int i = 0; i < 2000; i++) {
        Board board = random_game(&random, BOOK_SCORED_DISCS + 1, true);
        BookMove move;
        if (!book_find_move(&board, &move)) {
            continue;
        }
        Board before = board, after = board;
        int score = 0;
        CHECK(board_undo(&before) && book_find_score(&before, &score) && -move.score <= score);
        CHECK(board_play(&after, move.column) == MOVE_PLACED);
        if (found++ == 0) { // They are in the book because they are slow.
            CHECK(solver_score(&solver, &board, nullptr) == move.score);
            CHECK(solver_score(&solver, &after, nullptr) == -move.score);
        }
    }
    CHECK(found >= 10);
}

// With no book, these take the most searching of those tried with 7, 8 and 9 discs.
TEST(four_book_has_several_columns_of_the_slowest_positions_to_analyse) {
    static const char *const SLOWEST[] = {"2333671", "12266177", "323376771"};
    for (int i = 0; i < 3; i++) {
        Board board;
        char error[80];
        int known = 0, score = 0;
        CHECK(board_parse(&board, SLOWEST[i], error, sizeof error));
        for (int column = 0; column < BOARD_COLUMNS; column++) {
            Board next = board;
            board_play(&next, column);
            known += book_find_score(&next, &score);
        }
        CHECK(known >= 3);
    }
}
