#include "statements.h"

#include "outline.h"

#include <string.h>

typedef struct {
    Statements all;
    char *text, *end; // The statement so far. It lies right after the one before.
    int first_line, last_line;
    int depth; // Of round brackets.
    bool spaced, in_directive;
} Cutter;

static void end_statement(Cutter *cutter) {
    if (*cutter->text) {
        add_line(&cutter->all.text, cutter->text, cutter->first_line);
        add_line(&cutter->all.ending, cutter->text, cutter->last_line);
        cutter->text = ++cutter->end;
    }
}

static bool is_macro_name(const char *text) {
    return starts_with(text, "#define ") && words_of(text).count == 2 && !strchr(text, '(');
}

// A space counts only where it keeps two things from being read as one, as in "int x" or "+ =".
static bool needs_space(const Cutter *cutter, char next) {
    if (!*cutter->text) {
        return false;
    }
    char last = cutter->end[-1];
    return (is_word_letter(last) && is_word_letter(next)) ||
           (next == '=' && strchr("-+*/%&|^<>=!", last)) ||
           (next == last && strchr("+-&|<>", last)) || (last == '-' && next == '>') ||
           (next == '(' && is_word_letter(last) && is_macro_name(cutter->text));
}

static void take(Cutter *cutter, const char *token, size_t length, int line) {
    char letter = token[0];
    if (letter == '}' || (letter == '#' && !cutter->in_directive)) {
        end_statement(cutter);
    }
    cutter->in_directive |= letter == '#';
    if (letter != ',' || cutter->depth > 0) { // So that a list's last comma is optional.
        if (cutter->spaced && needs_space(cutter, letter)) {
            *cutter->end++ = ' ';
        }
        cutter->first_line = *cutter->text ? cutter->first_line : line;
        cutter->last_line = line;
        memcpy(cutter->end, token, length);
        cutter->end += length;
    }
    cutter->spaced = false;
    cutter->depth += (letter == '(') - (letter == ')');
    if (strchr(";{}", letter)) {
        cutter->depth = 0; // So that one forgotten bracket spoils one statement.
    }
    if (strchr(";{},", letter) && cutter->depth <= 0) {
        end_statement(cutter);
    }
}

// In code that is bare: a quotation, a word, or one letter.
static size_t token_length(const char *at) {
    const char *closing = *at == '"' || *at == '\'' ? strchr(at + 1, *at) : NULL;
    return closing ? (size_t)(closing - at) + 1 : word_or_letter(at);
}

Statements statements_of(Lines source) {
    // Enough, even if every letter is a statement, with a zero after it.
    char *room = allocate(2 * strlen(joined(source, "\n")));
    Cutter cutter = {.text = room, .end = room};
    Lines bare = bare_code(source);
    for (int i = 0; i < bare.count; i++) {
        const char *line = bare.at[i].text;
        for (const char *at = line; *at;) {
            size_t gap = strspn(at, " \t\\");
            if (gap > 0) {
                cutter.spaced = true;
                at += gap;
                continue;
            }
            // What is between quotes counts, so it is taken from the source.
            size_t length = token_length(at);
            take(&cutter, source.at[i].text + (at - line), length, i + 1);
            at += length;
        }
        cutter.spaced = true;
        if (cutter.in_directive && !ends_with(trimmed(line), "\\")) {
            end_statement(&cutter);
            cutter.in_directive = false;
        }
    }
    end_statement(&cutter);
    return cutter.all;
}
