// Mutual exclusion between processes by lock files, and retries for files that are briefly in use.
#include "kit/storage/transaction.h"
#include "kit/storage.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A virus scanner or a backup program may hold a file for a moment after each change.
enum { RETRY_TIMEOUT_MILLISECONDS = 2000, RETRY_INTERVAL_MILLISECONDS = 4 };
enum { MAX_BACKUP_NUMBER = 999, FIRST_READ_SIZE = 4096 };
static const char DIRECTORY_LOCK_NAME[] = "directory";

typedef struct {
    char text[MAX_PATH_SIZE + MAX_FILE_NAME_SIZE + 16];
} Path;

static Path get_path(const Platform *platform, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", platform->data_directory, name);
    return path;
}

static Path get_lock_path(const Platform *platform, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/.%s.lock", platform->data_directory, name);
    return path;
}

const char *file_get_error_text(FileResult result) {
    static const char *const TEXTS[] = {
        [FILE_OK] = "",
        [FILE_MISSING] = "no such file or folder",
        [FILE_TOO_LARGE] = "it is too large",
        [FILE_DENIED] = "read-only, or access denied",
        [FILE_IN_USE] = "another program is using it",
        [FILE_ALREADY_EXISTS] = "that name is taken",
        [FILE_BAD_NAME] = "not a name that a file can have",
        [FILE_IS_DIRECTORY] = "it is a folder",
        [FILE_FAILED] = "disk error, or disk full",
    };
    return TEXTS[result];
}

