// Writing and reading HTML, and colouring C.
#pragma once

#include "../base/text.h"

const char *escaped(const char *text);
// The text that a browser would show.
const char *without_tags(const char *html);
const char *coloured(const char *line_of_c);
// A box with a copy button. `kind` is its class.
const char *code_box(const char *kind, const char *html);
// A whole file, with an anchor on each line. A line whose number is 0 is marked as new.
const char *listing(const char *path, Lines lines);
// The anchor that a code host gives a heading, so that one link serves there and here.
const char *anchor_for(const char *heading);
