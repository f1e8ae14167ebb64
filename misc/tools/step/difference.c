// Myers' method: see how far one gets with no edit, then with one, and so on. The work grows with
// the square of the edits, and not of the lines.
#include "difference.h"

#include <stdlib.h>

// The lines that the other list has too, each with its index as its number.
static Lines shared_with(Lines lines, Lines other) {
    Lines shared = {0}, in_order = sorted(other);
    for (int i = 0; i < lines.count; i++) {
        if (sorted_has(in_order, lines.at[i].text)) {
            add_line(&shared, lines.at[i].text, i);
        }
    }
    return shared;
}

// A stretch of lines that are the same in both lists, at the end of some edits.
typedef struct {
    int first, end;    // In ours.
    bool after_a_drop; // The last edit took out a line of ours, and did not put in one of theirs.
} Run;

// `earlier` has the runs after one edit fewer, by how many of those edits were drops.
static Run run_after(Lines ours, Lines theirs, const Run *earlier, int drops, int insertions) {
    Run run = {0};
    if (drops > 0 && (insertions == 0 || earlier[drops - 1].end >= earlier[drops].end)) {
        run = (Run){.first = earlier[drops - 1].end + 1, .after_a_drop = true};
    } else if (insertions > 0) {
        run.first = earlier[drops].end;
    }
    int shift = insertions - drops;
    run.end = run.first;
    while (run.end < ours.count && run.end + shift < theirs.count &&
           equal(ours.at[run.end].text, theirs.at[run.end + shift].text)) {
        run.end++;
    }
    return run;
}

// Marks as many lines as can be kept, by their numbers.
static void mark_kept(Lines ours, Lines theirs, bool *ours_kept, bool *theirs_kept) {
    Run **runs = allocate((size_t)(ours.count + theirs.count + 1) * sizeof(Run *));
    int edits = -1, drops = -1;
    while (drops < 0) {
        edits++;
        runs[edits] = allocate((size_t)(edits + 1) * sizeof(Run));
        for (int tried = 0; tried <= edits; tried++) {
            int insertions = edits - tried;
            Run run = run_after(ours, theirs, edits ? runs[edits - 1] : NULL, tried, insertions);
            runs[edits][tried] = run;
            if (run.end == ours.count && run.end + insertions - tried == theirs.count) {
                drops = tried;
            }
        }
    }
    for (; edits >= 0; edits--) {
        Run run = runs[edits][drops];
        int shift = edits - 2 * drops;
        for (int i = run.first; i < run.end; i++) {
            ours_kept[line_at(ours, i).number] = true;
            theirs_kept[line_at(theirs, i + shift).number] = true;
        }
        drops -= run.after_a_drop;
        free(runs[edits]);
    }
}

static Range unkept_from(int first, const bool *kept, int count) {
    Range range = {first, first};
    while (range.end < count && !kept[range.end]) {
        range.end++;
    }
    return range;
}

Differences differences_between(Lines ours, Lines theirs) {
    bool *ours_kept = allocate((size_t)ours.count), *theirs_kept = allocate((size_t)theirs.count);
    // A line that only one side has cannot be kept, and leaving those out saves most of the edits.
    mark_kept(shared_with(ours, theirs), shared_with(theirs, ours), ours_kept, theirs_kept);
    Differences found = {0};
    for (int i = 0, j = 0; i <= ours.count;) {
        Difference next = {unkept_from(i, ours_kept, ours.count),
                           unkept_from(j, theirs_kept, theirs.count)};
        if (next.ours.end > i || next.theirs.end > j) {
            found.at = grow(found.at, found.count, sizeof next);
            found.at[found.count++] = next;
        }
        i = next.ours.end + 1;
        j = next.theirs.end + 1;
    }
    return found;
}
