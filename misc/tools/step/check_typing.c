#include "check_typing.h"

#include "difference.h"
#include "typist.h"

#include <stdio.h>

static Lines comparable(Lines lines) {
    Lines kept = {0};
    for (int i = 0; i < lines.count; i++) {
        const char *text = without_layout(lines.at[i].text);
        if (*text) {
            add_line(&kept, text, lines.at[i].number);
        }
    }
    return kept;
}

// Whether the line is also among the differences on the other side, and so only out of place.
static bool is_elsewhere(const char *text, Lines other, Differences all, bool in_ours) {
    for (int i = 0; i < all.count; i++) {
        if (has(slice(other, in_ours ? all.at[i].ours : all.at[i].theirs), text)) {
            return true;
        }
    }
    return false;
}

static void show_differences(Lines typed, Lines wanted, Differences all) {
    for (int i = 0; i < all.count; i++) {
        Range ours = all.at[i].ours, theirs = all.at[i].theirs;
        printf("  after: %s\n",
               theirs.first ? line_at(wanted, theirs.first - 1).text : "(the top)");
        for (int j = ours.first; j < ours.end; j++) {
            Line line = line_at(typed, j);
            printf("    %-9s %-10s| %s\n",
                   is_elsewhere(line.text, wanted, all, false) ? "misplaced" : "unwanted",
                   line.number ? format("page %d", line.number) : "old code", line.text);
        }
        for (int j = theirs.first; j < theirs.end; j++) {
            Line line = line_at(wanted, j);
            printf("    %-9s line %-5d| %s\n",
                   is_elsewhere(line.text, typed, all, true) ? "belongs" : "missing", line.number,
                   line.text);
        }
    }
}

static int compare_files(const char *where, const Typist *typist, Tree after) {
    int faults = 0;
    for (int i = 0; i < typist->count; i++) {
        if (!find_file(after, typist->drafts[i].path)) {
            printf("%s: %s is not in the step\n", where, typist->drafts[i].path);
            faults++;
        }
    }
    for (int i = 0; i < after.count; i++) {
        File file = after.files[i];
        const Draft *draft = find_draft(typist, file.path);
        if (draft && equal(joined(draft->lines, "\n"), file.content.bytes)) {
            continue; // As most are, since a step touches few files.
        }
        if (draft) {
            Lines typed = comparable(draft->lines),
                  wanted = comparable(lines_of(file.content.bytes));
            Differences all = differences_between(typed, wanted);
            if (all.count > 0) {
                printf("%s: the pieces do not give %s\n", where, file.path);
                show_differences(typed, wanted, all);
                faults++;
            }
        } else if (is_typed(file.path)) {
            printf("%s: no piece makes %s\n", where, file.path);
            faults++;
        }
    }
    return faults;
}

int check_typing(Page page, Range section, const Step *step, Tree before, Tree after) {
    Typist typist = start_typing(before);
    int faults = 0;
    for (int i = section.first; i < section.end; i++) {
        if (!is_caption(page.blocks[i])) {
            continue;
        }
        Piece piece = read_piece(page, i);
        const char *sync = format("step sync %s", step->number);
        if (piece.action == COPY && !equal(piece.other, sync)) {
            piece.fault = format("the command that copies it is `%s`", sync);
        }
        type_piece(&typist, piece, after);
        if (typist.fault) {
            printf("%s:%d: step %s: %s: %s\n", page.path, page.blocks[i].line, step->number,
                   piece.path, typist.fault);
            faults++;
        }
    }
    // After a piece that could not be followed, the differences would only repeat it.
    const char *where =
        format("%s:%d: step %s", page.path, page.blocks[section.first].line, step->number);
    return faults ? faults : compare_files(where, &typist, after);
}
