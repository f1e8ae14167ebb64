// Move validation, undo, and win detection by scanning outwards from the last disc.
#include "four/board.h"

#include <assert.h>

Disc board_get_cell(const Board *board, int column, int row) {
    if (column < 0 || column >= BOARD_COLUMNS || row < 0 || row >= BOARD_ROWS) {
        return DISC_NONE;
    }
    return (Disc)board->cells[column][row];
}

Disc board_get_turn(const Board *board) {
    return board->move_count % 2 == 0 ? DISC_P1 : DISC_P2;
}

// Steps from `cell` by (right, up) while the colour is the same, and adds the steps to `*length`.
static BoardCell find_run_end(const Board *board, BoardCell cell, int right, int up, int *length) {
    Disc disc = board_get_cell(board, cell.column, cell.row);
    assert(disc != DISC_NONE); // Or the loop would run off the board.
    while (board_get_cell(board, cell.column + right, cell.row + up) == disc) {
        cell.column += right;
        cell.row += up;
        (*length)++;
    }
    return cell;
}

int board_winning_lines(const Board *board, BoardLine lines[BOARD_DIRECTIONS]) {
    static const struct {
        int right, up;
    } STEPS[BOARD_DIRECTIONS] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    if (board->move_count == 0) {
        return 0;
    }
    int column = board->moves[board->move_count - 1];
    BoardCell last = {column, board->heights[column] - 1};
    int count = 0;
    for (int i = 0; i < BOARD_DIRECTIONS; i++) {
        // Scan in both directions, because the last disc may have filled a gap.
        int length = 1;
        BoardCell from = find_run_end(board, last, -STEPS[i].right, -STEPS[i].up, &length);
        BoardCell to = find_run_end(board, last, STEPS[i].right, STEPS[i].up, &length);
        if (length >= BOARD_LINE_LENGTH) {
            lines[count++] = (BoardLine){from, to};
        }
    }
    return count;
}

MoveOutcome board_play(Board *board, int column) {
    if (column < 0 || column >= BOARD_COLUMNS) {
        return MOVE_NO_SUCH_COLUMN;
    }
    if (board->result != RESULT_NONE) {
        return MOVE_GAME_OVER;
    }
    if (board->heights[column] == BOARD_ROWS) {
        return MOVE_COLUMN_FULL;
    }
    Disc disc = board_get_turn(board);
    board->cells[column][board->heights[column]++] = (uint8_t)disc;
    board->moves[board->move_count++] = (uint8_t)column;

    BoardLine lines[BOARD_DIRECTIONS];
    if (board_winning_lines(board, lines) > 0) {
        board->result = disc == DISC_P1 ? RESULT_P1 : RESULT_P2;
    } else if (board->move_count == BOARD_CELLS) {
        board->result = RESULT_DRAW;
    }
    return MOVE_PLACED;
}

bool board_undo(Board *board) {
    if (board->move_count == 0) {
        return false;
    }
    int column = board->moves[--board->move_count];
    board->moves[board->move_count] = 0;
    board->cells[column][--board->heights[column]] = DISC_NONE;
    board->result = RESULT_NONE;
    return true;
}
