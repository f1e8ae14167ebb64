// The state behind platform->storage, for the files in this directory.
#pragma once

#include "kit/storage.h"

#include <stdatomic.h>

typedef struct Request {
    struct Request *next;
    StorageMode mode;
    StorageKey key;
    StorageTask *task;
    void *data;
    bool has_failed;
} Request;

struct Storage {
    // The frame thread's.
    Request *waiting, *replies; // Linked lists, oldest first.
    bool has_new_requests;      // Failed ones alone do not start a batch.
    int last_file_id;

    // The I/O thread's while `is_running` is true, and otherwise the frame thread's.
    atomic_bool is_running;
    Request *batch;
    Notice errors;
    Platform platform; // A copy, because the frame thread goes on changing the original.
    struct OwnedFile *owned_files;
    void *cache;
};
