// Asset loading: a search path relative to the exe, size limits, and sticky errors.
#include "kit/assets.h"
#include "kit/lines.h"
#include "kit/storage/transaction.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void assets_fail(Assets *assets, const char *path, const char *format, ...) {
    if (assets->error[0]) {
        return;
    }
    int length = snprintf(assets->error, sizeof assets->error, "%.*s: ", MAX_PATH_SIZE, path);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(assets->error + length, sizeof assets->error - (size_t)length, format, arguments);
    va_end(arguments);
}

void *assets_allocate(Assets *assets, const char *path, size_t count, size_t element_size) {
    void *allocation = arena_allocate(&assets->arena, count, element_size);
    if (!allocation) {
        assets_fail(assets, path, "%s", assets->arena.error);
    }
    return allocation;
}

// Sets `full_path` and `size` from the first directory of the search path that has the file.
static FileResult find_file(const Platform *platform, const char *path,
                            char full_path[MAX_PATH_SIZE], size_t *size) {
    static const char *const SEARCH_PATH[] = {"", "../", "../../"};
    const char *directory = platform->program_directory[0] ? platform->program_directory : ".";
    FileResult result = FILE_MISSING;
    for (size_t i = 0; i < sizeof SEARCH_PATH / sizeof *SEARCH_PATH && result == FILE_MISSING;
         i++) {
        if (snprintf(full_path, MAX_PATH_SIZE, "%s/%s%s", directory, SEARCH_PATH[i], path) >=
            MAX_PATH_SIZE) {
            return FILE_BAD_NAME;
        }
        // With a capacity of 0, read_file only reports the size.
        result = platform->read_file(full_path, &(char){}, 0, size);
    }
    return result == FILE_TOO_LARGE ? FILE_OK : result;
}

void *assets_read_temporary(Assets *assets, const char *path, size_t max_size, size_t *size) {
    char full_path[MAX_PATH_SIZE];
    size_t file_size = 0;
    *size = 0;
    FileResult result = find_file(assets->platform, path, full_path, &file_size);
    if (result != FILE_OK) {
        assets_fail(assets, path, "%s%s", file_get_error_text(result),
                    result == FILE_MISSING ? ". If the game is in a zip, extract all of it" : "");
        return nullptr;
    }
    if (file_size > max_size) {
        assets_fail(assets, path, "the file has %lld bytes; the limit is %lld",
                    (long long)file_size, (long long)max_size);
        return nullptr;
    }
    void *bytes = malloc(file_size + 1); // malloc(0) may return nullptr.
    if (!bytes) {
        assets_fail(assets, path, "out of memory");
        return nullptr;
    }
    result = assets->platform->read_file(full_path, bytes, file_size, &file_size);
    if (result != FILE_OK) {
        assets_fail(assets, path, "%s",
                    result == FILE_TOO_LARGE ? "the file changed while it was being read"
                                             : file_get_error_text(result));
        free(bytes);
        return nullptr;
    }
    *size = file_size;
    return bytes;
}

const void *assets_read_file(Assets *assets, const char *path, size_t max_size, size_t *size) {
    void *bytes = assets_read_temporary(assets, path, max_size, size);
    void *copy = bytes ? assets_allocate(assets, path, *size, 1) : nullptr;
    if (copy) {
        memcpy(copy, bytes, *size);
    } else {
        *size = 0;
    }
    free(bytes);
    return copy;
}

// `output` is zeroed, and has room for `size` bytes, a final newline and the terminator.
static void normalize_text(const char *input, size_t size, char *output) {
    size_t length = 0;
    bool has_byte_order_mark = size >= 3 && memcmp(input, "\xEF\xBB\xBF", 3) == 0;
    for (size_t i = has_byte_order_mark ? 3 : 0; i < size; i++) {
        if (input[i] != '\r') {
            output[length++] = input[i];
        } else if (i + 1 == size || input[i + 1] != '\n') {
            output[length++] = '\n';
        }
    }
    if (length > 0 && output[length - 1] != '\n') {
        output[length] = '\n';
    }
}

const char *assets_read_text(Assets *assets, const char *path) {
    size_t size;
    char *bytes = assets_read_temporary(assets, path, MAX_TEXT_ASSET_SIZE, &size);
    if (!bytes) {
        return "";
    }
    char *decoded = text_decode(bytes, &size);
    bool is_text = decoded && !memchr(decoded, '\0', size);
    char *text = is_text ? assets_allocate(assets, path, size + 2, 1) : nullptr;
    if (!is_text) {
        assets_fail(assets, path, "not a text file; save it as UTF-8");
    } else if (text) {
        normalize_text(decoded, size, text);
    }
    free(decoded);
    free(bytes);
    return text ? text : "";
}
