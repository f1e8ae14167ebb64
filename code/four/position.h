// Bitboards: the search stores a set of cells as one 64-bit integer, and tests all lines at once
// with shifts and ANDs. Each column has a byte, so cell (column, row) is bit 8 * column + row. The
// two padding bits on top of each column keep a line from wrapping into the next column.
#pragma once

#include "four/board.h"

// Plain `inline` is only a hint, and in the search's inner loop a call costs as much as the work.
#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum { SCORE_MINUS_INFINITY = -BOARD_CELLS };

typedef uint64_t Bitboard;

// The shift that moves a bitboard by one cell in each direction.
enum { STEP_UP = 1, STEP_RIGHT = 8, STEP_RISING = 9, STEP_FALLING = 7 };

static constexpr Bitboard BOTTOM_ROW = 0x01010101010101;
static constexpr Bitboard FIRST_COLUMN = 0x3F;
static constexpr Bitboard ALL_CELLS = BOTTOM_ROW * FIRST_COLUMN;
// Players count rows from 1, so the bottom row is odd.
static constexpr Bitboard ODD_ROWS = BOTTOM_ROW * 0x15;
static constexpr Bitboard EVEN_ROWS = BOTTOM_ROW * 0x2A;

// "Own" is the side to move. A threat is an empty cell that would complete a line.
typedef struct {
    Bitboard own, other;
    Bitboard own_threats, other_threats;
    Bitboard safe_moves; // Moves after which the other side cannot win at once.
    int disc_count;
} Position;

static inline Bitboard bitboard_from_column(int column) {
    return FIRST_COLUMN << (column * STEP_RIGHT);
}

// The column of the lowest set bit. `cells` must not be empty.
static inline int bitboard_get_column(Bitboard cells) {
    return __builtin_ctzll(cells) / STEP_RIGHT;
}

static inline Bitboard bitboard_lowest_bit(Bitboard cells) {
    return cells & -cells;
}

static inline bool bitboard_has_multiple(Bitboard cells) {
    return (cells & (cells - 1)) != 0;
}

// The population count.
static inline int count_bits(uint64_t bits) {
    return __builtin_popcountll(bits);
}

static inline Bitboard find_fours(Bitboard discs, int step) {
    Bitboard pairs = discs & (discs >> step);
    return pairs & (pairs >> 2 * step);
}

static inline bool bitboard_has_four(Bitboard discs) {
    return (find_fours(discs, STEP_UP) | find_fours(discs, STEP_RIGHT) |
            find_fours(discs, STEP_RISING) | find_fours(discs, STEP_FALLING)) != 0;
}

// A cell completes a line if it has two discs on one side, and a third beyond them or opposite.
static inline Bitboard find_threats(Bitboard discs, int step) {
    Bitboard two_before = (discs << step) & (discs << 2 * step);
    Bitboard two_after = (discs >> step) & (discs >> 2 * step);
    return (two_before & ((discs << 3 * step) | (discs >> step))) |
           (two_after & ((discs >> 3 * step) | (discs << step)));
}

static inline Bitboard position_empty_cells(const Position *position) {
    return ALL_CELLS & ~(position->own | position->other);
}

// Adding 1 to a column of ones carries into its lowest empty cell.
static inline Bitboard position_legal_moves(const Position *position) {
    return ((position->own | position->other) + BOTTOM_ROW) & ALL_CELLS;
}

// When the board fills up, the first player gets the odd rows and the second the even.
static inline Bitboard position_own_rows(const Position *position) {
    return position->disc_count % 2 == 0 ? ODD_ROWS : EVEN_ROWS;
}

static inline Bitboard position_winning_moves(const Position *position) {
    return position_legal_moves(position) & position->own_threats;
}

static inline Bitboard find_safe_moves(const Position *position) {
    Bitboard moves = position_legal_moves(position);
    Bitboard must_block = moves & position->other_threats;
    if (must_block) {
        moves = bitboard_has_multiple(must_block) ? 0 : must_block;
    }
    return moves & ~(position->other_threats >> STEP_UP);
}

// The position after `move`, which is one bit, with `own` and `other` swapped.
ALWAYS_INLINE Position position_play(const Position *position, Bitboard move) {
    Bitboard discs = position->own | move;
    Position next = {.own = position->other, .other = discs};
    next.disc_count = position->disc_count + 1;
    Bitboard threats = ((discs << 1) & (discs << 2) & (discs << 3)) | // On top of three.
                       find_threats(discs, STEP_RIGHT) | find_threats(discs, STEP_RISING) |
                       find_threats(discs, STEP_FALLING);
    next.own_threats = position->other_threats & ~move;
    next.other_threats = threats & position_empty_cells(&next);
    next.safe_moves = find_safe_moves(&next);
    return next;
}

static inline Position position_from_board(const Board *board) {
    Position position = {.safe_moves = BOTTOM_ROW};
    for (int i = 0; i < board->move_count; i++) {
        Bitboard move = position_legal_moves(&position) & bitboard_from_column(board->moves[i]);
        position = position_play(&position, move);
    }
    return position;
}

// A 56-bit key that only this position and its mirror image have. A column of height h adds 2^h - 1
// to own discs worth less than 2^h, so no two different columns give the same byte.
static inline uint64_t position_key(const Position *position) {
    uint64_t key = (position->own | position->other) + position->own;
    uint64_t mirrored = __builtin_bswap64(key) >> STEP_RIGHT; // A column is a byte.
    return key < mirrored ? key : mirrored;
}
