// Numbered files, such as match-7.replay, and their ownership. A copy of the game holds a lock on
// each file that it may write again, so another copy neither opens nor deletes that file.
#pragma once

#include "kit/storage.h"

// A name with a higher number counts as unnumbered, so that adding 1 never overflows.
constexpr int64_t MAX_FILE_NUMBER = 999'999'999'999'999'999;

// Series with the same prefix share their numbers, so their files have one order.
typedef struct {
    const char *prefix, *suffix;
} FileSeries;

typedef struct {
    FileName name;
    int64_t number; // 0 if the name does not begin with the prefix and a number.
    bool is_exact;  // The name is the prefix, the number and the suffix. If not, a player chose it.
    int year, month, day;
} SeriesFile;

typedef struct {
    SeriesFile *files; // For the caller to free. The highest number is first.
    int count;
    bool has_failed; // The directory could not be read.
} SeriesListing;

FileName series_get_name(FileSeries series, int64_t number);
bool series_has_exact_name(FileSeries series, const char *name);
// Every file that has the suffix, whatever its name begins with. A suffix of "" matches all.
SeriesListing series_list(Transaction *transaction, FileSeries series);
// Only those with exact names.
SeriesListing series_list_exact(Transaction *transaction, FileSeries series);
// One more than the highest number with the prefix, or 0 if the directory could not be read.
int64_t series_get_next_number(Transaction *transaction, FileSeries series);

// The frame thread's name for a file that the I/O thread may not have numbered yet.
typedef int FileId;
enum { NO_FILE_ID }; // Never created, so a task can use it to own a file for a moment.
FileId series_create_id(Platform *platform);
// For requests about that file.
StorageKey series_get_key(FileSeries series, FileId id);

// The number of the file that this copy owns under `id`, or 0 if it owns none.
int64_t series_get_owned(const Transaction *transaction, FileSeries series, FileId id);
// Takes ownership of a file, in place of any other that `id` had. False if it has an owner.
bool series_acquire(Transaction *transaction, FileSeries series, FileId id, int64_t number);
// The owned number, or else the next one, which is then owned. Returns 0 after reporting an error.
int64_t series_acquire_for_writing(Transaction *transaction, FileSeries series, FileId id);
// Renames the owned file, if it must, so that it has the highest number. False after an error.
bool series_move_to_end(Transaction *transaction, FileSeries series, FileId id);
void series_release(Transaction *transaction, FileSeries series, FileId id);
void series_release_all(const Platform *platform);
