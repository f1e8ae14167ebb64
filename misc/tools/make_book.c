// Generates the opening book: make_book FILE [LOG]. It takes hours, and prints a line for each
// search. Given the LOG that an earlier run printed, it resumes from there. Search cost is measured
// in nodes and not in seconds, so that every machine generates the same book.
#include "four/opening_book.h"
#include "four/solver.h"
#include "kit/base.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOW_ANALYSIS_NODES = 10000000, SLOW_REPLY_NODES = 1000000, MAX_REPLY_DISCS = 9 };
// Boards with more discs are too numerous to enumerate. One is seldom slow to analyse unless it is
// slow to score, so only those are expanded.
enum { MAX_EXHAUSTIVE_DISCS = 8, SLOW_SCORE_NODES = 1500000 };
enum { CACHE_CAPACITY = 2000003 }; // A prime, and four times what is needed.

typedef struct {
    uint64_t entry; // 0 unless it is in the book.
    uint32_t key;   // Plus 1, so that 0 marks an empty slot.
    uint32_t nodes; // Of a search from an empty table.
    int16_t score;
    bool searched, visited;
} CacheEntry;

static Solver solver;
static CacheEntry cache[CACHE_CAPACITY];
static uint16_t scores[BOOK_TRIPLES];

// Open addressing with linear probing. Inserts the board if it is missing.
static CacheEntry *find_cache_entry(const Board *board) {
    uint32_t key = book_compute_key(board) + 1;
    size_t index =
        key * UINT64_C(40503) % CACHE_CAPACITY; // Keys come in runs, which this scatters.
    while (cache[index].key != 0 && cache[index].key != key) {
        index = (index + 1) % CACHE_CAPACITY;
    }
    cache[index].key = key;
    return &cache[index];
}

static CacheEntry *search_cached(const Board *board) {
    CacheEntry *result = find_cache_entry(board);
    if (!result->searched) {
        memset(&solver, 0, sizeof solver);
        result->score = (int16_t)solver_score(&solver, board, nullptr);
        result->nodes = (uint32_t)solver.nodes;
        result->searched = true;
        char text[BOARD_CELLS + 1];
        board_format(board, text);
        printf("%s %d %" PRIu32 "\n", text, result->score, result->nodes);
        fflush(stdout);
    }
    return result;
}

// A truncated line is skipped.
static bool read_log(const char *path) {
    FILE *file = fopen(path, "r");
    for (char line[80], error[80]; file && fgets(line, sizeof line, file);) {
        char *rest = strchr(line, ' ');
        if (!rest || !strchr(rest, '\n') || rest - line > BOOK_MAX_DISCS) {
            continue;
        }
        *rest++ = '\0';
        Board board;
        if (board_parse(&board, line, error, sizeof error)) {
            CacheEntry *result = find_cache_entry(&board);
            result->score = (int16_t)strtol(rest, &rest, 10);
            result->nodes = (uint32_t)strtoul(rest, nullptr, 10);
            result->searched = true;
        }
    }
    return file && fclose(file) == 0;
}

static int list_children(const Board *board, Board children[BOARD_COLUMNS]) {
    int count = 0;
    for (int i = 0; i < BOARD_COLUMNS; i++) {
        children[count] = *board;
        count += board_play(&children[count], MIDDLE_FIRST[i]) == MOVE_PLACED;
    }
    return count;
}

// Leaves the node count of its search in solver.nodes.
static BookMove find_move(const Board *board) {
    memset(&solver, 0, sizeof solver);
    int score = board->move_count == BOOK_SCORED_DISCS ? book_read_score(scores, board)
                                                       : solver_score(&solver, board, nullptr);
    return (BookMove){score, solver_find_best_column(&solver, board, score, nullptr)};
}

