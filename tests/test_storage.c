// The promises of misc/docs/flags-and-files.md that test_crashes.c does not cover: files that are
// in use, read-only, renamed or newer, the limits, network games, and frames without file access.
#include "kit/saves.h"
#include "pong/replay_files.h"
#include "storage_tests.h"

static void play_short_match(void) {
    pong_start_match(get_test_app(), NO_CHALLENGE);
    shorten_match(2);
    play_until("screen=over");
}

static void leave_match_at_first_point(void) {
    pong_start_match(get_test_app(), NO_CHALLENGE);
    shorten_match(2);
    while (match_count_points(get_local_match()) == 0) {
        play("wait 0.1 10");
    }
}

static void start_on_empty_disk(const char *flags) {
    replace_memory_disk(nullptr);
    CHECK(start_in_memory(flags));
}

static const char *target_name; // The file that a hook acts on.

static FileResult deny_change(FileOperation operation, const char *name) {
    bool is_change = operation == OPERATION_CREATE || operation == OPERATION_DELETE;
    return is_change && strcmp(name, target_name) == 0 ? FILE_DENIED : FILE_OK;
}

TEST(results_are_counted_once_while_records_save_is_read_only_and_afterwards) {
    start_on_empty_disk("");
    play_short_match();
    target_name = "records.save";
    memory_disk_hook = deny_change;
    for (int count = 2; count <= 3; count++) {
        play_short_match();
        CHECK(state_has("records.save was not saved: read-only") && !game_stop(&game.platform));
        CHECK(start_in_memory("") && count_results() == count);
        CHECK(!continue_latest_game(get_test_app()));
    }
    leave_match_at_first_point(); // Its file must not take a name that the log will delete.
    memory_disk_hook = nullptr;
    CHECK(start_in_memory("") && count_results() == 3 && memory_disk_count(".result") == 0);
    CHECK(continue_latest_game(get_test_app()));
}

TEST(a_finished_match_whose_file_cannot_be_deleted_is_not_offered_and_hides_no_result) {
    start_on_empty_disk("");
    target_name = "unfinished-1.pong";
    leave_match_at_first_point();
    memory_disk_hook = deny_change;
    play_until("screen=over");
    play_short_match();
    CHECK(start_in_memory("") && count_results() == 2 && state_has("was not deleted: read-only"));
    CHECK(!continue_latest_game(get_test_app()));
    memory_disk_hook = nullptr;
    CHECK(start_in_memory("") && count_results() == 2 && memory_disk_count("unfinished") == 0);
}

static int release_time; // In slept_milliseconds.

static FileResult simulate_scanner(FileOperation operation, const char *name) {
    bool is_held = slept_milliseconds < release_time && strcmp(name, target_name) == 0;
    return is_held && operation != OPERATION_LIST ? FILE_IN_USE : FILE_OK;
}

static void hold_file(const char *name, int milliseconds) {
    target_name = name;
    release_time = slept_milliseconds + milliseconds;
    memory_disk_hook = simulate_scanner;
}

TEST(a_file_that_a_scanner_holds_for_300_ms_at_start_or_exit_is_waited_for) {
    const char *const names[] = {"settings.ini",   "records.save", "unfinished-1.pong",
                                 "match-2.replay", "last.replay",  ".directory.lock"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        start_on_empty_disk("");
        toggle_effects();
        play_short_match();
        leave_match_at_first_point();
        hold_file(names[i], 300);
        CHECK(start_in_memory("--continue") && state_has("screen=play") && !state_has("notice="));
        CHECK(count_results() == 1 && !get_app_state()->settings.effects);

        play("wait 0.01");
        get_app_state()->settings.volume = 2;
        records_commit(get_test_app(), &(Records){.longest_rally = 99});
        hold_file(names[i], 300);
        close_game();
        CHECK(slept_milliseconds >= release_time);
        CHECK(start_in_memory("") && get_app_state()->settings.volume == 2);
        CHECK(get_app_state()->records.longest_rally == 99 && memory_disk_count("match-") == 3);
    }
}

