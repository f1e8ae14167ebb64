// Polling in place of callbacks: a screen states each tick which search it needs, as it does with
// widgets, and a different query cancels the one before.
#include "four/search_job.h"

#include <string.h>

static void run_search(void *data, const atomic_bool *is_cancelled) {
    SearchJob *search = data;
    const Board *board = &search->query.board;
    switch (search->query.kind) {
    case SEARCH_MOVE:
        search->column = four_ai_choose_column(board, search->query.level, &search->random,
                                               search->solver, is_cancelled);
        break;
    case SEARCH_BEST:
        search->score = four_ai_score_position(board, search->solver, is_cancelled);
        search->column = four_ai_choose_column(board, PLAYER_PERFECT, &search->random,
                                               search->solver, is_cancelled);
        break;
    case SEARCH_ANALYSIS:
        for (int i = 0; i < BOARD_COLUMNS && !*is_cancelled; i++) {
            int column = MIDDLE_FIRST[i];
            if (board->heights[column] < BOARD_ROWS) {
                search->column_scores[column] =
                    four_ai_score_column(board, column, search->solver, is_cancelled);
            }
        }
        break;
    }
}

static bool is_same_query(const SearchQuery *a, const SearchQuery *b) {
    return a->kind == b->kind && a->level == b->level &&
           memcmp(a->board.cells, b->board.cells, sizeof a->board.cells) == 0;
}

bool search_poll(SearchJob *search, Kit *kit, SearchQuery query, Random *random) {
    if (search->has_query && !kit->job.is_cancelled && is_same_query(&search->query, &query)) {
        return true;
    }
    job_cancel(&kit->job);
    if (kit->job.is_running) {
        return false;
    }
    if (!search->solver && (query.kind != SEARCH_MOVE || query.level == PLAYER_PERFECT)) {
        search->solver = kit->platform->allocate_memory(sizeof(Solver));
    }
    search->query = query;
    search->has_query = true;
    search->random.state = random_next(random);
    search->column = search->score = NO_RESULT;
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        search->column_scores[column] = NO_RESULT;
    }
    return job_start(&kit->job, kit->platform, run_search, search);
}
