// A line iterator for standard input.
#pragma once

#include "kit/lines.h"

// Like lines_next. Start with a zeroed `lines`. Exits with an error if the input is not text.
bool stdin_next(Lines *lines, const char *program_name);
