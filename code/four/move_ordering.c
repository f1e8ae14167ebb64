// A move-ordering heuristic: a weighted sum of features, each counted on bitboards.
#include "four/move_ordering.h"

// The weight of each feature. They were tuned by coordinate descent: change one at a time, and keep
// the change if the search visits fewer nodes.
enum {
    RANK_THREAT = 40,
    RANK_THREAT_ON_OWN_ROW = 22,
    RANK_STACKED_THREATS = 20,
    RANK_FORCING = 48,
    RANK_WASTED_THREAT = -60, // Playing just below one's own threat lets it be blocked.
    RANK_GUARDED_THREAT = 70, // Two below it: the other side cannot play on top.
    RANK_SAFE_REPLY = -7,
    RANK_EVEN_ROW = 10,
    RANK_STARTED_LINE = 12, // It holds discs of one colour: the move extends it or blocks it.
    RANK_EMPTY_LINE = 6,
};

// The cells where horizontal, rising and falling lines can start, all in the four left columns.
static constexpr Bitboard HORIZONTAL_STARTS = 0x3F3F3F3F;
static constexpr Bitboard RISING_STARTS = 0x07070707;
static constexpr Bitboard FALLING_STARTS = 0x38383838;

static inline Bitboard find_line_starts(Bitboard cells, int step) {
    Bitboard within_two = cells | (cells >> step);
    return within_two | (within_two >> 2 * step);
}

// One bit for each of the 48 non-vertical lines that passes through any of `cells`.
static inline uint64_t find_lines_through(Bitboard cells) {
    return (find_line_starts(cells, STEP_RIGHT) & HORIZONTAL_STARTS) << 32 |
           (find_line_starts(cells, STEP_RISING) & RISING_STARTS) |
           (find_line_starts(cells, STEP_FALLING) & FALLING_STARTS);
}

ALWAYS_INLINE void rank_moves(const Position *position, const Position *children, int count,
                              int *ranks) {
    Bitboard own_rows = position_own_rows(position);
    uint64_t own_lines = find_lines_through(position->own);
    uint64_t other_lines = find_lines_through(position->other);
    for (int i = 0; i < count; i++) {
        const Position *child = &children[i];
        Bitboard move = child->other ^ position->own;
        Bitboard threats = child->other_threats;
        Bitboard forcing = threats & position_legal_moves(child);
        // Exclude threats that will be blocked at once, and those just above an opposing threat.
        Bitboard lasting = threats & ~forcing & ~(child->own_threats << STEP_UP);
        int rank = RANK_THREAT * count_bits(lasting);
        rank += RANK_THREAT_ON_OWN_ROW * count_bits(lasting & own_rows);
        rank += RANK_STACKED_THREATS * count_bits(threats & (threats >> STEP_UP));
        rank += RANK_FORCING * (forcing != 0);
        rank += RANK_WASTED_THREAT * ((position->own_threats & (move << STEP_UP)) != 0);
        rank += RANK_GUARDED_THREAT * ((position->own_threats & (move << 2 * STEP_UP)) != 0);
        rank += RANK_SAFE_REPLY * count_bits(child->safe_moves);
        rank += RANK_EVEN_ROW * ((move & EVEN_ROWS) != 0);
        uint64_t lines = find_lines_through(move);
        rank += RANK_STARTED_LINE * count_bits(lines & (own_lines ^ other_lines));
        rank += RANK_EMPTY_LINE * count_bits(lines & ~(own_lines | other_lines));
        ranks[i] = rank;
    }
}

// Run-time CPU dispatch: the same code is compiled again with the POPCNT instruction, which the
// oldest x86-64 processors lack.
#ifdef __x86_64__
#define WITH_POPCNT __attribute__((target("popcnt")))
#define HAS_POPCNT __builtin_cpu_supports("popcnt")
#else
#define WITH_POPCNT
#define HAS_POPCNT false
#endif

WITH_POPCNT static void rank_with_popcnt(const Position *position, const Position *children,
                                         int count, int *ranks) {
    rank_moves(position, children, count, ranks);
}

void ordering_rank_moves(const Position *position, const Position *children, int count,
                         int *ranks) {
    if (HAS_POPCNT) {
        rank_with_popcnt(position, children, count, ranks);
    } else {
        rank_moves(position, children, count, ranks);
    }
}

int ordering_take_best(int *ranks, int count) {
    int best = NO_MOVE_LEFT;
    int best_rank = RANK_TAKEN;
    for (int i = 0; i < count; i++) {
        if (ranks[i] > best_rank) {
            best = i;
            best_rank = ranks[i];
        }
    }
    if (best != NO_MOVE_LEFT) {
        ranks[best] = RANK_TAKEN;
    }
    return best;
}
