// A directory in memory, behind the file functions of Platform, with a hook for fault injection.
// Each file that includes this header has a disk of its own.
#pragma once

#include "platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_MEMORY_FILES = 80 };

typedef struct {
    char name[64]; // "" for a free slot.
    void *bytes;
    size_t size;
    bool is_locked;
} MemoryFile;

typedef struct {
    MemoryFile files[MAX_MEMORY_FILES];
} MemoryDisk;

typedef enum {
    OPERATION_READ,
    OPERATION_LIST,
    OPERATION_LOCK,
    OPERATION_UNLOCK, // It cannot fail.
    OPERATION_CREATE, // write_file is this, OPERATION_WRITE, and then OPERATION_RENAME.
    OPERATION_WRITE,
    OPERATION_RENAME,
    OPERATION_DELETE
} FileOperation;

static MemoryDisk memory_disk;
// If set, it is called before each operation. Any result but FILE_OK fails the operation.
static FileResult (*memory_disk_hook)(FileOperation operation, const char *name);

static inline const char *get_base_name(const char *path) {
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

static inline FileResult call_hook(FileOperation operation, const char *path) {
    return memory_disk_hook ? memory_disk_hook(operation, get_base_name(path)) : FILE_OK;
}

static inline MemoryFile *memory_disk_find(const char *path) {
    const char *name = get_base_name(path);
    for (int i = 0; i < MAX_MEMORY_FILES; i++) {
        if (memory_disk.files[i].name[0] == name[0] &&
            strcmp(memory_disk.files[i].name, name) == 0) {
            return &memory_disk.files[i];
        }
    }
    return nullptr;
}

static inline void memory_disk_remove(MemoryFile *file) {
    if (file) {
        free(file->bytes);
        *file = (MemoryFile){};
    }
}

static inline MemoryFile *memory_disk_put(const char *path, const void *bytes, size_t size) {
    void *copy = malloc(size + 1);
    memory_disk_remove(memory_disk_find(path));
    MemoryFile *file = memory_disk_find("");
    if (!file || !copy) {
        abort();
    }
    *file = (MemoryFile){.bytes = memcpy(copy, bytes, size), .size = size};
    ((char *)copy)[size] = '\0';
    snprintf(file->name, sizeof file->name, "%.63s", get_base_name(path));
    return file;
}

static inline void memory_disk_clear(MemoryDisk *disk) {
    for (int i = 0; i < MAX_MEMORY_FILES; i++) {
        memory_disk_remove(&disk->files[i]);
    }
}

// The copy is what a killed process leaves: its lock files remain, but nothing holds them.
static inline void memory_disk_copy(MemoryDisk *destination, const MemoryDisk *source) {
    memory_disk_clear(destination);
    for (int i = 0; i < MAX_MEMORY_FILES; i++) {
        MemoryFile file = source->files[i];
        if (file.name[0]) {
            file.bytes = memcpy(malloc(file.size + 1), file.bytes, file.size + 1);
            file.is_locked = false;
            destination->files[i] = file;
        }
    }
}

// The number of files that have `part` in their name.
static inline int memory_disk_count(const char *part) {
    int count = 0;
    for (int i = 0; i < MAX_MEMORY_FILES; i++) {
        count += memory_disk.files[i].name[0] && strstr(memory_disk.files[i].name, part);
    }
    return count;
}

static inline FileResult read_memory_file(const char *path, void *bytes, size_t capacity,
                                          size_t *size) {
    FileResult result = call_hook(OPERATION_READ, path);
    const MemoryFile *file = memory_disk_find(path);
    if (result != FILE_OK || !file) {
        return result != FILE_OK ? result : FILE_MISSING;
    }
    *size = file->size;
    if (file->size > capacity) {
        return FILE_TOO_LARGE;
    }
    memcpy(bytes, file->bytes, file->size);
    return FILE_OK;
}

// After a failure the temporary file stays, which is the worst that a platform can do.
static inline FileResult write_memory_file(const char *path, const void *bytes, size_t size) {
    char temporary[80];
    snprintf(temporary, sizeof temporary, "%.63s.new", get_base_name(path));
    FileResult result = call_hook(OPERATION_CREATE, path);
    if (result == FILE_OK) {
        memory_disk_put(temporary, bytes, size / 2);
        result = call_hook(OPERATION_WRITE, path);
    }
    if (result == FILE_OK) {
        memory_disk_put(temporary, bytes, size);
        result = call_hook(OPERATION_RENAME, path);
    }
    if (result == FILE_OK) {
        memory_disk_remove(memory_disk_find(temporary));
        memory_disk_put(path, bytes, size);
    }
    return result;
}

static inline FileResult move_memory_file(const char *from, const char *to) {
    FileResult result = call_hook(OPERATION_RENAME, from);
    MemoryFile *file = memory_disk_find(from);
    if (result != FILE_OK || !file || memory_disk_find(to)) {
        return result != FILE_OK ? result : file ? FILE_ALREADY_EXISTS : FILE_MISSING;
    }
    snprintf(file->name, sizeof file->name, "%.63s", get_base_name(to));
    return FILE_OK;
}

static inline FileResult delete_memory_file(const char *path) {
    FileResult result = call_hook(OPERATION_DELETE, path);
    MemoryFile *file = memory_disk_find(path);
    if (result != FILE_OK || !file) {
        return result != FILE_OK ? result : FILE_MISSING;
    }
    memory_disk_remove(file);
    return FILE_OK;
}

static inline FileResult list_memory_files(const char *directory, FileVisitor *visit, void *data) {
    FileResult result = call_hook(OPERATION_LIST, directory);
    for (int i = 0; i < MAX_MEMORY_FILES && result == FILE_OK; i++) {
        MemoryFile file = memory_disk.files[i]; // A copy, because `visit` may delete the file.
        if (file.name[0]) {
            visit(&(FileInfo){file.name, (int64_t)file.size, 2027, 1, 1}, data);
        }
    }
    return result;
}

static inline FileResult lock_memory_file(const char *path, intptr_t *) {
    FileResult result = call_hook(OPERATION_LOCK, path);
    const MemoryFile *file = memory_disk_find(path);
    if (result != FILE_OK || (file && file->is_locked)) {
        return result != FILE_OK ? result : FILE_IN_USE;
    }
    memory_disk_put(path, "", 0)->is_locked = true;
    return FILE_OK;
}

static inline void unlock_memory_file(const char *path, intptr_t) {
    call_hook(OPERATION_UNLOCK, path);
    memory_disk_remove(memory_disk_find(path));
}

static inline void memory_disk_attach(Platform *platform) {
    platform->read_file = read_memory_file;
    platform->write_file = write_memory_file;
    platform->move_file = move_memory_file;
    platform->delete_file = delete_memory_file;
    platform->list_files = list_memory_files;
    platform->lock_file = lock_memory_file;
    platform->unlock_file = unlock_memory_file;
}
