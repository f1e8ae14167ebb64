// The rules of Four in a Row.
#include "check.h"
#include "four/board.h"
#include "four_games.h"

#include <stdio.h>
#include <string.h>

static Board board_after(const char *moves) {
    Board board = {};
    for (; *moves; moves++) {
        CHECK(board_play(&board, *moves - '1') == MOVE_PLACED);
    }
    return board;
}

static bool boards_equal(const Board *a, const Board *b) {
    return memcmp(a->cells, b->cells, sizeof a->cells) == 0 &&
           memcmp(a->heights, b->heights, sizeof a->heights) == 0 &&
           memcmp(a->moves, b->moves, sizeof a->moves) == 0 && a->move_count == b->move_count;
}

TEST(four_discs_stack_and_turns_alternate) {
    Board board = board_after("445");
    CHECK(board_get_cell(&board, 3, 0) == DISC_P1);
    CHECK(board_get_cell(&board, 3, 1) == DISC_P2);
    CHECK(board_get_cell(&board, 4, 0) == DISC_P1);
    CHECK(board_get_cell(&board, 3, 2) == DISC_NONE);
    CHECK(board_get_cell(&board, -1, 0) == DISC_NONE);
    CHECK(board_get_cell(&board, 2, BOARD_ROWS) == DISC_NONE);
    CHECK(board_get_turn(&board) == DISC_P2);
}

TEST(four_a_refused_move_leaves_the_same_player_to_move) {
    Board board = board_after("111111");
    Board before = board;
    CHECK(board_play(&board, 0) == MOVE_COLUMN_FULL);
    CHECK(board_play(&board, -1) == MOVE_NO_SUCH_COLUMN);
    CHECK(board_play(&board, BOARD_COLUMNS) == MOVE_NO_SUCH_COLUMN);
    CHECK(boards_equal(&board, &before));
}

TEST(four_undo_goes_back_to_the_empty_board) {
    Board board = board_after("44");
    Board one_disc = board_after("4");
    Board empty = {};
    CHECK(board_undo(&board) && boards_equal(&board, &one_disc));
    CHECK(board_undo(&board) && boards_equal(&board, &empty));
    CHECK(!board_undo(&board));
}

// Puts three discs of a line straight into the cells, and plays the one that is missing.
static void check_line(BoardCell from, int right, int up, Disc disc, int last) {
    Board board = {.move_count = disc == DISC_P1 ? 0 : 1};
    for (int i = 0; i < BOARD_LINE_LENGTH; i++) {
        board.cells[from.column + i * right][from.row + i * up] = (uint8_t)disc;
    }
    int column = from.column + last * right;
    board.heights[column] = (uint8_t)(from.row + last * up);
    board.cells[column][board.heights[column]] = DISC_NONE;
    CHECK(board_play(&board, column) == MOVE_PLACED);
    CHECK(board.result == (disc == DISC_P1 ? RESULT_P1 : RESULT_P2));
    BoardLine lines[BOARD_DIRECTIONS];
    if (CHECK(board_winning_lines(&board, lines) == 1)) {
        CHECK(lines[0].from.column == from.column && lines[0].from.row == from.row);
        CHECK(lines[0].to.column == from.column + 3 * right);
        CHECK(lines[0].to.row == from.row + 3 * up);
    }
}

TEST(four_all_69_lines_win_for_both_colours_with_any_cell_last) {
    static const int steps[BOARD_DIRECTIONS][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    int line_count = 0;
    for (int cell = 0; cell < BOARD_CELLS; cell++) {
        BoardCell from = {cell / BOARD_ROWS, cell % BOARD_ROWS};
        for (int i = 0; i < BOARD_DIRECTIONS; i++) {
            int end_row = from.row + 3 * steps[i][1];
            if (from.column + 3 * steps[i][0] >= BOARD_COLUMNS || end_row < 0 ||
                end_row >= BOARD_ROWS) {
                continue;
            }
            line_count++;
            for (int last = 0; last < BOARD_LINE_LENGTH; last++) {
                check_line(from, steps[i][0], steps[i][1], DISC_P1, last);
                check_line(from, steps[i][0], steps[i][1], DISC_P2, last);
            }
        }
    }
    CHECK(line_count == 69);
}

TEST(four_a_gap_is_no_win_and_filling_it_makes_five) {
    Board board = board_after("11224455");
    BoardLine lines[BOARD_DIRECTIONS];
    CHECK(board.result == RESULT_NONE && board_winning_lines(&board, lines) == 0);
    board_play(&board, 2);
    CHECK(board_winning_lines(&board, lines) == 1 && lines[0].from.column == 0 &&
          lines[0].to.column == 4);
}

TEST(four_one_disc_can_make_two_lines) {
    Board board = board_after("1122362531154");
    BoardLine lines[BOARD_DIRECTIONS];
    CHECK(board_winning_lines(&board, lines) == 2);
}

TEST(four_a_won_game_takes_no_moves_until_undone) {
    Board board = board_after("1212121");
    CHECK(board.result == RESULT_P1);
    CHECK(board_play(&board, 1) == MOVE_GAME_OVER);
    CHECK(board_undo(&board) && board.result == RESULT_NONE);
}

TEST(four_a_full_board_is_a_draw_unless_the_last_disc_wins) {
    CHECK(board_after("432552536767527521121171274417353663366444").result == RESULT_DRAW);
    CHECK(board_after("134456614762241533417566113553643757722272").result == RESULT_P2);
}

TEST(four_text_is_read_and_written_back) {
    static const char *const games[] = {"", "4453", "432552536767527521121171274417353663366444"};
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        Board board = board_after("7");
        Board expected = board_after(games[i]);
        CHECK(board_parse(&board, games[i], nullptr, 0) && boards_equal(&board, &expected));
        char text[BOARD_CELLS + 1];
        board_format(&board, text);
        CHECK(strcmp(text, games[i]) == 0);
    }
}

