// An arena (bump) allocator that grows by whole blocks.
#include "kit/arena.h"

#include <stdckdint.h>
#include <stdio.h>
#include <string.h>

constexpr size_t MIN_BLOCK_SIZE = 1 << 20;
constexpr size_t ALIGNMENT = alignof(max_align_t);

// The platform owns the blocks, so the previous one stays valid without a pointer to it.
static void start_block(Arena *arena, size_t size) {
    arena->block_size = size > MIN_BLOCK_SIZE ? size : MIN_BLOCK_SIZE;
    arena->block = arena->allocate_memory(arena->block_size);
    arena->block_offset = 0;
}

void *arena_allocate(Arena *arena, size_t count, size_t element_size) {
    // An unchecked product could wrap around to a small size, and the caller would overflow it.
    size_t size;
    if (ckd_mul(&size, count, element_size) || size > MAX_ARENA_SIZE - arena->allocated_size) {
        snprintf(arena->error, sizeof arena->error,
                 "out of arena memory: %zu elements of %zu bytes exceed the limit of %zu MiB",
                 count, element_size, MAX_ARENA_SIZE >> 20);
        return nullptr;
    }
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->block || size > arena->block_size - arena->block_offset) {
        start_block(arena, size);
    }
    char *allocation = arena->block + arena->block_offset;
    arena->block_offset += size;
    arena->allocated_size += size;
    return memset(allocation, 0, size);
}

void arena_reset(Arena *arena) {
    // Only the current block is reused. If it was too small, replace it with one of twice the size
    // needed. With this geometric growth, an arena that is reset every frame soon stops growing.
    if (arena->allocated_size > arena->block_size) {
        size_t doubled_size = 2 * arena->allocated_size;
        start_block(arena, doubled_size < MAX_ARENA_SIZE ? doubled_size : MAX_ARENA_SIZE);
    }
    arena->block_offset = 0;
    arena->allocated_size = 0;
    arena->error[0] = '\0';
}
