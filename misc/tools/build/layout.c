// Tells the live build whether new code would read the old state as it was meant. C cannot list a
// struct's fields, so this reads the source: the types that game_state_size names, those that they
// name, and so on. Comments and spacing make no difference.
#include "builder.h"

#include <ctype.h>
#include <string.h>

typedef struct Declaration {
    Lines tokens;
    bool counted;
    struct Declaration *next;
} Declaration;

static const char *end_of_token(const char *at) {
    if (starts_with(at, "//")) {
        return at + strcspn(at, "\n");
    }
    if (starts_with(at, "/*")) {
        return strstr(at + 2, "*/") ? strstr(at + 2, "*/") + 2 : at + strlen(at);
    }
    if (*at == '\\') { // Joins the next line to this one.
        return at + 1 + strspn(at + 1, "\r\n");
    }
    const char *end = at + 1;
    if (*at == '"' || *at == '\'') {
        while (*end && *end != *at && *end != '\n') {
            end += *end == '\\' && end[1] ? 2 : 1;
        }
        return end + (*end == *at);
    }
    return at + word_or_letter(at);
}

// Cuts a file into preprocessor lines, functions, and whatever else ends with a semicolon.
static Declaration *add_declarations(Declaration *list, const char *text) {
    Lines code = {0}, directive = {0};
    int depth = 0;
    bool is_function = false;
    for (const char *at = text, *end; *at; at = end) {
        end = end_of_token(at);
        Lines *words = directive.count > 0 || *at == '#' ? &directive : &code;
        bool ended = words == &directive && *at == '\n';
        if (isgraph((unsigned char)*at) && *at != '\\' && (*at != '/' || end == at + 1)) {
            if (words == &code) {
                is_function |= *at == '{' && depth == 0 && code.count > 0 &&
                               equal(code.at[code.count - 1].text, ")") && !has(code, "typedef");
                depth += (*at == '{') - (*at == '}');
                ended = depth == 0 && (*at == ';' || (*at == '}' && is_function));
                is_function &= !ended;
            }
            add(words, copy_of(at, (size_t)(end - at)));
        }
        if (ended) {
            Declaration *declaration = allocate(sizeof *declaration);
            *declaration = (Declaration){.tokens = *words, .next = list};
            list = declaration;
            *words = (Lines){0};
        }
    }
    return list;
}

// As a macro, a type, or a constant of an enum.
static bool defines(Lines tokens, const char *name) {
    const char *first = tokens.at[0].text;
    if (equal(first, "#")) {
        return tokens.count > 2 && equal(tokens.at[1].text, "define") &&
               equal(tokens.at[2].text, name);
    }
    if (!equal(first, "typedef") && !equal(first, "struct") && !equal(first, "union") &&
        !equal(first, "enum")) {
        return false;
    }
    for (int i = 1, depth = 0; i + 1 < tokens.count; i++) {
        char before = tokens.at[i - 1].text[0], after = tokens.at[i + 1].text[0];
        depth += equal(tokens.at[i].text, "{") - equal(tokens.at[i].text, "}");
        if (equal(tokens.at[i].text, name) &&
            ((depth == 0 && strchr("{;,[", after)) ||
             (depth > 0 && has(tokens, "enum") && strchr("{,", before)))) {
            return true;
        }
    }
    return false;
}

static uint64_t hash_declaration(uint64_t hash, Declaration *declaration, Declaration *all) {
    declaration->counted = true;
    for (int i = 0; i < declaration->tokens.count; i++) {
        const char *token = declaration->tokens.at[i].text;
        hash = hash_text(hash, token);
        bool is_name = is_word_letter(token[0]) && !equal(token, "struct") && !equal(token, "enum");
        for (Declaration *other = all; other && is_name; other = other->next) {
            if (!other->counted && defines(other->tokens, token)) {
                hash = hash_declaration(hash, other, all);
            }
        }
    }
    return hash;
}

static Declaration *find_function(Declaration *all, const char *name) {
    for (; all; all = all->next) {
        Lines tokens = all->tokens;
        if (tokens.count > 2 && equal(tokens.at[1].text, name) && has(tokens, "{")) {
            return all;
        }
    }
    return NULL;
}

// In the first source that has the function, and its headers.
static uint64_t layout_named_by(const Plan *plan, const char *function) {
    for (int i = 0; i < plan->sources.count; i++) {
        Lines paths = files_used_by(LIST(plan->sources.at[i].text), plan->include_folders);
        bool mentioned = false;
        for (int j = 0; j < paths.count; j++) {
            mentioned |= ends_with(paths.at[j].text, ".c") &&
                         strstr(file_at(paths.at[j].text)->content.bytes, function);
        }
        Declaration *all = NULL;
        for (int j = 0; j < paths.count && mentioned; j++) {
            all = add_declarations(all, file_at(paths.at[j].text)->content.bytes);
        }
        if (find_function(all, function)) {
            return hash_declaration(1, find_function(all, function), all);
        }
    }
    return 0;
}

uint64_t state_layout(const Plan *plan) {
    uint64_t layout = layout_named_by(plan, "game_state_size");
    return layout ? layout : layout_named_by(plan, "game_memory_size");
}
