#include "outline.h"

#include <string.h>

bool is_c_file(const char *path) {
    return ends_with(path, ".c") || ends_with(path, ".h");
}

// Blanks what is between the quote at `at` and its partner, and gives the last letter of it all.
static char *blank_quoted(char *at) {
    char quote = *at;
    while (at[1] && at[1] != quote) {
        if (*++at == '\\' && at[1]) {
            *at++ = ' ';
        }
        *at = ' ';
    }
    return at[1] ? at + 1 : at;
}

Lines bare_code(Lines source) {
    Lines bare = {0};
    bool in_comment = false;
    for (int i = 0; i < source.count; i++) {
        char *line = copy_of(source.at[i].text, strlen(source.at[i].text));
        for (char *at = line; *(at += in_comment ? 0 : strcspn(at, "/\"'")); at++) {
            if (starts_with(at, in_comment ? "*/" : "/*")) {
                in_comment = !in_comment;
                *at++ = ' ';
                *at = ' ';
            } else if (in_comment) {
                *at = ' ';
            } else if (starts_with(at, "//")) {
                memset(at, ' ', strlen(at));
            } else if (*at == '"' || *at == '\'') {
                at = blank_quoted(at);
            }
        }
        add_line(&bare, line, source.at[i].number);
    }
    return bare;
}

static int depth_change(char letter) {
    return (letter == '{' || letter == '(') - (letter == '}' || letter == ')');
}

static int end_of_statement(Lines bare, int first) {
    const char *opening = trimmed(bare.at[first].text);
    int depth = opening[0] == '}'; // As in "} else {".
    for (int i = first; i < bare.count; i++) {
        const char *line = trimmed(bare.at[i].text);
        for (const char *at = line; *at; at++) {
            depth += depth_change(*at);
        }
        bool closes = ends_with(line, ";") || ends_with(line, "}") || ends_with(line, "},");
        bool has_else = i + 1 < bare.count &&
                        equal(words_of(format("%s .", bare.at[i + 1].text)).at[0].text, "else");
        if (opening[0] == '#' ? !ends_with(line, "\\") : depth <= 0 && closes && !has_else) {
            return i + 1;
        }
    }
    return bare.count;
}

Range block_at(Lines source, int first) {
    return (Range){first, end_of_statement(bare_code(source), first)};
}

static Lines tokens_of(const char *code) {
    Lines tokens = {0};
    while (*(code += strspn(code, " \t"))) {
        size_t length = word_or_letter(code);
        add(&tokens, copy_of(code, length));
        code += length;
    }
    return tokens;
}

static Lines names_declared(const char *code) {
    Lines tokens = tokens_of(format("; ; %s ;", code)), names = {0};
    if (equal(tokens.at[2].text, "#")) {
        return tokens.count > 5 && equal(tokens.at[3].text, "define") ? slice(tokens, (Range){4, 5})
                                                                      : names;
    }
    int depth = 0;
    bool is_enum = false, in_value = false;
    for (int i = 2; i < tokens.count - 1; i++) {
        const char *token = tokens.at[i].text;
        char before = tokens.at[i - 1].text[0], after = tokens.at[i + 1].text[0];
        depth += depth_change(token[0]);
        if (depth == 0) {
            is_enum |= equal(token, "enum");
            in_value = token[0] == '=' || (in_value && token[0] != ',');
        }
        bool plain = depth == 0 && !in_value && strchr("(;=[,{", after);
        bool member = depth == 1 && is_enum && (before == '{' || before == ',');
        bool pointer = depth == 1 && before == '*' && tokens.at[i - 2].text[0] == '(';
        bool by_macro = i == 4 && before == '('; // As in EMBED(font, "data/font.txt");
        if (is_word_letter(token[0]) && (plain || member || pointer || by_macro)) {
            add(&names, token);
        }
    }
    return names;
}

static Range body_of(Lines bare, Range lines) {
    for (int i = lines.first; i < lines.end - 1; i++) {
        if (strchr(bare.at[i].text, '{')) {
            return (Range){i + 1, lines.end - 1};
        }
    }
    return (Range){0};
}

Outline outline_of(Lines source) {
    Lines bare = bare_code(source);
    Outline outline = {0};
    int comment = 0; // Where the comment lines directly above line i begin.
    for (int i = 0; i < source.count;) {
        if (!*trimmed(bare.at[i].text)) {
            comment = *trimmed(source.at[i].text) ? comment : i + 1;
            i++;
            continue;
        }
        Range code = {i, end_of_statement(bare, i)};
        Lines names = names_declared(joined(slice(bare, code), " "));
        outline.things = grow(outline.things, outline.count, sizeof(Thing));
        outline.things[outline.count++] = (Thing){{comment, code.end}, body_of(bare, code), names};
        comment = i = code.end;
    }
    return outline;
}
