// Crash testing and I/O error testing, as SQLite does them. Each scenario is killed before every
// file operation in turn, and so is the recovery from that kill. Then each operation fails in turn.
// After each, the game is reopened: all that a finished frame had reached must be there, once.
#include "kit/hash.h"
#include "storage_tests.h"

enum { MATCH_POINTS = 2, FINISHED = 1000, MAX_STEPS = 1000, MAX_SNAPSHOTS = 512 };

// Progress is a number that only rises: points or moves, and then FINISHED.
typedef struct {
    const char *flags;
    bool is_continued;   // It begins with an unfinished match on the disk.
    void (*begin)(void); // Optional.
    void (*step)(void);  // Optional: the default waits for a frame.
    int (*get_progress)(void);
    int goal;
    int (*check_reopened)(void); // Returns the progress that was stored.
} Scenario;

static const Scenario *scenario;
static MemoryDisk initial_disk;
static Records expected_records; // After a run without faults.
static int saved_progress;       // At the end of the latest frame.

static void run_scenario(void) {
    CHECK(start_in_memory(scenario->flags));
    saved_progress = scenario->get_progress();
    if (scenario->is_continued && state_has("screen=title")) {
        CHECK(state_has("was not") || state_has("left alone")); // The injected error.
        return;
    }
    if (scenario->begin) {
        scenario->begin();
    }
    for (int i = 0; CHECK(i < MAX_STEPS) && saved_progress < scenario->goal; i++) {
        scenario->step ? scenario->step() : play("wait 0.1 10");
        saved_progress = scenario->get_progress();
    }
}

static uint64_t hash_disk(void) {
    uint64_t hash = 0;
    for (int i = 0; i < MAX_MEMORY_FILES; i++) {
        const MemoryFile *file = &memory_disk.files[i];
        if (file->name[0]) { // A sum, so that the order of the slots does not matter.
            hash += hash_add(hash_bytes(file->name, strlen(file->name)),
                             hash_bytes(file->bytes, file->size));
        }
    }
    return hash;
}

// Each distinct state of the disk, with the most progress that any kill which leaves it must keep.
static struct {
    MemoryDisk disk;
    uint64_t hash;
    int min_progress;
} *snapshots;
static int snapshot_count, operation_count;

static void add_snapshot(void) {
    uint64_t hash = hash_disk();
    int index = 0;
    while (index < snapshot_count && snapshots[index].hash != hash) {
        index++;
    }
    if (index == snapshot_count && CHECK(index + 1 < MAX_SNAPSHOTS)) {
        memory_disk_copy(&snapshots[snapshot_count++].disk, &memory_disk);
        snapshots[index].hash = hash;
    }
    snapshots[index].min_progress = max_int(snapshots[index].min_progress, saved_progress);
}

// A kill leaves the disk as it is at that moment, so a copy of the disk stands for one.
static FileResult simulate_kill(FileOperation operation, const char *) {
    operation_count += operation != OPERATION_UNLOCK;
    add_snapshot();
    return FILE_OK;
}

static int first_failure, last_failure; // Indices of operations.

static FileResult inject_failure(FileOperation operation, const char *) {
    if (operation == OPERATION_UNLOCK) {
        return FILE_OK;
    }
    int index = operation_count++;
    return index >= first_failure && index <= last_failure ? FILE_FAILED : FILE_OK;
}

static void run_with_failures(int first, int last) {
    replace_memory_disk(&initial_disk);
    first_failure = first;
    last_failure = last;
    operation_count = 0;
    memory_disk_hook = inject_failure;
    run_scenario();
    memory_disk_hook = nullptr; // The disk recovers before the player closes the game.
    close_game();
    add_snapshot();
}

