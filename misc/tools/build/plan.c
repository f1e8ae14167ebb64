// Sorts the words of a gcc command into sources, flags for compiling, and the output.
#include "builder.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST_LIST = 16 };

static void open_lists(Plan *plan, Lines words, int depth) {
    for (int i = 0; i < words.count && !plan->error; i++) {
        const char *word = words.at[i].text;
        if (word[0] != '@') {
            add(&plan->words, word);
        } else if (!file_at(word + 1)->content.bytes) {
            plan->error = format("there is no list %s", word + 1);
        } else if (depth == DEEPEST_LIST) {
            plan->error = format("the list %s includes itself", word + 1);
        } else {
            open_lists(plan, arguments_of(plain_text(file_at(word + 1)->content)), depth + 1);
        }
    }
}

static bool is_for_linking(const char *word) {
    return starts_with(word, "-l") || starts_with(word, "-L") || starts_with(word, "-Wl,") ||
           equal(word, "-s") || equal(word, "-shared") || equal(word, "-static") ||
           equal(word, "-mwindows") || ends_with(word, ".o") || ends_with(word, ".a") ||
           (word[0] != '-' && (ends_with(word, ".dll") || ends_with(word, ".so")));
}

// What follows `flag` in a word such as -Icode, or NULL.
static const char *value_of(const char *word, const char *flag) {
    return starts_with(word, flag) ? word + strlen(flag) : NULL;
}

static void sort_word(Plan *plan, const char *word) {
    if (starts_with(word, "-o")) {
        plan->output = word + 2;
        return;
    }
    if (word[0] != '-' && ends_with(word, ".c")) {
        if (has(plan->sources, word)) {
            return;
        }
        add(&plan->sources, word);
    } else if (!is_for_linking(word)) {
        add(&plan->compile_flags, word);
    } else if (word[0] != '-') {
        add(&plan->other_files, word);
    }
    const char *value;
    if ((value = value_of(word, "-I")) || (value = value_of(word, "-iquote")) ||
        (value = value_of(word, "-isystem"))) {
        add(&plan->include_folders, value);
    }
    add(&plan->words, word);
}

Plan plan_from(Lines command) {
    Plan opened = {0};
    const char *extra = getenv("CFLAGS"); // Last, so that it can override the lists.
    open_lists(&opened, command, 0);
    open_lists(&opened, arguments_of(extra ? extra : ""), 0);

    Plan plan = {.compiler = command.at[0].text, .error = opened.error};
    Lines two_worded = words_of("-o -l -L -I -iquote -isystem");
    for (int i = 1; i < opened.words.count; i++) {
        const char *word = opened.words.at[i].text;
        if (has(two_worded, word) && i + 1 < opened.words.count) {
            word = format("%s%s", word, opened.words.at[++i].text);
        }
        sort_word(&plan, word);
    }
    for (int i = 0; i < plan.sources.count && !plan.error; i++) {
        if (!file_at(plan.sources.at[i].text)->content.bytes) {
            plan.error = format("%s is listed, but there is no such file", plan.sources.at[i].text);
        }
    }
    if (!plan.error && !plan.output) {
        plan.error = "the command has no -o";
    }
    return plan;
}
