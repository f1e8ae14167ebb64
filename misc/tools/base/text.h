// Strings and lists of them, for all the tools. Text is UTF-8, and memory is freed by exiting.
#pragma once

#include <stddef.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof(array)[0]))
#define LIKE_PRINTF __attribute__((format(printf, 1, 2)))

typedef struct {
    const char *text;
    int number; // Where it came from, counting from 1. It is 0 when that does not matter.
} Line;

typedef struct {
    Line *at;
    int count;
} Lines;

// From `first` up to, but not including, `end`.
typedef struct {
    int first, end;
} Range;

extern const char TOOL_NAME[]; // Each tool defines it, and its errors start with it.
[[noreturn]] LIKE_PRINTF void fail(const char *pattern, ...);
void *allocate(size_t size); // Zeros, with one more to end a string.
// Makes room for one more at the end of an array that has `count` things of this size.
void *grow(void *array, int count, size_t size);

LIKE_PRINTF char *format(const char *pattern, ...);
char *copy_of(const char *text, size_t length);
char *trimmed(const char *text);
char *replaced(const char *text, const char *old, const char *new);
bool equal(const char *a, const char *b);
bool starts_with(const char *text, const char *start);
bool ends_with(const char *text, const char *end);
bool is_word_letter(char letter);
size_t word_or_letter(const char *text); // The length of the word that it starts with, or else 1.

void add_line(Lines *lines, const char *text, int number);
void add(Lines *lines, const char *text);
void add_all(Lines *lines, Lines more);
// LIST("git", "log") is a list of those two.
#define LIST(...) list_of((const char *[]){__VA_ARGS__, NULL})
Lines list_of(const char *const *texts);
Lines plus(Lines first, Lines second);
Line line_at(Lines lines, int index); // An empty one, beyond either end.
bool has(Lines lines, const char *text);
Lines sorted(Lines lines);
bool sorted_has(Lines in_order, const char *text); // Quicker than `has`, for a long list.
Lines lines_of(const char *text);
Lines words_of(const char *text);
// The same, but quotes keep words together, as in a list of flags.
Lines arguments_of(const char *text);
Lines slice(Lines lines, Range range);
// The lines, with those in the range replaced.
Lines spliced(Lines lines, Range range, Lines replacement);
// Each line, followed by `ending`.
char *joined(Lines lines, const char *ending);
