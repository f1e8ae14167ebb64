// The puzzles: that each is sound, and solving them on screen.
#include "four/puzzle_screens.h"
#include "play.h"

#include <stdio.h>
#include <string.h>

static Puzzles *get_puzzles(void) {
    return app_get_state(get_test_app(), &PUZZLES_MODULE);
}

TEST(every_puzzle_is_a_win_in_as_many_moves_as_it_says_and_has_one_solution) {
    static Solver solver;
    Board previous = {0};
    for (int number = 0; number < PUZZLE_COUNT; number++) {
        Puzzle puzzle = puzzle_load(number);
        Board board = puzzle.start;
        int score = solver_score(&solver, &board, NULL), moves = puzzle_count_moves(number);
        CHECK(score > 0 && solver_count_moves_left(&board, score) == moves);
        CHECK(puzzle.solution.move_count == board.move_count + 2 * moves - 1);
        CHECK(puzzle.solution.result ==
              (board_get_turn(&board) == DISC_P1 ? RESULT_P1 : RESULT_P2));
        CHECK(memcmp(previous.cells, board.cells, sizeof board.cells) != 0);
        previous = board;
        // The first move is the only one that wins at all.
        for (int enough = 1; board.move_count < puzzle.solution.move_count; enough = score) {
            int right = puzzle.solution.moves[board.move_count];
            for (int column = 0; column < BOARD_COLUMNS; column++) {
                CHECK(board.heights[column] == BOARD_ROWS ||
                      (four_ai_score_column(&board, column, &solver, NULL) >= enough) ==
                          (column == right));
            }
            board_play(&board, right);
            board_play(&board, puzzle.solution.moves[board.move_count % BOARD_CELLS]);
        }
    }
    CHECK(PUZZLE_COUNT >= 100 && puzzle_count_moves(0) == 2 &&
          puzzle_count_moves(PUZZLE_COUNT - 1) == 8);
}

TEST(puzzles_are_the_same_with_blank_lines_and_as_powershell_writes_them) {
    static const char TEXT[] = "\r\n44 123\r\n\r\n567 7\r\n";
    char wide[2 * sizeof TEXT] = "\xFF\xFE";
    for (size_t i = 0; TEXT[i]; i++) {
        wide[2 + 2 * i] = TEXT[i];
    }
    Puzzle both[] = {puzzle_parse(TEXT, strlen(TEXT), 1), puzzle_parse(wide, sizeof wide, 1)};
    for (int i = 0; i < 2; i++) {
        char moves[BOARD_CELLS + 1];
        board_format(&both[i].solution, moves);
        CHECK(both[i].start.move_count == 3 && strcmp(moves, "5677") == 0);
    }
}

static void open_puzzles(const char *flags) {
    CHECK(start(flags));
    choose("Four in a Row");
    choose("Puzzles");
}

static void solve_by_hints(void) {
    for (int i = 0; i < puzzle_count_moves(get_puzzles()->selected); i++) {
        play("pad x; pad a; wait 1.5");
    }
    CHECK(widget("SOLVED WITH HINT") != NULL);
}

TEST(a_solved_puzzle_is_remembered_and_the_unfinished_game_is_kept) {
    empty_data_folder();
    start(WITH_DATA "--moves 4453 --p2 human");
    play("tap escape");
    choose("Puzzles");
    play("tap enter");
    solve_by_hints();
    choose("Next puzzle");
    solve_by_hints();
    game_stop(&game.platform);
    open_puzzles(WITH_DATA);
    CHECK(widget("PUZZLES: 2 OF 105") && get_puzzles()->selected == 2);
    play("tap escape");
    choose("Resume game");
    CHECK(state_has("moves=4453 "));
}

static void play_a_wrong_move(void) {
    const Puzzle *puzzle = &get_puzzles()->puzzle;
    const Board *board = &get_puzzles()->attempt.board;
    int wrong = 0;
    while (wrong == puzzle->solution.moves[board->move_count] ||
           board->heights[wrong] == BOARD_ROWS) {
        wrong++;
    }
    char script[32];
    snprintf(script, sizeof script, "tap %d; wait 2", wrong + 1);
    play(script);
}

