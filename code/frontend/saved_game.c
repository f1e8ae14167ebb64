// A saved game is only ever replaced or renamed, both atomically, so it is never in two files.
#include "frontend/saved_game.h"

#include <stdlib.h>
#include <string.h>

const char UNSUPPORTED_GAME[] = "this build of the game cannot play it";

bool is_saved_game_name(const char *name) {
    return strncmp(name, SAVED_GAME_PREFIX, strlen(SAVED_GAME_PREFIX)) == 0 &&
           !strpbrk(name, "/\\");
}

static bool load_file(App *app, Transaction *transaction, const SavedGameFormat *format,
                      const char *name, void *state) {
    Save save = {name, format->version, storage_allocate(format->max_size), format->max_size};
    bool is_loaded = transaction_read_save(transaction, &save) == SAVE_LOADED;
    const char *error = is_loaded ? format->decode(state, app, save.data, save.size) : nullptr;
    if (error == UNSUPPORTED_GAME) {
        transaction_report(transaction, "%s is left alone: %s.", name, error);
    } else if (error) {
        transaction_quarantine(transaction, name, error);
    }
    free(save.data);
    return is_loaded && !error;
}

int64_t saved_game_load_latest(App *app, Transaction *transaction, const SavedGameFormat *format,
                               FileId id, void *state) {
    if (!records_are_recovered(transaction)) {
        return 0;
    }
    SeriesListing listing = series_list_exact(transaction, format->series);
    int64_t loaded_number = 0;
    for (int i = 0; i < listing.count && !loaded_number; i++) {
        const SeriesFile *file = &listing.files[i];
        if (series_acquire(transaction, format->series, id, file->number) &&
            load_file(app, transaction, format, file->name.text, state)) {
            loaded_number = file->number;
        } else {
            series_release(transaction, format->series, id);
        }
    }
    free(listing.files);
    return loaded_number;
}

bool saved_game_write(Transaction *transaction, const SavedGameFormat *format, FileId id,
                      void *data, size_t size) {
    int64_t number = series_acquire_for_writing(transaction, format->series, id);
    FileName name = series_get_name(format->series, number);
    return number &&
           transaction_write_save(transaction, (Save){name.text, format->version, data, size}) &&
           series_move_to_end(transaction, format->series, id);
}

typedef struct {
    FileSeries series;
    FileId id;
} FileReference;

static FileReference *create_reference(FileSeries series, FileId id) {
    FileReference *reference = storage_allocate(sizeof *reference);
    *reference = (FileReference){series, id};
    return reference;
}

static bool release_file(Transaction *transaction, void *data) {
    const FileReference *file = data;
    series_release(transaction, file->series, file->id);
    return true;
}

static bool delete_file(Transaction *transaction, void *data) {
    const FileReference *file = data;
    int64_t number = series_get_owned(transaction, file->series, file->id);
    return number == 0 ||
           (transaction_delete(transaction, series_get_name(file->series, number).text) &&
            release_file(transaction, data));
}

void saved_game_delete(App *app, const SavedGameFormat *format, FileId id) {
    storage_submit(app->platform, STORAGE_REPLACE, series_get_key(format->series, id).text,
                   delete_file, create_reference(format->series, id));
}

void saved_game_close(App *app, FileSeries series, FileId id) {
    storage_submit(app->platform, STORAGE_APPEND, series_get_key(series, id).text, release_file,
                   create_reference(series, id));
}
