// Move notation: a game as a string of column digits. board_parse is strict. board_parse_shared is
// a tokenizer in front of it, for text that people copy from web pages, commands and solvers.
#include "four/board.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SCORE = 18 };       // A win with the fourth disc.
enum { MAX_GROUP_LENGTH = 2 }; // People write moves apart one at a time, or in pairs.

bool board_parse(Board *board, const char *text, char *error, size_t error_size) {
    Board parsed = {};
    for (int i = 0; text[i] != '\0'; i++) {
        switch (board_play(&parsed, text[i] - '1')) {
        case MOVE_PLACED:
            break;
        case MOVE_NO_SUCH_COLUMN:
            // A control character or part of a UTF-8 sequence would garble the message.
            snprintf(error, error_size, "move %d: '%c' is not a column from 1 to 7", i + 1,
                     text[i] >= ' ' && text[i] <= '~' ? text[i] : '?');
            return false;
        case MOVE_COLUMN_FULL:
            snprintf(error, error_size, "move %d: column %c is full", i + 1, text[i]);
            return false;
        case MOVE_GAME_OVER:
            snprintf(error, error_size, "move %d: the game is already over", i + 1);
            return false;
        }
    }
    *board = parsed;
    return true;
}

void board_format(const Board *board, char text[BOARD_CELLS + 1]) {
    for (int i = 0; i < board->move_count; i++) {
        text[i] = (char)('1' + board->moves[i]);
    }
    text[board->move_count] = '\0';
}

// The characters of a position, and how separators divided them into tokens.
typedef struct {
    char text[BOARD_CELLS + sizeof "-18"]; // All tokens, joined. More than this is no legal game.
    int count, line_count;
    int max_length;
    int last_start; // The index in `text` of the last token.
} Tokens;

// Reads one character, and advances `*text`. Returns ' ' for any separator within a line, '\n' for
// a line break, and '\0' for an invisible character.
static char read_character(const char **text) {
    // clang-format off
    static const struct {
        const char *utf8;
        char replacement;
    } REPLACEMENTS[] = {
        {"\r", '\n'}, {"\t", ' '}, {",", ' '}, {";", ' '}, {"=", ' '},
        {"\"", ' '}, {"'", ' '}, {"`", ' '},
        {"\u2018", ' '}, {"\u2019", ' '}, {"\u201C", ' '}, {"\u201D", ' '}, {"\u201E", ' '}, // Quotes.
        {"\u00A0", ' '}, {"\u2009", ' '}, {"\u202F", ' '}, {"\u3000", ' '}, // Other spaces.
        {"\u200B", '\0'}, {"\u200E", '\0'}, {"\u2060", '\0'}, {"\uFEFF", '\0'}, // Zero width.
        {"\u2212", '-'}, // The minus sign.
    };
    // clang-format on
    for (size_t i = 0; i < sizeof REPLACEMENTS / sizeof *REPLACEMENTS; i++) {
        const char *utf8 = REPLACEMENTS[i].utf8;
        if (**text == *utf8 && strncmp(*text, utf8, strlen(utf8)) == 0) {
            *text += strlen(utf8);
            return REPLACEMENTS[i].replacement;
        }
    }
    return *(*text)++;
}

static Tokens tokenize(const char *text, const char *end) {
    Tokens tokens = {};
    bool starts_token = true, starts_line = true;
    for (int length = 0; text < end && length + 1 < (int)sizeof tokens.text;) {
        char character = read_character(&text);
        if (character == ' ' || character == '\n') {
            starts_token = true;
            starts_line |= character == '\n';
        } else if (character) {
            tokens.count += starts_token;
            tokens.line_count += starts_line;
            tokens.last_start = starts_token ? length : tokens.last_start;
            starts_token = starts_line = false;
            tokens.text[length++] = character;
            if (length - tokens.last_start > tokens.max_length) {
                tokens.max_length = length - tokens.last_start;
            }
        }
    }
    return tokens;
}

// Returns the start of the value of the first --moves flag or pos= parameter, and sets `*end` to
// its end. Returns nullptr if `text` has neither.
static const char *find_argument(const char *text, const char **end) {
    for (; *text; text++) {
        if (strncmp(text, "--moves", strlen("--moves")) == 0) {
            text += strlen("--moves");
            const char *next_flag = strstr(text, "--");
            *end = next_flag ? next_flag : text + strlen(text);
            return text;
        }
        if (strchr("?&#", *text) && strncmp(text + 1, "pos=", strlen("pos=")) == 0) {
            text += strlen("?pos=");
            *end = text + strcspn(text, "&#)> \t\r\n");
            return text;
        }
    }
    return nullptr;
}

static bool is_score(const char *token) {
    char *end;
    long score = strtol(token, &end, 10);
    return end > token && !*end && score >= -MAX_SCORE && score <= MAX_SCORE;
}

static bool parse_tokens(Board *board, const char *text, bool expects_score, char *error,
                         size_t error_size) {
    const char *end = text + strlen(text), *unused;
    const char *argument = find_argument(text, &end);
    if (argument && find_argument(argument, &unused)) {
        snprintf(error, error_size, "the text has more than one position");
        return false;
    }
    Tokens tokens = tokenize(argument ? argument : text, end);
    if (tokens.count == 0) {
        snprintf(error, error_size, "the text has no moves");
        return false;
    }
    bool all_columns = strspn(tokens.text, "1234567") == strlen(tokens.text);
    bool is_move_list = tokens.line_count == 1
                            ? tokens.count == 1 || tokens.max_length <= MAX_GROUP_LENGTH
                            : tokens.line_count == tokens.count && tokens.max_length == 1;
    char *last = tokens.text + tokens.last_start;
    if (tokens.count == 2 && tokens.line_count == 1 && is_score(last)) {
        if (is_move_list && all_columns && !expects_score) {
            snprintf(error, error_size,
                     "the last number, %s, may be a score: remove it or the space", last);
            return false;
        }
        *last = '\0';
    } else if (!is_move_list && all_columns) {
        snprintf(error, error_size, "the text has %d separate numbers, not one position",
                 tokens.count);
        return false;
    }
    return board_parse(board, tokens.text, error, error_size);
}

bool board_parse_shared(Board *board, const char *text, char *error, size_t error_size) {
    return parse_tokens(board, text, false, error, error_size);
}

bool board_parse_scored(Board *board, const char *text, char *error, size_t error_size) {
    return parse_tokens(board, text, true, error, error_size);
}
