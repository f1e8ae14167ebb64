// Replays in the data directory: a rotation of recent matches, last.replay, and the kept ones.
#pragma once

#include "frontend/app.h"
#include "pong/replay.h"

enum { RECENT_REPLAY_COUNT = 20 };
static const FileSeries RECENT_REPLAYS = {"match-", ".replay"};
static const FileSeries KEPT_REPLAYS = {"kept-", ".replay"};
static const char LAST_REPLAY_NAME[] = "last.replay";

// Queues the replay of `match` as a recent one and as last.replay, once there is enough to watch.
void replay_files_save(App *app, FileId id, const Replay *replay, const Match *match);
// Queues a copy that is never deleted, unless it has been kept already.
void replay_files_keep(App *app, const Replay *replay);

// The rest are for a transaction.

// Lets a continued match go on in recent file `number`, if that still holds the same match.
void replay_files_reopen(Transaction *transaction, FileId id, int64_t number, const Replay *replay);
// Reads and verifies a replay, and gives its last state. A damaged file is quarantined.
bool replay_files_load(Transaction *transaction, const char *name, Replay *replay, Match *end);
void replay_files_clean_up(Transaction *transaction);
