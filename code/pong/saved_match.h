// Autosave for a session: its saved game, its replay files and its records.
#pragma once

#include "pong/session.h"

// unfinished-N.pong is this header, the replay's bytes, and then a SavedScore if the replay has
// been cut short. Version 1 never has one.
typedef struct {
    uint64_t origin;
    uint32_t players[SIDE_COUNT];
    int32_t replay_number; // Of its file among the recent replays, or 0.
    uint16_t challenge, variant;
} SavedMatchHeader;

typedef struct {
    int32_t scores[SIDE_COUNT], loser, longest_rally;
} SavedScore;

// Restores the latest unfinished match. Returns the number of its file, or 0 if there is none.
int64_t saved_match_load(Session *session, App *app, Transaction *transaction);
// Queues a save if the session has advanced, and there has been a point or this is a checkpoint.
void saved_match_update(Session *session, App *app, bool is_checkpoint);
// Before the session is replaced. An unfinished match keeps its replay, but cannot be continued.
void saved_match_abandon(Session *session, App *app);
