// Reads standard input one line at a time, because its writer may be waiting for a reply. UTF-16
// can only come from a file, and is read whole.
#include "headless/stdin.h"
#include "platform.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_READ_SIZE = 16 << 20 }; // In bytes.

bool stdin_next(Lines *lines, const char *program_name) {
    static char bytes[MAX_READ_SIZE];
    static char *text;
    while (!lines_next(lines)) {
        size_t size = 0;
        for (int byte = 0; size < sizeof bytes && (byte = getchar()) != EOF;) {
            bytes[size++] = (char)byte;
            if (byte == '\n' && size >= 2 && !text_has_utf16_bom(bytes, size)) {
                break;
            }
        }
        if (size == 0) {
            return false;
        }
        free(text);
        bool too_long = size == sizeof bytes;
        text = too_long ? nullptr : text_decode(bytes, &size);
        if (!text) {
            fprintf(stderr, "%s: line %d: %s\n", program_name, lines->number + 1,
                    too_long ? "a line, or all of UTF-16 input, must be under 16 MB"
                             : "this is not text; use UTF-8, or UTF-16 with a byte order mark");
            exit(EXIT_STATUS_ERROR);
        }
        lines->at = text;
        lines->end = text + size;
    }
    return true;
}
