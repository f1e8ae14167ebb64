#define _DEFAULT_SOURCE
#include "scan.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#define _X86INTRIN_H_INCLUDED // Halves the time that windows.h takes to compile.
#include <windows.h>

// stat() would round the time to whole seconds.
static bool get_status(FileStatus *file) {
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!GetFileAttributesExA(file->path, GetFileExInfoStandard, &data)) {
        return false;
    }
    file->is_directory = data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    file->size = (int64_t)data.nFileSizeHigh << 32 | data.nFileSizeLow;
    file->change_time =
        (int64_t)data.ftLastWriteTime.dwHighDateTime << 32 | data.ftLastWriteTime.dwLowDateTime;
    return true;
}
#else
#include <sys/stat.h>

// Unlike st_mtim, st_ctim also changes when an older file is moved or copied over this one.
static bool get_status(FileStatus *file) {
    struct stat data;
    if (stat(file->path, &data) != 0) {
        return false;
    }
    file->is_directory = S_ISDIR(data.st_mode);
    file->size = data.st_size;
    file->change_time = data.st_ctim.tv_sec * 1'000'000'000 + data.st_ctim.tv_nsec;
    return true;
}
#endif

void scan_path(const char *path, FileVisitor *visit) {
    FileStatus file = {.path = path};
    if (!get_status(&file)) {
        return;
    }
    visit(&file);
    DIR *directory = file.is_directory ? opendir(path) : nullptr;
    if (!directory) {
        return;
    }
    for (struct dirent *entry; (entry = readdir(directory));) {
        const char *name = entry->d_name;
        char child_path[MAX_PATH_SIZE];
        if (name[0] != '.' && name[strlen(name) - 1] != '~' &&
            snprintf(child_path, sizeof child_path, "%s/%s", path, name) < MAX_PATH_SIZE) {
            scan_path(child_path, visit);
        }
    }
    closedir(directory);
}
