// Static evaluation by a pairing strategy, known as follow-up or claimeven. The side that has just
// moved, the follower, answers every move by playing on top of it. That assigns all the empty cells
// in advance, and if the leader's cells contain no line of four, the leader cannot win.
#pragma once

#include "four/position.h"

// Every cell above one of `cells`. Subtracting 1 flips a column's bits up to its lowest set bit,
// and a sentinel bit above the top row stops the borrow in a column that has none.
static inline Bitboard find_cells_above(Bitboard cells) {
    Bitboard sentinels = cells | BOTTOM_ROW << BOARD_ROWS;
    return ALL_CELLS & ~(sentinels ^ (sentinels - BOTTOM_ROW));
}

// A lower bound on the follower's score, or SCORE_MINUS_INFINITY if the strategy proves nothing.
ALWAYS_INLINE int follow_up_score(const Position *position) {
    Bitboard empty = position_empty_cells(position);
    Bitboard moves = position_legal_moves(position);
    Bitboard follower_rows = EVEN_ROWS;
    if (position->disc_count % 2 == 1) {
        // An odd number of cells cannot be paired off. But in a column where the follower has a
        // threat on an odd row it can take the odd rows, and the spare top cell is never reached.
        Bitboard odd_threats = position->other_threats & ODD_ROWS & ~moves;
        if (!odd_threats) {
            return SCORE_MINUS_INFINITY;
        }
        follower_rows ^= bitboard_from_column(bitboard_get_column(odd_threats));
    }
    Bitboard follower = position->other | (empty & follower_rows & ~moves);
    Bitboard winning = follower & position->other_threats;
    Bitboard never_reached = find_cells_above(winning);
    Bitboard leader = (position->own | (empty & ~follower_rows)) & ~never_reached;
    if (bitboard_has_four(leader)) {
        return SCORE_MINUS_INFINITY;
    }
    // A playable cell in the follower's rows is unpaired: the leader may take it first. The
    // follower then takes another, so the leader gets only one of the first two.
    Bitboard unpaired = moves & follower_rows;
    Bitboard first = bitboard_lowest_bit(unpaired);
    Bitboard second = bitboard_lowest_bit(unpaired ^ first);
    if (unpaired && (bitboard_has_four(leader | (unpaired ^ first)) ||
                     bitboard_has_four(leader | (unpaired ^ second)))) {
        return SCORE_MINUS_INFINITY;
    }
    if (winning) {
        return 1 + count_bits(never_reached) / 2; // Two cells left empty are one point.
    }
    return bitboard_has_four(follower) ? 1 : 0;
}
