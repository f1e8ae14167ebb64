#include "files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

Bytes bytes_of(const char *text) {
    return (Bytes){text, strlen(text)};
}

bool is_text(Bytes content) {
    return strlen(content.bytes) == content.size;
}

const char *plain_text(Bytes content) {
    char *text = allocate(content.size), *end = text;
    bool has_mark = content.size >= 3 && starts_with(content.bytes, "\xEF\xBB\xBF");
    for (size_t i = has_mark ? 3 : 0; i < content.size; i++) {
        if (content.bytes[i] && (uint8_t)content.bytes[i] < 0xFE) { // FE and FF mark UTF-16.
            *end++ = content.bytes[i];
        }
    }
    return text;
}

bool same_bytes(Bytes a, Bytes b) {
    return a.bytes && b.bytes && a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

Bytes read_all(FILE *file) {
    char *bytes = NULL;
    size_t size = 0;
    for (size_t room = 4096;; room *= 2) {
        char *larger = realloc(bytes, room);
        if (!larger) {
            fail("out of memory.");
        }
        bytes = larger;
        size += fread(bytes + size, 1, room - size, file);
        if (size < room) {
            bytes[size] = '\0';
            fclose(file);
            return (Bytes){bytes, size};
        }
    }
}

Bytes read_file(const char *path) {
    Status status = status_of(path);
    FILE *file = status.exists && !status.is_folder ? open_file(path, "rb") : NULL;
    return file ? read_all(file) : (Bytes){0};
}

void write_file(const char *path, Bytes content) {
    make_folder(folder_of(path));
    const char *scratch = scratch_name(path);
    FILE *file = open_file(scratch, "wb");
    if (!file || fwrite(content.bytes, 1, content.size, file) != content.size ||
        fclose(file) != 0) {
        fail("cannot write %s: %s.", path, strerror(errno));
    }
    if (starts_with(content.bytes, "#!")) {
        let_run(scratch);
    }
    if (!replace_file(scratch, path)) {
        remove_file(scratch);
        fail("cannot replace %s. Is it a folder, or open in another program?", path);
    }
}

const char *scratch_name(const char *path) {
    return format("%s.%u.new", path, own_process_id());
}

bool exists(const char *path) {
    return status_of(path).exists;
}

bool is_folder(const char *path) {
    return status_of(path).is_folder;
}

bool is_vacant(const char *path) {
    return !exists(path) || (is_folder(path) && names_in(path).count == 0);
}

void make_folder(const char *path) {
    if (!*path || is_folder(path)) {
        return;
    }
    if (name_of(path) != path) {
        make_folder(folder_of(path));
    }
    if (!system_make_folder(path) && errno != EEXIST) {
        fail("cannot make the folder %s: %s.", path, strerror(errno));
    }
}

void enter_folder(const char *path) {
    if (!system_enter_folder(path)) {
        fail("there is no folder '%s'.", path);
    }
}

Lines names_in(const char *folder) {
    Lines all = system_names_in(folder), names = {0};
    for (int i = 0; i < all.count; i++) {
        if (!equal(all.at[i].text, ".") && !equal(all.at[i].text, "..")) {
            add(&names, all.at[i].text);
        }
    }
    return sorted(names);
}

Lines files_under(const char *folder) {
    Lines files = {0}, names = names_in(folder);
    for (int i = 0; i < names.count; i++) {
        const char *path = format("%s/%s", folder, names.at[i].text);
        if (names.at[i].text[0] != '.') {
            add_all(&files, is_folder(path) ? files_under(path) : LIST(path));
        }
    }
    return files;
}
