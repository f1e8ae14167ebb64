// Recursive directory traversal, on Windows and on Linux.
#pragma once

#include <stdint.h>

constexpr int MAX_PATH_SIZE = 1024;

typedef struct {
    const char *path;
    bool is_directory;
    int64_t size;
    int64_t change_time; // In the operating system's unit, so compare it only for equality.
} FileStatus;

typedef void FileVisitor(const FileStatus *file);

// Calls `visit` for `path` and, if that is a directory, for everything below it. It skips hidden
// files and editors' backups, and opens no file: on Windows that would stop an editor saving it.
void scan_path(const char *path, FileVisitor *visit);
