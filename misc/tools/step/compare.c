#include "compare.h"

#include "difference.h"
#include "outline.h"
#include "statements.h"

#include <stdio.h>

static void show_lines(const char *label, Lines source, Statements statements, Range range) {
    if (range.first == range.end) {
        return;
    }
    int last = line_at(statements.ending, range.end - 1).number;
    for (int line = line_at(statements.text, range.first).number; line <= last; line++) {
        printf("  %s %4d | %s\n", label, line, line_at(source, line - 1).text);
    }
}

static Statements comparable(const char *path, Lines source) {
    if (is_c_file(path)) {
        return statements_of(source);
    }
    Lines kept = {0};
    for (int i = 0; i < source.count; i++) {
        const char *text = joined(words_of(source.at[i].text), " ");
        if (*text) {
            add_line(&kept, text, i + 1);
        }
    }
    return (Statements){kept, kept};
}

static bool same_text(const char *path, Lines yours, Lines ours) {
    Statements typed = comparable(path, yours), wanted = comparable(path, ours);
    Differences all = differences_between(typed.text, wanted.text);
    for (int i = 0; i < all.count; i++) {
        Range extra = all.at[i].ours, missing = all.at[i].theirs;
        if (extra.first == extra.end) {
            printf("%s: missing after your line %d\n", path,
                   line_at(typed.ending, extra.first - 1).number);
        } else {
            printf("%s: %s\n", path,
                   missing.first == missing.end ? "not in the step" : "different");
        }
        show_lines("yours", yours, typed, extra);
        show_lines("step ", ours, wanted, missing);
    }
    return all.count == 0;
}

// The order of a list of sources does not matter.
static bool has_all(const char *path, Lines words, Lines wanted, const char *complaint) {
    bool all = true;
    for (int i = 0; i < wanted.count; i++) {
        if (!has(words, wanted.at[i].text)) {
            printf("%s: %s: %s\n", path, complaint, wanted.at[i].text);
            all = false;
        }
    }
    return all;
}

static bool same_file(const File *file, const Step *step) {
    const char *path = file->path;
    const char *cure = is_typed(path) ? "" : format(". Type: step sync %s", step->number);
    Bytes yours = read_file(path);
    if (same_bytes(yours, file->content)) {
        return true;
    }
    if (!yours.bytes) {
        printf("%s: missing from your folder%s\n", path, cure);
    } else if (!is_text(file->content)) {
        printf("%s: differs, and is not text%s\n", path, cure);
    } else if (starts_with(path, "misc/flags/")) {
        Lines typed = words_of(plain_text(yours)), wanted = words_of(file->content.bytes);
        bool complete = has_all(path, typed, wanted, "missing");
        return has_all(path, wanted, typed, "not in the step") && complete;
    } else if (is_c_file(path) && !is_text(yours)) {
        printf("%s: saved as UTF-16, which gcc cannot read. Save it as UTF-8.\n", path);
    } else {
        return same_text(path, lines_of(plain_text(yours)), lines_of(file->content.bytes));
    }
    return false;
}

// The files that a reader keeps up with, less what editors leave lying about.
static bool is_compared(const char *path) {
    return (is_typed(path) || starts_with(path, "data/")) && !ends_with(path, "~") &&
           !ends_with(path, ".bak");
}

bool compare_with_step(const History *history, const Step *step) {
    Tree tree = tree_of(history, step->commit);
    Lines yours = plus(plus(files_under("code"), files_under("data")), files_under("misc/flags"));
    bool same = true;
    for (int i = 0; i < tree.count; i++) {
        same &= !is_compared(tree.files[i].path) || same_file(&tree.files[i], step);
    }
    for (int i = 0; i < yours.count; i++) {
        if (is_compared(yours.at[i].text) && !find_file(tree, yours.at[i].text)) {
            printf("%s: not in step %s\n", yours.at[i].text, step->number);
            same = false;
        }
    }
    if (same) {
        printf("Your folder matches step %s, spacing and comments apart.\n", step->number);
    }
    return same;
}
