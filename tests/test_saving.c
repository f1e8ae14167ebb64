// Nothing that a player made is lost: to closing, to being killed, or to what they do next.
#include "pong/replay_files.h"
#include "storage_tests.h"

#include <sys/stat.h>

#define LAST DATA_FOLDER "/last.replay"
#define COMPUTERS WITH_DATA "--play pong --p1 easy --p2 hard "

static char saved_state[512];

static void save_state(void) {
    snprintf(saved_state, sizeof saved_state, "%s", strstr(state(), " "));
}

static bool replay_ends_at(const char *path, const char *expected_score) {
    Match match = read_final_match(path);
    char score[32];
    snprintf(score, sizeof score, "score=%d-%d ", match.scores[LEFT], match.scores[RIGHT]);
    return strstr(score, expected_score);
}

TEST(a_match_that_is_closed_goes_on_exactly_as_it_would_have) {
    empty_data_folder();
    start(COMPUTERS "--seed 5");
    play("wait 21 10");
    CHECK(!get_local_match()->serving);
    close_game();
    play_until("screen=over");
    save_state();

    empty_data_folder();
    start(COMPUTERS "--seed 5");
    play("wait 21 10");
    close_game();
    start(WITH_DATA "--seed 6 --continue");
    CHECK(state_has("screen=play") && get_pong_game()->local.resume_ticks > 0);
    play_until("screen=over");
    CHECK(state_has(saved_state) && count_files("match-") == 1 && count_files("unfinished") == 0);
    start(WITH_DATA "--continue");
    CHECK(state_has("screen=title") && state_has("no unfinished game"));
}

TEST(a_killed_game_keeps_its_last_point_or_move_and_the_later_one_is_continued) {
    empty_data_folder();
    start(COMPUTERS);
    play_until("score=0-2");
    start(WITH_DATA "--play four --p1 human --p2 human");
    play("tap 4; tap 5; tap 1; tap u");
    start(WITH_DATA "--continue");
    CHECK(state_has("moves=45 ") && get_four_game()->local.seats.players[1] == PLAYER_HUMAN);
    play("tap y");
    app_return_to_title(get_test_app());
    pong_offer_match(get_test_app(), NO_CHALLENGE);
    CHECK(state_has("screen=abandon score=0-2"));
    choose("Continue this match");
    play("wait 0.1");
    close_game();
    start(WITH_DATA "--continue");
    CHECK(state_has("screen=play score=0-2") && get_four_game()->local.board.move_count == 3);
}

TEST(a_finished_game_of_four_in_a_row_is_not_offered_again) {
    empty_data_folder();
    start(WITH_DATA "--moves 11223 --p2 human");
    play("tap 3");
    CHECK(count_files(".four") == 1);
    play("tap 4");
    CHECK(count_files(".four") == 0);
}

TEST(resume_game_keeps_the_players_of_a_saved_game) {
    empty_data_folder();
    start(WITH_DATA "--moves 4 --p1 human --p2 human");
    play("wait 0.1");
    close_game();
    start(WITH_DATA);
    CHECK(get_four_game()->players[1] != PLAYER_HUMAN);
    choose("Four in a Row");
    choose("Resume game");
    play("wait 3");
    CHECK(state_has("moves=4 ") && get_four_game()->local.seats.players[1] == PLAYER_HUMAN);
}

TEST(playing_again_and_restarting_keep_the_match_before) {
    empty_data_folder();
    start(COMPUTERS);
    play_until("screen=over");
    play("wait 3; tap enter; wait 0.1");
    close_game();
    CHECK(replay_ends_at(LAST, "-11 "));

    start(COMPUTERS);
    play_until("score=0-1");
    play("tap escape");
    choose("Restart");
    choose("Start a new match");
    play("wait 0.1");
    CHECK(count_files("unfinished") == 0 && count_files("match-") == 2);
    CHECK(replay_ends_at(LAST, "score=0-1 ") &&
          replay_ends_at(DATA_FOLDER "/match-1.replay", "-11 "));
}

