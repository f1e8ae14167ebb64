// Dirty rectangles from tile hashes: changed tiles are joined into horizontal runs, and runs with
// the same columns are merged downward.
#include "kit/render/dirty_grid.h"
#include "kit/hash.h"

#include <string.h>

void dirty_grid_begin(DirtyGrid *grid, const Framebuffer *frame) {
    grid->tile_size = MIN_GRID_TILE_SIZE / 2;
    do {
        grid->tile_size *= 2;
        grid->column_count = (frame->width + grid->tile_size - 1) / grid->tile_size;
        grid->row_count = (frame->height + grid->tile_size - 1) / grid->tile_size;
    } while (grid->column_count * grid->row_count > MAX_GRID_TILES);
    memset(grid->hashes, 0, (size_t)(grid->column_count * grid->row_count) * sizeof *grid->hashes);
}

// A box looks the same in any tile that none of its edges cross. So its edges are hashed only into
// the tiles that contain them, and when a paddle slides, only its two ends are redrawn.
static uint64_t hash_shape(const Shape *shape) {
    uint64_t hash =
        hash_add(hash_add(1, (uintptr_t)shape->sprite), (uint64_t)shape->kind << 32 | shape->color);
    if (shape->kind == SHAPE_BOX) {
        return hash;
    }
    hash = hash_floats(hash, shape->from.x, shape->from.y);
    hash = hash_floats(hash, shape->to.x, shape->to.y);
    return hash_floats(hash, shape->inner_radius + shape->radius, (float)shape->cell_size);
}

// `from` and `to` are the exact edges, which are hashed only into the outermost tiles.
static void add_hash(DirtyGrid *grid, Rect bounds, Vec2 from, Vec2 to, uint64_t hash) {
    int size = grid->tile_size;
    int first_column = max_int(0, bounds.left / size);
    int first_row = max_int(0, bounds.top / size);
    int last_column = min_int((bounds.right - 1) / size, grid->column_count - 1);
    int last_row = min_int((bounds.bottom - 1) / size, grid->row_count - 1);
    for (int row = first_row; row <= last_row; row++) {
        uint64_t *hashes = grid->hashes + row * grid->column_count;
        uint64_t row_hash = hash_floats(hash, row == first_row ? from.y : -INFINITY,
                                        row == last_row ? to.y : INFINITY);
        for (int column = first_column; column <= last_column; column++) {
            hashes[column] = hash_add(hashes[column], row_hash);
        }
        if (first_column <= last_column) {
            hashes[first_column] = hash_floats(hashes[first_column], from.x, -INFINITY);
            hashes[last_column] = hash_floats(hashes[last_column], INFINITY, to.x);
        }
    }
}

void dirty_grid_add(DirtyGrid *grid, const Shape *shape) {
    add_hash(grid, get_shape_bounds(shape), shape->from, shape->to, hash_shape(shape));
}

void dirty_grid_add_rect(DirtyGrid *grid, Rect bounds, uint64_t hash) {
    Vec2 from = {(float)bounds.left, (float)bounds.top};
    Vec2 to = {(float)bounds.right, (float)bounds.bottom};
    add_hash(grid, bounds, from, to, hash_floats(hash, from.x, from.y));
}

// Returns false if `frame->dirty_rects` is full.
static bool add_dirty_rect(Framebuffer *frame, Rect run) {
    run = rect_overlap(run, (Rect){0, 0, frame->width, frame->height});
    for (Rect *above = frame->dirty_rects; above < frame->dirty_rects + frame->dirty_rect_count;
         above++) {
        if (above->left == run.left && above->right == run.right && above->bottom == run.top) {
            above->bottom = run.bottom;
            return true;
        }
    }
    if (frame->dirty_rect_count == MAX_DIRTY_RECTS) {
        return false;
    }
    frame->dirty_rects[frame->dirty_rect_count++] = run;
    return true;
}

void dirty_grid_end(DirtyGrid *grid, Framebuffer *frame) {
    bool is_partial = frame->pixels_valid;
    int size = grid->tile_size;
    frame->dirty_rect_count = 0;
    for (int row = 0; row < grid->row_count; row++) {
        uint64_t *hashes = grid->hashes + row * grid->column_count;
        uint64_t *previous_hashes = grid->previous_hashes + row * grid->column_count;
        for (int column = 0; column < grid->column_count; column++) {
            int first = column;
            for (; column < grid->column_count && hashes[column] != previous_hashes[column];
                 column++) {
                previous_hashes[column] = hashes[column];
            }
            // The tile that ended the run is unchanged, so the outer loop may skip it.
            if (column > first && is_partial) {
                is_partial = add_dirty_rect(
                    frame, (Rect){first * size, row * size, column * size, (row + 1) * size});
            }
        }
    }
    if (!is_partial) {
        frame_mark_all_dirty(frame);
    }
    frame->pixels_valid = true;
}