// Returns the progress. The recovery's own operations add more snapshots, which are checked later.
static int reopen_snapshot(int index) {
    replace_memory_disk(&snapshots[index].disk);
    saved_progress = snapshots[index].min_progress;
    memory_disk_hook = simulate_kill;
    CHECK(start_in_memory("") && !state_has("notice="));
    memory_disk_hook = nullptr;
    CHECK(memory_disk_count(".new") + memory_disk_count(".result") + memory_disk_count(".bak") ==
          0);
    for (int i = 0; i < MAX_MEMORY_FILES; i++) {
        CHECK(!strstr(memory_disk.files[i].name, ".lock") || memory_disk.files[i].is_locked);
    }
    return scenario->check_reopened();
}

static void test_scenario(const Scenario *tested) {
    scenario = tested;
    snapshots = storage_allocate(MAX_SNAPSHOTS * sizeof *snapshots);
    snapshot_count = operation_count = saved_progress = 0;
    replace_memory_disk(&initial_disk);
    memory_disk_hook = simulate_kill;
    run_scenario();
    close_game();
    add_snapshot();
    expected_records = get_app_state()->records;
    int total = operation_count;
    CHECK(saved_progress == scenario->goal && total > 0);
    for (int index = 0; index < total; index++) {
        run_with_failures(index, index);
        run_with_failures(index, INT32_MAX);
    }

    int *stored_progress = storage_allocate(MAX_SNAPSHOTS * sizeof *stored_progress);
    for (int i = 0; i < snapshot_count; i++) {
        stored_progress[i] = reopen_snapshot(i);
    }
    for (int i = 0; i < snapshot_count; i++) {
        if (!CHECK(stored_progress[i] >= snapshots[i].min_progress)) {
            printf("snapshot %d: progress %d, expected at least %d\n", i, stored_progress[i],
                   snapshots[i].min_progress);
        }
        memory_disk_clear(&snapshots[i].disk);
    }
    free(stored_progress);
    free(snapshots);
    memory_disk_clear(&initial_disk);
}

static int get_match_progress(void) {
    const Match *match = get_local_match();
    return match_is_over(match) && match_count_points(match) > 0 ? FINISHED
                                                                 : match_count_points(match);
}

static int count_ladder_wins_and_results(void) {
    return get_app_state()->records.variants[DEFAULT_VARIANT].highest_rung + count_results();
}

// Either the result is counted, or the match is offered, and finishing it then counts it.
static int check_match(void) {
    bool is_counted = count_ladder_wins_and_results() > 0;
    int progress = is_counted ? FINISHED : get_match_progress();
    bool is_offered = continue_latest_game(get_test_app());
    CHECK(is_counted ? !is_offered : is_offered || progress == 0);
    CHECK(memory_disk_count(".pong") == 2 * is_offered); // The file and its lock.
    if (is_offered) {
        play_until("screen=over");
        CHECK(start_in_memory("") && !continue_latest_game(get_test_app()));
    }
    if (is_counted || is_offered) {
        CHECK(count_ladder_wins_and_results() == 1);
        CHECK(memcmp(get_app_state()->records.variants, expected_records.variants,
                     sizeof expected_records.variants) == 0);
    }
    return progress;
}

static int challenge;
static uint64_t seed;

static void begin_match(void) {
    get_app_state()->random.state = seed;
    pong_start_match(get_test_app(), challenge);
    shorten_match(MATCH_POINTS);
}

static void test_match(int tested_challenge, int loser, bool is_continued) {
    challenge = tested_challenge;
    do { // Nobody steers, so the seed decides who loses.
        seed++;
        replace_memory_disk(nullptr);
        start_in_memory("");
        begin_match();
        play_until("screen=over");
    } while (CHECK(seed < 100) && get_local_match()->loser != loser);
    CHECK(count_ladder_wins_and_results() == 1);
    if (is_continued) {
        replace_memory_disk(nullptr);
        start_in_memory("");
        begin_match();
        while (get_match_progress() == 0) {
            play("wait 0.1 10");
        }
        storage_close(&game.platform);
        memory_disk_copy(&initial_disk, &memory_disk);
    }
    test_scenario(&(Scenario){is_continued ? "--continue" : "", is_continued,
                              is_continued ? nullptr : begin_match,
                              .get_progress = get_match_progress, FINISHED, check_match});
    seed = 0;
}

