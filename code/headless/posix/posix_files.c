// POSIX file I/O for the headless platform on Linux: atomic writes with fsync and rename, and lock
// files with flock. On Windows, the headless platform uses code/win32/files.c.
#define _DEFAULT_SOURCE
#include "headless/headless.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static FileResult translate_errno(void) {
    switch (errno) { // NOLINT(clang-analyzer-unix.Errno): only called after a failure.
    case ENOENT:
    case ENOTDIR:
        return FILE_MISSING;
    case EACCES:
    case EPERM:
    case EROFS:
        return FILE_DENIED;
    case EEXIST:
        return FILE_ALREADY_EXISTS;
    case ENAMETOOLONG:
        return FILE_BAD_NAME;
    case EISDIR:
        return FILE_IS_DIRECTORY;
    default:
        return FILE_FAILED;
    }
}

static FileResult read_file(const char *path, void *bytes, size_t capacity, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return translate_errno();
    }
    *size = fread(bytes, 1, capacity, file);
    FileResult result = ferror(file) ? translate_errno() : FILE_OK;
    if (result == FILE_OK && !feof(file) && getc(file) != EOF) {
        result = FILE_TOO_LARGE;
    }
    struct stat status;
    if (result == FILE_TOO_LARGE && fstat(fileno(file), &status) == 0) {
        *size = (size_t)status.st_size;
    }
    fclose(file);
    return result;
}

static void create_parent_directories(const char *path) {
    char parent[MAX_PATH_SIZE];
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
        mkdir(parent, 0777);
    }
}

static FileResult write_file(const char *path, const void *bytes, size_t size) {
    char temporary_path[MAX_PATH_SIZE + 64];
    snprintf(temporary_path, sizeof temporary_path, "%s.new", path);
    create_parent_directories(path);
    struct stat status;
    if (stat(path, &status) == 0 && !(status.st_mode & S_IWUSR)) {
        return FILE_DENIED; // As on Windows. rename ignores the permissions of the file.
    }
    FILE *file = fopen(temporary_path, "wb");
    if (!file) {
        return translate_errno();
    }
    bool is_complete =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    FileResult result = fclose(file) == 0 && is_complete && rename(temporary_path, path) == 0
                            ? FILE_OK
                            : translate_errno();
    if (result != FILE_OK) {
        remove(temporary_path);
    }
    return result;
}

static FileResult delete_file(const char *path) {
    return unlink(path) == 0 ? FILE_OK : translate_errno();
}

static FileResult move_file(const char *from, const char *to) {
    if (access(to, F_OK) == 0) {
        return FILE_ALREADY_EXISTS;
    }
    return rename(from, to) == 0 ? FILE_OK : translate_errno();
}

static FileResult list_files(const char *directory, FileVisitor *visit, void *data) {
    DIR *stream = opendir(directory);
    if (!stream) {
        return translate_errno();
    }
    int descriptor = dirfd(stream);
    for (const struct dirent *entry; descriptor >= 0 && (entry = readdir(stream));) {
        struct stat status;
        struct tm date;
        if (fstatat(descriptor, entry->d_name, &status, 0) == 0 && !S_ISDIR(status.st_mode) &&
            localtime_r(&status.st_mtime, &date)) {
            visit(&(FileInfo){entry->d_name, status.st_size, 1900 + date.tm_year, 1 + date.tm_mon,
                              date.tm_mday},
                  data);
        }
    }
    closedir(stream);
    return FILE_OK;
}

static FileResult lock_file(const char *path, intptr_t *lock) {
    create_parent_directories(path);
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0) {
        return translate_errno();
    }
    // A link count of 0 means that the previous holder deleted the file after we opened it.
    struct stat status;
    if (flock(file, LOCK_EX | LOCK_NB) != 0 || fstat(file, &status) != 0 || status.st_nlink == 0) {
        close(file);
        return FILE_IN_USE;
    }
    *lock = file;
    return FILE_OK;
}

static void unlock_file(const char *path, intptr_t lock) {
    unlink(path);
    close((int)lock);
}

static void find_program_directory(Platform *platform) {
    char path[MAX_PATH_SIZE] = "";
    char *separator =
        readlink("/proc/self/exe", path, sizeof path - 1) > 0 ? strrchr(path, '/') : nullptr;
    if (separator) {
        memcpy(platform->program_directory, path, (size_t)(separator - path));
    }
}

void files_init(Platform *platform) {
    platform->read_file = read_file;
    platform->write_file = write_file;
    platform->lock_file = lock_file;
    platform->unlock_file = unlock_file;
    platform->move_file = move_file;
    platform->delete_file = delete_file;
    platform->list_files = list_files;
    find_program_directory(platform);
}
