// Finds a function, or anything else at the top level, in the finished game. The current folder
// must be the project's.
#pragma once

#include "../base/text.h"

// Whether a link with this label and target points at one thing in the game's code.
bool names_code(const char *label, const char *path);
// The file that defines it and the line, looking in `likely` first. No text, if none does.
Line find_finished(const char *name, const char *likely);
