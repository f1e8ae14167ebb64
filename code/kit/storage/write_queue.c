// A double-buffered queue. The frame thread fills one list while the I/O thread runs the other, and
// they swap only while that thread is stopped, so one atomic flag is all the synchronization.
#include "kit/storage/write_queue.h"
#include "kit/storage/file_series.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *storage_allocate(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) {
        fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

// Returns the link that points to the first request with this key, or to the end of the list.
static Request **find_request(Request **link, const char *key) {
    while (*link && strcmp((*link)->key.text, key) != 0) {
        link = &(*link)->next;
    }
    return link;
}

static void append_requests(Request **link, Request *requests) {
    while (*link) {
        link = &(*link)->next;
    }
    *link = requests;
}

static Request *unlink_request(Request **link) {
    Request *request = *link;
    if (request) {
        *link = request->next;
        request->next = nullptr;
    }
    return request;
}

static void free_request(Request *request) {
    if (request) {
        free(request->data);
        free(request);
    }
}

static bool follows_failure(const Request *batch, const Request *request) {
    for (; batch != request; batch = batch->next) {
        if (batch->has_failed && strcmp(batch->key.text, request->key.text) == 0) {
            return true;
        }
    }
    return false;
}

static void run_batch(void *data) {
    struct Storage *storage = data;
    Transaction transaction = transaction_begin(&storage->platform, &storage->errors);
    for (Request *request = storage->batch; request; request = request->next) {
        request->has_failed =
            follows_failure(storage->batch, request) || !request->task(&transaction, request->data);
    }
    transaction_end(&transaction);
    storage->is_running = false;
}

// Sorts a finished batch into replies, failures to run again, and requests that are done with.
static void collect_batch(struct Storage *storage) {
    Request *failures = nullptr;
    while (storage->batch) {
        Request *request = unlink_request(&storage->batch);
        const Request *newer = *find_request(&storage->waiting, request->key.text);
        bool is_superseded = newer && newer->mode != STORAGE_APPEND;
        if (!is_superseded && request->mode == STORAGE_QUERY) {
            append_requests(&storage->replies, request);
        } else if (!is_superseded && request->has_failed) {
            append_requests(&failures, request);
        } else {
            free_request(request);
        }
    }
    append_requests(&failures, storage->waiting);
    storage->waiting = failures;
}

// Collects a finished batch, and starts the next one.
static void advance_queue(Platform *platform) {
    struct Storage *storage = platform->storage;
    if (!storage->is_running) {
        collect_batch(storage);
    }
    if (!storage->batch && storage->has_new_requests) {
        storage->batch = storage->waiting;
        storage->waiting = nullptr;
        storage->has_new_requests = false;
        storage->platform = *platform;
        storage->is_running = true;
        platform->start_thread(run_batch, storage);
    }
}

void storage_submit(Platform *platform, StorageMode mode, const char *key, StorageTask *task,
                    void *data) {
    struct Storage *storage = platform->storage;
    if (!platform->data_directory[0] && mode != STORAGE_QUERY) {
        free(data);
        return;
    }
    if (mode != STORAGE_APPEND) {
        while (*find_request(&storage->waiting, key)) {
            free_request(unlink_request(find_request(&storage->waiting, key)));
        }
        free_request(unlink_request(find_request(&storage->replies, key)));
    }
    Request *request = storage_allocate(sizeof *request);
    *request = (Request){.mode = mode, .task = task, .data = data};
    snprintf(request->key.text, sizeof request->key.text, "%s", key);
    append_requests(&storage->waiting, request);
    storage->has_new_requests = true;
}

void *storage_take_reply(Platform *platform, const char *key) {
    advance_queue(platform); // Starts the query, if the I/O thread is free,
    advance_queue(platform); // and collects it, on a platform that has no threads.
    Request *request = unlink_request(find_request(&platform->storage->replies, key));
    void *data = request ? request->data : nullptr;
    free(request);
    return data;
}

void *storage_get_cache(const Platform *platform, size_t size) {
    if (!platform->storage->cache) {
        platform->storage->cache = storage_allocate(size);
    }
    return platform->storage->cache;
}

void storage_open(Platform *platform) {
    if (!platform->storage) { // After a hot reload it is open already.
        platform->storage = storage_allocate(sizeof *platform->storage);
    }
}

void storage_update(Platform *platform, Notice *notice) {
    struct Storage *storage = platform->storage;
    advance_queue(platform);
    if (!storage->is_running) {
        // A directory that cannot be written is reported once, not after every point.
        if (storage->errors.text[0] && strcmp(storage->errors.text, notice->text) != 0) {
            notify(notice, "%s", storage->errors.text);
        }
        storage->errors = (Notice){};
        collect_batch(storage);
    }
}

bool storage_is_busy(const Platform *platform) {
    return platform->storage->batch || platform->storage->has_new_requests;
}

static void wait_for_batch(const Platform *platform) {
    while (platform->storage->is_running) {
        platform->sleep(1);
    }
    collect_batch(platform->storage);
}

bool storage_flush(Platform *platform, Notice *notice) {
    struct Storage *storage = platform->storage;
    wait_for_batch(platform);
    if (storage->waiting && platform->data_directory[0]) {
        storage->errors = (Notice){};
        storage->has_new_requests = true;
        advance_queue(platform);
        wait_for_batch(platform);
        *notice = storage->waiting ? storage->errors : *notice;
        return !storage->waiting;
    }
    return true;
}

void storage_close(Platform *platform) {
    struct Storage *storage = platform->storage;
    if (storage) {
        wait_for_batch(platform);
        append_requests(&storage->waiting, storage->replies);
        while (storage->waiting) {
            free_request(unlink_request(&storage->waiting));
        }
        series_release_all(platform);
        free(storage->cache);
        free(storage);
        platform->storage = nullptr;
    }
}
