// A write-ahead log, so that a result is counted exactly once wherever the process is killed.
//
// A result must change records.save and delete its saved game, but only one file can be replaced
// atomically. So it is first written to a numbered log file, and that write is the commit point.
// Replaying the log then deletes the saved game, merges the result, and deletes the log file. Each
// step is idempotent, because records.save holds the number of the last result that it includes.
#include "frontend/app.h"
#include "frontend/saved_game.h"
#include "kit/saves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char FILE_NAME[] = "records.save";
enum { RECORDS_VERSION = 4, LOG_VERSION = 1, MAX_MATCH_COUNT = 99999 };
static_assert(offsetof(Records, variants) == 172 && sizeof(VariantRecords) == 152 &&
                  sizeof(Records) == 1552,
              "a new layout needs a new version");

// It shares its numbers with the saved games, so no new game takes a name that the log will delete.
static const FileSeries LOG = {SAVED_GAME_PREFIX, ".result"};

typedef struct {
    char saved_game[64]; // The file to delete, or "".
    Records change;
} LogEntry;

// What this process remembers between tasks.
typedef struct {
    Records last_seen; // On the disk. It replaces a file that is lost while the game runs.
    bool is_recovered;
} Cache;

static Cache *get_cache(const Transaction *transaction) {
    return storage_get_cache(transaction->platform, sizeof(Cache));
}

static void merge(Records *records, const Records *change) {
    records->longest_rally = max_int(records->longest_rally, change->longest_rally);
    for (int i = 0; i < RECORD_PUZZLES; i++) {
        records->puzzles[i] |= change->puzzles[i];
    }
    for (int i = 0; i < RECORD_VARIANTS; i++) {
        VariantRecords *variant = &records->variants[i];
        const VariantRecords *gain = &change->variants[i];
        variant->highest_rung = max_int(variant->highest_rung, gain->highest_rung);
        variant->survival_returns = max_int(variant->survival_returns, gain->survival_returns);
        for (int rules = 0; rules < RECORD_RULE_SETS; rules++) {
            for (int level = 0; level < RECORD_LEVELS; level++) {
                LevelRecord a = variant->levels[rules][level], b = gain->levels[rules][level];
                variant->levels[rules][level] =
                    (LevelRecord){min_int(a.wins + b.wins, MAX_MATCH_COUNT),
                                  min_int(a.losses + b.losses, MAX_MATCH_COUNT),
                                  max_int(a.longest_rally, b.longest_rally)};
            }
        }
    }
}

static bool is_in_range(int64_t number, int64_t min, int64_t max) {
    return number >= min && number <= max;
}

static bool is_valid(const Records *records) {
    const WindowPlacement *window = &records->window;
    bool valid = records->longest_rally >= 0 && is_in_range(window->x, INT16_MIN, INT16_MAX) &&
                 is_in_range(window->y, INT16_MIN, INT16_MAX) &&
                 is_in_range(window->width, 0, INT16_MAX) &&
                 is_in_range(window->height, 0, INT16_MAX) &&
                 is_in_range(records->last_result_number, 0, MAX_FILE_NUMBER - 2);
    for (int i = 0; i < RECORD_VARIANTS; i++) {
        const VariantRecords *variant = &records->variants[i];
        valid &=
            is_in_range(variant->highest_rung, 0, RECORD_RUNGS) && variant->survival_returns >= 0;
        for (int j = 0; j < RECORD_RULE_SETS * RECORD_LEVELS; j++) {
            LevelRecord level = variant->levels[j / RECORD_LEVELS][j % RECORD_LEVELS];
            valid &= is_in_range(level.wins, 0, MAX_MATCH_COUNT) &&
                     is_in_range(level.losses, 0, MAX_MATCH_COUNT) && level.longest_rally >= 0;
        }
    }
    return valid;
}

// `records` is within save.data.
static SaveStatus read_valid(Transaction *transaction, Save save, const Records *records) {
    SaveStatus status = transaction_read_save(transaction, &save);
    if (status == SAVE_LOADED && !is_valid(records)) {
        return transaction_reject_save(transaction, save.name, OUT_OF_RANGE);
    }
    return status;
}

// Returns false if there is a file that must be left alone.
static bool read_records(Transaction *transaction, Records *records) {
    *records = (Records){};
    Save save = {FILE_NAME, RECORDS_VERSION, records, sizeof *records};
    SaveStatus status = read_valid(transaction, save, records);
    Cache *cache = get_cache(transaction);
    if (status == SAVE_LOADED) {
        cache->last_seen = *records;
    }
    *records = cache->last_seen;
    return status != SAVE_UNAVAILABLE;
}

static bool write_records(Transaction *transaction, Records *records) {
    Save save = {FILE_NAME, RECORDS_VERSION, records, sizeof *records};
    if (!transaction_write_save(transaction, save)) {
        return false;
    }
    get_cache(transaction)->last_seen = *records;
    return true;
}