// Analysis searches every child. The slowest go into the book, until the rest are quick enough.
static void add_slow_children(const Board *children, int count) {
    for (;;) {
        uint32_t total = 0, longest = 0;
        const Board *slowest = nullptr;
        for (int i = 0; i < count; i++) {
            const CacheEntry *child = search_cached(&children[i]);
            uint32_t nodes = child->entry ? 0 : child->nodes;
            total += nodes;
            if (nodes > longest) {
                longest = nodes;
                slowest = &children[i];
            }
        }
        if (total <= SLOW_ANALYSIS_NODES) {
            return;
        }
        search_cached(slowest)->entry = book_pack_entry(slowest, find_move(slowest));
    }
}

static int get_score(const Board *board) {
    return board->move_count <= BOOK_SCORED_DISCS ? book_read_score(scores, board)
                                                  : search_cached(board)->score;
}

// A depth-first traversal from `board`. An early position's score comes from its children's.
static void visit_board(const Board *board) {
    int discs = board->move_count;
    if (find_cache_entry(board)->visited || discs == BOOK_MAX_DISCS ||
        (discs > MAX_EXHAUSTIVE_DISCS && search_cached(board)->nodes < SLOW_SCORE_NODES)) {
        return;
    }
    find_cache_entry(board)->visited = true;
    Board children[BOARD_COLUMNS];
    int count = list_children(board, children);
    if (discs >= BOOK_SCORED_DISCS) {
        add_slow_children(children, count);
    }
    int best = count > 0 ? -BOARD_CELLS : solver_score(nullptr, board, nullptr);
    for (int i = 0; i < count; i++) {
        visit_board(&children[i]);
        best = max_int(best, -get_score(&children[i]));
    }
    if (discs <= BOOK_SCORED_DISCS) {
        book_write_score(scores, board, best);
    }
}

// Follows the perfect side's one move, and every move of the other side.
static void add_slow_replies(const Board *board, Disc perfect) {
    if (board->move_count > MAX_REPLY_DISCS || board->result != RESULT_NONE) {
        return;
    }
    Board children[BOARD_COLUMNS] = {*board};
    int count = 1;
    if (board_get_turn(board) != perfect) {
        count = list_children(board, children);
    } else if (board->move_count < BOOK_SCORED_DISCS) {
        board_play(&children[0], book_find_best_child(scores, board).column);
    } else {
        BookMove move = find_move(board);
        if (solver.nodes > SLOW_REPLY_NODES) {
            find_cache_entry(board)->entry = book_pack_entry(board, move);
        }
        board_play(&children[0], move.column);
    }
    for (int i = 0; i < count; i++) {
        add_slow_replies(&children[i], perfect);
    }
}

static int compare_entries(const void *a, const void *b) {
    uint64_t first = ((const CacheEntry *)a)->entry, second = ((const CacheEntry *)b)->entry;
    return (first > second) - (first < second);
}

static bool write_book(const char *path) {
    qsort(cache, CACHE_CAPACITY, sizeof *cache, compare_entries);
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    bool written = fwrite(scores, sizeof scores, 1, file) == 1;
    for (int i = 0; i < CACHE_CAPACITY && written; i++) {
        written = !cache[i].entry || fwrite(&cache[i].entry, BOOK_ENTRY_BYTES, 1, file) == 1;
    }
    return fclose(file) == 0 && written;
}

int main(int argc, char **argv) {
    if (argc != 2 && argc != 3) {
        fputs("usage: make_book FILE [LOG]\n", stderr);
        return 2;
    }
    // Check that the file is writable before the hours of work.
    FILE *output = fopen(argv[1], "ab");
    if (!output || fclose(output) != 0) {
        perror(argv[1]);
        return 2;
    }
    if (argc == 3 && !read_log(argv[2])) {
        perror(argv[2]);
        return 2;
    }
    Board empty = {};
    visit_board(&empty);
    add_slow_replies(&empty, DISC_P1);
    add_slow_replies(&empty, DISC_P2);
    if (!write_book(argv[1])) {
        perror(argv[1]);
        return 2;
    }
    return 0;
}
