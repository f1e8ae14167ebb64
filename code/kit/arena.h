// An arena allocator, also called a linear or bump allocator. An allocation advances an offset in
// a large block, and arena_reset releases all allocations at once. There is no individual free.
// It is not thread-safe.
#pragma once

#include <stddef.h>

constexpr size_t MAX_ARENA_SIZE = 1 << 30; // Bytes allocated between two resets: 1 GiB.

// `Arena arena = {platform->allocate_memory};` is an empty arena. It has no block until it is used.
typedef struct {
    void *(*allocate_memory)(size_t size);
    char *block;
    size_t block_size, block_offset;
    size_t allocated_size; // Since the last reset, in all blocks.
    char error[128];       // Why the last failed allocation failed, or "".
} Arena;

// Returns `count` zeroed elements, aligned for any standard type. If the total would exceed
// MAX_ARENA_SIZE, it sets `arena->error` and returns nullptr.
[[nodiscard]] void *arena_allocate(Arena *arena, size_t count, size_t element_size);

// The typed form: `Vec2 *points = ARENA_NEW(arena, Vec2, point_count);`
#define ARENA_NEW(arena, Type, count) ((Type *)arena_allocate(arena, (size_t)(count), sizeof(Type)))

// Invalidates every allocation, and clears `arena->error`.
void arena_reset(Arena *arena);
