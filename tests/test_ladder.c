// The ladder, survival and the records, as a player meets them.
#include "kit/saves.h"
#include "pong/rivals.h"
#include "pong/saved_match.h"
#include "storage_tests.h"

#include <stdio.h>
#include <string.h>

static VariantRecords *get_variant_records(int variant) {
    return &get_app_state()->records.variants[variant];
}

static Session *get_session(void) {
    return &get_pong_game()->local;
}

static void open_more(const char *row) {
    choose("Ladder & more");
    choose(row);
}

// Gives a side the last point. The match no longer fits its replay.
static void end_match(int winner) {
    Match *match = &get_session()->pong.match;
    match->scores[winner] = match->rules.points - 1;
    match->serving = false;
    match->ball = body_at(-get_side_sign(winner) * match->rules.court_half.x * 1.1f, 0);
    match->ball.velocity.x = -get_side_sign(winner);
    play("wait 1 10");
    CHECK(state_has("screen=over") || state_has("screen=ending"));
}

TEST(only_beating_an_opponent_opens_the_next_and_it_stays_open) {
    empty_data_folder();
    start(WITH_DATA);
    open_more("Ladder");
    play("tap down; tap right; tap up");
    CHECK(widget("The Puppy"));
    choose("Play");
    end_match(RIGHT);
    CHECK(widget("YOU LOSE") && !widget("Next rival") && get_session()->confetti_ticks == 0);
    choose("Play again");
    CHECK(get_session()->pong.challenge == 1 &&
          get_variant_records(DEFAULT_VARIANT)->highest_rung == 0);
    end_match(LEFT);
    CHECK(widget("YOU WIN!") && get_session()->confetti_ticks > 0);
    play("wait 5 10");
    CHECK(game.platform.is_idle);
    choose("Next rival");
    CHECK(widget("The Dormouse") && game_stop(&game.platform));

    start(WITH_DATA "--size 640x360");
    open_more("Ladder");
    CHECK(widget("The Dormouse"));
    play("wait 1 10; mouse 215 190; press; release"); // The third step, which is not open.
    CHECK(widget("The Dormouse"));
    play("mouse 155 190; press; release");
    CHECK(widget("The Puppy"));
}

TEST(the_top_of_the_ladder_has_no_next_and_every_opponent_has_a_picture) {
    start("");
    get_variant_records(0)->highest_rung =
        RUNG_COUNT - 1; // At another speed, which opens it all the same.
    open_more("Ladder");
    choose("Play");
    end_match(LEFT);
    CHECK(widget("CHAMPION!"));
    choose("Continue");
    CHECK(widget("YOU WIN!") && !widget("Next rival"));
    CHECK(get_variant_records(DEFAULT_VARIANT)->highest_rung == RUNG_COUNT);
    static SpriteAtlas atlas;
    char error[200];
    const char *text = file_text("data/atlas.txt");
    CHECK(atlas_load(&atlas, error, sizeof error) &&
          atlas_add(&atlas, "data/atlas.txt", text, strlen(text), error, sizeof error));
    for (int rung = 1; rung <= RUNG_COUNT; rung++) {
        const char *name = RIVALS[rung].name;
        CHECK(strcmp(atlas_find(&atlas, name)->name, name) == 0);
    }
}

TEST(an_unfinished_challenge_goes_on_as_itself_at_its_own_speed) {
    const int challenges[] = {2, 6, SURVIVAL};
    for (int i = 0; i < 3; i++) {
        empty_data_folder();
        start(WITH_DATA);
        get_pong_game()->settings.speed = 0;
        pong_start_match(get_test_app(), challenges[i]);
        play("tap space; wait 2.5 10");
        get_pong_game()->settings.speed = 2;
        CHECK(game_stop(&game.platform));
        Pong before = get_session()->pong;
        start(WITH_DATA "--continue --seed 9");
        const Pong *pong = &get_session()->pong;
        CHECK(pong->challenge == challenges[i] && pong->variant == DEFAULT_STEP);
        CHECK(pong->opponents[RIGHT].config.habit == before.opponents[RIGHT].config.habit &&
              pong->opponents[RIGHT].random.state == before.opponents[RIGHT].random.state);
        CHECK(pong->match.rules.serve_speed == 0.75f * RULES[pong->rule_set].serve_speed);
        play("tap escape");
        choose("Restart");
        choose("Start a new match");
        CHECK(pong->challenge == challenges[i] && !match_is_under_way(&pong->match));
    }
}

TEST(a_saved_match_opens_whole_after_its_rival_has_changed_its_tuning_and_court) {
    for (int rung = 1; rung <= RUNG_COUNT; rung++) {
        empty_data_folder();
        start(WITH_DATA);
        pong_start_match(get_test_app(), rung);
        Pong previous_release;
        pong_start_challenge(&previous_release, rung, RULES_BOARD,
                             opponent_get_config(PLAYER_HARD, RULES_BOARD), &(Random){1});
        pong_set_rules(&previous_release, DEFAULT_VARIANT, 5);
        session_start(get_session(), get_test_app(), &previous_release);
        play("wait 5 10");
        close_game();
        Match expected = *get_local_match();
        start(WITH_DATA "--continue");
        const Pong *pong = &get_session()->pong;
        CHECK(pong->challenge == rung && pong->rule_set == RULES_BOARD);
        CHECK(memcmp((char *)&pong->match.rules, (char *)&expected.rules, sizeof(Rules)) == 0);
        CHECK(expected.rally > 0 && pong->match.rally == expected.rally &&
              pong->match.ball.position.x == expected.ball.position.x);
    }
}

