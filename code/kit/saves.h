// Serialization of a struct without pointers, as a file with a magic number, a version and a
// checksum. With no data directory, nothing is read or written. Errors go to the notice.
#pragma once

#include "kit/storage.h"

typedef struct {
    const char *name;
    uint32_t version; // Add members at the end, and raise this. Older files leave them as they are.
    void *data;
    size_t size;
} Save;

enum { MAX_SAVE_SIZE = 4 << 20 };

// Returns how many bytes it filled: 0 if there is no such file. A damaged file is quarantined.
// It waits for the disk, so call it at the start and not during play.
size_t save_read(Platform *platform, Notice *notice, Save save);
// Queues a copy of the data. It never replaces a file that it cannot read, or a later version.
// Returns false if the data is too large. A later failure appears in the runtime's notice.
bool save_write(Platform *platform, Notice *notice, Save save);

// The same two operations, for a task on the write queue.
typedef enum {
    SAVE_LOADED,
    SAVE_ABSENT,     // There is no such file, or it was damaged and has been quarantined.
    SAVE_UNAVAILABLE // There is a file that must be neither used nor replaced.
} SaveStatus;

// After SAVE_LOADED, save->size is the number of bytes that were filled.
SaveStatus transaction_read_save(Transaction *transaction, Save *save);
bool transaction_write_save(Transaction *transaction, Save save);
// Quarantines a file whose contents turn out to be invalid, and returns its new status.
SaveStatus transaction_reject_save(Transaction *transaction, const char *name, const char *cause);
static const char OUT_OF_RANGE[] = "the file holds impossible numbers"; // The usual cause.
