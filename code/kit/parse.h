// Case-insensitive string comparison and overflow-checked number parsing, for typed text.
#pragma once

#include <ctype.h>
#include <stdckdint.h>
#include <stddef.h>
#include <stdint.h>

static inline bool equals_ignoring_case(const char *a, const char *b) {
    while (*a && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++, b++;
    }
    return *a == *b;
}

// The index of `word` in an array that ends with nullptr, or -1.
static inline int find_word(const char *const *words, const char *word) {
    for (int i = 0; words[i]; i++) {
        if (equals_ignoring_case(words[i], word)) {
            return i;
        }
    }
    return -1;
}

// Parses decimal digits up to the character `stop`, which must not be uppercase. Returns a pointer
// to that character, or nullptr for any other character, no digits, or an overflow.
static inline const char *read_number(const char *text, char stop, uint64_t *number) {
    *number = 0;
    do {
        unsigned digit = (unsigned)(*text - '0');
        if (digit > 9 || ckd_mul(number, *number, 10) || ckd_add(number, *number, digit)) {
            return nullptr;
        }
    } while (tolower((unsigned char)*++text) != stop);
    return text;
}
