// The review of a finished game, and trying other moves from it.
#include "four/review.h"
#include "four_games.h"
#include "play.h"

#include <stdio.h>

// Moves 3 to 6 are all mistakes, and leave a draw. Then Yellow fails to block with move 8.
#define LOST_GAME "441516171"

static const Review *get_review(void) {
    return app_get_state(get_test_app(), &REVIEW_MODULE);
}

static void review(const char *moves) {
    char flags[128];
    snprintf(flags, sizeof flags, "--p1 human --p2 human --size 640x360 --moves %s", moves);
    CHECK(start(flags));
    choose("Review");
    play("wait 1");
}

TEST(a_review_has_every_score_and_a_better_move_for_each_mistake) {
    static Solver solver;
    review(LOST_GAME);
    const Review *found = get_review();
    CHECK(found->first_scored == 0 && found->scores[0] == 1);
    Board board = get_four_game()->local.board;
    int mistakes = 0;
    for (int after = four_ai_score_position(&board, &solver, NULL); board_undo(&board);) {
        int score = four_ai_score_position(&board, &solver, NULL);
        CHECK(found->scores[board.move_count] == score);
        if ((score > 0 && after >= 0) || (score == 0 && after > 0)) {
            mistakes++;
            int better = found->best_columns[board.move_count];
            CHECK(four_ai_score_column(&board, better, &solver, NULL) == score);
        }
        after = score;
    }
    CHECK(mistakes == 5);
}

TEST(a_review_opens_at_the_move_that_lost_the_game_and_explains_each_move) {
    review(LOST_GAME);
    CHECK(widget("MOVE 8 OF 9") && widget("Yellow missed a block") && widget("B: column 1 blocks"));
    CHECK(widget("Bar: who is ahead. Dot: mistake") != NULL);
    play("tap right; tap right");
    CHECK(widget("MOVE 9 OF 9") && widget("Red has won"));
    play("pad left; pad left");
    CHECK(widget("The game is even") != NULL);
    click("Earlier");
    CHECK(widget("MOVE 6 OF 9") && widget("Yellow lost the advantage"));
    play("wheel 9");
    CHECK(widget("MOVE 1 OF 9") && widget("Red is winning") && widget("Best play wins in 20"));
    play("mouse 390 95; press; release; tap ctrl+c; tap escape; tap ctrl+v"); // The second bar.
    CHECK(state_has("moves=44 "));
}

static void think_later(Platform *platform) {
    (void)platform;
}

TEST(a_review_shows_what_it_has_so_far_and_does_not_take_the_player_elsewhere) {
    start("--p1 human --p2 human --moves " LOST_GAME);
    game.platform.wake_worker = think_later;
    choose("Review");
    play("wait 1");
    CHECK(widget("Analysing...") && !game.platform.is_idle);
    play("tap left; tap right");
    for (int i = 0; i < 3; i++) {
        game_think(&game.platform);
        play("wait 0.1");
    }
    CHECK(get_review()->first_scored == 6 && widget("MOVE 9 OF 9") && widget("Red has won"));
}

TEST(trying_from_a_review_takes_that_move_back_and_leaves_the_game_alone) {
    review(LOST_GAME);
    choose("Retry Yellow's move");
    const Four *trial = &get_four_game()->trial;
    CHECK(trial->board.move_count == 7 && trial->seats.players[0] == PLAYER_PERFECT);
    play("tap 1; wait 2");
    CHECK(trial->board.move_count == 9 && trial->board.result == RESULT_NONE);
    play("tap u; tap 7; wait 3");
    CHECK(widget("YOU LOSE") != NULL);
    play("tap escape");
    play("wait 0.1");
    CHECK(widget("MOVE 8 OF 9") != NULL);
    play("tap escape");
    CHECK(state_has("screen=over moves=" LOST_GAME " result=p1"));
}

TEST(a_review_says_whose_move_a_trial_would_replay) {
    review(LOST_GAME);
    play("tap right");
    CHECK(widget("MOVE 9 OF 9"));
    choose("Retry Red's move");
    CHECK(get_four_game()->trial.board.move_count == 8 &&
          get_four_game()->trial.seats.players[0] == PLAYER_HUMAN);
}

TEST(a_lost_trial_can_be_tried_again) {
    review(LOST_GAME);
    choose("Retry Yellow's move");
    play("wait 1");
    CHECK(!widget("Try again"));
    play("tap 7; wait 3");
    choose("Try again");
    CHECK(state_has("screen=four-trial") && get_four_game()->trial.board.move_count == 7);
    play("tap escape; wait 0.1");
    CHECK(widget("MOVE 8 OF 9") != NULL);
}

TEST(a_review_marks_a_missed_win_although_the_player_went_on_to_win) {
    start("--p1 human --p2 human --play four");
    play("clipboard 4455371; tap ctrl+v; tap 7; wait 1; tap 2; wait 2");
    choose("Review");
    play("wait 1");
    CHECK(widget("MOVE 7 OF 9") && widget("Red missed a win") &&
          widget("W1: column 2 wins in 1") != widget("W1: column 6 wins in 1"));
    // Yellow faced two threats at moves 6 and 8, so there was no block to miss.
    CHECK(!get_review()->mistakes[5] && !get_review()->mistakes[7]);
    play("tap left; tap left; tap left");
    CHECK(widget("MOVE 4 OF 9") && !widget("Yellow missed a block"));
}

// Checked against the solver's scores, which the classification of these two does not use.
TEST(every_missed_win_and_block_is_marked_with_a_column_that_wins_or_blocks) {
    Random random = {1};
    int counts[MISTAKE_WORSE_OUTCOME + 1] = {};
    for (int i = 0; i < 12; i++) {
        Board end = random_game(&random, 20, false);
        while (end.result == RESULT_NONE) {
            board_play(&end, random_below(&random, BOARD_COLUMNS));
        }
        char moves[BOARD_CELLS + 1], flags[128];
        board_format(&end, moves);
        snprintf(flags, sizeof flags, "--p1 human --p2 human --moves %s", moves);
        start(flags);
        choose("Review");
        const Review *found = get_review();
        while (found->first_scored > 16) { // Earlier positions are slow to solve.
            play("wait 0.008");
        }
        for (Board after = end, before = end; board_undo(&before) && before.move_count >= 16;
             after = before) {
            int index = before.move_count, score = found->scores[index];
            bool wins_at_once = score > 0 && solver_count_moves_left(&before, score) == 1;
            bool loses_at_once = score < 0 && solver_count_moves_left(&before, score) == 1;
            int next_score = found->scores[index + 1];
            bool allows_win = next_score > 0 && solver_count_moves_left(&after, next_score) == 1;
            Mistake mistake = found->mistakes[index];
            counts[mistake]++;
            CHECK((mistake == MISTAKE_MISSED_WIN) == (wins_at_once && after.result == RESULT_NONE));
            if (mistake == MISTAKE_MISSED_BLOCK) {
                CHECK(allows_win && !loses_at_once);
                CHECK(board_play(&after, found->best_columns[index]) == MOVE_PLACED &&
                      after.result != RESULT_NONE);
            }
        }
    }
    CHECK(counts[MISTAKE_MISSED_WIN] > 0 && counts[MISTAKE_MISSED_BLOCK] > 0);
}
