// The list of saved replays.
#pragma once

#include "pong/pong.h"
#include "frontend/app.h"

enum { REPLAY_ROWS_PER_PAGE = 5 };

// What the list shows of one file.
typedef struct {
    SeriesFile file;
    RuleSet rule_set;
    int challenge, seconds;
    Player players[SIDE_COUNT];
    Match end;
} ReplayRow;

// A query for one page. The I/O thread fills in the members after the first two.
typedef struct {
    bool shows_kept;
    int page_index, page_count, row_count;
    ReplayRow rows[REPLAY_ROWS_PER_PAGE];
} ReplayPage;

typedef struct {
    ReplayPage page;
    ReplayRow row_to_delete;
} ReplayList;

extern const Module REPLAY_LIST_MODULE;
