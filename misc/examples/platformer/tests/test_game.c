// These tests play the game with no window. headless_run takes one line of script, as README.md
// lists them. If you edit the level or the physics, update JUMP_COLUMNS.
#include "check.h"
#include "headless/headless.h"

#include <stdlib.h>
#include <string.h>

#define SAVE_DIRECTORY "build/test-saves"

enum { TITLE, PLAYING, PAUSED, FINISHED };

// With right held down, a full jump at each of these columns reaches the flag.
static const int JUMP_COLUMNS[] = {11, 19, 25, 31, 41, 47,  53,  60,
                                   67, 74, 81, 91, 97, 103, 109, 115};

static Headless game;

static void run_line(const char *line) {
    const char *error = headless_run(&game, line);
    if (!CHECK(!error)) {
        printf("%s: %s\n", line, error);
    }
}

// Returns a number from on_describe's line, such as get_field("coins=").
static int get_field(const char *name) {
    char text[512];
    game_describe(&game.platform, text, sizeof text);
    return (int)strtol(strstr(text, name) + strlen(name), nullptr, 10);
}

static void start_game() {
    char *flags[] = {"--data", SAVE_DIRECTORY, "--size", "320x200"};
    if (!CHECK(headless_open(&game, 4, flags))) {
        puts(game.platform.message);
        exit(1);
    }
    run_line("wait 0.5");
}

static void stop_game() {
    CHECK(game_stop(&game.platform));
    headless_close(&game);
}

static void run_to_column(int column) {
    for (int frame = 0; frame < 300 && get_field("column=") < column; frame++) {
        run_line("wait 0.0167");
    }
}

static void play_to_the_flag(const char *run, const char *jump, const char *release_jump) {
    run_line(run);
    for (size_t i = 0; i < sizeof JUMP_COLUMNS / sizeof *JUMP_COLUMNS; i++) {
        run_to_column(JUMP_COLUMNS[i]);
        run_line(release_jump);
        run_line(jump);
    }
    run_line("wait 2");
    CHECK(get_field("screen=") == FINISHED && get_field("coins=") > 0);
}

TEST(the_level_can_be_finished_and_only_the_best_time_is_saved) {
    remove(SAVE_DIRECTORY "/best.save");
    start_game();
    run_line("tap enter");
    play_to_the_flag("down right", "down space", "up space");
    int best_ticks = get_field("best=");
    stop_game();

    start_game();
    CHECK(best_ticks > 0 && get_field("best=") == best_ticks);
    run_line("pad a");
    run_line("wait 1"); // A slower run.
    play_to_the_flag("down pad right", "down pad a", "up pad a");
    CHECK(get_field("best=") == best_ticks);
    stop_game();
}

TEST(a_pit_returns_the_player_to_the_start) {
    start_game();
    run_line("tap enter");
    int start_column = get_field("column=");
    run_line("down right");
    run_to_column(JUMP_COLUMNS[0]);
    run_line("down space");
    run_to_column(JUMP_COLUMNS[1] + 2);
    run_line("up right");
    run_line("wait 2");
    CHECK(get_field("screen=") == PLAYING && get_field("column=") == start_column);
    stop_game();
}

TEST(the_pause_menu_stops_the_player_but_not_the_music) {
    start_game();
    run_line("tap enter");
    run_line("down right");
    run_line("wait 0.5");
    run_line("tap escape");
    int column = get_field("column=");
    run_line("wait 1");
    CHECK(get_field("screen=") == PAUSED && get_field("column=") == column);
    Sample samples[64];
    CHECK(game_mix(&game.platform, samples, 64));
    run_line("pad start");
    run_line("wait 0.5");
    CHECK(get_field("screen=") == PLAYING && get_field("column=") > column);
    stop_game();
}