// Merges the entry if it is new, and deletes its saved game. Returns false if it cannot be read.
static bool replay_entry(Transaction *transaction, const SeriesFile *file, Records *records) {
    LogEntry entry = {};
    Save save = {file->name.text, LOG_VERSION, &entry, sizeof entry};
    SaveStatus status = read_valid(transaction, save, &entry.change);
    if (status != SAVE_LOADED) {
        return status == SAVE_ABSENT;
    }
    if (file->number > records->last_result_number) {
        merge(records, &entry.change);
        records->last_result_number = file->number;
    }
    entry.saved_game[sizeof entry.saved_game - 1] = '\0';
    if (is_saved_game_name(entry.saved_game) &&
        !transaction_delete(transaction, entry.saved_game)) {
        get_cache(transaction)->is_recovered = false;
    }
    return true;
}

// `records` gets all that is committed, even if it cannot be written. False if the log remains.
static bool replay_log(Transaction *transaction, Records *records) {
    Cache *cache = get_cache(transaction);
    bool can_write = read_records(transaction, records);
    int64_t counted_number = records->last_result_number;
    SeriesListing log = series_list_exact(transaction, LOG);
    bool is_read = !log.has_failed;
    cache->is_recovered = true;
    // Oldest first, and none after an unreadable one, which last_result_number must not pass.
    for (int i = log.count - 1; i >= 0 && is_read; i--) {
        is_read = replay_entry(transaction, &log.files[i], records);
    }
    cache->is_recovered &= is_read;
    bool succeeded =
        can_write &&
        (records->last_result_number == counted_number || write_records(transaction, records)) &&
        cache->is_recovered;
    for (int i = 0; i < log.count && succeeded; i++) {
        succeeded = transaction_delete(transaction, log.files[i].name.text);
    }
    free(log.files);
    return succeeded;
}

bool records_are_recovered(const Transaction *transaction) {
    return get_cache(transaction)->is_recovered;
}

void records_load(App *app, Transaction *transaction) {
    const CommonSettings *settings = &app->state->settings;
    Records *records = &app->state->records;
    transaction_clean_up(transaction, FILE_NAME);
    transaction_clean_up(transaction, SAVED_GAME_PREFIX);
    replay_log(transaction, records);
    records->longest_rally = max_int(records->longest_rally, settings->longest_rally);
    if (memcmp(&records->window_in_settings, &settings->window, sizeof settings->window) != 0) {
        records->window = records->window_in_settings = settings->window;
    }
}

typedef struct {
    LogEntry entry;
    FileSeries series;
    FileId saved_game;
    bool is_logged; // So that a retry does not log it again.
} Commit;

static bool append_to_log(Transaction *transaction, Commit *commit) {
    Records records;
    int64_t number = series_get_next_number(transaction, LOG);
    if (number == 0 || !read_records(transaction, &records)) {
        return false;
    }
    int64_t game_number = series_get_owned(transaction, commit->series, commit->saved_game);
    // It follows the game's number too, in case that game's file has never been written.
    int64_t previous =
        game_number > records.last_result_number ? game_number : records.last_result_number;
    number = number > previous ? number : previous + 1;
    snprintf(commit->entry.saved_game, sizeof commit->entry.saved_game, "%.63s",
             game_number ? series_get_name(commit->series, game_number).text : "");
    FileName name = series_get_name(LOG, number);
    return transaction_write_save(transaction,
                                  (Save){name.text, LOG_VERSION, &commit->entry, sizeof(LogEntry)});
}

static bool run_commit(Transaction *transaction, void *data) {
    Commit *commit = data;
    commit->is_logged = commit->is_logged || append_to_log(transaction, commit);
    if (!commit->is_logged) {
        return false;
    }
    series_release(transaction, commit->series, commit->saved_game);
    return replay_log(transaction, &(Records){});
}

void records_commit_result(App *app, const Records *change, FileSeries series, FileId saved_game) {
    merge(&app->state->records, change);
    Commit *commit = storage_allocate(sizeof *commit);
    *commit = (Commit){{.change = *change}, series, saved_game};
    storage_submit(app->platform, STORAGE_REPLACE, series_get_key(series, saved_game).text,
                   run_commit, commit);
}

void records_commit(App *app, const Records *change) {
    Records merged = app->state->records;
    merge(&merged, change);
    if (memcmp(&merged, &app->state->records, sizeof merged) != 0) {
        records_commit_result(app, change, LOG, series_create_id(app->platform));
    }
}

// A placement is not a result: writing it twice does no harm, so it needs no log.
static bool write_window(Transaction *transaction, void *data) {
    const Records *current = data;
    Records records;
    if (!read_records(transaction, &records)) {
        return false;
    }
    records.longest_rally = max_int(records.longest_rally, current->longest_rally);
    records.window = current->window;
    records.window_in_settings = current->window_in_settings;
    return write_records(transaction, &records);
}

void records_save_window(App *app) {
    Records *records = &app->state->records;
    if (memcmp(&records->window, &app->platform->placement, sizeof records->window) != 0) {
        records->window = app->platform->placement;
        Records *copy = memcpy(storage_allocate(sizeof *copy), records, sizeof *copy);
        storage_submit(app->platform, STORAGE_REPLACE, FILE_NAME, write_window, copy);
    }
}
