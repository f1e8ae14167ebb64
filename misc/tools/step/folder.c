#include "folder.h"

#include <stdio.h>
#include <string.h>

void enter_code_folder(const char *folder) {
    enter_folder(folder);
    if (!is_folder("code")) {
        fail("there is no code folder in %s. Go into the folder that holds code/.", full_path("."));
    }
}

void enter_readers_folder(const char *folder) {
    enter_code_folder(folder);
    if (is_folder("misc/tools/step")) {
        fail("this is the project's own folder. Go into yours, or make one with: step start 1 "
             "../my-pong");
    }
}

void write_tree(Tree tree) {
    for (int i = 0; i < tree.count; i++) {
        write_file(tree.files[i].path, tree.files[i].content);
    }
}

// cmd runs a file in the current folder by its bare name, so this makes `step` a command there.
void write_launcher(const History *history) {
    if (ON_WINDOWS && !exists("step.bat")) {
        const char *path =
            replaced(replaced(in_project(history, "misc/tutorial/step.bat"), "/", "\\"), "%", "%%");
        write_file("step.bat",
                   bytes_of(format("@\"%s%s\" %%*\r\n", path[0] == '.' ? "%~dp0" : "", path)));
    }
}

static void fill_new_folder(const History *history, const char *folder, Tree tree) {
    if (!is_vacant(folder)) {
        fail("'%s' is already there, and is not an empty folder. Nothing was changed. Choose a new "
             "name.",
             folder);
    }
    make_folder(tidy_path(folder));
    enter_folder(folder);
    make_folder("code");
    make_folder("misc/flags");
    write_tree(tree);
    write_launcher(history);
}

static Tree without_typed(Tree tree) {
    Tree given = {allocate((size_t)tree.count * sizeof(File))};
    for (int i = 0; i < tree.count; i++) {
        if (!is_typed(tree.files[i].path)) {
            given.files[given.count++] = tree.files[i];
        }
    }
    return given;
}

void start_lesson(const History *history, const char *lesson, const char *folder) {
    const Step *first = &history->steps[steps_of_lesson(history, lesson).first];
    Tree tree = first == history->steps ? without_typed(tree_of(history, first->commit))
                                        : tree_before(history, first);
    fill_new_folder(history, folder, tree);
    printf("%s is ready for lesson %d.\n", folder, first->lesson);
}

void start_solution(const History *history, const char *name, const char *folder) {
    const char *patch = format("misc/tutorial/solutions/%s.patch", replaced(name, ".patch", ""));
    if (!exists(in_project(history, patch))) {
        fail("there is no solution '%s'. They are:\n%s", name,
             replaced(joined(names_in(in_project(history, folder_of(patch))), " "), ".patch", ""));
    }
    Range steps = steps_of_lesson(history, copy_of(name, strcspn(name, "-")));
    fill_new_folder(history, folder, tree_of(history, history->steps[steps.end - 1].commit));
    // Inside some other repository, git would look for the files at the top of that one.
    if (run(LIST("git", "--git-dir=none", "apply", in_project(history, patch)), NULL) != 0) {
        fail("%s does not apply.", patch);
    }
    printf("%s has the solution %s. Go into it, and type: step play\n", folder, name);
}
