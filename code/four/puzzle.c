// The puzzle file, embedded in the executable with #embed and parsed on demand.
#include "four/puzzle.h"

#include "kit/lines.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

static const unsigned char PUZZLE_FILE[] = {
#embed "data/puzzles.txt"
};

// A line is a position, whitespace, and the moves that finish it.
static bool parse_line(const char *line, Puzzle *puzzle) {
    static_assert(BOARD_CELLS == 42, "the field widths in the format");
    char start[BOARD_CELLS + 1], ending[BOARD_CELLS + 1], solution[2 * BOARD_CELLS + 1], extra;
    if (sscanf(line, "%42s %42s %c", start, ending, &extra) != 2) {
        return false;
    }
    snprintf(solution, sizeof solution, "%s%s", start, ending);
    return board_parse(&puzzle->start, start, nullptr, 0) &&
           board_parse(&puzzle->solution, solution, nullptr, 0);
}

Puzzle puzzle_parse(const char *text, size_t size, int number) {
    char *decoded = text_decode(text, &size);
    Lines lines = {.at = decoded, .end = decoded ? decoded + size : nullptr};
    bool found = true;
    for (int i = 0; i <= number && found; i++) {
        found = lines_next(&lines);
    }
    free(decoded);
    Puzzle puzzle = {.number = number};
    return found && parse_line(lines.text, &puzzle) ? puzzle : (Puzzle){.number = number};
}

Puzzle puzzle_load(int number) {
    assert(number >= 0 && number < PUZZLE_COUNT);
    Puzzle puzzle = puzzle_parse((const char *)PUZZLE_FILE, sizeof PUZZLE_FILE, number);
    assert(puzzle.solution.result != RESULT_NONE && "data/puzzles.txt has an invalid line");
    return puzzle;
}
