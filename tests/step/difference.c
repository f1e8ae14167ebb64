// For every pair of short lists, differences_between gives edits that work, and no more than
// needed.
#include "../../misc/tools/step/difference.h"

const char TOOL_NAME[] = "difference";
enum { LISTS = 1 + 3 + 9 + 27 + 81 }; // Of three kinds of line, and up to four long.

static Lines list_number(int number) {
    Lines lines = {0};
    for (; number > 0; number = (number - 1) / 3) {
        add(&lines, format("%d", number % 3));
    }
    return lines;
}

// By trying everything.
static int fewest_edits(Lines ours, int i, Lines theirs, int j) {
    if (i == ours.count || j == theirs.count) {
        return ours.count - i + theirs.count - j;
    }
    if (equal(ours.at[i].text, theirs.at[j].text)) {
        return fewest_edits(ours, i + 1, theirs, j + 1);
    }
    int dropping = fewest_edits(ours, i + 1, theirs, j);
    int inserting = fewest_edits(ours, i, theirs, j + 1);
    return 1 + (dropping < inserting ? dropping : inserting);
}

static void check_pair(Lines ours, Lines theirs) {
    Differences all = differences_between(ours, theirs);
    Lines edited = ours;
    int edits = 0;
    for (int i = all.count - 1; i >= 0; i--) {
        Lines inserted = slice(theirs, all.at[i].theirs);
        edited = spliced(edited, all.at[i].ours, inserted);
        edits += all.at[i].ours.end - all.at[i].ours.first + inserted.count;
    }
    if (!equal(joined(edited, ""), joined(theirs, "")) ||
        edits != fewest_edits(ours, 0, theirs, 0)) {
        fail("from '%s' to '%s', %d edits gave '%s'", joined(ours, ""), joined(theirs, ""), edits,
             joined(edited, ""));
    }
}

int main(void) {
    for (int i = 0; i < LISTS * LISTS; i++) {
        check_pair(list_number(i / LISTS), list_number(i % LISTS));
    }
    return 0;
}
