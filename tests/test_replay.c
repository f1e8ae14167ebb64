#include "play.h"
#include "pong/replay_list.h"
#include "pong/replay_viewer.h"

#include <string.h>

#define LAST DATA_FOLDER "/last.replay"
#define ODD DATA_FOLDER "/odd.replay"

static Replay replay;

static ReplayViewer *get_viewer(void) {
    return app_get_state(get_test_app(), &REPLAY_VIEWER_MODULE);
}

static const ReplayPage *get_page(void) {
    return &((ReplayList *)app_get_state(get_test_app(), &REPLAY_LIST_MODULE))->page;
}

// Decodes a copy, and simulates it. Returns an error, or nullptr.
static const char *replay_check(const Replay *original, size_t size) {
    static Replay copy;
    memcpy(&copy, original, size);
    const char *error = replay_decode(&copy, size);
    Playback playback = playback_start(&copy);
    return error ? error : playback_finish(&playback, &copy);
}

static size_t read_replay(const char *path) {
    size_t size = 0;
    files_init(&game.platform);
    CHECK(game.platform.read_file(path, &replay, sizeof replay, &size) == FILE_OK);
    return size;
}

// Loading one plays it through, and compares the state at every tick with what was recorded.
TEST(replays_from_the_first_release_still_play) {
    for (int set = 0; set < RULE_SET_COUNT; set++) {
        char flags[64];
        snprintf(flags, sizeof flags, "--replay tests/replays/%s.replay", RULE_NAMES[set]);
        CHECK(start(flags));
        play("tap up; tap up; tap up; wait 10 10");
        CHECK(state_has("screen=replay") && !state_has("score=0-0") && get_viewer()->is_paused);
    }
}

TEST(a_match_is_saved_and_plays_back_the_same_twice) {
    char ending[256];
    remove(DATA_FOLDER "/settings.ini");
    start(WITH_DATA "--play pong --rules serve --p2 hard --seed 4");
    for (int i = 0; i < 200 && !state_has("screen=over"); i++) {
        play(i % 2 ? "down w; wait 0.3 10; up w; wait 0.5 10"
                   : "press; release; mouse 9 30; wait 0.5 10");
    }
    snprintf(ending, sizeof ending, "%s", strstr(state(), " score="));
    choose("Watch replay");
    play("tap up; tap up; tap up; wait 30 10");
    CHECK(state_has("screen=replay") && state_has(ending));
    play("tap space; wait 0.1");
    CHECK(state_has("score=0-0"));
    play("wait 30 10");
    CHECK(state_has(ending));
    play("tap escape");
    CHECK(state_has("screen=over"));

    CHECK(start("--replay " LAST));
    play("tap up; tap up; tap up; wait 30 10");
    CHECK(state_has(ending));
}

TEST(seeking_either_way_lands_on_the_state_that_playing_reaches) {
    char at_seven[256];
    start("--replay tests/replays/spin.replay");
    play("wait 7 10; tap space");
    snprintf(at_seven, sizeof at_seven, "%s", state());
    play("wait 1; tap right");
    CHECK(!state_has(at_seven));
    play("tap left; tap left; tap right");
    CHECK(state_has(at_seven));
    uint32_t tick = get_viewer()->session.cursor.tick;
    play("tap down; tap space; wait 1");
    CHECK(get_viewer()->session.cursor.tick == tick + TICKS_PER_SECOND / 2);
}

TEST(ten_minutes_of_keyboard_play_take_under_100_kb) {
    for (int set = 0; set < RULE_SET_COUNT; set++) {
        Random random = {1};
        Pong pong;
        pong_start(&pong, set, PLAYER_HUMAN, PLAYER_HARD, &random);
        pong.match.rules.points = 1000;
        replay_begin(&replay, &pong);
        Input input = {0};
        const PaddleKeys keys[SIDE_COUNT] = {{KEY_W, KEY_S}, {KEY_UP, KEY_DOWN}};
        for (int tick = 0; tick < 600 * TICKS_PER_SECOND; tick++) {
            if (tick % 24 == 0) { // Ten changes a second.
                input.buttons[tick % 48 ? KEY_W : KEY_S].down ^= 1;
            }
            pong_tick(&pong, &(Controls){.input = &input, .keys = keys, .serve = true});
            replay_record(&replay, &pong.match, pong.commands, pong.has_changed);
        }
        size_t size = replay_encode(&replay);
        CHECK(size < 100000 && replay_check(&replay, size) == NULL);
    }
}

static bool is_refused(size_t size, const char *cause) {
    put_file(ODD, &replay, size);
    bool refused = !start("--replay " ODD) && game.platform.exit_status == 2 &&
                   strstr(game.platform.message, cause);
    read_replay("tests/replays/board.replay");
    return refused;
}

