// An opening book: precomputed results for the positions on which the solver is slowest. Its file
// has the score of every position of up to BOOK_SCORED_DISCS discs, and then entries with a score
// and a move for slow positions of up to BOOK_MAX_DISCS discs.
#pragma once

#include "four/board.h"

enum { BOOK_SCORED_DISCS = 7, BOOK_MAX_DISCS = 12, BOOK_INDEX_COUNT = 43009 };
enum { BOOK_TRIPLES = (BOOK_INDEX_COUNT + 2) / 3 }; // Three scores fit in 16 bits.
enum { BOOK_ENTRY_BYTES = 5 };

typedef struct {
    int score;  // Exact, as solver_score gives it.
    int column; // A move that achieves the score.
} BookMove;

// Each returns false if `board` is not in the book.
bool book_find_score(const Board *board, int *score);
bool book_find_move(const Board *board, BookMove *move);

// The rest is for building the book. A board shares its index and its key only with its mirror
// image.
int book_compute_index(const Board *board);    // Of its score, for up to BOOK_SCORED_DISCS discs.
uint32_t book_compute_key(const Board *board); // For up to BOOK_MAX_DISCS.

// Write each score once, into zero-initialized `triples`.
void book_write_score(uint16_t triples[BOOK_TRIPLES], const Board *board, int score);
int book_read_score(const void *triples, const Board *board);
// The best move of an unfinished game, from the scores of its children.
BookMove book_find_best_child(const void *triples, const Board *board);

// Packs a board and its result into one entry of the book's file, and unpacks the result.
uint64_t book_pack_entry(const Board *board, BookMove move);
BookMove book_unpack_entry(const Board *board, uint64_t entry);
