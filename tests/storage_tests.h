// What the tests of saved files share. To start a game without close_game first is to kill it.
#pragma once

#include "four/puzzle_screens.h"
#include "frontend/title.h"
#include "headless/simulated_network.h"
#include "kit/launch.h"
#include "memory_disk.h"
#include "play.h"

static int slept_milliseconds; // By games on the memory disk, which do not really sleep.

static inline void add_sleep_time(int milliseconds) {
    slept_milliseconds += milliseconds;
}

static inline void close_game(void) {
    CHECK(game_stop(&game.platform));
}

static inline void swap_copies(Headless *other) {
    Headless previous = game;
    game = *other;
    *other = previous;
    play("wait 0.01");
}

// A second copy of the game, which waits at the title.
static inline Headless open_other_copy(void) {
    Headless other;
    CHECK(headless_open(&other, 4, (char *[]){"--data", DATA_FOLDER, "--size", "96x54"}));
    return other;
}

// As start, but with memory_disk as the data directory, for the start's own file operations too.
static inline bool start_in_memory(const char *flags) {
    static char text[256];
    char *words[32];
    int count = 0;
    snprintf(text, sizeof text, "--size 16x9 --data memory --bind 127.0.0.1 %s", flags);
    for (char *word = strtok(text, " "); word; word = strtok(nullptr, " ")) {
        words[count++] = word;
    }
    start("--size none"); // The error leaves a platform on which game_start has not been called.
    memory_disk_attach(&game.platform);
    game.platform.sleep = add_sleep_time;
    bool has_started = launch_game(&game.platform, "headless", count, words);
    simulated_network.random.state = game.platform.seed;
    play("size 16 9");
    return has_started;
}

// Ends the game first, so that it releases no lock on the new disk. nullptr is an empty disk.
static inline void replace_memory_disk(const MemoryDisk *disk) {
    memory_disk_hook = nullptr;
    headless_close(&game);
    game = (Headless){};
    memory_disk_copy(&memory_disk, disk ? disk : &(MemoryDisk){});
}

static inline const Match *get_local_match(void) {
    return &get_pong_game()->local.pong.match;
}

// Gives the match that is about to begin a ball so fast that a point takes about 0.2 s.
// The rules are part of the replay, so the match can be saved and continued like any other.
static inline void shorten_match(int points) {
    Session *session = &get_pong_game()->local;
    Rules *rules = &session->replay.rules;
    rules->points = points;
    rules->serve_speed = rules->max_speed = 8 * rules->court_half.x;
    rules->serve_ticks = TICKS_PER_SECOND / 20;
    match_start(&session->pong.match, rules, session->replay.seed);
}

// Wins and losses against the computer.
static inline int count_results(void) {
    int count = 0;
    for (int i = 0; i < RECORD_VARIANTS; i++) {
        for (int j = 0; j < RECORD_RULE_SETS * RECORD_LEVELS; j++) {
            LevelRecord record =
                get_app_state()->records.variants[i].levels[j / RECORD_LEVELS][j % RECORD_LEVELS];
            count += record.wins + record.losses;
        }
    }
    return count;
}

// The match at the end of a replay file. It has no points if the file is missing or invalid.
static inline Match read_final_match(const char *path) {
    static Replay replay;
    size_t size = 0;
    if (game.platform.read_file(path, &replay, sizeof replay, &size) != FILE_OK ||
        replay_decode(&replay, size)) {
        return (Match){.rules.points = 1};
    }
    Playback playback = playback_start(&replay);
    CHECK(!playback_finish(&playback, &replay));
    return playback.match;
}

static inline int count_replay_points(const char *path) {
    Match match = read_final_match(path);
    return match_count_points(&match);
}

// From the title.
static inline void toggle_effects(void) {
    choose("Options");
    choose("Animations");
    play("tap escape");
}

static inline void open_replay_list(void) {
    app_push_screen(get_test_app(), &MORE_SCREEN);
    choose("Replays");
}

static inline void open_first_puzzle(void) {
    app_push_screen(get_test_app(), &FOUR_SETUP_SCREEN);
    choose("Puzzles");
    play("wait 0.01; tap enter");
}

// Makes the puzzle's next move, if it is the player's turn, and waits.
static inline void advance_puzzle(void) {
    const Puzzles *puzzles = app_get_state(get_test_app(), &PUZZLES_MODULE);
    const Four *attempt = &puzzles->attempt;
    if (attempt->board.result == RESULT_NONE && four_get_mover(attempt) == PLAYER_HUMAN) {
        char line[16];
        snprintf(line, sizeof line, "tap %d",
                 1 + puzzles->puzzle.solution.moves[attempt->board.move_count]);
        play(line);
    }
    play("wait 0.1 10");
}