TEST(a_saved_match_with_an_unknown_challenge_or_variant_is_refused) {
    for (int error_index = 0; error_index < 3; error_index++) {
        empty_data_folder();
        start(WITH_DATA "--play pong");
        play("wait 2 10");
        CHECK(game_stop(&game.platform));
        start(WITH_DATA "--play pong"); // Does not open the saved match.

        static struct {
            SavedMatchHeader header;
            Replay replay;
        } saved;
        Save save = {"unfinished-1.pong", 2, &saved, sizeof saved};
        save.size = save_read(&game.platform, &(Notice){}, save);
        saved.header.challenge = error_index == 1 ? SURVIVAL + 1 : NO_CHALLENGE;
        saved.header.variant = error_index == 2 ? VARIANT_COUNT : 0;
        CHECK(save.size > 0 && save_write(&game.platform, &(Notice){}, save));
        CHECK(game_stop(&game.platform));
        start(WITH_DATA "--continue");
        CHECK(state_has("screen=play") == (error_index == 0));
        // An unknown challenge may belong to another build, so that file is left alone.
        CHECK(count_files(".bak") == (error_index == 2) && count_files("unfinished-1.pong") == 1);
    }
}

TEST(survival_asks_before_it_ends_another_match_and_celebrates_only_a_record) {
    start("--play pong");
    play("wait 2 10; tap escape");
    choose("Main menu");
    open_more("Survival");
    choose("Start a new match");
    const int rallies[] = {6, 6, 8};
    for (int i = 0; i < 3; i++) {
        CHECK(get_session()->pong.challenge == SURVIVAL);
        get_session()->pong.match.longest_rally = rallies[i];
        end_match(RIGHT);
        CHECK(widget(i == 1 ? "GAME OVER" : "NEW RECORD!") &&
              (get_session()->confetti_ticks > 0) == (i != 1));
        CHECK(get_variant_records(DEFAULT_VARIANT)->survival_returns == rallies[i] / 2);
        choose("Play again");
    }
}

TEST(a_result_counts_once_for_its_rules_level_speed_and_size) {
    start("--rules board --p1 hard --p2 human");
    choose("Options");
    focus_on("Game speed");
    play("tap right; tap down; tap left; tap escape");
    pong_start_match(get_test_app(), NO_CHALLENGE);
    const Rules *rules = &get_session()->replay.rules;
    CHECK(rules->serve_speed == 7.5f && rules->paddle_half.y == 1.125f);
    get_session()->pong.match.longest_rally = 9;
    end_match(RIGHT);
    CHECK(widget("YOU WIN!") && widget("New record rally!"));
    choose("Play again");
    end_match(LEFT);
    Records expected = {.longest_rally = 9};
    expected.variants[2 * STEP_COUNT].levels[RULES_BOARD][2] = (LevelRecord){1, 1, 9};
    CHECK(memcmp(&expected, &get_app_state()->records, sizeof expected) == 0);
    choose("Main menu");
    open_more("Records");
    CHECK(widget("1-1") && widget("rally 9"));
    play("tap left");
    CHECK(!widget("1-1") && get_pong_game()->settings.speed == 2);

    start("--play pong --p2 human");
    end_match(LEFT);
    CHECK(widget("PLAYER 1 WINS!") &&
          memcmp(&(Records){0}, &get_app_state()->records, sizeof expected) == 0);
}

static Records reload_records(void) {
    start(WITH_DATA);
    return get_app_state()->records;
}

TEST(two_copies_add_their_wins_and_keep_each_others_bests) {
    empty_data_folder();
    start(WITH_DATA);
    records_commit(get_test_app(), &(Records){.variants[1].levels[3][1] = {2, 1, 5}});
    Headless other = open_other_copy();
    records_commit(get_test_app(), &(Records){.variants[1] = {.levels[3][1] = {1, 0, 20},
                                                              .highest_rung = 4,
                                                              .survival_returns = 10}});
    swap_copies(&other);
    records_commit(get_test_app(), &(Records){.variants[1] = {.levels[3][1] = {2, 1, 8},
                                                              .highest_rung = 2,
                                                              .survival_returns = 30}});
    close_game();
    swap_copies(&other);
    headless_close(&other);
    close_game();
    VariantRecords both = {.levels[3][1] = {5, 2, 20}, .highest_rung = 4, .survival_returns = 30};
    Records file = reload_records();
    CHECK(memcmp(&file.variants[1], &both, sizeof both) == 0);
}

TEST(the_first_records_file_carries_over_and_impossible_records_are_set_aside) {
    empty_data_folder();
    Records records = reload_records();
    Notice notice = {0};
    records.longest_rally = 44;
    size_t first_size = offsetof(Records, window_in_settings) + sizeof(WindowPlacement);
    save_write(&game.platform, &notice, (Save){"records.save", 1, &records, first_size});
    close_game();
    reload_records();
    open_more("Records");
    CHECK(widget("44"));

    const VariantRecords impossible[] = {{.highest_rung = RUNG_COUNT + 1},
                                         {.survival_returns = -1},
                                         {.levels[3][2].wins = INT32_MAX},
                                         {.levels[0][1].losses = -1},
                                         {.levels[2][0].longest_rally = -1}};
    for (int i = 0; i < 5; i++) {
        empty_data_folder();
        records.variants[VARIANT_COUNT - 1] = impossible[i];
        save_write(&game.platform, &notice, (Save){"records.save", 1, &records, sizeof records});
        close_game();
        CHECK(reload_records().longest_rally == 0 && state_has("impossible") &&
              count_files(".bak") == 1);
    }
}
