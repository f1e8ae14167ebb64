// An INI parser for one line of the form `name = value`, with optional quotes and a comment.
#pragma once

#include "kit/lines.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char name[32], value[32];
    const char *at; // The value's position in the source text, without its quotes,
    size_t length;  // and its length there, so that it can be edited in place.
} IniEntry;

static inline bool ini_is_comment(const Lines *line) {
    return strchr("#;[", line->text[0]);
}

// Returns false if the line has another form. A value of ; alone names the semicolon key.
static inline bool ini_split(const Lines *line, IniEntry *entry) {
    int value_offset = 0;
    if (sscanf(line->text, "%31[^= \t#;] = %n", entry->name, &value_offset) != 1 ||
        value_offset == 0) {
        return false;
    }
    const char *value = line->text + value_offset;
    // A quote is also a key's name, so a quote on its own does not start a quoted value.
    bool is_quoted = (value[0] == '"' || value[0] == '\'') && value[1] &&
                     (value[2] == value[0] || !strchr(" \t#;", value[1]));
    const char *closing_quote = is_quoted ? strchr(value + 2, value[0]) : nullptr;
    size_t length = *value == ';' ? 1 : strcspn(value, "#;");
    if (closing_quote) {
        value++;
        length = (size_t)(closing_quote - value);
    }
    while (length > 0 && strchr(" \t", value[length - 1])) {
        length--;
    }
    snprintf(entry->value, sizeof entry->value, "%.*s", (int)length, value);
    entry->at = line->start + (value - line->text);
    entry->length = length;
    return !closing_quote || strchr("#;", closing_quote[1 + strspn(closing_quote + 1, " \t")]);
}