TEST(a_bad_replay_is_refused_with_its_cause) {
    size_t size = read_replay("tests/replays/board.replay");
    CHECK(is_refused(0, "empty") && is_refused(5, "cut off") && is_refused(size - 1, "cut off"));
    replay.magic[0] = 'M';
    CHECK(is_refused(size, "not a Pong replay"));
    replay.version = 3;
    CHECK(is_refused(size, "newer"));
    replay.runs[3].ticks ^= 1;
    CHECK(is_refused(size, "damaged"));
    replay.rules.max_speed = NAN;
    CHECK(is_refused(replay_encode(&replay), "impossible"));
    replay.rules.deflection *= 1.001f;
    CHECK(is_refused(replay_encode(&replay), "does not play out"));
    static char huge[sizeof replay + 1];
    put_file(ODD, huge, sizeof huge);
    CHECK(!start("--replay " ODD) && strstr(game.platform.message, "at most 3 MB"));
    CHECK(!start("--replay nowhere") && strstr(game.platform.message, "no such file"));
    CHECK(!start("--replay tests") && strstr(game.platform.message, "a folder"));
#ifdef _WIN32
    CHECK(!start("--replay tests/*.replay") && strstr(game.platform.message, "not a name"));
#endif
}

TEST(any_changed_byte_is_noticed) {
    size_t size = read_replay("tests/replays/1972.replay");
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)&replay)[i] ^= 0x10;
        CHECK(replay_check(&replay, size) != NULL);
        ((uint8_t *)&replay)[i] ^= 0x10;
    }
}

TEST(a_long_wait_to_serve_does_not_fill_the_replay_and_a_full_one_says_so) {
    start("--play pong --rules serve");
    Replay *recorded = &get_pong_game()->local.replay;
    play("wait 60 10; tap space; down w; wait 5 10");
    CHECK(recorded->ticks < 11 * TICKS_PER_SECOND &&
          !replay_check(recorded, replay_encode(recorded)));
    CHECK(!state_has("notice="));
    recorded->ticks = MAX_REPLAY_TICKS;
    play("down s; up w; wait 0.1");
    CHECK(state_has("replay is full"));
}

TEST(the_timeline_marks_every_point_and_goes_to_the_next_or_to_a_click) {
    start("--replay tests/replays/board.replay --size 192x108");
    const ReplayViewer *viewer = get_viewer();
    const Session *session = &viewer->session;
    const int *scores = session->pong.match.scores;
    play("tap space");
    int expected[SIDE_COUNT] = {};
    for (int i = 0; i < viewer->keyframe_count; i++) {
        play(i % 2 ? "tap n" : "pad rb");
        expected[1 - viewer->keyframes[i].match.loser]++;
        CHECK(scores[LEFT] == expected[LEFT] && scores[RIGHT] == expected[RIGHT]);
    }
    play("tap n");
    CHECK(viewer->keyframe_count > 1 && session->cursor.tick == session->replay.ticks);
    CHECK(scores[LEFT] + scores[RIGHT] == viewer->keyframe_count);
    play("mouse 96 88; press; release");
    CHECK(fabsf((float)session->cursor.tick / (float)session->replay.ticks - 0.5f) < 0.01f);
}

// Into `replay`. Returns its size.
static size_t record_ten_minutes(void) {
    static Pong pong;
    pong_start(&pong, 0, PLAYER_HARD, PLAYER_NORMAL, &(Random){1});
    pong.match.rules.points = 99;
    replay_begin(&replay, &pong);
    while (replay.ticks < 600 * TICKS_PER_SECOND) {
        pong_tick(&pong, NULL);
        replay_record(&replay, &pong.match, pong.commands, pong.has_changed);
    }
    return replay_encode(&replay);
}

TEST(a_seek_from_a_keyframe_ends_where_playing_from_the_start_does) {
    empty_data_folder();
    put_file(DATA_FOLDER "/long.replay", &replay, record_ten_minutes());
    start("--replay " DATA_FOLDER "/long.replay --size 192x108");
    const Session *session = &get_viewer()->session;
    play("tap space; wait 0.1");
    CHECK(get_viewer()->index_cursor.cursor.tick == replay.ticks &&
          get_viewer()->keyframe_count > 5);
    const char *const SEEKS[] = {"mouse 160 88; press; release", "tap left", "tap n",   "tap left",
                                 "mouse 29 88; press; release",  "tap left", "tap left"};
    for (int i = 0; i < 7; i++) {
        uint32_t before = session->cursor.tick;
        play(SEEKS[i]);
        Playback expected = playback_start(&replay);
        while (expected.cursor.tick < session->cursor.tick) {
            playback_step(&expected, &replay);
        }
        const Match *match = &session->pong.match;
        CHECK(match->ball.position.x == expected.match.ball.position.x &&
              match->paddles[LEFT].position.y == expected.match.paddles[LEFT].position.y &&
              match->random.state == expected.match.random.state);
        CHECK(session->cursor.tick != before || before == 0);
    }
}

