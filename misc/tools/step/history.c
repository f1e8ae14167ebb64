#include "history.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GIT(history, ...) output_of(LIST("git", "-C", in_project(history, "."), __VA_ARGS__), NULL)
#define READERS_FILES                                                                              \
    ".", ":!misc/tutorial", ":!misc/docs", ":!misc/tools/step", ":!misc/tools/book", ":!*.md",     \
        ":!.ci", ":!.github"

// Relative, since on Windows a full path may have letters that gcc and cmd cannot take.
const char *in_project(const History *history, const char *path) {
    return tidy_path(path_from(full_path("."), format("%s/%s", history->project, path)));
}

static void read_steps(History *history) {
    Bytes log = GIT(history, "log", "--reverse", "--no-show-signature", "--grep=^Step ",
                    "--format=%H %P,%s");
    if (!log.bytes) {
        fail("git could not read the history in %s.", history->project);
    }
    Lines lines = lines_of(log.bytes);
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.at[i].text;
        const char *parents = line + strcspn(line, " ") + 1;
        Step step = {copy_of(line, strcspn(line, " ")), copy_of(parents, strcspn(parents, " ,"))};
        int title = 0;
        if (sscanf(line, "%*[^,],Step %d.%d: %n", &step.lesson, &step.place, &title) == 2 &&
            title) {
            step.number = format("%d.%d", step.lesson, step.place);
            step.title = line + title;
            history->steps = grow(history->steps, history->count, sizeof step);
            history->steps[history->count++] = step;
        }
    }
}

History read_history(const char *project) {
    const char *advice = "The steps are commits, so this needs a clone:";
    History history = {full_path(project)};
    // Without this test git would answer for whichever repository the download was put in.
    if (!exists(in_project(&history, ".git"))) {
        fail("this copy has no history. %s use git clone, not a zip.", advice);
    }
    read_steps(&history);
    if (history.count > 0 && equal(history.steps[0].number, "1.1")) {
        return history;
    }
    bool is_shallow = exists(in_project(&history, ".git/shallow"));
    fail("this history lacks the steps. %s %s.", advice,
         is_shallow ? "run git fetch --unshallow" : "use git clone, not a zip");
}

const Step *find_step(const History *history, const char *number) {
    for (int i = 0; i < history->count; i++) {
        if (equal(history->steps[i].number, number + (number[0] == '0'))) {
            return &history->steps[i];
        }
    }
    fail("there is no step '%s'. 'step list' shows them all.", number);
}

Range steps_of_lesson(const History *history, const char *lesson) {
    char *rest;
    long number = strtol(lesson, &rest, 10);
    Range range = {0};
    for (int i = 0; i < history->count; i++) {
        if (history->steps[i].lesson == number) {
            range = (Range){range.end ? range.first : i, i + 1};
        }
    }
    if (*rest || range.end == 0) {
        fail("there is no lesson '%s'. They go from 1 to %d.", lesson,
             history->steps[history->count - 1].lesson);
    }
    return range;
}

// A tar file is a header of 512 bytes for each file, then its bytes, padded to a multiple of 512.
static Tree read_tree(const History *history, const char *commit) {
    enum { BLOCK = 512, NAME_LENGTH = 100, SIZE_AT = 124, KIND_AT = 156 };
    Bytes tar = GIT(history, "archive", "--format=tar", commit, "--", READERS_FILES);
    if (!tar.bytes) {
        fail("git could not read commit %s.", commit);
    }
    Tree tree = {0};
    for (size_t at = 0; at + BLOCK <= tar.size && tar.bytes[at];) {
        const char *header = tar.bytes + at;
        size_t size = strtoul(header + SIZE_AT, NULL, 8);
        if (header[KIND_AT] == '0') {
            tree.files = grow(tree.files, tree.count, sizeof(File));
            tree.files[tree.count++] =
                (File){copy_of(header, NAME_LENGTH), {copy_of(header + BLOCK, size), size}};
        }
        at += BLOCK + (size + BLOCK - 1) / BLOCK * BLOCK;
    }
    free((void *)tar.bytes); // The one large thing, and a check reads hundreds.
    return tree;
}

// Remembers one, since the tree after a step is mostly the one before the next.
Tree tree_of(const History *history, const char *commit) {
    static const char *last_commit = "";
    static Tree last;
    if (!equal(commit, last_commit)) {
        last = read_tree(history, commit);
        last_commit = commit;
    }
    return last;
}

Tree tree_before(const History *history, const Step *step) {
    return step == history->steps ? (Tree){0} : tree_of(history, step->parent);
}

Lines paths_written_by(const History *history, const Step *step) {
    Bytes paths = GIT(history, "diff-tree", "-r", "--root", "--no-commit-id", "--name-only",
                      "--diff-filter=AM", step->commit, "--", READERS_FILES);
    if (!paths.bytes) {
        fail("git could not read commit %s.", step->commit);
    }
    return lines_of(paths.bytes);
}

static int by_path(const void *path, const void *file) {
    return strcmp(path, ((const File *)file)->path);
}

const File *find_file(Tree tree, const char *path) {
    return tree.count ? bsearch(path, tree.files, (size_t)tree.count, sizeof(File), by_path) : NULL;
}

bool is_new(const File *file, Tree before) {
    const File *old = find_file(before, file->path);
    return !old || !same_bytes(old->content, file->content);
}

bool is_typed(const char *path) {
    return starts_with(path, "code/") ||
           (starts_with(path, "misc/flags/") && !starts_with(path, "misc/flags/headless"));
}
