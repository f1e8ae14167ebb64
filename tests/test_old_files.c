// The files in tests/saved were written by the release that their directory names. They must open
// whole for good.
#include "kit/keys.h"
#include "storage_tests.h"

static void copy_to_data_directory(const FileInfo *entry, void *directory) {
    const char *name = entry->name;
    static char bytes[64 * 1024];
    char path[256];
    size_t size = 0;
    snprintf(path, sizeof path, "%s/%s", (const char *)directory, name);
    CHECK(game.platform.read_file(path, bytes, sizeof bytes, &size) == FILE_OK);
    snprintf(path, sizeof path, DATA_FOLDER "/%s", name);
    put_file(path, bytes, size);
}

static void start_with_files_of(char *directory, const char *flags) {
    empty_data_folder();
    game.platform.list_files(directory, copy_to_data_directory, directory);
    CHECK(start(flags) && !state_has("notice="));
}

TEST(the_settings_of_1_0_0_open_whole) {
    start_with_files_of("tests/saved/1.0.0", WITH_DATA);
    const CommonSettings *common = &get_app_state()->settings;
    const PongSettings *pong = &get_pong_game()->settings;
    const int *four_players = get_four_game()->players;
    CHECK(common->volume == 5 && !common->effects && game.platform.fullscreen);
    CHECK(pong->keys[LEFT].up == KEY_A && pong->keys[LEFT].down == key_from_name(";"));
    CHECK(pong->keys[RIGHT].up == KEY_PAGE_UP && pong->keys[RIGHT].down == KEY_NUM_5);
    CHECK(pong->rule_set == RULES_BOARD && pong->points == 1);
    CHECK(pong->players[LEFT] == PLAYER_EASY && pong->players[RIGHT] == PLAYER_HARD);
    CHECK(four_players[0] == PLAYER_EASY && four_players[1] == PLAYER_PERFECT);
    CHECK(get_app_state()->records.longest_rally == 4);
    WindowPlacement expected = {196, 127, 908, 627, true};
    CHECK(memcmp(&game.platform.placement, &expected, sizeof expected) == 0);
}

TEST(the_last_replay_of_1_0_0_plays_to_its_end) {
    start_with_files_of("tests/saved/1.0.0", WITH_DATA "--replay " DATA_FOLDER "/last.replay");
    play("wait 30 10");
    CHECK(state_has("screen=replay score=0-1 ") &&
          read_final_match(DATA_FOLDER "/last.replay").longest_rally == 4);
}

TEST(the_records_and_settings_of_2_0_0_open_whole) {
    start_with_files_of("tests/saved/2.0.0", WITH_DATA);
    Records records = {.longest_rally = 31, .window = {-1200, 40, 900, 600, true}};
    records.puzzles[0] = records.puzzles[104] = 1;
    records.variants[2].highest_rung = 2;
    records.variants[4].levels[RULES_SPIN][0] = (LevelRecord){5, 2, 17};
    records.variants[8].levels[RULES_1972][2] = (LevelRecord){1, 9, 31};
    records.variants[8].survival_returns = 12;
    CHECK(memcmp(&get_app_state()->records, &records, sizeof records) == 0);
    CHECK(pong_get_variant(&get_pong_game()->settings) == 2); // Slow, with large paddles.
}

TEST(the_unfinished_games_of_2_0_0_are_continued) {
    start_with_files_of("tests/saved/2.0.0", WITH_DATA "--continue");
    CHECK(state_has("moves=4423 ") && get_four_game()->local.seats.players[1] == PLAYER_HARD);
    play("tap y");
    CHECK(state_has("moves=442373 "));

    start_with_files_of("tests/saved/2.0.0", WITH_DATA);
    remove(DATA_FOLDER "/unfinished-11.four");
    start(WITH_DATA "--continue");
    CHECK(state_has("screen=play score=1-1 ball=0.000,0.000 paddles=-1.547,1.754"));
    CHECK(get_pong_game()->local.pong.challenge == 3 && get_pong_game()->local.pong.variant == 2);
    play("wait 0.1");
    CHECK(game_stop(&game.platform) && count_files("match-") == 1);
}

