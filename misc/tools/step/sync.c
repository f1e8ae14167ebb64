#include "sync.h"

#include "folder.h"
#include "lessons.h"

#include <stdio.h>
#include <string.h>

// Git answers each line with a line. It is slow to start, so all the questions go at once.
static Lines ask_git(const History *history, Lines command, Lines questions) {
    if (questions.count == 0) {
        return questions;
    }
    const char *input = scratch_name(in_project(history, "build/questions"));
    write_file(input, bytes_of(joined(questions, "\n")));
    Lines git = LIST("git", format("--git-dir=%s", in_project(history, ".git")));
    Bytes answers = output_of(plus(git, command), input);
    remove_file(input);
    return lines_of(answers.bytes ? answers.bytes : "");
}

// Those that are, byte for byte, a file that the project has had. Replacing one loses nothing.
static Lines ours_among(const History *history, Lines paths) {
    Lines hashes = ask_git(history, words_of("hash-object --no-filters --stdin-paths"), paths);
    Lines objects = ask_git(history, words_of("cat-file --batch-check"), hashes), ours = {0};
    for (int i = 0; i < objects.count; i++) {
        if (strstr(objects.at[i].text, " blob ")) {
            add(&ours, line_at(paths, i).text);
        }
    }
    return sorted(ours);
}

static void keep_a_copy(const char *path) {
    const char *copy = format("%s.bak", path);
    for (int number = 2; exists(copy); number++) {
        copy = format("%s.%d.bak", path, number);
    }
    if (!replace_file(path, copy)) {
        fail("cannot rename your %s, so it has been left as it is.", path);
    }
    printf("You had changed %s. Yours is now %s.\n", path, copy);
}

// Gives 1 if it copied the file.
static int sync_file(const History *history, const Step *step, const File *file, Lines ours) {
    if (exists(file->path) && !sorted_has(ours, file->path)) {
        if (is_typed(file->path) || !is_new(file, tree_before(history, step))) {
            printf("Kept your own %s. To get ours, move yours away and sync again.\n", file->path);
            return 0;
        }
        keep_a_copy(file->path);
    }
    write_file(file->path, file->content);
    printf("Copied %s\n", file->path);
    return 1;
}

// A test from a later step would not compile.
static Lines tests_not_in(Tree tree) {
    Lines all = files_under("tests"), strays = {0};
    for (int i = 0; i < all.count; i++) {
        const char *path = all.at[i].text;
        if (starts_with(path, "tests/test_") && !find_file(tree, path) &&
            read_file(path).size > 0) {
            add(&strays, path);
        }
    }
    return strays;
}

void sync_step(const History *history, const Step *step) {
    Tree tree = tree_of(history, step->commit);
    Lines tables = files_to_copy(history, step), wanted = {0}, in_the_way = {0};
    for (int i = 0; i < tree.count; i++) {
        File file = tree.files[i];
        if (is_typed(file.path) && !has(tables, file.path)) {
            continue;
        }
        Bytes yours = read_file(file.path);
        if (!same_bytes(yours, file.content)) {
            add(&wanted, file.path);
            if (yours.bytes) {
                add(&in_the_way, file.path);
            }
        }
    }
    Lines strays = tests_not_in(tree), ours = ours_among(history, plus(in_the_way, strays));
    int copied = 0;
    for (int i = 0; i < wanted.count; i++) {
        copied += sync_file(history, step, find_file(tree, wanted.at[i].text), ours);
    }
    for (int i = 0; i < strays.count; i++) {
        if (sorted_has(ours, strays.at[i].text)) {
            remove_file(strays.at[i].text);
            printf("Removed %s, which this step does not have.\n", strays.at[i].text);
        }
    }
    write_launcher(history);
    printf("%s for step %s.\n", copied ? "That is all" : "There was nothing to copy", step->number);
}
