// The services in platform.h. In the exe's test suite these run against code/win32/files.c.
#include "check.h"
#include "headless/headless.h"

#include <stdio.h>
#include <time.h>

#define DIRECTORY "build/test-platform"

static Platform create_platform(void) {
    Platform platform = {};
    files_init(&platform);
    return platform;
}

TEST(a_lock_file_has_one_holder_and_is_deleted_on_unlock) {
    Platform platform = create_platform();
    const char *path = DIRECTORY "/locks/a.lock";
    intptr_t lock = 0;
    intptr_t second_lock = 0;
    for (int round = 0; round < 2; round++) {
        CHECK(platform.lock_file(path, &lock) == FILE_OK);
        CHECK(platform.lock_file(path, &second_lock) == FILE_IN_USE);
        platform.unlock_file(path, lock);
        CHECK(platform.delete_file(path) == FILE_MISSING);
    }
}

TEST(a_stale_lock_file_can_be_locked) {
    Platform platform = create_platform();
    intptr_t lock = 0;
    CHECK(platform.write_file(DIRECTORY "/stale.lock", "", 0) == FILE_OK);
    CHECK(platform.lock_file(DIRECTORY "/stale.lock", &lock) == FILE_OK);
    platform.unlock_file(DIRECTORY "/stale.lock", lock);
}

static void copy_file_info(const FileInfo *file, void *copy) {
    *(FileInfo *)copy = *file;
}

static bool has_local_date(const FileInfo *file, time_t time) {
    const struct tm *date = localtime(&time);
    return file->year == 1900 + date->tm_year && file->month == 1 + date->tm_mon &&
           file->day == date->tm_mday;
}

TEST(the_size_and_date_of_a_file_are_reported) {
    Platform platform = create_platform();
    time_t start_time = time(nullptr);
    CHECK(platform.write_file(DIRECTORY "/list/ten", "0123456789", 10) == FILE_OK);
    char bytes[4];
    size_t size = 0;
    CHECK(platform.read_file(DIRECTORY "/list/ten", bytes, sizeof bytes, &size) == FILE_TOO_LARGE);
    CHECK(size == 10);
    FileInfo file = {};
    CHECK(platform.list_files(DIRECTORY "/list", copy_file_info, &file) == FILE_OK);
    CHECK(file.size == 10);
    CHECK(has_local_date(&file, start_time) || has_local_date(&file, time(nullptr)));
    CHECK(platform.read_file(DIRECTORY "/list", bytes, sizeof bytes, &size) == FILE_IS_DIRECTORY);
}

#ifdef _WIN32
TEST(a_file_that_is_open_elsewhere_is_in_use_until_it_is_closed) {
    Platform platform = create_platform();
    const char *path = DIRECTORY "/scanned";
    CHECK(platform.write_file(path, "old", 3) == FILE_OK);
    FILE *scanner = fopen(path, "rb");
    CHECK(platform.write_file(path, "new", 3) == FILE_IN_USE);
    CHECK(platform.move_file(path, DIRECTORY "/moved") == FILE_IN_USE);
    CHECK(platform.delete_file(path) == FILE_IN_USE);
    fclose(scanner);
    CHECK(platform.write_file(path, "new", 3) == FILE_OK);
}
#endif

static void find_test_program(const FileInfo *file, void *is_found) {
    *(bool *)is_found |= strncmp(file->name, "tests", strlen("tests")) == 0;
}

TEST(program_directory_contains_the_executable) {
    Platform platform = create_platform();
    bool is_found = false;
    CHECK(platform.list_files(platform.program_directory, find_test_program, &is_found) == FILE_OK);
    CHECK(is_found);
}

// AddressSanitizer reports a block that is freed with the wrong game.
TEST(closing_a_game_frees_only_its_own_memory) {
    enum { BLOCK_COUNT = 5 };
    static Headless first;
    static Headless second;
    int *blocks[BLOCK_COUNT];
    CHECK(headless_open(&first, 0, nullptr));
    for (int i = 0; i < BLOCK_COUNT; i++) {
        blocks[i] = first.platform.allocate_memory(sizeof(int));
    }
    CHECK(headless_open(&second, 0, nullptr));
    second.platform.allocate_memory(sizeof(int));
    headless_close(&second);
    for (int i = 0; i < BLOCK_COUNT; i++) {
        CHECK(*blocks[i] == 0);
    }
    headless_close(&first);
}