static bool replay_ends_with(const char *name, int left_score, int right_score) {
    char path[128];
    snprintf(path, sizeof path, DATA_FOLDER "/%s", name);
    Match match = read_final_match(path);
    return match.scores[LEFT] == left_score && match.scores[RIGHT] == right_score;
}

// Each start continues the latest game, so the test deletes that file to reach the next.
static bool continues_to(const char *name, const char *expected_state) {
    bool is_continued = start(WITH_DATA "--continue") && state_has(expected_state);
    char path[128];
    snprintf(path, sizeof path, DATA_FOLDER "/%s", name);
    return remove(path) == 0 && is_continued && !state_has("notice=");
}

TEST(the_files_of_2_1_0_open_whole) {
    start_with_files_of("tests/saved/2.1.0", WITH_DATA);
    Records expected = {.longest_rally = 10, .puzzles[0] = 1};
    expected.variants[DEFAULT_VARIANT].highest_rung = 1;
    expected.variants[DEFAULT_VARIANT].levels[RULES_BOARD][2].losses = 1;
    CHECK(memcmp(&get_app_state()->records, &expected, sizeof expected) == 0);
    CHECK(get_app_state()->settings.volume == 5 && !get_app_state()->settings.effects);
    CHECK(replay_ends_with("match-1.replay", 5, 0) && replay_ends_with("match-2.replay", 0, 7));
    CHECK(replay_ends_with("match-3.replay", 0, 2) && replay_ends_with("last.replay", 0, 2));
    CHECK(replay_ends_with("kept-1.replay", 0, 7));
    CHECK(continues_to("unfinished-8.four", "moves=445 "));
    CHECK(get_four_game()->local.history.move_count == 4);

    // Finishing its match adds to its records, and goes on in its replay.
    start(WITH_DATA "--continue");
    CHECK(state_has("score=0-2 ball=-108.625,-20.486 "));
    play_until("screen=over");
    start(WITH_DATA);
    CHECK(count_results() == 2 && count_files("unfinished") == 0 && count_files("match-") == 3);
    CHECK(get_app_state()->records.puzzles[0] == 1);
}

// The process was killed just after it had logged the result of unfinished-4.pong.
TEST(the_files_of_3_0_0_open_whole) {
    start_with_files_of("tests/saved/3.0.0", WITH_DATA);
    Records expected = {.longest_rally = 2, .window = {10, 20, 800, 600}, .puzzles = {1, 2}};
    expected.variants[DEFAULT_VARIANT].levels[RULES_BOARD][2].losses = 1;
    expected.variants[DEFAULT_VARIANT].levels[RULES_SPIN][0] = (LevelRecord){0, 1, 2};
    expected.last_result_number = 6;
    CHECK(memcmp(&get_app_state()->records, &expected, sizeof expected) == 0);
    CHECK(count_files("unfinished") == 3 && !get_app_state()->settings.effects);
    CHECK(replay_ends_with("match-1.replay", 0, 7) && replay_ends_with("kept-1.replay", 0, 7));
    CHECK(replay_ends_with("match-2.replay", 0, 2) && replay_ends_with("match-3.replay", 0, 1));
    CHECK(replay_ends_with("match-4.replay", 6, 11) && replay_ends_with("last.replay", 6, 11));
    CHECK(continues_to("unfinished-3.pong", "score=0-3 ")); // From its SavedScore.
    CHECK(continues_to("unfinished-2.pong", "score=0-2 ball=-108.625,-20.486 "));
    const Replay *replay = &get_pong_game()->local.replay;
    CHECK(replay->version == 2 && replay->players[RIGHT] == PLAYER_EASY);
    CHECK(continues_to("unfinished-1.four", "moves=445 "));
}
