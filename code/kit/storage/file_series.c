// File rotation with ownership by advisory locks: they bind only the programs that ask for them.
#include "kit/storage/file_series.h"
#include "kit/storage/write_queue.h"
#include "kit/parse.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct OwnedFile {
    struct OwnedFile *next;
    StorageKey key;
    FileName name;
    int64_t number;
    intptr_t lock;
} OwnedFile;

FileName series_get_name(FileSeries series, int64_t number) {
    FileName name;
    snprintf(name.text, sizeof name.text, "%s%" PRId64 "%s", series.prefix, number, series.suffix);
    return name;
}

// It ignores case, as Windows does: there, writing kept-1.replay would replace Kept-1.replay.
static int64_t parse_number(FileSeries series, const char *name) {
    size_t length = strlen(series.prefix);
    FileName prefix;
    snprintf(prefix.text, sizeof prefix.text, "%.*s", (int)length, name);
    int64_t number =
        equals_ignoring_case(prefix.text, series.prefix) ? strtoll(name + length, nullptr, 10) : 0;
    return number > 0 && number <= MAX_FILE_NUMBER ? number : 0;
}

bool series_has_exact_name(FileSeries series, const char *name) {
    int64_t number = parse_number(series, name);
    return number > 0 && strcmp(name, series_get_name(series, number).text) == 0;
}

typedef struct {
    FileSeries series;
    SeriesListing listing;
    int capacity;
} Scan;

static void add_to_listing(const FileInfo *info, void *data) {
    Scan *scan = data;
    SeriesListing *listing = &scan->listing;
    const char *extension = strrchr(info->name, '.');
    if (scan->series.suffix[0] &&
        !(extension && equals_ignoring_case(extension, scan->series.suffix))) {
        return;
    }
    if (listing->count == scan->capacity) { // A dynamic array: doubling keeps the copying linear.
        scan->capacity = 2 * scan->capacity + 16;
        SeriesFile *files = storage_allocate((size_t)scan->capacity * sizeof *files);
        if (listing->files) {
            memcpy(files, listing->files, (size_t)listing->count * sizeof *files);
        }
        free(listing->files);
        listing->files = files;
    }
    SeriesFile *file = &listing->files[listing->count++];
    *file = (SeriesFile){.number = parse_number(scan->series, info->name),
                         .year = info->year,
                         .month = info->month,
                         .day = info->day};
    snprintf(file->name.text, sizeof file->name.text, "%s", info->name);
    file->is_exact = series_has_exact_name(scan->series, info->name);
}

static int compare_files(const void *first, const void *second) {
    const SeriesFile *a = first, *b = second;
    if (a->number != b->number) {
        return a->number > b->number ? -1 : 1;
    }
    return strcmp(a->name.text, b->name.text);
}

SeriesListing series_list(Transaction *transaction, FileSeries series) {
    Scan scan = {series};
    scan.listing.has_failed = !transaction_list(transaction, add_to_listing, &scan);
    if (scan.listing.files) {
        qsort(scan.listing.files, (size_t)scan.listing.count, sizeof(SeriesFile), compare_files);
    }
    return scan.listing;
}

SeriesListing series_list_exact(Transaction *transaction, FileSeries series) {
    SeriesListing listing = series_list(transaction, series);
    int exact_count = 0;
    for (int i = 0; i < listing.count; i++) {
        if (listing.files[i].is_exact) {
            listing.files[exact_count++] = listing.files[i];
        }
    }
    listing.count = exact_count;
    return listing;
}

int64_t series_get_next_number(Transaction *transaction, FileSeries series) {
    SeriesListing listing = series_list(transaction, (FileSeries){series.prefix, ""});
    int64_t next = 1;
    for (int i = listing.count - 1; i >= 0; i--) { // Lowest first.
        // The series does not jump to a number near the limit, or it would run out of numbers.
        int64_t number = listing.files[i].number;
        if (number == next || (number > next && number < MAX_FILE_NUMBER / 2)) {
            next = number + 1;
        }
    }
    free(listing.files);
    return listing.has_failed ? 0 : next;
}

FileId series_create_id(Platform *platform) {
    return ++platform->storage->last_file_id;
}

