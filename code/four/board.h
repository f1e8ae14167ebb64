// The rules of Four in a Row, on a 2D array with a move history for undo. Columns are indexed from
// 0 at the left and rows from 0 at the bottom. Only text numbers the columns from 1.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { BOARD_COLUMNS = 7, BOARD_ROWS = 6, BOARD_CELLS = BOARD_COLUMNS * BOARD_ROWS };
enum { BOARD_LINE_LENGTH = 4, BOARD_DIRECTIONS = 4, MIDDLE_COLUMN = BOARD_COLUMNS / 2 };

// The middle columns lie on the most lines, so they are the most likely to be good moves.
static const int MIDDLE_FIRST[BOARD_COLUMNS] = {3, 2, 4, 1, 5, 0, 6};

typedef enum { DISC_NONE, DISC_P1, DISC_P2 } Disc;
typedef enum { RESULT_NONE, RESULT_P1, RESULT_P2, RESULT_DRAW } BoardResult;
typedef enum { MOVE_PLACED, MOVE_NO_SUCH_COLUMN, MOVE_COLUMN_FULL, MOVE_GAME_OVER } MoveOutcome;

// All zeros is the empty board. Read it freely, but change it only with the functions below.
typedef struct {
    uint8_t cells[BOARD_COLUMNS][BOARD_ROWS]; // A Disc each.
    uint8_t heights[BOARD_COLUMNS];
    uint8_t moves[BOARD_CELLS]; // The columns played, in order.
    int move_count;
    BoardResult result;
} Board;

typedef struct {
    int column, row;
} BoardCell;

// The two ends of four or more discs in a row.
typedef struct {
    BoardCell from, to;
} BoardLine;

// DISC_NONE for an empty cell, and for one outside the board.
Disc board_get_cell(const Board *board, int column, int row);
Disc board_get_turn(const Board *board);

// A refused move changes nothing.
MoveOutcome board_play(Board *board, int column);

// Returns false if there is no move to undo.
bool board_undo(Board *board);

// Fills `lines` with the winning lines through the last disc, and returns their count.
int board_winning_lines(const Board *board, BoardLine lines[BOARD_DIRECTIONS]);

// Parses exactly a move sequence, such as "4453". If `text` is not a legal game, this leaves
// `board` unchanged, writes the move's number and the cause to `error`, and returns false.
bool board_parse(Board *board, const char *text, char *error, size_t error_size);

// The same, for a position as people share it: in quotes, as "4 4 5 3" or "44 53", after --moves,
// in a link with ?pos=4453, or followed by its score, as in "565 1". Text with no moves is refused,
// and so is text with two readings, such as "44 1".
[[nodiscard]] bool board_parse_shared(Board *board, const char *text, char *error,
                                      size_t error_size);

// As board_parse_shared, for a solver's input, in which "44 1" can only be moves and a score.
[[nodiscard]] bool board_parse_scored(Board *board, const char *text, char *error,
                                      size_t error_size);

// The inverse of board_parse.
void board_format(const Board *board, char text[BOARD_CELLS + 1]);