TEST(the_latest_twenty_matches_are_kept_and_no_file_of_the_players_is_touched) {
    empty_data_folder();
    put_file(DATA_FOLDER "/settings.ini", "points = 1", 10);
    put_file(DATA_FOLDER "/match-1 - Copy.replay", "mine", 4);
    start(WITH_DATA "--play pong");
    for (int match = 0; match < 23; match++) {
        play("down w; wait 30 10; up w");
        choose("Play again");
    }
    CHECK(count_files("match-") == 21 && count_files("Copy") == 1);
    CHECK(count_files("match-4.") == 0 && count_files("match-5.") == 1 &&
          count_files("match-24.") == 1);
    CHECK(strcmp(file_text(DATA_FOLDER "/settings.ini"), "points = 1") == 0);
}

TEST(a_save_that_fails_is_done_at_the_next_chance) {
    empty_data_folder();
    put_file(LAST, "old", 3);
    chmod(LAST, 0444);
    start(COMPUTERS);
    play_until("last.replay was not saved");
    play_until("screen=over");
    choose("Play again");
    chmod(LAST, 0644);
    close_game();
    CHECK(replay_ends_at(LAST, "-11 "));
}

static FileResult deny_write(const char *, const void *, size_t) {
    return FILE_DENIED;
}

TEST(a_match_that_waits_to_be_saved_is_not_mixed_up_with_one_from_the_network) {
    empty_data_folder();
    start(COMPUTERS);
    play_until("score=0-1");
    static Session other;
    other = get_pong_game()->local;
    game.platform.write_file = deny_write;
    play_until("score=0-3");
    replay_files_save(get_test_app(), series_create_id(&game.platform), &other.replay,
                      &other.pong.match);
    files_init(&game.platform);
    CHECK(storage_flush(&game.platform, &(Notice){}));
    start(WITH_DATA "--continue");
    CHECK(state_has("score=0-3") && replay_ends_at(LAST, "score=0-1 "));
    CHECK(replay_ends_at(DATA_FOLDER "/match-1.replay", "score=0-3 ") &&
          count_files("match-") == 2);
}

static void commit_longest_rally(int length) {
    records_commit(get_test_app(), &(Records){.longest_rally = length});
}

TEST(two_copies_do_not_undo_each_other) {
    empty_data_folder();
    start(WITH_DATA "--play four --p1 human --p2 human");
    play("tap 4");
    Headless other = open_other_copy();
    commit_longest_rally(6);
    play("tap 1");
    swap_copies(&other);
    commit_longest_rally(2);
    toggle_effects();
    close_game();
    swap_copies(&other);
    headless_close(&other);
    play("tap f11");
    close_game();
    start(WITH_DATA "--continue");
    CHECK(get_app_state()->records.longest_rally == 6 && state_has("moves=41 "));
    CHECK(!get_app_state()->settings.effects && game.platform.fullscreen);
}

static void ignore_worker(Platform *) {
}

TEST(a_save_neither_waits_for_the_search_nor_cancels_it) {
    empty_data_folder();
    start(WITH_DATA "--play four --p1 human --p2 hard");
    game.platform.wake_worker = ignore_worker;
    const Job *job = &get_test_app()->kit->job;
    play("tap 4; wait 1");
    CHECK(job->is_running && !job->is_cancelled && count_files(".four") == 1);
    game_think(&game.platform);
    play("wait 2");
    CHECK(get_four_game()->local.board.move_count == 2);
}

TEST(damaged_files_are_named_and_set_aside_and_an_earlier_game_is_offered) {
    empty_data_folder();
    start(WITH_DATA "--play four --p1 human --p2 human");
    play("tap 4");
    put_file(DATA_FOLDER "/unfinished-7.four", "HANDSAVE", 8);
    put_file(DATA_FOLDER "/records.save", "?", 1);
    start(WITH_DATA "--continue");
    CHECK(state_has("moves=4 ") && state_has("unfinished-7.four: the file is cut off") &&
          state_has("records.save: not a saved file"));
    CHECK(strcmp(file_text(DATA_FOLDER "/unfinished-7.four.1.bak"), "HANDSAVE") == 0);
}

