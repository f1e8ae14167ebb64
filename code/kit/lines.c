// Line splitting that accepts LF, CRLF and CR, and the conversion of UTF-16 to UTF-8.
#include "kit/lines.h"
#include "platform.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char UTF8_BOM[] = "\xEF\xBB\xBF", NO_BREAK_SPACE[] = "\xC2\xA0";

static bool starts_with(const char *start, const char *end, const char *prefix) {
    return (size_t)(end - start) >= strlen(prefix) && memcmp(start, prefix, strlen(prefix)) == 0;
}

bool text_has_utf16_bom(const char *bytes, size_t size) {
    return starts_with(bytes, bytes + size, "\xFF\xFE") ||
           starts_with(bytes, bytes + size, "\xFE\xFF");
}

// `text` must have room for 2 * size bytes. Returns the length, or 0 if `bytes` is invalid.
static size_t convert_utf16(const uint8_t *bytes, size_t size, char *text) {
    uint16_t *units = size % 2 == 0 ? malloc(size) : nullptr;
    if (!units) {
        return 0;
    }
    size_t high = bytes[0] == 0xFE ? 0 : 1; // The offset of each code unit's high byte.
    for (size_t i = 0; i < size / 2; i++) {
        units[i] = (uint16_t)(bytes[2 * i + high] << 8 | bytes[2 * i + 1 - high]);
    }
    size_t length = utf16_to_utf8(units, size / 2, text, 2 * size);
    free(units);
    return length;
}

char *text_decode(const char *bytes, size_t *size) {
    char *text = malloc(2 * *size + 1);
    if (!text) {
        return nullptr;
    }
    bool is_utf16 = text_has_utf16_bom(bytes, *size);
    if (is_utf16) {
        *size = convert_utf16((const uint8_t *)bytes, *size, text);
    } else {
        memcpy(text, bytes, *size);
    }
    if ((is_utf16 && *size == 0) || memchr(text, '\0', *size)) {
        free(text);
        return nullptr;
    }
    text[*size] = '\0';
    return text;
}

// Both bytes of a no-break space count, because text that is copied from a web page has them.
// `first` and `end` are the bounds of the text around `at`.
static bool is_space(const char *at, const char *first, const char *end) {
    return isspace((unsigned char)*at) || starts_with(at, end, NO_BREAK_SPACE) ||
           (at > first && starts_with(at - 1, end, NO_BREAK_SPACE));
}

bool lines_next(Lines *lines) {
    while (lines->at < lines->end) {
        const char *start = lines->at;
        const char *stop = start;
        while (stop < lines->end && *stop != '\n' && *stop != '\r') {
            stop++;
        }
        bool crlf = starts_with(stop, lines->end, "\r\n");
        lines->at = stop + (stop < lines->end) + crlf;
        lines->number++;
        start += starts_with(start, stop, UTF8_BOM) ? strlen(UTF8_BOM) : 0;
        const char *first = start;
        while (start < stop && is_space(start, first, lines->end)) {
            start++;
        }
        while (start < stop && is_space(stop - 1, first, lines->end)) {
            stop--;
        }
        lines->start = start;
        size_t length = 0;
        for (; start < stop && length + 1 < sizeof lines->text; start++) {
            char character = *start ? *start : '?'; // A NUL would truncate the string.
            lines->text[length++] = is_space(start, first, lines->end) ? ' ' : character;
        }
        lines->text[length] = '\0';
        lines->too_long = start < stop;
        if (length > 0) {
            return true;
        }
    }
    return false;
}
