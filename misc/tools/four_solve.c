// A command-line filter around the game's solver. It reads one position a line, such as 4453, and
// prints the position and its score. An invalid line gets an error, and makes the exit status 2.
#include "four/four_ai.h"
#include "headless/stdin.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { ERROR_SIZE = 80 };

static const char usage[] = "usage: four_solve [--no-book] [--stats] < positions\n"
                            "Reads one position a line, as columns 1-7, and prints its score.\n"
                            "A score after the position is ignored.\n"
                            "  --no-book  search even where the opening book has the answer\n"
                            "  --stats    end with the positions searched and the time taken\n";

int main(int argc, char **argv) {
    bool use_book = true;
    bool show_stats = false;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--stats") == 0) {
            show_stats = true;
        } else if (strcmp(argv[i], "--no-book") == 0) {
            use_book = false;
        } else if (strcmp(argv[i], "--help") == 0) {
            fputs(usage, stdout);
            return 0;
        } else {
            fprintf(stderr, "four_solve: unknown option %s (try --help)\n", argv[i]);
            return 2;
        }
    }

    static Solver solver;
    int status = 0;
    for (Lines line = {}; stdin_next(&line, "four_solve");) {
        Board board;
        char error[ERROR_SIZE] = "the line is over 511 bytes";
        if (line.too_long || !board_parse_scored(&board, line.text, error, sizeof error)) {
            fprintf(stderr, "four_solve: line %d: %s\n", line.number, error);
            fflush(stderr);
            status = 2;
            continue;
        }
        char moves[BOARD_CELLS + 1];
        board_format(&board, moves);
        printf("%s %d\n", moves,
               use_book ? four_ai_score_position(&board, &solver, nullptr)
                        : solver_score(&solver, &board, nullptr));
        // Flush each line: a program on a pipe may wait for it before it writes the next.
        if (fflush(stdout) != 0) {
            fprintf(stderr, "four_solve: the answers could not be written: %s\n", strerror(errno));
            return 1;
        }
    }
    if (show_stats) {
        fprintf(stderr, "%.0f positions searched in %.2f s\n", (double)solver.nodes,
                (double)clock() / CLOCKS_PER_SEC);
    }
    return status;
}