void transaction_report(Transaction *transaction, const char *format, ...) {
    char text[sizeof transaction->notice->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (!strstr(transaction->notice->text, text)) {
        notify(transaction->notice, "%s", text);
    }
}

// Sleeps and returns true if the operation that gave `result` should be tried again.
static bool wait_to_retry(Transaction *transaction, FileResult result) {
    if (result != FILE_IN_USE || transaction->retry_milliseconds <= 0) {
        return false;
    }
    transaction->platform->sleep(RETRY_INTERVAL_MILLISECONDS);
    transaction->retry_milliseconds -= RETRY_INTERVAL_MILLISECONDS;
    return true;
}

FileResult file_lock(const Platform *platform, const char *name, intptr_t *lock) {
    return platform->lock_file(get_lock_path(platform, name).text, lock);
}

void file_unlock(const Platform *platform, const char *name, intptr_t lock) {
    platform->unlock_file(get_lock_path(platform, name).text, lock);
}

Transaction transaction_begin_read_only(const Platform *platform, Notice *notice) {
    return (Transaction){platform, notice, .lock_result = FILE_DENIED,
                         .retry_milliseconds = RETRY_TIMEOUT_MILLISECONDS};
}

Transaction transaction_begin(const Platform *platform, Notice *notice) {
    Transaction transaction = transaction_begin_read_only(platform, notice);
    if (platform->data_directory[0]) {
        do {
            transaction.lock_result = file_lock(platform, DIRECTORY_LOCK_NAME, &transaction.lock);
        } while (wait_to_retry(&transaction, transaction.lock_result));
    }
    return transaction;
}

void transaction_end(Transaction *transaction) {
    if (transaction->lock_result == FILE_OK) {
        file_unlock(transaction->platform, DIRECTORY_LOCK_NAME, transaction->lock);
    }
}

FileContents transaction_read(Transaction *transaction, const char *name, size_t max_size) {
    const Platform *platform = transaction->platform;
    FileContents file = {FILE_MISSING};
    if (platform->data_directory[0]) {
        // The buffer grows to the file's size: Windows touches every page that ReadFile is given.
        size_t capacity = 0;
        do {
            capacity = file.size > FIRST_READ_SIZE ? file.size : FIRST_READ_SIZE;
            free(file.bytes);
            file.bytes = storage_allocate(capacity);
            file.result = platform->read_file(get_path(platform, name).text, file.bytes, capacity,
                                              &file.size);
        } while ((file.size > capacity && file.size <= max_size) ||
                 wait_to_retry(transaction, file.result));
    }
    file.result = file.size > max_size ? FILE_TOO_LARGE : file.result;
    return file;
}

bool transaction_list(Transaction *transaction, FileVisitor *visit, void *data) {
    const Platform *platform = transaction->platform;
    FileResult result = platform->data_directory[0]
                            ? platform->list_files(platform->data_directory, visit, data)
                            : FILE_MISSING;
    if (result != FILE_OK && result != FILE_MISSING) {
        transaction_report(transaction, "The folder of saved files was not read: %s.",
                           file_get_error_text(result));
        return false;
    }
    return true;
}

// Returns whether `result` is a success.
static bool report_failure(Transaction *transaction, const char *name, const char *action,
                           FileResult result) {
    if (result != FILE_OK) {
        transaction_report(transaction, "%s was not %s: %s.", name, action,
                           file_get_error_text(result));
    }
    return result == FILE_OK;
}

bool transaction_write(Transaction *transaction, const char *name, const void *bytes, size_t size) {
    const Platform *platform = transaction->platform;
    FileResult result = transaction->lock_result;
    if (result == FILE_OK) {
        do {
            result = platform->write_file(get_path(platform, name).text, bytes, size);
        } while (wait_to_retry(transaction, result));
    }
    return report_failure(transaction, name, "saved", result);
}

static FileResult move_file(Transaction *transaction, const char *from, const char *to) {
    const Platform *platform = transaction->platform;
    FileResult result = transaction->lock_result;
    if (result == FILE_OK) {
        do {
            result =
                platform->move_file(get_path(platform, from).text, get_path(platform, to).text);
        } while (wait_to_retry(transaction, result));
    }
    return result;
}

bool transaction_rename(Transaction *transaction, const char *from, const char *to) {
    return report_failure(transaction, from, "renamed", move_file(transaction, from, to));
}

bool transaction_delete(Transaction *transaction, const char *name) {
    const Platform *platform = transaction->platform;
    FileResult result = transaction->lock_result;
    if (result == FILE_OK) {
        do {
            result = platform->delete_file(get_path(platform, name).text);
        } while (wait_to_retry(transaction, result));
    }
    return result == FILE_MISSING || report_failure(transaction, name, "deleted", result);
}

bool transaction_quarantine(Transaction *transaction, const char *name, const char *cause) {
    FileName backup;
    FileResult result = FILE_ALREADY_EXISTS;
    for (int number = 1; result == FILE_ALREADY_EXISTS && number <= MAX_BACKUP_NUMBER; number++) {
        snprintf(backup.text, sizeof backup.text, "%s.%d.bak", name, number);
        result = move_file(transaction, name, backup.text);
    }
    if (result == FILE_OK) {
        transaction_report(transaction, "%s: %s. It is set aside as %s.", name, cause, backup.text);
    } else {
        transaction_report(transaction, "%s: %s. It could not be set aside: %s.", name, cause,
                           file_get_error_text(result));
    }
    return result == FILE_OK;
}

static bool has_affixes(const char *name, const char *prefix, const char *suffix) {
    size_t length = strlen(name);
    return length >= strlen(prefix) + strlen(suffix) &&
           strncmp(name, prefix, strlen(prefix)) == 0 &&
           strcmp(name + length - strlen(suffix), suffix) == 0;
}

typedef struct {
    const Platform *platform;
    const char *prefix;
} CleanUp;

static void delete_if_stale(const FileInfo *file, void *data) {
    const CleanUp *clean_up = data;
    const Platform *platform = clean_up->platform;
    Path path = get_path(platform, file->name);
    intptr_t lock = 0;
    // We hold the directory's lock, so no other copy is in the middle of a write.
    if (has_affixes(file->name, clean_up->prefix, ".new")) {
        platform->delete_file(path.text);
    } else if (file->name[0] == '.' && has_affixes(file->name + 1, clean_up->prefix, ".lock") &&
               platform->lock_file(path.text, &lock) == FILE_OK) {
        platform->unlock_file(path.text, lock);
    }
}

void transaction_clean_up(Transaction *transaction, const char *prefix) {
    const Platform *platform = transaction->platform;
    if (transaction->lock_result == FILE_OK) {
        platform->list_files(platform->data_directory, delete_if_stale,
                             &(CleanUp){platform, prefix});
    }
}
