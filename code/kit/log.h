// Logging. Unlike printf's output, a line is flushed at once, so a crash does not lose it.
#pragma once

#include "platform.h"

#include <stdarg.h>
#include <stdio.h>

enum { MAX_LOG_LINE_SIZE = 1024 }; // In bytes. A longer line is truncated.

// Like printf, and adds the newline: log_message("score %d", score). Any thread may call it.
[[gnu::format(gnu_printf, 1, 2)]] static inline void log_message(const char *format, ...) {
    char text[MAX_LOG_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    write_log_line(text);
}