StorageKey series_get_key(FileSeries series, FileId id) {
    StorageKey key;
    snprintf(key.text, sizeof key.text, "%s#%d%s", series.prefix, id, series.suffix);
    return key;
}

// Returns the link that points to the file, or to the end of the list.
static OwnedFile **find_owned(const Transaction *transaction, FileSeries series, FileId id) {
    StorageKey key = series_get_key(series, id);
    OwnedFile **link = &transaction->platform->storage->owned_files;
    while (*link && strcmp((*link)->key.text, key.text) != 0) {
        link = &(*link)->next;
    }
    return link;
}

static void release_owned(const Platform *platform, OwnedFile **link) {
    OwnedFile *file = *link;
    if (file) {
        *link = file->next;
        file_unlock(platform, file->name.text, file->lock);
        free(file);
    }
}

int64_t series_get_owned(const Transaction *transaction, FileSeries series, FileId id) {
    const OwnedFile *file = *find_owned(transaction, series, id);
    return file ? file->number : 0;
}

// Returns the new entry, which is in no list yet, or nullptr with the cause in `*result`.
static OwnedFile *lock_number(Transaction *transaction, FileSeries series, FileId id,
                              int64_t number, FileResult *result) {
    OwnedFile file = {nullptr, series_get_key(series, id), series_get_name(series, number), number};
    *result = transaction->lock_result == FILE_OK
                  ? file_lock(transaction->platform, file.name.text, &file.lock)
                  : transaction->lock_result;
    return *result == FILE_OK ? memcpy(storage_allocate(sizeof file), &file, sizeof file) : nullptr;
}

static void set_owned(Transaction *transaction, FileSeries series, FileId id, OwnedFile *file) {
    series_release(transaction, series, id);
    *find_owned(transaction, series, id) = file;
}

bool series_acquire(Transaction *transaction, FileSeries series, FileId id, int64_t number) {
    FileResult result = FILE_OK;
    OwnedFile *file = lock_number(transaction, series, id, number, &result);
    if (file) {
        set_owned(transaction, series, id, file);
    } else if (result != FILE_IN_USE || transaction->lock_result != FILE_OK) {
        transaction_report(transaction, "%s was not opened: %s.",
                           series_get_name(series, number).text, file_get_error_text(result));
    }
    return file;
}

// A number can have an owner and no file, if the owner's first write failed. It is skipped.
static OwnedFile *lock_next_number(Transaction *transaction, FileSeries series, FileId id,
                                   int64_t number) {
    enum { MAX_ATTEMPTS = 100 };
    FileResult result = FILE_IN_USE;
    OwnedFile *file = nullptr;
    for (int attempt = 0; attempt < MAX_ATTEMPTS && result == FILE_IN_USE; attempt++) {
        file = lock_number(transaction, series, id, number + attempt, &result);
    }
    if (!file) {
        transaction_report(transaction, "%s was not saved: %s.",
                           series_get_name(series, number).text, file_get_error_text(result));
    }
    return file;
}

int64_t series_acquire_for_writing(Transaction *transaction, FileSeries series, FileId id) {
    if (!series_get_owned(transaction, series, id)) {
        int64_t number = series_get_next_number(transaction, series);
        if (number) {
            set_owned(transaction, series, id, lock_next_number(transaction, series, id, number));
        }
    }
    return series_get_owned(transaction, series, id);
}

bool series_move_to_end(Transaction *transaction, FileSeries series, FileId id) {
    const OwnedFile *old_file = *find_owned(transaction, series, id);
    int64_t number = series_get_next_number(transaction, series);
    if (number == 0 || !old_file || number <= old_file->number + 1) {
        return number != 0;
    }
    OwnedFile *file = lock_next_number(transaction, series, id, number);
    if (!file || !transaction_rename(transaction, old_file->name.text, file->name.text)) {
        release_owned(transaction->platform, &file);
        return false;
    }
    set_owned(transaction, series, id, file);
    return true;
}

void series_release(Transaction *transaction, FileSeries series, FileId id) {
    release_owned(transaction->platform, find_owned(transaction, series, id));
}

void series_release_all(const Platform *platform) {
    while (platform->storage->owned_files) {
        release_owned(platform, &platform->storage->owned_files);
    }
}
