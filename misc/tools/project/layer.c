// An upgrade is a three-way comparison of each file: the project's copy, the new layer's, and the
// one that the project started from, of which the record has the hash.
#include "layer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define RECORD_HEADER                                                                              \
    "# The layer's files as they were copied, for the upgrade command. Do not edit."
#define RECORD_FORMAT "format 1"

// Whatever these include or embed is part of the layer too.
static const char LAYER_ROOTS[] =
    "code/live.h code/win32_platform.c code/win32 code/headless code/kit tests/check.c "
    "misc/Makefile misc/tools/make misc/tools/commands.sh misc/tools/commands.bat "
    "misc/tools/installing.sh misc/tools/toolchain.sh misc/tools/toolchain.bat misc/tools/wine.sh "
    ".clang-format .clangd .gitattributes";

// Returns the file that an #include or #embed line of `source_path` names, or nullptr.
static const char *find_dependency(const char *source_path, const char *line) {
    if (!starts_with(line, "#include \"") && !starts_with(line, "#embed \"")) {
        return nullptr;
    }
    const char *quoted = strchr(line, '"') + 1;
    const char *name = copy_of(quoted, strcspn(quoted, "\""));
    Lines directories = LIST(folder_of(source_path), "code", ".");
    for (int i = 0; i < directories.count; i++) {
        const char *path = tidy_path(format("%s/%s", directories.at[i].text, name));
        if (exists(path)) { // The template's own version, as of data/atlas.txt, is the user's.
            return exists(format(TEMPLATE_DIRECTORY "/%s", path)) ? nullptr : path;
        }
    }
    return nullptr;
}

Lines layer_list_files(void) {
    Lines roots = words_of(LAYER_ROOTS);
    Lines files = {};
    for (int i = 0; i < roots.count; i++) {
        const char *path = roots.at[i].text;
        if (!exists(path)) {
            fail("%s is missing from this checkout.", path);
        }
        add_all(&files, is_folder(path) ? files_under(path) : LIST(path));
    }
    for (int i = 0; i < files.count; i++) { // The list grows while it is traversed.
        const char *path = files.at[i].text;
        bool is_source = ends_with(path, ".c") || ends_with(path, ".h");
        Lines lines = is_source ? lines_of(read_file(path).bytes) : (Lines){};
        for (int j = 0; j < lines.count; j++) {
            const char *dependency = find_dependency(path, lines.at[j].text);
            if (dependency && !has(files, dependency)) {
                add(&files, dependency);
            }
        }
    }
    return sorted(files);
}

// FNV-1a, or "" if there is no such file. It skips carriage returns, which Git may add or remove.
static const char *hash_file(const char *path) {
    Bytes content = read_file(path);
    if (!content.bytes) {
        if (exists(path)) {
            fail("cannot read %s.", path);
        }
        return "";
    }
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < content.size; i++) {
        if (content.bytes[i] != '\r') {
            hash = (hash ^ (uint8_t)content.bytes[i]) * 0x100000001B3;
        }
    }
    return format("%016" PRIx64, hash);
}

static const char *get_version(void) {
    static const char DEFINITION[] = "#define VERSION \"";
    const char *header = read_file("code/version.h").bytes;
    const char *version = header ? strstr(header, DEFINITION) : nullptr;
    if (!version) {
        fail("code/version.h does not define VERSION.");
    }
    version += strlen(DEFINITION);
    return copy_of(version, strcspn(version, "\""));
}

static bool is_older_version(const char *version, const char *other_version) {
    for (char *end, *other_end;; version = end + 1, other_version = other_end + 1) {
        long difference = strtol(version, &end, 10) - strtol(other_version, &other_end, 10);
        if (difference != 0 || *end != '.' || *other_end != '.') {
            return difference < 0;
        }
    }
}

void layer_write_record(const char *project_directory) {
    Lines record = LIST(RECORD_HEADER, RECORD_FORMAT, format("version %s", get_version()));
    Lines files = layer_list_files();
    for (int i = 0; i < files.count; i++) {
        add(&record, format("%s %s", hash_file(files.at[i].text), files.at[i].text));
    }
    write_file(format("%s/" RECORD_PATH, project_directory), bytes_of(joined(record, "\n")));
}

