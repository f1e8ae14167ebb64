// File operations in the data directory, under a lock that excludes other copies of the game.
// A read-modify-write inside one transaction therefore has no race condition. These calls block, so
// during play they belong in a task on the write queue (kit/storage.h).
#pragma once

#include "kit/notice.h"

// Windows allows 255 UTF-16 units in a name, and each can take three bytes of UTF-8.
enum { MAX_FILE_NAME_SIZE = 768 };

typedef struct {
    char text[MAX_FILE_NAME_SIZE];
} FileName;

typedef struct {
    const Platform *platform;
    Notice *notice;         // Receives each error, in words for the player.
    FileResult lock_result; // Unless this is FILE_OK, files can be read but not changed.
    intptr_t lock;
    int retry_milliseconds; // The time left for waiting on files that are in use.
} Transaction;

// Reading needs no lock, because every write is atomic. This kind needs no transaction_end.
Transaction transaction_begin_read_only(const Platform *platform, Notice *notice);
Transaction transaction_begin(const Platform *platform, Notice *notice);
void transaction_end(Transaction *transaction);

typedef struct {
    FileResult result;
    void *bytes; // For the caller to free, whatever the result.
    size_t size;
} FileContents;

// With no data directory, every file is missing. It reports nothing: a missing file is often fine.
FileContents transaction_read(Transaction *transaction, const char *name, size_t max_size);
// These report a failure, and return false. Deleting a missing file succeeds.
[[nodiscard]] bool transaction_list(Transaction *transaction, FileVisitor *visit, void *data);
bool transaction_write(Transaction *transaction, const char *name, const void *bytes, size_t size);
bool transaction_rename(Transaction *transaction, const char *from, const char *to);
bool transaction_delete(Transaction *transaction, const char *name);
// Renames a damaged file to NAME.1.bak or the next free number, so that nothing replaces it.
bool transaction_quarantine(Transaction *transaction, const char *name, const char *cause);
// Deletes the temporary and lock files that a killed process left for names with this prefix.
void transaction_clean_up(Transaction *transaction, const char *prefix);

// A lock on one file, which may outlast the transaction. FILE_IN_USE means that it has an owner.
FileResult file_lock(const Platform *platform, const char *name, intptr_t *lock);
void file_unlock(const Platform *platform, const char *name, intptr_t lock);

// Adds to the notice, unless it says this already.
[[gnu::format(gnu_printf, 2, 3)]]
void transaction_report(Transaction *transaction, const char *format, ...);
const char *file_get_error_text(FileResult result);
