// A tile map: a level as a grid of square tiles, loaded from a text file with one character for
// each tile. Its top left corner is at the world's (0, 0), so rows extend down to negative y.
#pragma once

#include "kit/assets.h"
#include "kit/base.h"

constexpr char EMPTY_TILE = ' ';

typedef struct {
    const char *legend; // The characters that the file may use, other than a space.
    float tile_size;    // In world units.
    int max_columns, max_rows;
} TileMapFormat;

typedef struct {
    const char *tiles; // Row after row from the top left.
    int column_count, row_count;
    float tile_size;
} TileMap;

// Lines may differ in length. After a failure, which is recorded in `assets`, the map is empty.
TileMap tile_map_load(Assets *assets, const char *path, TileMapFormat format);

// Returns EMPTY_TILE outside the map.
char tile_map_get(const TileMap *map, int column, int row);
Vec2 tile_map_get_center(const TileMap *map, int column, int row);

// Sets `center` from the first `tile` in reading order. Returns false if there is none.
bool tile_map_find(const TileMap *map, char tile, Vec2 *center);

// The columns and rows of the map that `box` overlaps. `right` and `bottom` are one past the last.
Rect tile_map_get_range(const TileMap *map, Box box);
bool tile_map_overlaps(const TileMap *map, Box box, char tile);

// Moves a box of half size `half` by one tick of its velocity. It stops at `solid` tiles, and that
// component of the velocity becomes 0. It could skip a tile if it moved more than one in a tick.
void tile_map_move(const TileMap *map, Body *body, Vec2 half, char solid);
