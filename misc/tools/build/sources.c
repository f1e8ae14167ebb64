// What the files hold, and which others each one uses. Naming one too many costs a compile, and one
// too few a stale program, so comments and #if are not heeded.
#include "builder.h"

#include <string.h>

enum { BUCKETS = 4096 };
static File *buckets[BUCKETS]; // Each file is in the one that the hash of its path picks.

// Adds the first quoted name that comes before any of the letters in `limit`.
static void add_name(Lines *names, const char *text, const char *limit) {
    text += strcspn(text, limit);
    if (*text == '"' || *text == '<') {
        char *name = format("%.*s", (int)strcspn(text + 1, "\">\n"), text + 1);
        if (ends_with(name, "\\")) { // Of a quote inside a string.
            name[strlen(name) - 1] = '\0';
        }
        add(names, name);
    }
}

static Lines names_used(const char *path, const char *text) {
    Lines names = {0};
    bool is_resource = ends_with(path, ".rc"); // In which any string may name a file.
    for (const char *at = text; *at; at++) {
        if (*at == '#' || (*at == '"' && is_resource)) { // #define too: a macro can hold a name.
            add_name(&names, at, "\"<\n");
        } else if ((*at == 'E' && starts_with(at, "EMBED")) ||
                   (*at == '.' && starts_with(at, ".incbin"))) {
            add_name(&names, at, "\";");
        }
    }
    return names;
}

// Tidied, or two headers could lead to each other by ever longer paths.
static Lines paths_beside(const char *path, Lines names) {
    Lines paths = {0};
    for (int i = 0; i < names.count; i++) {
        add(&paths, tidy_path(format("%s/%s", folder_of(path), names.at[i].text)));
    }
    return paths;
}

static bool is_untouched(const File *file, Status now) {
    return now.time == file->status.time && now.size == file->status.size;
}

bool file_refresh(File *file) {
    Status status = status_of(file->path);
    bool untouched = is_untouched(file, status);
    if (untouched && file->settled) {
        return false;
    }
    // A second write within one tick of the clock leaves the time as it was, so look once more.
    uint64_t before = file->hash;
    file->status = status;
    file->content = read_file(file->path);
    const char *text = file->content.bytes;
    file->settled = untouched && (text || !status.exists || status.is_folder);
    file->hash = text ? hash_bytes(1, text, file->content.size) : 0;
    if (file->hash != before) {
        file->names = names_used(file->path, text ? text : "");
        file->beside = paths_beside(file->path, file->names);
    }
    return file->hash != before;
}

File *file_at(const char *path) {
    File **bucket = &buckets[hash_text(1, path) % BUCKETS];
    for (File *file = *bucket; file; file = file->next) {
        if (equal(file->path, path)) {
            return file;
        }
    }
    File *file = allocate(sizeof *file);
    *file = (File){.path = path, .next = *bucket};
    file_refresh(file);
    return *bucket = file;
}

bool files_refresh(void) {
    bool different = false;
    for (int i = 0; i < BUCKETS; i++) {
        for (File *file = buckets[i]; file; file = file->next) {
            different |= file_refresh(file);
        }
    }
    return different;
}

bool files_are_untouched(Lines paths) {
    for (int i = 0; i < paths.count; i++) {
        if (!is_untouched(file_at(paths.at[i].text), status_of(paths.at[i].text))) {
            return false;
        }
    }
    return true;
}

// Follows a name to every place where it could be, since a new file can hide an old one.
static void visit(File *file, Lines include_folders, int visit_number, Lines *found) {
    if (!file->content.bytes || file->visit == visit_number) {
        return;
    }
    file->visit = visit_number;
    add(found, file->path);
    for (int i = 0; i < file->names.count; i++) {
        const char *name = file->names.at[i].text;
        visit(file_at(name), include_folders, visit_number, found);
        visit(file_at(file->beside.at[i].text), include_folders, visit_number, found);
        for (int j = 0; j < include_folders.count; j++) {
            const char *path = format("%s/%s", include_folders.at[j].text, name);
            visit(file_at(path), include_folders, visit_number, found);
        }
    }
}

Lines files_used_by(Lines paths, Lines include_folders) {
    static int visits;
    Lines found = {0};
    visits++;
    for (int i = 0; i < paths.count; i++) {
        visit(file_at(paths.at[i].text), include_folders, visits, &found);
    }
    return found;
}
