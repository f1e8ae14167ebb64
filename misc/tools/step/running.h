// Runs other programs. `input` names the file that one reads, or is NULL.
#pragma once

#include "../base/files.h"

// Gives its exit status.
int run(Lines command, const char *input);
// Gives what it printed. No bytes, if it failed.
Bytes output_of(Lines command, const char *input);