TEST(a_ladder_win_survives_a_crash_or_an_error_at_any_file_operation) {
    test_match(1, RIGHT, false);
}

TEST(a_continued_ladder_win_survives_a_crash_or_an_error_at_any_file_operation) {
    test_match(1, RIGHT, true);
}

TEST(a_counted_win_survives_a_crash_or_an_error_at_any_file_operation) {
    test_match(NO_CHALLENGE, RIGHT, false);
}

TEST(a_continued_loss_survives_a_crash_or_an_error_at_any_file_operation) {
    test_match(NO_CHALLENGE, LEFT, true);
}

static int get_puzzle_progress(void) {
    return get_app_state()->records.puzzles[0] ? FINISHED : 0;
}

TEST(a_solved_puzzle_survives_a_crash_or_an_error_at_any_file_operation) {
    test_scenario(&(Scenario){"", false, open_first_puzzle, advance_puzzle, get_puzzle_progress,
                              FINISHED, get_puzzle_progress});
}

static void toggle_fullscreen(void) {
    play("tap f11");
}

static int get_settings_progress(void) {
    return game.platform.fullscreen ? FINISHED : 0;
}

static int check_settings(void) {
    const char *text = memory_disk_find("settings.ini")->bytes;
    bool is_changed = strcmp(text, "volume = 3 # Mine\nfullscreen = on\n") == 0;
    CHECK(is_changed || strcmp(text, "volume = 3 # Mine\n") == 0);
    CHECK(game.platform.fullscreen == is_changed && get_app_state()->settings.volume == 3);
    return is_changed ? FINISHED : 0;
}

TEST(a_settings_change_survives_a_crash_or_an_error_at_any_file_operation) {
    replace_memory_disk(nullptr);
    memory_disk_put("settings.ini", "volume = 3 # Mine\n", 18);
    memory_disk_copy(&initial_disk, &memory_disk);
    test_scenario(&(Scenario){"", false, nullptr, toggle_fullscreen, get_settings_progress,
                              FINISHED, check_settings});
}

static void begin_online_pong(void) {
    PongSettings *settings = &get_pong_game()->settings;
    settings->speed = STEP_COUNT - 1; // A fast ball and small paddles make short rallies.
    settings->paddle_size = 0;
    get_app_state()->saved_settings = settings_get_values(get_test_app());
    play("peer --join 127.0.0.1 --bind 127.0.0.1 --size 16x9 --p2 easy");
}

static int get_online_points(void) {
    return match_count_points(&get_pong_game()->online.rollback.confirmed);
}

static int check_online_pong(void) {
    CHECK(memory_disk_count("match-") <= 1 && !continue_latest_game(get_test_app()));
    return min_int(count_replay_points("match-1.replay"), count_replay_points("last.replay"));
}

TEST(a_network_match_survives_a_crash_or_an_error_at_any_file_operation) {
    test_scenario(&(Scenario){"--host --p1 easy --rules 1972", false, begin_online_pong,
                              .get_progress = get_online_points, 2, check_online_pong});
}

static void begin_online_four(void) {
    play("peer --join 127.0.0.1 --bind 127.0.0.1 --size 16x9 --p2 easy");
}

static int get_online_moves(void) {
    return get_four_game()->online.board.move_count;
}

static int check_online_four(void) {
    const Four *four = &get_four_game()->local;
    bool is_offered = continue_latest_game(get_test_app());
    CHECK(memory_disk_count(".four") == 2 * is_offered); // The file and its lock.
    CHECK(four->seats.players[0] == PLAYER_HUMAN && four->seats.players[1] == PLAYER_HUMAN);
    return four->board.move_count;
}

TEST(a_network_game_of_four_survives_a_crash_or_an_error_at_any_file_operation) {
    test_scenario(&(Scenario){"--host --play four --p1 easy", false, begin_online_four,
                              .get_progress = get_online_moves, 3, check_online_four});
}
