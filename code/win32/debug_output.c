// Logging to standard error and, through OutputDebugString, to a debugger. It has no state, so the
// exe and the hot reload DLL can each link a copy.
//
// To reuse it, copy debug_output.c and utf16.[ch], and replace platform.h with a declaration of
// write_log_line. It needs no extra library.
#include "platform.h"
#include "utf16.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdio.h>

void write_log_line(const char *text) {
    // A windowed program has a standard error only if its parent gave it one. If not, this fails.
    fprintf(stderr, "%s\n", text);
    fflush(stderr); // When redirected it is buffered, and a crash would lose the buffer.
    WideText line = utf8_to_utf16(text, "\n");
    OutputDebugStringW(line.text);
}
