// Finds dirty rectangles by hashing. The framebuffer is divided into square tiles, and each tile
// accumulates a hash of the shapes that touch it. A tile whose hash has changed must be redrawn.
#pragma once

#include "kit/render/rasterizer.h"

constexpr int MIN_GRID_TILE_SIZE = 32; // In pixels. It doubles until the tiles are few enough.
constexpr int MAX_GRID_TILES = 4096;

typedef struct {
    int tile_size; // In pixels.
    int column_count, row_count;
    uint64_t hashes[MAX_GRID_TILES], previous_hashes[MAX_GRID_TILES];
} DirtyGrid;

void dirty_grid_begin(DirtyGrid *grid, const Framebuffer *frame);
void dirty_grid_add(DirtyGrid *grid, const Shape *shape);

// For anything that is not a Shape. `hash` covers all that decides its pixels, except `bounds`.
void dirty_grid_add_rect(DirtyGrid *grid, Rect bounds, uint64_t hash);

// Sets `frame->dirty_rects` to the tiles that have changed since the previous call.
void dirty_grid_end(DirtyGrid *grid, Framebuffer *frame);
