// The review of a finished game: who could win after each move, and where that changed.
#pragma once

#include "four/four.h"
#include "frontend/app.h"

typedef enum {
    MISTAKE_NONE,
    MISTAKE_MISSED_WIN,   // Four in a row was available.
    MISTAKE_MISSED_BLOCK, // The opponent's four in a row could have been prevented.
    MISTAKE_WORSE_OUTCOME // With perfect play, a win has become a draw or a loss, or a draw a loss.
} Mistake;

// The arrays are indexed by the number of discs on the board.
typedef struct {
    Four shown;
    int scores[BOARD_CELLS + 1];
    Mistake mistakes[BOARD_CELLS]; // Of the game's next move.
    int best_columns[BOARD_CELLS]; // Only where that was a mistake.
    int first_scored;              // The scores are computed backwards from the end.
    bool has_chosen_move;          // The last mistake has been shown, or the player has moved on.
} Review;

extern const Module REVIEW_MODULE;