TEST(a_file_that_stays_in_use_is_named_after_two_seconds_and_nothing_is_lost) {
    const char *const names[] = {"records.save", "unfinished-1.pong", ".directory.lock"};
    for (int i = 0; i < 3; i++) {
        start_on_empty_disk("");
        play_short_match();
        leave_match_at_first_point();
        storage_close(&game.platform);
        int start_time = slept_milliseconds;
        hold_file(names[i], 60000);
        CHECK(start_in_memory("") && state_has("another program is using it"));
        CHECK(slept_milliseconds - start_time == 2000);
        memory_disk_hook = nullptr;
        CHECK(start_in_memory("--continue") && state_has("screen=play") && count_results() == 1);
    }
}

// A thread that runs only when a test calls run_io_thread, or when the frame thread sleeps.
static void (*io_function)(void *data);
static void *io_data;
static bool is_on_io_thread;
static int frame_thread_waits;

static void defer_thread(void (*function)(void *data), void *data) {
    io_function = function;
    io_data = data;
}

static void run_io_thread(void) {
    typeof(io_function) function = io_function;
    io_function = nullptr;
    is_on_io_thread = true;
    if (function) {
        function(io_data);
    }
    is_on_io_thread = false;
}

static void count_sleep(int) {
    frame_thread_waits++;
    run_io_thread();
}

static FileResult count_frame_thread_operation(FileOperation, const char *) {
    frame_thread_waits += !is_on_io_thread;
    return FILE_OK;
}

static void use_deferred_thread(void) {
    frame_thread_waits = 0;
    game.platform.start_thread = defer_thread;
    game.platform.sleep = count_sleep;
    memory_disk_hook = count_frame_thread_operation;
}

static void drain_queue(void) {
    for (int i = 0; i < 3; i++) {
        play("wait 0.01");
        run_io_thread();
    }
}

TEST(a_frame_never_waits_for_the_disk) {
    start_on_empty_disk("");
    use_deferred_thread();
    toggle_effects();
    play_short_match();
    play_short_match();
    play("wait 3 10");
    CHECK(memory_disk_count("") == 0 && !game.platform.is_idle); // The disk has not answered yet.
    drain_queue();
    CHECK(memory_disk_count(".replay") == 3 && memory_disk_find("records.save") &&
          memory_disk_find("settings.ini"));

    open_replay_list();
    drain_queue();
    const Widget *row = find_widget_containing("Jan"); // The date of every file in memory.
    char label[sizeof row->text];
    snprintf(label, sizeof label, "%s", row ? row->text : "no row");
    choose(label);
    drain_queue();
    CHECK(state_has("screen=replay "));
    play("tap k");
    drain_queue();
    CHECK(count_replay_points("kept-1.replay") >= 2);
    frame_thread_waits--; // That check's own read.

    app_return_to_title(get_test_app());
    open_first_puzzle();
    for (int i = 0; i < 100 && !get_app_state()->records.puzzles[0]; i++) {
        advance_puzzle();
    }
    FOUR_MODULE.game->play(get_four_game(), get_test_app());
    play("tap 4");
    int score = 7; // As Catch saves its best score.
    CHECK(save_write(&game.platform, &(Notice){}, (Save){"best.save", 1, &score, sizeof score}));
    drain_queue();
    CHECK(memory_disk_find("best.save") && memory_disk_count(".four") > 0);
    CHECK(frame_thread_waits == 0);
    CHECK(start_in_memory("") && count_results() == 2 && get_app_state()->records.puzzles[0]);
}

TEST(closing_waits_for_what_the_io_thread_has_not_written) {
    start_on_empty_disk("");
    use_deferred_thread();
    play_short_match();
    leave_match_at_first_point();
    CHECK(memory_disk_count("") == 0);
    close_game();
    CHECK(start_in_memory("--continue") && state_has("screen=play") && count_results() == 1);
    CHECK(count_replay_points("last.replay") == 1 && count_replay_points("match-1.replay") >= 2);
}

