// kit/saves.h, which every game's saved structs go through.
#include "kit/saves.h"
#include "play.h"

#include <string.h>

#define SCORES DATA_FOLDER "/scores.save"

static int32_t scores[3];
static Notice notice;

static Save scores_save(uint32_t version, int count) {
    notice = (Notice){0};
    return (Save){"scores.save", version, scores, (size_t)count * sizeof *scores};
}

static bool write_and_flush(Save save) {
    bool is_saved = save_write(&game.platform, &notice, save);
    return storage_flush(&game.platform, &notice) && is_saved;
}

static size_t write_two_scores(uint32_t version, char bytes[64]) {
    empty_data_folder();
    start(WITH_DATA);
    memcpy(scores, (int32_t[]){7, 8, 0}, sizeof scores);
    size_t size = 0;
    CHECK(write_and_flush(scores_save(version, 2)));
    CHECK(game.platform.read_file(SCORES, bytes, 64, &size) == FILE_OK);
    memcpy(scores, (int32_t[]){1, 2, 3}, sizeof scores);
    return size;
}

TEST(an_older_save_opens_and_leaves_new_members_as_they_are) {
    write_two_scores(1, (char[64]){0});
    CHECK(save_read(&game.platform, &notice, scores_save(2, 3)) == 8 && !notice.text[0]);
    CHECK(scores[0] == 7 && scores[1] == 8 && scores[2] == 3);
}

TEST(a_newer_save_is_neither_read_nor_replaced) {
    char bytes[64];
    size_t size = write_two_scores(2, bytes);
    CHECK(save_read(&game.platform, &notice, scores_save(1, 2)) == 0 &&
          strstr(notice.text, "newer"));
    CHECK(!write_and_flush(scores_save(1, 2)) && strstr(notice.text, "newer") && scores[0] == 1);
    CHECK(memcmp(file_text(SCORES), bytes, size) == 0);
}

TEST(a_save_with_any_byte_changed_or_cut_off_is_set_aside_whole) {
    char bytes[64];
    size_t size = write_two_scores(1, bytes);
    for (size_t i = 0; i < 2 * size; i++) {
        bool cut = i >= size;
        size_t index = cut ? i - size : i;
        size_t length = cut ? index : size;
        bytes[index] ^= 4;
        put_file(SCORES, bytes, length);
        if (i % 2 == 0) {
            CHECK(save_read(&game.platform, &notice, scores_save(1, 2)) == 0 && scores[0] == 1);
        } else {
            CHECK(save_write(&game.platform, &notice, scores_save(1, 2)));
            storage_update(&game.platform, &notice);
        }
        CHECK(strstr(notice.text, "set aside as scores.save.1.bak"));
        CHECK(!cut || strstr(notice.text, length == 0 ? "empty" : "cut off"));
        CHECK(memcmp(file_text(SCORES ".1.bak"), bytes, length) == 0);
        bytes[index] ^= 4;
        remove(SCORES ".1.bak");
    }
}

TEST(a_read_gives_the_save_that_is_still_queued) {
    write_two_scores(1, (char[64]){});
    CHECK(save_write(&game.platform, &notice, scores_save(1, 3)));
    scores[2] = 0;
    CHECK(save_read(&game.platform, &notice, scores_save(1, 3)) == 12 && scores[2] == 3);
}

TEST(a_game_without_the_runtime_saves_at_once) {
    write_two_scores(1, (char[64]){});
    Platform platform = game.platform;
    platform.storage = nullptr;
    CHECK(save_write(&platform, &notice, scores_save(2, 3)));
    CHECK(!save_write(&platform, &notice, scores_save(1, 2)) && strstr(notice.text, "newer"));
    CHECK(save_read(&platform, &notice, scores_save(2, 3)) == 12 && count_files(".lock") == 0);
}

TEST(the_largest_save_is_read_whole_and_a_larger_one_is_refused) {
    enum { HEADER_SIZE = 24 };
    static char data[MAX_SAVE_SIZE - HEADER_SIZE + 1];
    write_two_scores(1, (char[64]){});
    Save save = {"scores.save", 1, data, sizeof data};
    CHECK(!save_write(&game.platform, &notice, save) && strstr(notice.text, "over 4 MB"));
    data[--save.size - 1] = 7;
    CHECK(write_and_flush(save));
    data[save.size - 1] = 0;
    CHECK(save_read(&game.platform, &notice, save) == save.size && data[save.size - 1] == 7);
}
