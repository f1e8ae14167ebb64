#include "text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fail(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    fflush(stdout);
    fprintf(stderr, "%s: ", TOOL_NAME);
    vfprintf(stderr, pattern, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    exit(2);
}

void *allocate(size_t size) {
    void *memory = calloc(1, size + 1);
    if (!memory) {
        fail("out of memory.");
    }
    return memory;
}

void *grow(void *array, int count, size_t size) {
    bool is_full = (count & (count - 1)) == 0; // The room is always a power of two.
    void *grown = is_full ? realloc(array, (size_t)(count ? 2 * count : 1) * size) : array;
    if (!grown) {
        fail("out of memory.");
    }
    return grown;
}

char *format(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    size_t size = (size_t)vsnprintf(NULL, 0, pattern, arguments) + 1;
    va_end(arguments);
    char *text = allocate(size);
    va_start(arguments, pattern);
    vsnprintf(text, size, pattern, arguments);
    va_end(arguments);
    return text;
}

char *copy_of(const char *text, size_t length) {
    return memcpy(allocate(length), text, length);
}

char *trimmed(const char *text) {
    text += strspn(text, " \t\r\n");
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        length--;
    }
    return copy_of(text, length);
}

char *replaced(const char *text, const char *old, const char *new) {
    Lines parts = {0};
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old)) {
        add(&parts, copy_of(text, (size_t)(found - text)));
    }
    char *result = format("%s%s", joined(parts, new), text);
    free(parts.at);
    return result;
}

bool equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && equal(text + strlen(text) - strlen(end), end);
}

bool is_word_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

size_t word_or_letter(const char *text) {
    size_t length = 0;
    while (is_word_letter(text[length])) {
        length++;
    }
    return length > 0 ? length : 1;
}

void add_line(Lines *lines, const char *text, int number) {
    lines->at = grow(lines->at, lines->count, sizeof(Line));
    lines->at[lines->count++] = (Line){text, number};
}

void add(Lines *lines, const char *text) {
    add_line(lines, text, 0);
}

static void add_range(Lines *to, Lines from, Range range) {
    for (int i = range.first; i < range.end; i++) {
        add_line(to, from.at[i].text, from.at[i].number);
    }
}

void add_all(Lines *lines, Lines more) {
    add_range(lines, more, (Range){0, more.count});
}

Lines list_of(const char *const *texts) {
    Lines lines = {0};
    while (*texts) {
        add(&lines, *texts++);
    }
    return lines;
}

Lines plus(Lines first, Lines second) {
    return spliced(first, (Range){first.count, first.count}, second);
}

Line line_at(Lines lines, int index) {
    return index >= 0 && index < lines.count ? lines.at[index] : (Line){""};
}

bool has(Lines lines, const char *text) {
    for (int i = 0; i < lines.count; i++) {
        if (equal(lines.at[i].text, text)) {
            return true;
        }
    }
    return false;
}

static int by_text(const void *a, const void *b) {
    return strcmp(((const Line *)a)->text, ((const Line *)b)->text);
}

Lines sorted(Lines lines) {
    Lines copy = slice(lines, (Range){0, lines.count});
    if (copy.count > 0) {
        qsort(copy.at, (size_t)copy.count, sizeof(Line), by_text);
    }
    return copy;
}

bool sorted_has(Lines in_order, const char *text) {
    return in_order.count > 0 &&
           bsearch(&(Line){text}, in_order.at, (size_t)in_order.count, sizeof(Line), by_text);
}

Lines lines_of(const char *text) {
    Lines lines = {0};
    while (*text) {
        size_t length = strcspn(text, "\r\n");
        add_line(&lines, copy_of(text, length), lines.count + 1);
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
    return lines;
}

Lines words_of(const char *text) {
    const char *spaces = " \t\r\n";
    Lines words = {0};
    for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
        size_t length = strcspn(text, spaces);
        add(&words, copy_of(text, length));
        text += length;
    }
    return words;
}

Lines arguments_of(const char *text) {
    Lines words = {0};
    char *end = allocate(strlen(text));
    while (*(text += strspn(text, " \t\r\n\f\v"))) {
        add(&words, end);
        for (char quote = 0; *text && (quote || !isspace((unsigned char)*text)); text++) {
            if (*text == '\\' && text[1] && strchr("\\\"' ", text[1])) {
                *end++ = *++text;
            } else if (*text == quote) {
                quote = 0;
            } else if (!quote && (*text == '"' || *text == '\'')) {
                quote = *text;
            } else {
                *end++ = *text;
            }
        }
        end++;
    }
    return words;
}

Lines slice(Lines lines, Range range) {
    Lines part = {0};
    add_range(&part, lines, range);
    return part;
}

Lines spliced(Lines lines, Range range, Lines replacement) {
    Lines result = slice(lines, (Range){0, range.first});
    add_all(&result, replacement);
    add_range(&result, lines, (Range){range.end, lines.count});
    return result;
}

static char *append(char *end, const char *text) {
    size_t length = strlen(text);
    memcpy(end, text, length + 1);
    return end + length;
}

char *joined(Lines lines, const char *ending) {
    size_t size = 0;
    for (int i = 0; i < lines.count; i++) {
        size += strlen(lines.at[i].text) + strlen(ending);
    }
    char *text = allocate(size), *end = text;
    for (int i = 0; i < lines.count; i++) {
        end = append(append(end, lines.at[i].text), ending);
    }
    return text;
}