static void copy_file(const char *from, const char *to) {
    const MemoryFile *file = memory_disk_find(from);
    CHECK(file != nullptr);
    if (file) {
        memory_disk_put(to, file->bytes, file->size);
    }
}

TEST(twenty_one_unfinished_games_are_all_kept_and_offered_latest_first) {
    replace_memory_disk(nullptr);
    char text[64];
    for (int i = 0; i < 21; i++) {
        snprintf(text, sizeof text, "--p2 human --moves %d%d", 2 + i / 7, 1 + i % 7);
        start_in_memory(text);
        close_game();
        start_in_memory("--play pong");
        leave_match_at_first_point();
    }
    storage_close(&game.platform);
    CHECK(memory_disk_count(".four") == 21 && memory_disk_count(".pong") == 21);
    for (int i = 20; i >= 0; i--) {
        start_in_memory("--continue");
        play_until("screen=over");
        start_in_memory("--continue");
        snprintf(text, sizeof text, "moves=%d%d ", 2 + i / 7, 1 + i % 7);
        CHECK(state_has(text));
        int column = 1 + i % 7 == 5 || 1 + i % 7 == 6 ? 1 : 5; // Two columns that are still empty.
        snprintf(text, sizeof text, "tap %d; tap %d", column, column == 1 ? 7 : 6);
        for (int move = 0; move < 4; move++) {
            play(text);
        }
    }
    CHECK(start_in_memory("") && count_results() == 21 && memory_disk_count("unfinished") == 0);
}

TEST(files_from_a_newer_version_are_still_there_after_twenty_one_matches) {
    start_on_empty_disk("");
    play_short_match();
    ((Replay *)memory_disk_find("match-1.replay")->bytes)->version++;
    static const char CONTENTS[] = "the future";
    const char *const names[] = {"unfinished-1.pong", "unfinished-2.four", "match-1.replay"};
    for (int i = 0; i < 2; i++) {
        save_write(&game.platform, &(Notice){},
                   (Save){names[i], 99, (void *)CONTENTS, sizeof CONTENTS});
    }
    close_game();
    static MemoryDisk before;
    memory_disk_copy(&before, &memory_disk);
    CHECK(start_in_memory("") &&
          state_has("unfinished-1.pong is left alone: it was made by a newer"));
    for (int i = 0; i < RECENT_REPLAY_COUNT + 1; i++) {
        play_short_match();
    }
    int unchanged_count = 0;
    for (const MemoryFile *old = before.files; old < before.files + MAX_MEMORY_FILES; old++) {
        for (int i = 0; i < 3; i++) {
            const MemoryFile *file = memory_disk_find(names[i]);
            unchanged_count += strcmp(old->name, names[i]) == 0 && file &&
                               file->size == old->size &&
                               memcmp(file->bytes, old->bytes, old->size) == 0;
        }
    }
    CHECK(unchanged_count == 3 && memory_disk_count("match-") == RECENT_REPLAY_COUNT + 1);
    memory_disk_clear(&before);
}

TEST(a_renamed_replay_is_listed_and_never_replaced_or_deleted) {
    const char *const names[] = {"kept-1 best rally.replay", "match-1 (2).replay", "Kept-2.replay",
                                 "FINAL.REPLAY"};
    start_on_empty_disk("");
    play_short_match();
    for (int i = 0; i < 4; i++) {
        copy_file("last.replay", names[i]);
    }
    for (int i = 0; i < RECENT_REPLAY_COUNT + 1; i++) {
        play_short_match();
    }
    replay_files_keep(get_test_app(), &get_pong_game()->local.replay);
    app_return_to_title(get_test_app());
    open_replay_list();
    choose("Showing");
    play("wait 0.1");
    CHECK(find_widget_containing("kept-1 best rally") && find_widget_containing("match-1 (2)"));
    CHECK(find_widget_containing("Kept-2") && find_widget_containing("FINAL"));
    CHECK(memory_disk_find("kept-3.replay")); // On Windows, kept-2 would have replaced Kept-2.
}

