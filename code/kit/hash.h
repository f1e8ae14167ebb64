// Non-cryptographic 64-bit hashes (multiply and xorshift), for checksums and change detection.
// Saved files and packets contain results of hash_add, hash_bytes and hash_floats, so those three
// must never change.
#pragma once

#include <stdint.h>
#include <string.h>

// Mixes `value` into `hash`. The multiplier is 2^64 divided by the golden ratio.
static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 32); // Multiplication propagates changes only towards the high bits.
}

static inline uint64_t hash_bytes(const void *bytes, size_t size) {
    uint64_t hash = 1;
    for (size_t i = 0; i < size; i++) {
        hash = hash_add(hash, ((const uint8_t *)bytes)[i]);
    }
    return hash;
}

// Hashes the bit patterns of `a` and `b`, so 0.0f and -0.0f differ.
static inline uint64_t hash_floats(uint64_t hash, float a, float b) {
    uint32_t low = 0, high = 0;
    memcpy(&low, &a, sizeof low);
    memcpy(&high, &b, sizeof high);
    return hash_add(hash, (uint64_t)high << 32 | low);
}

// A faster hash for large blocks. The result depends on the byte order, so do not store it.
// Its four lanes are independent, which lets the CPU overlap their multiplications.
static inline uint64_t hash_memory(uint64_t seed, const void *memory, size_t size) {
    const uint8_t *bytes = memory;
    enum { LANE_COUNT = 4, BLOCK_SIZE = LANE_COUNT * sizeof(uint64_t) };
    uint64_t lanes[LANE_COUNT] = {1, 2, 3, 4};
    size_t offset = 0;
    for (; size - offset >= BLOCK_SIZE; offset += BLOCK_SIZE) {
        uint64_t words[LANE_COUNT];
        memcpy(words, bytes + offset, sizeof words); // A pointer cast could be misaligned.
        lanes[0] = hash_add(lanes[0], words[0]);
        lanes[1] = hash_add(lanes[1], words[1]);
        lanes[2] = hash_add(lanes[2], words[2]);
        lanes[3] = hash_add(lanes[3], words[3]);
    }
    uint64_t hash = hash_add(hash_add(1, seed), size);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        hash = hash_add(hash, lanes[lane]);
    }
    for (; offset < size; offset++) {
        hash = hash_add(hash, bytes[offset]);
    }
    return hash;
}
