// A deterministic pseudorandom number generator (PRNG), SplitMix64. A seed gives the same sequence
// on every machine. Replays depend on that sequence, so it must never change.
#pragma once

#include <assert.h>
#include <stdint.h>

typedef struct {
    uint64_t state; // Any value is a good seed.
} Random;

// Adds a large odd constant to the state, and returns a hash of the sum.
static inline uint32_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return (uint32_t)(bits >> 32);
}

static inline float random_between(Random *random, float low, float high) {
    // A float's significand has 24 bits.
    float fraction = (float)(random_next(random) >> 8) / (float)(1 << 24);
    return low + fraction * (high - low);
}

// From 0 to count - 1. The modulo bias is negligible while `count` is far below 2^32.
static inline int random_below(Random *random, int count) {
    assert(count > 0);
    return (int)(random_next(random) % (uint32_t)count);
}
