// Finds things in C by counting brackets, so that it does not depend on indentation.
#pragma once

#include "../base/text.h"

// Something at the top level of a file: a function, a type, a variable, a macro.
typedef struct {
    Range lines; // With the comment above it.
    Range body;  // The lines inside its braces. `first` is 0 if there are no such lines.
    Lines names; // An enum also goes by the names of its members.
} Thing;

typedef struct {
    Thing *things;
    int count;
} Outline;

bool is_c_file(const char *path);
Outline outline_of(Lines source);
// From this line to the end of its statement, with any `else` parts.
Range block_at(Lines source, int first);
// The same lines, with spaces where the comments were, and where the insides of quotes were.
Lines bare_code(Lines source);
