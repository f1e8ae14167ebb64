// The arena allocator, and reading asset files.
#include "check.h"
#include "headless/headless.h"
#include "kit/assets.h"
#include "kit/random.h"

#include <stdlib.h>
#include <string.h>

#define PROJECT_DIRECTORY "build/test-assets"

static void *blocks[64];
static int block_count;

static void *allocate_block(size_t size) {
    return blocks[block_count++] = calloc(1, size);
}

static void free_blocks() {
    while (block_count > 0) {
        free(blocks[--block_count]);
    }
}

TEST(arena_allocations_are_zeroed_aligned_and_disjoint) {
    Arena arena = {allocate_block};
    arena_reset(&arena);
    CHECK(block_count == 0);
    Random random = {1};
    for (int frame = 0; frame < 5; frame++) {
        uint8_t *allocations[40];
        size_t sizes[40];
        for (int i = 0; i < 40; i++) {
            sizes[i] = 1 + random_next(&random) % (i % 10 ? 100 : 1500000);
            uint8_t *bytes = allocations[i] = ARENA_NEW(&arena, uint8_t, sizes[i]);
            CHECK((uintptr_t)bytes % alignof(max_align_t) == 0 && !bytes[0] &&
                  !bytes[sizes[i] - 1]);
            memset(bytes, i + 1, sizes[i]);
        }
        for (int i = 0; i < 40; i++) {
            CHECK(allocations[i][0] == i + 1 && allocations[i][sizes[i] - 1] == i + 1);
        }
        arena_reset(&arena);
    }
    free_blocks();
}

TEST(an_arena_reuses_its_memory_while_demand_grows) {
    Arena arena = {allocate_block};
    for (int frame = 0; frame < 100; frame++) {
        CHECK(ARENA_NEW(&arena, char, 700000) && ARENA_NEW(&arena, char, 700000 + 1000 * frame));
        arena_reset(&arena);
    }
    CHECK(block_count == 3);
    free_blocks();
}

TEST(an_arena_refuses_overflow_and_its_limit) {
    Arena arena = {allocate_block};
    CHECK(ARENA_NEW(&arena, int, 0) && ARENA_NEW(&arena, int, 1) && !arena.error[0]);
    CHECK(!ARENA_NEW(&arena, int, -1) && !arena_allocate(&arena, SIZE_MAX / 2 + 2, 2));
    CHECK(!ARENA_NEW(&arena, char, MAX_ARENA_SIZE) && strstr(arena.error, "limit of 1024 MiB"));
    CHECK(ARENA_NEW(&arena, int, 1) && block_count == 1);
    free_blocks();
}

static Assets write_asset(const char *program_directory, const void *bytes, size_t size) {
    static Platform platform;
    files_init(&platform);
    snprintf(platform.program_directory, MAX_PATH_SIZE, "%s", program_directory);
    CHECK(platform.write_file(PROJECT_DIRECTORY "/build/live/game.exe", "", 0) == FILE_OK);
    CHECK(platform.write_file(PROJECT_DIRECTORY "/data/asset", bytes, size) == FILE_OK);
    free_blocks();
    return (Assets){&platform, {allocate_block}};
}

TEST(an_asset_is_found_from_each_directory_of_an_exe) {
    const char *const DIRECTORIES[] = {PROJECT_DIRECTORY, PROJECT_DIRECTORY "/build",
                                       PROJECT_DIRECTORY "/build/live"};
    for (int i = 0; i < 3; i++) {
        Assets assets = write_asset(DIRECTORIES[i], "a\0\r\n", 4);
        size_t size;
        const void *bytes = assets_read_file(&assets, "data/asset", 4, &size);
        CHECK(bytes && size == 4 && memcmp(bytes, "a\0\r\n", 4) == 0 && !assets.error[0]);
    }
    free_blocks();
}

TEST(the_first_asset_error_names_the_file_and_the_cause) {
    size_t size;
    Assets assets = write_asset(PROJECT_DIRECTORY, "12345", 5);
    CHECK(!assets_read_file(&assets, "data/asset", 4, &size) && size == 0);
    assets_fail(&assets, "data/other", "a later failure");
    CHECK(strcmp(assets.error, "data/asset: the file has 5 bytes; the limit is 4") == 0);

    assets = write_asset(PROJECT_DIRECTORY, "a\0b", 3);
    CHECK(!*assets_read_text(&assets, "data/asset") && strstr(assets.error, "not a text file"));
    assets.error[0] = '\0';
    CHECK(!*assets_read_text(&assets, "data/none") && strstr(assets.error, "data/none: no such"));
    assets.error[0] = '\0';
    CHECK(!assets_allocate(&assets, "data/big", MAX_ARENA_SIZE, 2) &&
          strstr(assets.error, "data/big: out of arena memory"));
}

TEST(a_text_asset_reads_the_same_however_it_was_saved) {
#define FILE_OF(literal) {literal, sizeof(literal) - 1}
    const struct {
        const char *bytes;
        size_t size;
    } FILES[] = {FILE_OF(" #\n\n\xC3\xA9\n"), FILE_OF(" #\r\n\r\n\xC3\xA9\r\n"),
                 FILE_OF(" #\r\r\xC3\xA9\r"), FILE_OF("\xEF\xBB\xBF #\n\n\xC3\xA9"),
                 FILE_OF("\xFF\xFE \0#\0\r\0\n\0\r\0\n\0\xE9\0")};
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        Assets assets = write_asset(PROJECT_DIRECTORY, FILES[i].bytes, FILES[i].size);
        CHECK(strcmp(assets_read_text(&assets, "data/asset"), " #\n\n\xC3\xA9\n") == 0);
    }
    Assets assets = write_asset(PROJECT_DIRECTORY, "", 0);
    CHECK(!*assets_read_text(&assets, "data/asset") && !assets.error[0]);
    free_blocks();
}
