// Finds the fewest lines to take out of one list and put in, to make it another.
#pragma once

#include "../base/text.h"

typedef struct {
    Range ours, theirs; // The lines that differ. One of the two may be empty.
} Difference;

typedef struct {
    Difference *at;
    int count;
} Differences;

Differences differences_between(Lines ours, Lines theirs);