TEST(games_that_follow_a_very_high_file_number_are_found_and_replace_nothing) {
    const char *const numbers[] = {"999999999", "2147483647", "499999999999999998",
                                   "999999999999999999", "99999999999999999999999"};
    for (int i = 0; i < 5; i++) {
        char name[64];
        start_on_empty_disk("--moves 1 --p2 human");
        close_game();
        snprintf(name, sizeof name, "unfinished-%s.four", numbers[i]);
        CHECK(game.platform.move_file("unfinished-1.four", name) == FILE_OK);
        memory_disk_put("match-999999999.replay", "", 0);
        for (int move = 2; move <= 4; move++) {
            snprintf(name, sizeof name, "--moves %d --p2 human", move);
            start_in_memory(name);
            close_game();
        }
        start_in_memory("");
        play_short_match();
        leave_match_at_first_point();
        storage_close(&game.platform);
        CHECK(memory_disk_count(".four") == 4 &&
              count_replay_points("match-1000000001.replay") == 1);
        CHECK(start_in_memory("") && count_results() == 1 && !state_has("notice="));
        // The series does not follow the highest possible number, so that game stays the first.
        CHECK(get_four_game()->local.board.moves[0] == (i == 3 ? 0 : 3));
        CHECK(match_count_points(get_local_match()) == 1);
    }
}

TEST(a_match_that_has_passed_the_replay_limit_is_continued_at_its_score) {
    start_on_empty_disk("--play pong --rules serve --p2 human");
    Session *session = &get_pong_game()->local;
    Match *match = &session->pong.match;
    // Four hours in which the left paddle moves and nobody serves.
    for (int tick = 0; tick < MAX_REPLAY_TICKS; tick++) {
        Command commands[SIDE_COUNT] = {{tick / 200 % 2 ? FULL_PUSH : -FULL_PUSH}};
        match_tick(match, commands);
        replay_record(&session->replay, match, commands, true);
    }
    play("down w; down up; wait 0.1 10");
    CHECK(state_has("The replay is full"));
    for (int i = 0; CHECK(i < 100) && match_count_points(match) == 0; i++) {
        play("tap space; wait 1 10");
    }
    Match expected = *match;
    close_game();
    CHECK(start_in_memory("--continue") && state_has("screen=play") && !state_has("notice="));
    CHECK(memcmp(get_local_match()->scores, expected.scores, sizeof expected.scores) == 0);
    CHECK(get_local_match()->loser == expected.loser && memory_disk_count("match-") == 2);
}

TEST(a_killed_network_match_leaves_its_replay_to_the_last_point) {
    start_on_empty_disk("--host --p1 hard");
    play("peer --join 127.0.0.1 --bind 127.0.0.1 --size 16x9 --p2 easy; wait 60 10");
    Match confirmed = get_pong_game()->online.rollback.confirmed;
    int point_count = match_count_points(&confirmed);
    CHECK(point_count > 0 && !match_is_over(&confirmed) && start_in_memory(""));
    CHECK(count_replay_points("match-1.replay") == point_count &&
          count_replay_points("last.replay") == point_count);
}

TEST(a_network_game_of_four_that_loses_its_connection_is_continued_by_two_local_players) {
    start_on_empty_disk("--host --play four --p1 easy");
    play("peer --join 127.0.0.1 --bind 127.0.0.1 --size 16x9 --p2 easy");
    const Board *board = &get_four_game()->online.board;
    for (int i = 0; CHECK(i < 1000) && board->move_count < 4; i++) {
        play("wait 0.1 10");
    }
    play("line 0 0 100; wait 16 10");
    Board expected = *board;
    CHECK(expected.result == RESULT_NONE && start_in_memory("--continue"));
    const Four *four = &get_four_game()->local;
    CHECK(state_has("screen=play moves=") && four->board.move_count == expected.move_count &&
          memcmp(four->board.moves, expected.moves, (size_t)expected.move_count) == 0);
    CHECK(four->seats.players[0] == PLAYER_HUMAN && four->seats.players[1] == PLAYER_HUMAN);
}
