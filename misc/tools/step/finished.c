#include "finished.h"

#include "outline.h"
#include "../base/files.h"

#include <string.h>

bool names_code(const char *label, const char *path) {
    while (is_word_letter(*label)) {
        label++;
    }
    return !*label && starts_with(path, "code/") && is_c_file(path);
}

// Counting from 1, and 0 if it is not there.
static int line_defining(const char *path, const char *name) {
    Bytes content = read_file(path);
    if (!content.bytes || !strstr(content.bytes, name)) {
        return 0;
    }
    Lines lines = lines_of(content.bytes);
    Outline outline = outline_of(lines);
    for (int i = 0; i < outline.count; i++) {
        Thing thing = outline.things[i];
        const char *last = lines.at[thing.lines.end - 1].text;
        bool only_declares = !thing.body.first && ends_with(last, ");");
        bool is_macro = strstr(joined(slice(lines, thing.lines), ""), "#define");
        if (has(thing.names, name) && (is_macro || !only_declares)) {
            return thing.lines.first + 1;
        }
    }
    return 0;
}

Line find_finished(const char *name, const char *likely) {
    Lines paths = plus(LIST(likely), files_under("code"));
    for (int i = 0; i < paths.count; i++) {
        int line = line_defining(paths.at[i].text, name);
        if (line) {
            return (Line){paths.at[i].text, line};
        }
    }
    return (Line){0};
}
