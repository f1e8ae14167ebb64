// What the fuzzers of files share. Their data directory is in memory.
#pragma once

#include "../memory_disk.h"
#include "frontend/app.h"
#include "headless/headless.h"

enum { SAVE_HEADER_SIZE = 24, SAVE_VERSION_OFFSET = 16 }; // See misc/docs/flags-and-files.md.

// In place of the one in posix_files.c. Each fuzzer is one file, so this is defined once.
void files_init(Platform *platform) {
    memory_disk_attach(platform);
}

static inline void require(bool condition) {
    if (!condition) {
        abort();
    }
}

// Empties the directory, and puts this one file in it.
static inline void reset_disk(const char *name, const void *bytes, size_t size) {
    memory_disk_clear(&memory_disk);
    memory_disk_put(name, bytes, size);
}

// Whether some file, under any name, is exactly this.
static inline bool disk_contains(const void *bytes, size_t size) {
    for (const MemoryFile *file = memory_disk.files; file < memory_disk.files + MAX_MEMORY_FILES;
         file++) {
        if (file->name[0] && file->size == size && memcmp(file->bytes, bytes, size) == 0) {
            return true;
        }
    }
    return false;
}

// For a fuzzer that runs no frames: one game for all inputs, with an empty queue and no notice.
static inline App reuse_app(void) {
    static Headless headless;
    if (!headless.platform.memory) {
        require(headless_open(&headless, 4, (char *[]){"--data", "d", "--size", "9x9"}));
    }
    storage_close(&headless.platform);
    storage_open(&headless.platform);
    App app = get_app(&headless.platform);
    notice_clear(&app.kit->notice);
    return app;
}

// The list ends with nullptr.
static inline void run_lines(Headless *headless, const char *const *lines) {
    for (; *lines; lines++) {
        require(!headless_run(headless, *lines));
    }
}
