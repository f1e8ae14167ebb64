// File rotation. Only a valid replay under the exact name that the game gave it is ever deleted.
#include "pong/replay_files.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    FileId id;
    alignas(Replay) char replay[]; // Only the runs that it has.
} WriteRequest;

static void submit_write(App *app, const char *key, StorageTask *task, FileId id,
                         const Replay *replay) {
    WriteRequest *request = storage_allocate(sizeof *request + replay_get_size(replay));
    request->id = id;
    memcpy(request->replay, replay, replay_get_size(replay));
    storage_submit(app->platform, STORAGE_REPLACE, key, task, request);
}

static bool write_replay(Transaction *transaction, const char *name, Replay *replay) {
    return transaction_write(transaction, name, replay, replay_encode(replay));
}

// Returns the replay for the caller to free, with only the runs that it has, or else nullptr.
static Replay *read_replay(Transaction *transaction, const char *name) {
    FileContents file = transaction_read(transaction, name, sizeof(Replay));
    if (file.result != FILE_OK || replay_decode(file.bytes, file.size)) {
        free(file.bytes);
        return nullptr;
    }
    return file.bytes;
}

static void delete_oldest(Transaction *transaction) {
    SeriesListing listing = series_list_exact(transaction, RECENT_REPLAYS);
    for (int i = RECENT_REPLAY_COUNT; i < listing.count; i++) {
        Replay *replay = read_replay(transaction, listing.files[i].name.text);
        if (replay &&
            series_acquire(transaction, RECENT_REPLAYS, NO_FILE_ID, listing.files[i].number)) {
            transaction_delete(transaction, listing.files[i].name.text);
            series_release(transaction, RECENT_REPLAYS, NO_FILE_ID);
        }
        free(replay);
    }
    free(listing.files);
}

static bool write_recent(Transaction *transaction, void *data) {
    WriteRequest *request = data;
    bool is_new = !series_get_owned(transaction, RECENT_REPLAYS, request->id);
    int64_t number = series_acquire_for_writing(transaction, RECENT_REPLAYS, request->id);
    if (!number || !write_replay(transaction, series_get_name(RECENT_REPLAYS, number).text,
                                 (Replay *)request->replay)) {
        return false;
    }
    if (is_new) {
        delete_oldest(transaction);
    }
    return true;
}

static bool write_last(Transaction *transaction, void *data) {
    return write_replay(transaction, LAST_REPLAY_NAME, (Replay *)((WriteRequest *)data)->replay);
}

void replay_files_save(App *app, FileId id, const Replay *replay, const Match *match) {
    bool has_point = match_count_points(match) > 0;
    if (has_point || match->longest_rally > 0) {
        submit_write(app, series_get_key(RECENT_REPLAYS, id).text, write_recent, id, replay);
    }
    if (has_point) {
        submit_write(app, LAST_REPLAY_NAME, write_last, id, replay);
    }
}

static bool write_kept(Transaction *transaction, void *data) {
    Replay *replay = (Replay *)((WriteRequest *)data)->replay;
    // A match that is still among the recent ones can be watched, and kept, a second time.
    SeriesListing listing = series_list(transaction, KEPT_REPLAYS);
    bool is_kept = false;
    for (int i = 0; i < min_int(listing.count, RECENT_REPLAY_COUNT) && listing.files[i].number;
         i++) {
        Replay *kept = read_replay(transaction, listing.files[i].name.text);
        is_kept |= kept && kept->seed == replay->seed && kept->state_hash == replay->state_hash;
        free(kept);
    }
    free(listing.files);
    int64_t number = series_get_next_number(transaction, KEPT_REPLAYS);
    return is_kept || (number && write_replay(transaction,
                                              series_get_name(KEPT_REPLAYS, number).text, replay));
}

void replay_files_keep(App *app, const Replay *replay) {
    FileId id = series_create_id(app->platform);
    submit_write(app, series_get_key(KEPT_REPLAYS, id).text, write_kept, id, replay);
}

void replay_files_reopen(Transaction *transaction, FileId id, int64_t number,
                         const Replay *replay) {
    Replay *file = read_replay(transaction, series_get_name(RECENT_REPLAYS, number).text);
    // The file is written first, so after a crash it can be a point ahead. The last run may differ.
    size_t shared_size = (size_t)max_int(0, (int)replay->run_count - 1) * sizeof(Run);
    if (file && file->seed == replay->seed && file->run_count >= replay->run_count &&
        memcmp(file->runs, replay->runs, shared_size) == 0) {
        series_acquire(transaction, RECENT_REPLAYS, id, number);
    }
    free(file);
}

bool replay_files_load(Transaction *transaction, const char *name, Replay *replay, Match *end) {
    FileContents file = transaction_read(transaction, name, sizeof *replay);
    const char *error = file_get_error_text(file.result);
    if (file.result == FILE_OK) {
        error = replay_decode(memcpy(replay, file.bytes, file.size), file.size);
    }
    free(file.bytes);
    if (!error) {
        Playback playback = playback_start(replay);
        error = playback_finish(&playback, replay);
        *end = playback.match;
    }
    if (error && file.result == FILE_OK && error != REPLAY_IS_NEWER && error != REPLAY_DESYNC) {
        transaction_quarantine(transaction, name, error);
    } else if (error) {
        transaction_report(transaction, "%s: %s.", name, error);
    }
    return !error;
}

void replay_files_clean_up(Transaction *transaction) {
    transaction_clean_up(transaction, RECENT_REPLAYS.prefix);
    transaction_clean_up(transaction, KEPT_REPLAYS.prefix);
    transaction_clean_up(transaction, LAST_REPLAY_NAME);
}