TEST(what_the_game_remembers_leaves_settings_ini_alone_and_an_edit_there_still_counts) {
    const char text[] = "longest_rally = 40\nwindow_width = 800\nwindow_height = 600\n";
    empty_data_folder();
    put_file(DATA_FOLDER "/settings.ini", text, sizeof text - 1);
    start(WITH_DATA);
    CHECK(get_app_state()->records.longest_rally == 40 && game.platform.placement.width == 800);
    game.platform.width = 0; // As without --size.
    game.platform.placement.width = 900;
    close_game();
    start(WITH_DATA);
    CHECK(game.platform.placement.width == 900 &&
          strcmp(file_text(DATA_FOLDER "/settings.ini"), text) == 0);
    put_file(DATA_FOLDER "/settings.ini", "window_width = 700", 18);
    start(WITH_DATA);
    CHECK(game.platform.placement.width == 700 && get_app_state()->records.longest_rally == 40);
}

TEST(a_new_match_from_the_same_seed_gets_a_replay_of_its_own) {
    empty_data_folder();
    start(COMPUTERS);
    play_until("score=0-2");
    start(WITH_DATA "--p1 easy --p2 hard");
    pong_offer_match(get_test_app(), NO_CHALLENGE);
    choose("Start a new match");
    play_until("score=0-1");
    CHECK(count_files("match-") == 2 && replay_ends_at(DATA_FOLDER "/match-1.replay", "=0-2 "));
}

TEST(a_copy_neither_offers_nor_deletes_a_game_that_another_has_open) {
    empty_data_folder();
    start(WITH_DATA "--moves 11223 --p2 human");
    play("tap 3");
    start(WITH_DATA); // It has the game open, behind the title.
    Headless other = open_other_copy();
    swap_copies(&other);
    CHECK(!continue_latest_game(get_test_app()));
    get_four_game()->players[1] = PLAYER_HUMAN;
    FOUR_MODULE.game->play(get_four_game(), get_test_app());
    play("tap 7");
    close_game();
    swap_copies(&other);
    headless_close(&other);
    close_game();
    start(WITH_DATA "--continue");
    CHECK(state_has("moves=7 ") && count_files(".four") == 2);
    play("tap 1; tap 7; tap 1; tap 7; tap 1; tap 7");
    start(WITH_DATA "--continue");
    CHECK(state_has("moves=112233 ") && count_files(".four") == 1);
}

TEST(a_copy_never_writes_over_a_match_that_another_has_finished) {
    empty_data_folder();
    start(COMPUTERS);
    play_until("score=0-1");
    Headless other = open_other_copy();
    play_until("screen=over");
    swap_copies(&other);
    headless_close(&other);
    CHECK(!continue_latest_game(get_test_app()));
    pong_start_match(get_test_app(), NO_CHALLENGE);
    shorten_match(3);
    play_until("screen=over");
    CHECK(count_files("match-") == 2 && replay_ends_at(DATA_FOLDER "/match-1.replay", "-11 "));
}

TEST(a_replay_that_is_made_read_only_does_not_stop_the_match_from_being_saved) {
    empty_data_folder();
    start(COMPUTERS);
    play_until("score=0-1");
    chmod(DATA_FOLDER "/match-1.replay", 0444);
    play_until("score=0-3");
    chmod(DATA_FOLDER "/match-1.replay", 0644);
    start(WITH_DATA "--continue");
    CHECK(state_has("score=0-3"));
}

static FileResult deny_read(const char *, void *, size_t, size_t *) {
    return FILE_DENIED;
}

TEST(records_that_cannot_be_read_for_a_moment_are_not_taken_for_none) {
    empty_data_folder();
    start(WITH_DATA);
    Headless other = open_other_copy();
    commit_longest_rally(6);
    close_game();
    swap_copies(&other);
    headless_close(&other);
    commit_longest_rally(2);
    game.platform.read_file = deny_read;
    CHECK(!game_stop(&game.platform));
    files_init(&game.platform);
    close_game();
    start(WITH_DATA);
    CHECK(get_app_state()->records.longest_rally == 6);
}
