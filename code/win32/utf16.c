// Text encoding conversion. The game uses UTF-8 everywhere, and Windows' W functions use UTF-16.
//
// To reuse it, copy utf16.c and utf16.h. It needs no extra library.
#include "utf16.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdio.h>

WideText utf8_to_utf16(const char *text, const char *suffix) {
    WideText wide = {};
    char joined[ARRAYSIZE(wide.text)]; // A byte never becomes more than one code unit.
    snprintf(joined, sizeof joined, "%s%s", text, suffix);
    MultiByteToWideChar(CP_UTF8, 0, joined, -1, wide.text, ARRAYSIZE(wide.text));
    return wide;
}

size_t utf16_to_utf8(const uint16_t *units, size_t count, char *text, size_t capacity) {
    return (size_t)WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, (int)count, text,
                                       (int)capacity, nullptr, nullptr);
}
