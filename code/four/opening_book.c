// Opening book lookup. Scores are found by perfect hashing: a board's index is the number of boards
// that sort before it (combinatorial ranking). Entries are packed as mixed-radix integers.
#include "four/opening_book.h"

#include "four/position.h"

#include <assert.h>
#include <string.h>

// A win with the fourth disc is the best there is, so there are 37 scores from -18 to 18.
enum {
    MAX_SCORE = 18,
    SCORE_COUNT = 2 * MAX_SCORE + 1,
    ENTRIES_PER_KEY = SCORE_COUNT * BOARD_COLUMNS
};
enum { SEPARATOR_COUNT = BOARD_COLUMNS - 1 };

static const uint8_t BOOK_FILE[] = {
#embed "data/book.bin" // NOLINT(bugprone-string-literal-with-embedded-nul)
};
enum { FIRST_ENTRY_OFFSET = BOOK_TRIPLES * sizeof(uint16_t) };
static_assert((sizeof BOOK_FILE - FIRST_ENTRY_OFFSET) % BOOK_ENTRY_BYTES == 0);

static int mirror_column(int column) {
    return BOARD_COLUMNS - 1 - column;
}

// A board is a shape, which has a 0 bit for each disc and a 1 between columns, and a colouring,
// which has a 1 for each of the second player's discs. Its mirror image has the shape reversed.
static int reverse_bits(int bits, int length) {
    int result = 0;
    for (int i = 0; i < length; i++) {
        result = 2 * result + (bits >> i & 1);
    }
    return result;
}

// The number of shapes below `shape`. Of a shape and its mirror image, only the smaller counts.
static int count_shapes_below(int shape, int discs) {
    int count = 0;
    for (int bits = 0; bits < shape; bits++) {
        count += count_bits((uint64_t)bits) == SEPARATOR_COUNT &&
                 bits <= reverse_bits(bits, discs + SEPARATOR_COUNT);
    }
    return count;
}

static int count_colorings_below(int coloring, int discs) {
    int count = 0;
    for (int bits = 0; bits < coloring; bits++) {
        count += count_bits((uint64_t)bits) == discs / 2;
    }
    return count;
}

// The scores need no keys: they are in order of discs, then of shape, then of colouring.
int book_compute_index(const Board *board) {
    static const int FIRST_INDICES[BOOK_SCORED_DISCS + 1] = {0, 1, 5, 37, 169, 829, 3189, 12629};
    int discs = board->move_count;
    assert(discs <= BOOK_SCORED_DISCS);
    int shapes[2] = {}, colorings[2] = {}; // From the left, and from the right.
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < BOARD_COLUMNS; i++) {
            int column = side ? mirror_column(i) : i;
            shapes[side] = (2 * shapes[side] + (i > 0)) << board->heights[column];
            for (int row = 0; row < board->heights[column]; row++) {
                colorings[side] = 2 * colorings[side] + (board->cells[column][row] == DISC_P2);
            }
        }
    }
    int side = shapes[1] == shapes[0] ? colorings[1] < colorings[0] : shapes[1] < shapes[0];
    return FIRST_INDICES[discs] +
           count_shapes_below(shapes[side], discs) * count_colorings_below(1 << discs, discs) +
           count_colorings_below(colorings[side], discs);
}

// A triple is a number in base SCORE_COUNT, whose digits are three scores.
static const int DIGIT_VALUES[3] = {1, SCORE_COUNT, (SCORE_COUNT * SCORE_COUNT)};

void book_write_score(uint16_t triples[BOOK_TRIPLES], const Board *board, int score) {
    int index = book_compute_index(board);
    triples[index / 3] =
        (uint16_t)(triples[index / 3] + (score + MAX_SCORE) * DIGIT_VALUES[index % 3]);
}

int book_read_score(const void *triples, const Board *board) {
    int index = book_compute_index(board);
    uint16_t triple;
    memcpy(&triple, (const char *)triples + sizeof triple * (size_t)(index / 3), sizeof triple);
    return triple / DIGIT_VALUES[index % 3] % SCORE_COUNT - MAX_SCORE;
}

BookMove book_find_best_child(const void *triples, const Board *board) {
    BookMove best = {.score = -BOARD_CELLS};
    for (int i = 0; i < BOARD_COLUMNS; i++) {
        Board next = *board;
        if (board_play(&next, MIDDLE_FIRST[i]) == MOVE_PLACED) {
            int score = -book_read_score(triples, &next);
            best = score > best.score ? (BookMove){score, MIDDLE_FIRST[i]} : best;
        }
    }
    return best;
}

// A number in base 3: each column's discs as 1s and 2s, with a 0 between columns.
static uint32_t encode_board(const Board *board, bool from_right) {
    uint32_t key = 0;
    for (int i = 0; i < BOARD_COLUMNS; i++) {
        int column = from_right ? mirror_column(i) : i;
        key *= 3;
        for (int row = 0; row < board->heights[column]; row++) {
            key = key * 3 + board->cells[column][row];
        }
    }
    return key;
}

// Of a board and its mirror image, the book has the one with the smaller key.
static bool is_mirrored(const Board *board) {
    return encode_board(board, true) < encode_board(board, false);
}

uint32_t book_compute_key(const Board *board) {
    assert(board->move_count <= BOOK_MAX_DISCS);
    return encode_board(board, is_mirrored(board));
}

// A mixed-radix number, as hours, minutes and seconds make a count of seconds.
uint64_t book_pack_entry(const Board *board, BookMove move) {
    int column = is_mirrored(board) ? mirror_column(move.column) : move.column;
    int result = (move.score + MAX_SCORE) * BOARD_COLUMNS + column;
    return (uint64_t)book_compute_key(board) * ENTRIES_PER_KEY + (uint64_t)result;
}

BookMove book_unpack_entry(const Board *board, uint64_t entry) {
    int result = (int)(entry % ENTRIES_PER_KEY);
    int column = result % BOARD_COLUMNS;
    return (BookMove){.score = result / BOARD_COLUMNS - MAX_SCORE,
                      .column = is_mirrored(board) ? mirror_column(column) : column};
}

bool book_find_move(const Board *board, BookMove *move) {
    if (board->move_count < BOOK_SCORED_DISCS) {
        *move = book_find_best_child(BOOK_FILE, board);
        return true;
    }
    if (board->move_count > BOOK_MAX_DISCS) {
        return false;
    }
    uint32_t key = book_compute_key(board);
    // A linear search of a few thousand entries takes microseconds, and happens once a move.
    for (size_t offset = FIRST_ENTRY_OFFSET; offset < sizeof BOOK_FILE;
         offset += BOOK_ENTRY_BYTES) {
        uint64_t entry = 0;
        memcpy(&entry, BOOK_FILE + offset, BOOK_ENTRY_BYTES);
        if (entry / ENTRIES_PER_KEY == key) {
            *move = book_unpack_entry(board, entry);
            return true;
        }
    }
    return false;
}

bool book_find_score(const Board *board, int *score) {
    BookMove move = {};
    bool scored = board->move_count <= BOOK_SCORED_DISCS;
    bool found = scored || book_find_move(board, &move);
    *score = scored ? book_read_score(BOOK_FILE, board) : move.score;
    return found;
}
