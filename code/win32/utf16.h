// Conversion between UTF-8 and UTF-16. See utf16.c.
#pragma once

#include <stddef.h>
#include <stdint.h>

// A struct, so that a function can return it. It holds any path, or the game's name and message.
typedef struct {
    wchar_t text[2200];
} WideText;

// Converts `text` followed by `suffix`. What does not fit is truncated.
WideText utf8_to_utf16(const char *text, const char *suffix);

// Returns the length in bytes, or 0 if `units` is not valid UTF-16 or the result does not fit.
size_t utf16_to_utf8(const uint16_t *units, size_t count, char *text, size_t capacity);
