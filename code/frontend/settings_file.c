// A read-modify-write of an INI file that preserves comments, unknown lines and line endings.
#include "frontend/settings_file.h"
#include "kit/ini.h"
#include "kit/parse.h"

#include <stdlib.h>

static const char HEADER[] = "# Handmade Pong settings: one name = value on each line.\r\n";
static const char NUL_ERROR[] =
    "it has NUL bytes, as UTF-16 without a byte order mark does; save it as UTF-8";

// UTF-16 can grow by half as UTF-8, and each setting can add a line.
enum { TEXT_CAPACITY = 2 * MAX_SETTINGS_FILE_SIZE + MAX_SETTINGS * MAX_SETTING_LINE_SIZE };

typedef struct {
    char *text; // TEXT_CAPACITY bytes.
    size_t size;
    const char *error; // Why the file cannot be used, or nullptr.
    bool is_missing;
    bool is_damaged; // No editor would show settings in it, so a new file may take its name.
} Contents;

static bool is_all_zeros(const char *bytes, size_t size) {
    return size > 0 && bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static Contents read_contents(Transaction *transaction) {
    FileContents raw = transaction_read(transaction, SETTINGS_FILE_NAME, MAX_SETTINGS_FILE_SIZE);
    Contents file = {storage_allocate(TEXT_CAPACITY), .is_missing = raw.result == FILE_MISSING};
    size_t size = raw.size;
    char *decoded = raw.result == FILE_OK ? text_decode(raw.bytes, &size) : nullptr;
    if (decoded) {
        memcpy(file.text, decoded, size);
        file.size = size;
    } else if (raw.result == FILE_OK) { // A power cut can leave a file full of zeros.
        file.is_damaged =
            is_all_zeros(raw.bytes, raw.size) || text_has_utf16_bom(raw.bytes, raw.size);
        file.error = file.is_damaged ? "it is not text" : NUL_ERROR;
    } else if (!file.is_missing) {
        file.is_damaged = raw.result == FILE_TOO_LARGE;
        file.error = file.is_damaged ? "it is over 64 KB" : file_get_error_text(raw.result);
    }
    free(decoded);
    free(raw.bytes);
    return file;
}

char *settings_file_read(Transaction *transaction, size_t *size) {
    Contents file = read_contents(transaction);
    if (file.error) {
        transaction_report(transaction, "%s was not read: %s.", SETTINGS_FILE_NAME, file.error);
    }
    *size = file.size;
    return file.text;
}

static void splice(Contents *file, const char *at, size_t old_length, const char *replacement) {
    size_t start = (size_t)(at - file->text);
    size_t new_length = strlen(replacement);
    memmove(file->text + start + new_length, at + old_length, file->size - start - old_length);
    memcpy(file->text + start, replacement, new_length); // NOLINT(bugprone-not-null-terminated-*)
    file->size = file->size - old_length + new_length;
}

// In the last line that names the setting, since that is the one that counts, or else in a new one.
static void write_value(Contents *file, const SettingText *setting) {
    const char *text = file->text, *end = text + file->size;
    IniEntry last = {};
    for (Lines line = {.at = text, .end = end}; lines_next(&line);) {
        IniEntry entry;
        if (ini_split(&line, &entry) && equals_ignoring_case(entry.name, setting->name)) {
            last = entry;
        }
    }
    if (last.at) {
        bool is_comment = *last.value == ';' && !setting->is_key;
        splice(file, last.at, is_comment ? 0 : last.length, setting->value);
        return;
    }
    bool uses_lf = memchr(text, '\n', file->size) && !memchr(text, '\r', file->size);
    const char *newline = uses_lf ? "\n" : "\r\n";
    bool ends_with_newline = file->size == 0 || end[-1] == '\n' || end[-1] == '\r';
    char line[MAX_SETTING_LINE_SIZE];
    snprintf(line, sizeof line, "%s%s = %s%s", ends_with_newline ? "" : newline, setting->name,
             setting->value, newline);
    splice(file, end, 0, line);
}

static bool edit_contents(Transaction *transaction, Contents *file, const SettingsEdit *edit) {
    if (file->is_damaged && !transaction_quarantine(transaction, SETTINGS_FILE_NAME, file->error)) {
        return false;
    }
    if (file->is_damaged || file->is_missing) {
        splice(file, file->text, 0, HEADER);
        for (int i = 0; i < edit->default_count; i++) {
            write_value(file, &edit->defaults[i]);
        }
    } else if (file->error) {
        transaction_report(transaction, "%s was not saved: %s.", SETTINGS_FILE_NAME, file->error);
        return false;
    }
    for (int i = 0; i < edit->change_count; i++) {
        write_value(file, &edit->changes[i]);
    }
    if (file->size > MAX_SETTINGS_FILE_SIZE) {
        transaction_report(transaction, "%s was not saved: it would be over 64 KB.",
                           SETTINGS_FILE_NAME);
        return false;
    }
    return transaction_write(transaction, SETTINGS_FILE_NAME, file->text, file->size);
}

bool settings_file_edit(Transaction *transaction, void *data) {
    Contents file = read_contents(transaction);
    bool is_saved = edit_contents(transaction, &file, data);
    free(file.text);
    return is_saved;
}
