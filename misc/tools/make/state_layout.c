// state_layout FUNCTION <PREPROCESSED_SOURCE: prints C that defines game_state_layout, a hash by
// which hot reload tells whether new code can use the old state.
//
// C has no reflection, so this hashes the tokens of FUNCTION, which returns the state's size, and
// then those of each declaration that it refers to, directly or not. The preprocessor has already
// expanded the macros and removed the comments. Hashing too much only costs a needless restart.
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { TOKEN_OTHER, TOKEN_REFERENCE, TOKEN_DEFINITION, TOKEN_FUNCTION } TokenKind;

typedef struct {
    const char *text;
    TokenKind kind;
    int declaration_start; // The index of the first token of its file-scope declaration.
    bool is_hashed;
} Token;

static Token *tokens;
static int token_count;
static uint64_t hash = 0xCBF29CE484222325; // FNV-1a.

static void *resize_memory(void *memory, size_t size) {
    void *resized = realloc(memory, size);
    if (!resized) {
        fputs("state_layout: out of memory\n", stderr);
        exit(1);
    }
    return resized;
}

static char *read_input() {
    char *text = nullptr;
    size_t size = 0;
    for (size_t capacity = 1 << 20; !feof(stdin) && !ferror(stdin); capacity *= 2) {
        text = resize_memory(text, capacity + 1);
        size += fread(text + size, 1, capacity - size, stdin);
        text[size] = '\0';
    }
    return text;
}

static bool is_word_character(char character) {
    return isalnum((uint8_t)character) || character == '_' || (uint8_t)character > 127;
}

static size_t measure_token(const char *text) {
    size_t length = 1;
    if (*text == '"' || *text == '\'') {
        while (text[length] && text[length] != *text) {
            length += text[length] == '\\' && text[length + 1] ? 2 : 1;
        }
        return length + (text[length] != '\0');
    }
    bool is_number = isdigit((uint8_t)*text); // In which ' is a digit separator, as in 1'000.
    while (is_word_character(*text) &&
           (is_word_character(text[length]) || (is_number && text[length] == '\''))) {
        length++;
    }
    return length;
}

static void tokenize(const char *text) {
    tokens = resize_memory(nullptr, (strlen(text) + 1) * sizeof *tokens);
    while (*text) {
        size_t length = *text == '#' ? strcspn(text, "\n") : measure_token(text);
        if (*text != '#' && !isspace((uint8_t)*text)) { // # starts a #pragma or an #embed.
            char *copy = memcpy(resize_memory(nullptr, length + 1), text, length);
            copy[length] = '\0';
            tokens[token_count++] = (Token){copy};
        }
        text += length;
    }
    tokens[token_count] = (Token){";", .declaration_start = -1}; // A sentinel.
}

// `list` has a space on both sides of each word.
static bool is_in_list(const char *word, const char *list) {
    char padded[32];
    return snprintf(padded, sizeof padded, " %s ", word) < (int)sizeof padded &&
           strstr(list, padded);
}

// Sets the kind of each token of the declaration at `start`, and returns where the next begins.
static int parse_declaration(int start) {
    int brace_depth = 0;
    int bracket_depth = 0; // Of ( and [.
    int function_name = -1;
    bool in_expression = false; // After = or :, where a name is used and not declared.
    bool has_enum = false;
    for (int i = start; i < token_count; i++) {
        Token *token = &tokens[i];
        char first = token->text[0];
        const char *next = tokens[i + 1].text;
        bool in_function = function_name >= 0 && brace_depth > 0;
        token->declaration_start = start;
        has_enum |= strcmp(token->text, "enum") == 0;
        if (is_word_character(first) && !isdigit((uint8_t)first)) {
            bool is_keyword =
                is_in_list(token->text, " struct union enum __attribute__ alignas "
                                        "_Alignas typeof __typeof__ _Atomic _BitInt ");
            bool can_declare = !in_function && !in_expression && bracket_depth == 0;
            if (is_keyword) {
                token->kind = TOKEN_OTHER;
            } else if (can_declare && *next == '(' && brace_depth == 0) {
                function_name = i;
            } else if (can_declare && is_in_list(next, " ; , [ = : { } __attribute__ ")) {
                bool is_member = brace_depth > 0 && !has_enum && *next != '{';
                token->kind = is_member ? TOKEN_OTHER : TOKEN_DEFINITION;
            } else {
                token->kind = TOKEN_REFERENCE;
            }
        }
        brace_depth += (first == '{') - (first == '}');
        bracket_depth += (first == '(' || first == '[') - (first == ')' || first == ']');
        if (first == '=' && brace_depth == 0) {
            function_name = -1; // It was a pointer to a function, and this is its initializer.
        }
        if (bracket_depth == 0 && (has_enum || brace_depth == 0 || first == ';') &&
            strchr(has_enum ? ",;{" : ",;", first)) {
            in_expression = false;
        }
        in_expression |= bracket_depth == 0 && (first == '=' || first == ':');
        if (brace_depth == 0 && first == '}' && function_name >= 0) {
            tokens[function_name].kind = TOKEN_FUNCTION;
            return i + 1;
        }
        if (brace_depth == 0 && first == ';') {
            return i + 1;
        }
    }
    return token_count;
}

// Hashes each declaration that defines `name` as `kind`. Returns false if there is none.
static bool hash_definitions(const char *name, TokenKind kind) {
    bool found = false;
    for (int match = 0; match < token_count; match++) {
        if (tokens[match].kind != kind || strcmp(tokens[match].text, name) != 0) {
            continue;
        }
        found = true;
        int start = tokens[match].declaration_start;
        if (tokens[start].is_hashed) {
            continue;
        }
        tokens[start].is_hashed = true;
        for (int i = start; tokens[i].declaration_start == start; i++) {
            for (size_t j = 0; j <= strlen(tokens[i].text); j++) {
                hash = (hash ^ (uint8_t)tokens[i].text[j]) * 0x100000001B3;
            }
            if (tokens[i].kind == TOKEN_REFERENCE) {
                hash_definitions(tokens[i].text, TOKEN_DEFINITION);
                if (*tokens[i + 1].text == '(') {
                    hash_definitions(tokens[i].text, TOKEN_FUNCTION);
                }
            }
        }
    }
    return found;
}

int main(int argument_count, char **arguments) {
    if (argument_count != 2) {
        fputs("usage: state_layout FUNCTION <PREPROCESSED_SOURCE\n", stderr);
        return 2;
    }
    char *text = read_input();
    tokenize(text ? text : "");
    free(text);
    for (int start = 0; start < token_count;) {
        start = parse_declaration(start);
    }
    if (!hash_definitions(arguments[1], TOKEN_FUNCTION)) {
        fprintf(stderr, "state_layout: error: cannot find the definition of %s\n", arguments[1]);
        return 1;
    }
    printf("const unsigned long long game_state_layout = 0x%016" PRIX64 ";\n", hash);
}
