// Cuts C into statements that do not depend on layout or comments, so that two files can be
// compared.
#pragma once

#include "../base/text.h"

typedef struct {
    Lines text;   // Each with the number of the line where it starts.
    Lines ending; // The same, each with the number of the line where it ends.
} Statements;

Statements statements_of(Lines source);