static bool refused_with(const char *text, const char *message) {
    Board board = board_after("7");
    Board before = board;
    char error[80] = "";
    return !board_parse(&board, text, error, sizeof error) && strcmp(error, message) == 0 &&
           boards_equal(&board, &before);
}

TEST(four_illegal_text_is_refused_naming_the_move_and_why) {
    CHECK(refused_with("448", "move 3: '8' is not a column from 1 to 7"));
    CHECK(refused_with("0", "move 1: '0' is not a column from 1 to 7"));
    CHECK(refused_with("4\xC3\xA9", "move 2: '?' is not a column from 1 to 7"));
    CHECK(refused_with("4444444", "move 7: column 4 is full"));
    CHECK(refused_with("12121212", "move 8: the game is already over"));
    CHECK(refused_with("4325525367675275211211712744173536633664441",
                       "move 43: the game is already over"));
}

static bool shared_text_is(const char *text, const char *moves) {
    Board board, expected = board_after(moves);
    return board_parse_shared(&board, text, nullptr, 0) && boards_equal(&board, &expected);
}

static bool shared_text_is_refused(const char *text, const char *cause) {
    Board board = board_after("7"), before = board;
    char error[80] = "";
    return !board_parse_shared(&board, text, error, sizeof error) && strstr(error, cause) &&
           boards_equal(&board, &before);
}

TEST(four_shared_text_is_read_in_its_usual_forms) {
    static const char *const TEXTS[] = {" 44 53\r\n",
                                        "4 4 5 3",
                                        "\uFEFF4,4,5,\u00A03",
                                        "4\r\n4\r\n5\r\n3\r\n",
                                        "44\u200B53",
                                        "`4453`",
                                        "\u201C4453\u201D",
                                        "pong.exe --moves=\"4453\"",
                                        "pong --p1 hard --moves 4453 --size 640x360",
                                        "https://example.org/en/?pos=4453",
                                        "<https://example.org/?a=1&pos=4453&b=2>",
                                        "4453 2",
                                        "4453\t-2",
                                        "\"4453\";\"12\"",
                                        "4453 \u22122",
                                        "4453 0\n"};
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++) {
        CHECK(shared_text_is(TEXTS[i], "4453"));
    }
    CHECK(shared_text_is("565 1", "565") && shared_text_is("4 -1", "4"));
}

TEST(four_shared_text_is_refused_if_it_is_ambiguous) {
    CHECK(shared_text_is_refused("44 1", "may be a score"));
    CHECK(shared_text_is_refused("4453 4455", "2 separate numbers"));
    CHECK(shared_text_is_refused("565 1 1234 56", "4 separate numbers"));
    CHECK(shared_text_is_refused("44 1\n45 2", "4 separate numbers"));
    CHECK(shared_text_is_refused("?pos=44 ?pos=45", "more than one position"));
    CHECK(shared_text_is_refused("?pos=&a=4", "no moves") &&
          shared_text_is_refused("", "no moves"));
    CHECK(shared_text_is_refused("4483", "move 3: '8'"));
}

TEST(four_shared_text_with_any_score_is_the_same_position) {
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        Board expected = random_game(&random, 1 + i % (BOARD_CELLS - 1), false), board;
        char moves[BOARD_CELLS + 1], text[64];
        board_format(&expected, moves);
        snprintf(text, sizeof text, "%s %d", moves, random_below(&random, 37) - 18);
        CHECK(board_parse_scored(&board, text, nullptr, 0) && boards_equal(&board, &expected));
        CHECK(shared_text_is(text, moves) ||
              (expected.move_count <= 2 && shared_text_is_refused(text, "may be a score")));
    }
}