TEST(a_wrong_move_fails_a_puzzle_and_can_be_played_out) {
    open_puzzles("");
    play("tap down; tap enter");
    const Puzzle *puzzle = &get_puzzles()->puzzle;
    const Board *board = &get_puzzles()->attempt.board;
    play_a_wrong_move();
    CHECK(widget("WRONG MOVE") && !get_app_state()->records.puzzles[PUZZLES_IN_SET]);
    choose("Try again");
    CHECK(board->move_count == puzzle->start.move_count);
    play_a_wrong_move();
    choose("Play on anyway");
    play("wait 2");
    CHECK(get_four_game()->trial.board.move_count == puzzle->start.move_count + 2);
}

TEST(playing_out_leaves_the_puzzle_at_its_wrong_move) {
    open_puzzles("");
    play("tap enter");
    play_a_wrong_move();
    const Board failed = get_puzzles()->attempt.board;
    const char *const trials[] = {"wait 2", "wait 2; tap u; tap u; tap u", "wait 0.1"};
    for (int i = 0; i < 3; i++) {
        choose("Play on anyway");
        CHECK(get_four_game()->trial.board.move_count == failed.move_count);
        play(trials[i]);
        play("tap escape; wait 0.1");
        CHECK(get_puzzles()->attempt.board.move_count == failed.move_count && widget("WRONG MOVE"));
    }
}

TEST(a_puzzle_that_was_played_out_to_its_end_can_be_tried_again) {
    open_puzzles("");
    play("tap enter; tap 1; wait 2");
    choose("Play on anyway");
    for (int i = 0; i < BOARD_CELLS && !widget("Try again"); i++) {
        play("wait 2; tap right; tap enter; wait 2");
    }
    choose("Try again");
    CHECK(state_has("screen=four-puzzle ") &&
          get_puzzles()->attempt.board.move_count == get_puzzles()->puzzle.start.move_count);
}

TEST(a_puzzle_is_chosen_by_mouse_or_pad_in_either_shape_of_window) {
    open_puzzles("--size 192x108");
    play("mouse 61 41; press; release");
    CHECK(state_has("screen=four-puzzle ") && get_puzzles()->selected == PUZZLES_IN_SET + 2);
    open_puzzles("--size 120x160");
    play("pad right; pad down; pad down; pad a");
    CHECK(state_has("screen=four-puzzle ") && get_puzzles()->selected == PUZZLES_IN_SET + 2);
}

TEST(two_copies_keep_each_others_solved_puzzles) {
    empty_data_folder();
    open_puzzles(WITH_DATA);
    play("peer --size 96x54 " WITH_DATA "; tap enter");
    solve_by_hints();
    App peer = get_app(&game.peer->platform);
    records_commit(&peer, &(Records){.puzzles[4] = 1});
    play("wait 0.1");
    open_puzzles(WITH_DATA);
    const uint8_t *flags = get_app_state()->records.puzzles;
    CHECK(flags[0] && flags[4] && !flags[5]);
}

static void solve_unaided(void) {
    const Puzzles *puzzles = get_puzzles();
    while (puzzles->attempt.board.result == RESULT_NONE) {
        char script[32];
        snprintf(script, sizeof script, "tap %d; wait 1.5",
                 puzzles->puzzle.solution.moves[puzzles->attempt.board.move_count] + 1);
        play(script);
    }
}

TEST(a_hint_is_recorded_through_a_retry_and_an_unaided_solution_adds_its_own_flag) {
    empty_data_folder();
    open_puzzles(WITH_DATA);
    play("tap enter; tap h");
    CHECK(widget("W/L: moves to win/lose. D: draw"));
    play_a_wrong_move();
    choose("Try again");
    solve_unaided();
    CHECK(widget("SOLVED WITH HINT"));
    choose("Next puzzle");
    solve_unaided();
    CHECK(widget("SOLVED!"));
    game_stop(&game.platform);
    open_puzzles(WITH_DATA);
    const uint8_t *flags = get_app_state()->records.puzzles;
    CHECK(flags[0] == 2 && flags[1] == 1);
    play("tap left; tap left; tap enter");
    solve_unaided();
    CHECK(widget("SOLVED!") && flags[0] == 3);
}
