// The write queue. The frame thread submits tasks, and an I/O thread runs them in order inside a
// transaction, so a frame never waits for the disk. For one struct, kit/saves.h is all it takes.
#pragma once

#include "kit/storage/transaction.h"

// Runs on the I/O thread. After false it is run again with the next submission, and on exit, so it
// must be idempotent: running it twice must do no more than running it once.
typedef bool StorageTask(Transaction *transaction, void *data);

// What a request does about an earlier one with the same key that has not succeeded yet.
typedef enum {
    STORAGE_REPLACE, // Discards it: this one has the whole, newer contents.
    STORAGE_APPEND,  // Waits for it: this one has only a change.
    STORAGE_QUERY,   // Discards it. This one runs once, and `data` goes to storage_take_reply.
} StorageMode;

typedef struct {
    char text[80];
} StorageKey;

// Zeroed memory for a task's data. Exits if there is none.
[[nodiscard]] void *storage_allocate(size_t size);
// Takes ownership of `data`, which is from storage_allocate or is nullptr.
void storage_submit(Platform *platform, StorageMode mode, const char *key, StorageTask *task,
                    void *data);
// The data of a finished query, for the caller to free, or nullptr if it is still running.
[[nodiscard]] void *storage_take_reply(Platform *platform, const char *key);

// Zeroed memory that lasts from one task to the next, for tasks alone. There is one such block.
void *storage_get_cache(const Platform *platform, size_t size);

// The runtime calls these four.
void storage_open(Platform *platform);
// Once a frame: starts waiting tasks, and passes on their errors.
void storage_update(Platform *platform, Notice *notice);
bool storage_is_busy(const Platform *platform);
// Blocks until every task has run. Returns false, with the causes in `notice`, if any has failed.
bool storage_flush(Platform *platform, Notice *notice);

// Releases the memory and the locks, and writes nothing, as the end of the process would.
void storage_close(Platform *platform);
