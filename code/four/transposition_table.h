// A transposition table: a hash table of search results, because many move orders lead to the same
// position. It is a cache that always replaces, so it may lose an entry, but it has no false hits.
#pragma once

#include <stdint.h>

enum { TABLE_KEY_BITS = 56, TABLE_INDEX_BITS = 20, TABLE_CHECK_BITS = 40 };
// Endgame positions are numerous, and cheap to search again. They get a small table of their own,
// which stays in the CPU cache. With fewer index bits, index and check would not cover the key.
enum { TABLE_ENDGAME_DISCS = 24, TABLE_ENDGAME_INDEX_BITS = TABLE_KEY_BITS - TABLE_CHECK_BITS };
enum { TABLE_NO_BOUND = 64 }; // Beyond any score.

// The score is at least `lower` and at most `upper`.
typedef struct {
    int lower, upper;
} ScoreBounds;

// An entry is the check bits of its key, then a byte for each bound. A bound is stored as its
// distance from TABLE_NO_BOUND, so an entry of zeros is empty.
enum { ENTRY_CHECK_SHIFT = 16, ENTRY_LOWER_SHIFT = 8 };

typedef struct {
    uint64_t entries[1 << TABLE_INDEX_BITS];
    uint64_t endgame_entries[1 << TABLE_ENDGAME_INDEX_BITS];
} TranspositionTable;

// The entry that a key maps to, and the check bits that identify that key.
typedef struct {
    uint64_t *entry;
    uint64_t check;
} TableSlot;

// Multiplicative hashing: an odd multiplier permutes the 56-bit keys. The top bits are the index
// and the rest are the check, so together they determine the whole key.
static inline TableSlot table_find_slot(TranspositionTable *table, uint64_t key, int disc_count) {
    uint64_t hash = key * UINT64_C(0x9E3779B97F4A7C15);
    uint64_t index = (hash << (64 - TABLE_KEY_BITS)) >> (64 - TABLE_INDEX_BITS);
    uint64_t check = hash & ((UINT64_C(1) << TABLE_CHECK_BITS) - 1);
    if (disc_count >= TABLE_ENDGAME_DISCS) {
        return (TableSlot){
            &table->endgame_entries[index >> (TABLE_INDEX_BITS - TABLE_ENDGAME_INDEX_BITS)], check};
    }
    return (TableSlot){&table->entries[index], check};
}

static inline ScoreBounds table_probe(TableSlot slot) {
    uint64_t entry = *slot.entry >> ENTRY_CHECK_SHIFT == slot.check ? *slot.entry : 0;
    return (ScoreBounds){(uint8_t)(entry >> ENTRY_LOWER_SHIFT) - TABLE_NO_BOUND,
                         TABLE_NO_BOUND - (uint8_t)entry};
}

// Overwrites the entry, whichever position it held.
static inline void table_store(TableSlot slot, ScoreBounds bounds) {
    *slot.entry = slot.check << ENTRY_CHECK_SHIFT |
                  (uint64_t)(TABLE_NO_BOUND + bounds.lower) << ENTRY_LOWER_SHIFT |
                  (uint64_t)(TABLE_NO_BOUND - bounds.upper);
}