typedef struct {
    const char *version;
    Lines paths, hashes; // Parallel arrays.
} Record;

static Record read_record(const char *project_directory) {
    const char *path = format("%s/" RECORD_PATH, project_directory);
    Bytes content = read_file(path);
    if (!content.bytes) {
        fail("cannot read %s, so local edits cannot be detected. Nothing was changed.", path);
    }
    Record record = {};
    Lines lines = lines_of(plain_text(content));
    for (int i = 0; i < lines.count; i++) {
        const char *line = trimmed(lines.at[i].text);
        Lines fields = words_of(line);
        if (fields.count == 0 || line[0] == '#' || equal(line, RECORD_FORMAT)) {
            continue;
        }
        if (fields.count == 2 && equal(fields.at[0].text, "version")) {
            record.version = fields.at[1].text;
        } else if (fields.count == 2 && strspn(line, "0123456789abcdef") == 16 &&
                   !strstr(line, "..")) {
            add(&record.hashes, fields.at[0].text);
            add(&record.paths, fields.at[1].text);
        } else {
            fail("%s:%d: expected 'HASH PATH' in " RECORD_FORMAT
                 ", found '%s'. Nothing was changed.",
                 path, i + 1, line);
        }
    }
    if (!record.version) {
        fail("%s has no version line. Nothing was changed.", path);
    }
    return record;
}

// A hash is "" where the file is not in that layer. Returns true for a conflict.
static bool upgrade_file(const char *project_directory, const char *path, const char *old_hash,
                         const char *new_hash) {
    const char *local_path = format("%s/%s", project_directory, path);
    const char *local_hash = hash_file(local_path);
    if (equal(local_hash, new_hash)) {
        return false;
    }
    if (equal(local_hash, old_hash)) {
        if (*new_hash) {
            write_file(local_path, read_file(path));
        } else {
            remove_file(local_path);
        }
        printf("%s %s\n", !*new_hash ? "Removed" : *old_hash ? "Updated" : "Added", path);
        return false;
    }
    const char *edit = *local_hash ? "your edit" : "your deletion";
    const char *upstream_path = format("%s.upstream", local_path);
    if (equal(old_hash, new_hash) && !exists(upstream_path)) { // Else it has yet to be merged.
        printf("Kept %s of %s, which the layer has not changed.\n", edit, path);
        return false;
    }
    if (*new_hash) {
        write_file(upstream_path, read_file(path));
        printf("CONFLICT: kept %s of %s. Merge %s.upstream into it, and delete that.\n", edit, path,
               path);
    } else {
        printf("CONFLICT: kept %s of %s, which the layer no longer has.\n", edit, path);
    }
    return true;
}

int layer_upgrade(const char *project_directory) {
    Record record = read_record(project_directory);
    if (is_older_version(get_version(), record.version)) {
        fail(
            "the checkout has layer %s, which is older than the project's %s. Nothing was changed.",
            get_version(), record.version);
    }
    Lines files = layer_list_files();
    int conflict_count = 0;
    for (int i = 0; i < record.paths.count; i++) {
        const char *path = record.paths.at[i].text;
        const char *new_hash = has(files, path) ? hash_file(path) : "";
        conflict_count += upgrade_file(project_directory, path, record.hashes.at[i].text, new_hash);
    }
    for (int i = 0; i < files.count; i++) {
        const char *path = files.at[i].text;
        if (!has(record.paths, path)) {
            conflict_count += upgrade_file(project_directory, path, "", hash_file(path));
        }
    }
    // Last, so that an interrupted upgrade is completed by running it again.
    layer_write_record(project_directory);
    printf("Upgraded the layer from %s to %s, with %d conflict%s. The checkout's CHANGELOG.md says "
           "what has changed.\n",
           record.version, get_version(), conflict_count, conflict_count == 1 ? "" : "s");
    return conflict_count;
}
