// A line iterator for text files, independent of line endings and of a byte order mark (BOM).
#pragma once

#include <stddef.h>

bool text_has_utf16_bom(const char *bytes, size_t size);

// Returns a NUL-terminated copy for the caller to free, and sets `*size` to its length. UTF-16 with
// a BOM becomes UTF-8. Other bytes are unchanged, so text in any code page can be written back.
// Returns nullptr for invalid UTF-16, and for text with a NUL, such as UTF-16 without a BOM.
[[nodiscard]] char *text_decode(const char *bytes, size_t *size);

typedef struct {
    const char *at, *end; // The unread text. Initialize these, and leave the rest zero.
    int number;           // The line number of `text`, from 1.
    bool too_long;        // `text` is truncated.
    const char *start;    // The position in the source that `text` was copied from.
    char text[512];       // Without leading and trailing whitespace.
} Lines;

// Advances to the next line that is not blank. Returns false at the end of the text.
bool lines_next(Lines *lines);
