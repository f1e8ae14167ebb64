// Tile map parsing, and collision of an axis-aligned box with a grid, one axis at a time.
#include "kit/tile_map.h"

#include <assert.h>
#include <string.h>

constexpr int BISECTION_COUNT = 10; // A blocked box stops within 1/1024 of its step from the tile.

// For an error message: these can look like a space in an editor.
static const char *describe_invisible(char character) {
    if (character == '\t') {
        return " but found a tab";
    }
    return (unsigned char)character > 127 ? " but found a non-ASCII character" : "";
}

// The first pass validates and measures. The second, with `tiles` allocated, stores them.
static bool parse_tiles(Assets *assets, const char *path, TileMapFormat format, const char *text,
                        TileMap *map, char *tiles) {
    for (int row = 0; *text; row++, text++) {
        for (int column = 0; *text != '\n'; column++, text++) {
            if (*text == EMPTY_TILE) {
                continue; // Trailing spaces and blank lines do not enlarge the map.
            }
            if (!strchr(format.legend, *text)) {
                assets_fail(assets, path, "line %d, column %d: expected a space or one of %s%s",
                            row + 1, column + 1, format.legend, describe_invisible(*text));
                return false;
            }
            if (column >= format.max_columns || row >= format.max_rows) {
                assets_fail(assets, path, "line %d, column %d: the limit is %d lines of %d tiles",
                            row + 1, column + 1, format.max_rows, format.max_columns);
                return false;
            }
            map->column_count = max_int(map->column_count, column + 1);
            map->row_count = max_int(map->row_count, row + 1);
            if (tiles) {
                tiles[row * map->column_count + column] = *text;
            }
        }
    }
    return true;
}

TileMap tile_map_load(Assets *assets, const char *path, TileMapFormat format) {
    assert(format.legend && format.tile_size > 0);
    const TileMap EMPTY_MAP = {"", .tile_size = format.tile_size};
    TileMap map = EMPTY_MAP;
    const char *text = assets_read_text(assets, path);
    if (!parse_tiles(assets, path, format, text, &map, nullptr)) {
        return EMPTY_MAP;
    }
    char *tiles = assets_allocate(assets, path, (size_t)map.row_count, (size_t)map.column_count);
    if (!tiles) {
        return EMPTY_MAP;
    }
    map.tiles = memset(tiles, EMPTY_TILE, (size_t)map.row_count * (size_t)map.column_count);
    parse_tiles(assets, path, format, text, &map, tiles);
    return map;
}

char tile_map_get(const TileMap *map, int column, int row) {
    bool is_inside = column >= 0 && column < map->column_count && row >= 0 && row < map->row_count;
    return is_inside ? map->tiles[row * map->column_count + column] : EMPTY_TILE;
}

Vec2 tile_map_get_center(const TileMap *map, int column, int row) {
    return (Vec2){((float)column + 0.5f) * map->tile_size, -((float)row + 0.5f) * map->tile_size};
}

bool tile_map_find(const TileMap *map, char tile, Vec2 *center) {
    const char *found =
        memchr(map->tiles, tile, (size_t)map->row_count * (size_t)map->column_count);
    if (found) {
        int index = (int)(found - map->tiles);
        *center = tile_map_get_center(map, index % map->column_count, index / map->column_count);
    }
    return found;
}

// Clamping comes first, because converting a huge float to int is undefined.
static int clamp_index(float index, int count) {
    return (int)fminf(fmaxf(index, 0), (float)count);
}

Rect tile_map_get_range(const TileMap *map, Box box) {
    float size = map->tile_size;
    return (Rect){clamp_index(floorf((box.center.x - box.half.x) / size), map->column_count),
                  clamp_index(floorf((-box.center.y - box.half.y) / size), map->row_count),
                  clamp_index(ceilf((box.center.x + box.half.x) / size), map->column_count),
                  clamp_index(ceilf((-box.center.y + box.half.y) / size), map->row_count)};
}

bool tile_map_overlaps(const TileMap *map, Box box, char tile) {
    Rect range = tile_map_get_range(map, box);
    for (int row = range.top; row < range.bottom; row++) {
        for (int column = range.left; column < range.right; column++) {
            if (tile_map_get(map, column, row) == tile) {
                return true;
            }
        }
    }
    return false;
}

// Moves `box` as much of `step` as is free, found by bisection. Returns whether that was all of it.
static bool advance_box(const TileMap *map, Box *box, Vec2 step, char solid) {
    for (int i = 0; i <= BISECTION_COUNT; i++) {
        Box moved = {{box->center.x + step.x, box->center.y + step.y}, box->half};
        if (!tile_map_overlaps(map, moved, solid)) {
            *box = moved;
            if (i == 0) {
                return true;
            }
        }
        step = (Vec2){step.x / 2, step.y / 2};
    }
    return false;
}

// Separate axes let the box slide along a wall or a floor.
void tile_map_move(const TileMap *map, Body *body, Vec2 half, char solid) {
    Box box = {body->position, half};
    if (!advance_box(map, &box, (Vec2){body->velocity.x * TICK_SECONDS, 0}, solid)) {
        body->velocity.x = 0;
    }
    if (!advance_box(map, &box, (Vec2){0, body->velocity.y * TICK_SECONDS}, solid)) {
        body->velocity.y = 0;
    }
    body->previous = body->position;
    body->position = box.center;
}
