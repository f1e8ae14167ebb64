// A command-line parser, as an iterator. `--size 800x600` and `--size=800x600` are equivalent.
#pragma once

#include "kit/parse.h"
#include "platform.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char **words; // The arguments. Set this and `count`, and leave the rest zero.
    int count;
    int next;          // The index of the next argument.
    char name[80];     // The current flag.
    char key[80];      // `name` up to any "=".
    const char *value; // Set by flag_takes.
} Flag;

// Advances to the next flag. Returns false if there is none.
static inline bool flag_next(Flag *flag) {
    flag->value = "";
    if (flag->next == flag->count) {
        return false;
    }
    snprintf(flag->name, sizeof flag->name, "%s", flag->words[flag->next++]);
    snprintf(flag->key, sizeof flag->key, "%.*s", (int)strcspn(flag->name, "="), flag->name);
    return true;
}

// Whether the current flag is `name`, for a flag that takes no value.
static inline bool flag_is(const Flag *flag, const char *name) {
    return equals_ignoring_case(flag->name, name);
}

// Whether the current flag is `name`. If so, consumes its value, which is "" if it is missing.
static inline bool flag_takes(Flag *flag, const char *name) {
    if (!equals_ignoring_case(flag->key, name)) {
        return false;
    }
    size_t length = strlen(name);
    if (flag->name[length] == '=') {
        flag->name[length] = '\0';
        flag->value = flag->words[flag->next - 1] + length + 1;
    } else if (flag->next < flag->count && strncmp(flag->words[flag->next], "--", 2) != 0) {
        flag->value = flag->words[flag->next++];
    }
    return true;
}

static inline bool flag_asks_for_help(const Flag *flag) {
    return find_word((const char *const[]){"--help", "-h", "-?", "/?", nullptr}, flag->name) >= 0;
}

// Sets an error message that names the flag, and returns false for game_start to return.
static inline bool flag_refuse(const Flag *flag, Platform *platform, const char *error) {
    snprintf(platform->message, sizeof platform->message, "%s%s%.200s: %s", flag->name,
             *flag->value ? " " : "", flag->value, error);
    platform->exit_status = EXIT_STATUS_ERROR;
    return false;
}
