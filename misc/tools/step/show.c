#include "show.h"

#include "lessons.h"

#include <stdio.h>

int show_step(const History *history, const Step *step) {
    Lines show = LIST("git", "-C", in_project(history, "."), "--no-pager", "show",
                      "--no-show-signature", step->commit);
    Lines typed = LIST("--format=", "--", "code", "misc/flags"), given = {0};
    Lines tables = files_to_copy(history, step), written = paths_written_by(history, step);
    for (int i = 0; i < written.count; i++) {
        const char *path = written.at[i].text;
        if (!is_typed(path) || has(tables, path)) {
            add(&typed, format(":!%s", path));
            add(&given, path);
        }
    }
    run(plus(show, LIST("--no-patch", "--format=%s%n%n%b")), NULL);
    int status = run(plus(show, typed), NULL);
    if (given.count > 0) {
        printf("\nNot typed, but copied by step sync %s: %s\n", step->number,
               trimmed(joined(given, " ")));
    }
    return status;
}
