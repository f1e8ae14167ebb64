// Tile maps: parsing, queries and collision.
#include "check.h"
#include "headless/headless.h"
#include "kit/random.h"
#include "kit/tile_map.h"

#include <stdlib.h>
#include <string.h>

#define LEVEL_PATH "build/test-assets/level.txt"

static Platform platform;
static Assets assets = {&platform, {malloc}};

static TileMap load_map(const char *text) {
    files_init(&platform);
    platform.program_directory[0] = '\0';
    assets.error[0] = '\0';
    CHECK(platform.write_file(LEVEL_PATH, text, strlen(text)) == FILE_OK);
    return tile_map_load(&assets, LEVEL_PATH, (TileMapFormat){"#P", 16, 6, 5});
}

TEST(a_tile_map_ignores_trailing_space_and_fills_short_lines) {
    TileMap map = load_map(" P         \r\n\r\n###\r\n\r\n\r\n\r\n  ");
    CHECK(map.column_count == 3 && map.row_count == 3 && memcmp(map.tiles, " P    ###", 9) == 0);
    Vec2 center;
    CHECK(tile_map_find(&map, 'P', &center) && center.x == 24 && center.y == -8);
    CHECK(tile_map_get(&map, 2, 2) == '#' && tile_map_get(&map, -1, 2) == EMPTY_TILE &&
          tile_map_get(&map, 0, 3) == EMPTY_TILE);
    Rect range = tile_map_get_range(&map, (Box){center, {8, 1e30f}});
    CHECK(range.left == 1 && range.right == 2 && range.top == 0 && range.bottom == 3);
}

TEST(tile_map_errors_name_the_line_and_column) {
    const char *const CASES[][2] = {
        {"#\n #x", "line 2, column 3: expected a space or one of #P"},
        {"\t#", "found a tab"},
        {"#\xC2\xA0", "non-ASCII"},
        {"#######", "line 1, column 7: the limit is 5 lines of 6 tiles"},
        {"\n\n\n\n\n#", "line 6, column 1: the limit"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        TileMap map = load_map(CASES[i][0]);
        CHECK(strstr(assets.error, LEVEL_PATH) && strstr(assets.error, CASES[i][1]));
        CHECK(map.row_count == 0 && !tile_map_find(&map, '#', &(Vec2){}));
    }
}

TEST(a_box_slides_along_tiles_and_never_enters_them) {
    TileMap map = load_map("######\n#    #\n#  # #\n#    #\n######");
    Vec2 half = {4, 6};
    Body body = body_at(24, -24);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        body.velocity = (Vec2){10, 300};
        tile_map_move(&map, &body, half, '#');
    }
    CHECK(fabsf(body.position.x - 34) < 0.01f && fabsf(body.position.y + 22) < 0.01f);
    CHECK(body.velocity.x == 10 && body.velocity.y == 0);

    Random random = {1};
    for (int tick = 0; tick < 5000; tick++) {
        body.velocity =
            (Vec2){random_between(&random, -3800, 3800), random_between(&random, -3800, 3800)};
        tile_map_move(&map, &body, half, '#');
        CHECK(!tile_map_overlaps(&map, (Box){body.position, half}, '#'));
        CHECK(box_contains((Box){{48, -40}, {32, 24}}, body.position));
    }
}
