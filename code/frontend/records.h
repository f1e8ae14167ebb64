// records.save: results, best scores, progress, and the window's placement.
#pragma once

#include "kit/storage/file_series.h"

typedef struct App App;

// The dimensions of the file. The games assert that theirs agree.
enum { RECORD_VARIANTS = 9, RECORD_RULE_SETS = 4, RECORD_LEVELS = 3 };
enum { RECORD_RUNGS = 12, RECORD_PUZZLES = 128 };

// Against one level of the computer, under one rule set.
typedef struct {
    int32_t wins, losses, longest_rally;
} LevelRecord;

// At one game speed and paddle size.
typedef struct {
    LevelRecord levels[RECORD_RULE_SETS][RECORD_LEVELS]; // Easy is first.
    int32_t highest_rung, survival_returns;
} VariantRecords;

// The struct is the file, so new members go at the end.
typedef struct {
    int32_t longest_rally;
    WindowPlacement window;
    WindowPlacement window_in_settings; // As last seen, so that an edit there takes effect once.
    uint8_t puzzles[RECORD_PUZZLES];    // Bit flags, by puzzle number. 0 is unsolved.
    VariantRecords variants[RECORD_VARIANTS];
    uint32_t padding;
    int64_t last_result_number; // The last entry of the write-ahead log that is counted here.
} Records;

// Finishes any commit that a crash has interrupted, and fills app->state->records.
void records_load(App *app, Transaction *transaction);

// Merges `change` into the records: wins and losses add up, flags combine, and a best keeps the
// higher value.
void records_commit(App *app, const Records *change);
// The same, and deletes the saved game that has led to it, as one atomic step.
void records_commit_result(App *app, const Records *change, FileSeries series, FileId saved_game);

void records_save_window(App *app);

// For a task. False if a counted game's file could not be deleted, and so must not be continued.
bool records_are_recovered(const Transaction *transaction);
