// A search as a background job. The frame thread polls it, and sees partial results as they come.
#pragma once

#include "four/four_ai.h"
#include "kit/runtime.h"

enum { NO_RESULT = SOLVER_CANCELLED };

typedef enum {
    SEARCH_MOVE,     // Gives `column`, at a level.
    SEARCH_BEST,     // Gives `score`, and then `column`.
    SEARCH_ANALYSIS, // Gives `column_scores`, one by one.
} SearchKind;

typedef struct {
    SearchKind kind;
    Board board;
    Player level; // For SEARCH_MOVE.
} SearchQuery;

typedef struct {
    // The worker thread's while the job is running.
    SearchQuery query;
    Random random;
    Solver *solver; // nullptr until a query needs it.
    bool has_query;

    // Each is NO_RESULT until it is known.
    atomic_int column, score, column_scores[BOARD_COLUMNS];
} SearchJob;

// Call it every tick. It starts the search if need be, drawing one number from `random`. Returns
// false while an earlier search is still stopping, and the results are not yet for this query.
bool search_poll(SearchJob *search, Kit *kit, SearchQuery query, Random *random);