static void open_list(const char *flags) {
    start(flags);
    choose("Ladder & more");
    choose("Replays");
    play("wait 0.01");
}

// Chooses the row whose text contains this.
static void choose_row(const char *part) {
    char text[sizeof(Widget){}.text] = "";
    const Widget *row = find_widget_containing(part);
    if (CHECK(row)) {
        memcpy(text, row->text, sizeof text);
        choose(text);
    }
}

TEST(the_list_shows_each_score_and_leaves_alone_a_replay_that_does_not_play_out) {
    empty_data_folder();
    size_t size = record_ten_minutes();
    Playback end = playback_start(&replay);
    CHECK(!playback_finish(&end, &replay));
    char expected[64];
    snprintf(expected, sizeof expected, "Computers  Spin  %d-%d", end.match.scores[LEFT],
             end.match.scores[RIGHT]);
    put_file(DATA_FOLDER "/match-1.replay", &replay, size);
    put_file(DATA_FOLDER "/match-3.replay", &replay, size);
    replay.state_hash++;
    put_file(DATA_FOLDER "/match-2.replay", &replay, replay_encode(&replay));
    open_list(WITH_DATA);
    CHECK(get_page()->row_count == 2 && get_page()->rows[1].file.number == 1);
    CHECK(find_widget_containing(expected) && find_widget_containing("10:00"));
    CHECK(state_has("match-2.replay: the match does not play out") && count_files(".bak") == 0);
}

TEST(the_list_names_the_opponent_and_the_date_under_headings) {
    empty_data_folder();
    start(WITH_DATA "--p1 hard --p2 human --play pong");
    play("down w");
    play_until("score=1-0");
    play("up w; tap escape");
    choose("Main menu");
    choose("Play Pong");
    choose("Start a new match");
    play("down w");
    play_until("score=0-1");
    open_list(WITH_DATA);
    char date[32];
    snprintf(date, sizeof date, " %d", get_page()->rows[0].file.year);
    CHECK(find_widget_containing("Opponent   Court Score Length  Date"));
    CHECK(get_page()->rows[0].file.year >= 2025 && find_widget_containing(date));
    CHECK(find_widget_containing("Puppy") && find_widget_containing("Hard       Spin  0-1"));
}

TEST(the_list_pages_through_the_replays_and_a_kept_one_outlasts_the_recent) {
    empty_data_folder();
    size_t size = read_replay("tests/replays/serve.replay");
    for (int number = 1; number <= 8; number++) {
        char path[64];
        snprintf(path, sizeof path, DATA_FOLDER "/match-%d.replay", number);
        put_file(path, &replay, number == 6 ? size - 1 : size);
    }
    open_list(WITH_DATA);
    CHECK(get_page()->row_count == 4 && get_page()->rows[0].file.number == 8);
    CHECK(state_has("match-6.replay: the file is cut off") && count_files("6.replay.1.bak"));
    choose("Page");
    play("wait 0.01");
    CHECK(get_page()->row_count == 2 && get_page()->rows[1].file.number == 1);
    choose_row("Serve");
    play("tap k; tap k; tap escape");
    CHECK(state_has("screen=replays") && count_files("kept-") == 1 &&
          find_widget_containing("Serve")->focused);
    remove(DATA_FOLDER "/match-2.replay");
    choose("Showing");
    choose_row("Serve");
    CHECK(widget("Kept") && get_viewer()->session.replay.state_hash == replay.state_hash);
}

TEST(a_kept_replay_is_deleted_by_key_pad_or_mouse_but_only_after_a_question) {
    size_t size = read_replay("tests/replays/serve.replay");
    for (int device = 0; device < 3; device++) {
        empty_data_folder();
        put_file(DATA_FOLDER "/kept-1.replay", &replay, size);
        put_file(DATA_FOLDER "/kept-2 best rally.replay", &replay, size);
        put_file(DATA_FOLDER "/match-1.replay", &replay, size);
        open_list(WITH_DATA "--size 640x360");
        play("tap down; tap delete; tap up");
        CHECK(state_has("screen=replays") && !widget("x")); // A recent one has no Delete.
        choose("Showing");
        for (int is_confirmed = 0; is_confirmed < 2; is_confirmed++) {
            play("wait 0.6");
            if (device == 2) {
                click("x");
            } else {
                focus_on("Showing");
                play(device == 0 ? "tap down; tap delete" : "pad down; pad x");
            }
            CHECK(state_has("screen=delete-replay") && find_widget_containing("best rally"));
            play(is_confirmed ? "tap down; tap enter; wait 0.1" : "tap enter; wait 0.1");
            CHECK(state_has("screen=replays") && count_files("best rally") == !is_confirmed);
        }
        CHECK(get_page()->row_count == 1 && count_files(".replay") == 2);
    }
}
