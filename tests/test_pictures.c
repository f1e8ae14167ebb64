// A picture of every screen is pinned in tests/pictures/. `tests/pictures.sh` shows what has
// changed, and `tests/pictures.sh accept` pins that.
#include "play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <utime.h>

#define JOIN "peer --join 192.0.2.1 --p2 hard --size=9x9"
#define GUEST JOIN "; wait 1; tap enter"

// A step is a line of script, or > and the text of a row to choose, or another that `follow` knows.
static const struct {
    const char *name, *flags, *steps;
} SCENES[] = {
    {"title", "", "wait 2"},
    {"setup", "", ">Match setup"},
    {"title-tall", "", "size 360 480; wait 2"},
    {"more", "", ">Ladder & more"},
    {"ladder", "", ">Ladder & more;>Ladder"},
    {"ladder-tall", "", "size 360 480;>Ladder & more;>Ladder"},
    {"records", "--play pong --p2 easy", "wait 300 2;>Main menu;>Ladder & more;>Records"},
    {"over-survival", "", ">Ladder & more;>Survival; down w; until screen=over"},
    {"options", "", ">Options"},
    {"keys", "", ">Options;>Keys"},
    {"ready", "", ">Match setup;>Start"},
    {"play-1972", "--play pong --rules 1972 --p2 hard", "down w; wait 12"},
    {"play-serve", "--play pong --rules serve --p2 hard", "down w; tap space; wait 9"},
    {"play-spin", "--play pong --rules spin --p2 hard", "down w; wait 12"},
    {"play-board", "--play pong --rules board --p2 hard", "down w; wait 12"},
    {"play-tall", "--play pong --p2 human", "size 360 480; down w; down up; wait 12"},
    {"pause", "--play pong --p2 hard", "down w; wait 12; tap escape"},
    {"abandon", "--play pong --p2 hard", "down w; wait 12; up w; tap escape;>Main menu;>Play Pong"},
    {"ladder-ready", "", ">Play Pong"},
    {"ladder-new-court", "", "win the first rung; wait 2;>Next rival;>Play"},
    {"ladder-habit", "", ">Play Pong; until habit"},
    {"ladder-point", "", "size 360 480;>Play Pong; down w; until score=0-1"},
    {"ladder-lost", "", ">Play Pong; down w; wait 100 2"},
    {"ending", "", "win the ladder; wait 3.5 8"},
    {"play-serve-tall", "--play pong --rules serve", "size 360 640"},
    {"over", "--play pong --p2 hard", "down w; wait 200 2"},
    {"replay", "--play pong --p2 hard", "down w; wait 200 2; up w;>Watch replay; wait 12"},
    {"replays", "--data tests/replays/shelf", ">Ladder & more;>Replays"},
    {"replays-kept-tall", "--data tests/replays/shelf",
     "size 360 480;>Ladder & more;>Replays; tap right"},
    {"delete-replay", "--data tests/replays/shelf",
     ">Ladder & more;>Replays; tap right; tap down; tap delete"},
    {"four-setup", "", ">Four in a Row"},
    {"four", "--moves 44533 --p1 human --p2 human", ""},
    {"four-won", "--moves 12233434474 --p1 human --p2 human", ""},
    {"four-analysis", "--moves 44533522227711 --p1 human --p2 human", "tap h"},
    {"four-lost", "--moves 1727374 --p1 hard --p2 human", ""},
    {"four-tall", "--moves 44533 --p1 human --p2 human", "size 360 480"},
    {"four-review", "--moves 441516171 --p1 human --p2 human", ">Review; wait 1"},
    {"four-missed-win", "--moves 445537172 --p1 human --p2 human", "size 360 480;>Review; wait 1"},
    {"four-trial", "--moves 441516171 --p1 human --p2 human",
     ">Review; wait 1;>Retry Yellow's move"},
    {"four-puzzles", "",
     ">Four in a Row;>Puzzles; tap enter; tap h; tap enter; wait 2; tap h; tap enter; wait 2; tap "
     "escape; tap right"},
    {"four-puzzles-tall", "", "size 360 480;>Four in a Row;>Puzzles"},
    {"four-puzzle", "", ">Four in a Row;>Puzzles; tap down; tap enter"},
    {"network", "", ">Network play"},
    {"host", "", ">Network play;>Host a game"},
    {"join", "", "peer --host --play four --size=9x9;>Network play;>Join a game; wait 1"},
    {"join-tall", "", "size 360 480;>Network play;>Join a game; type 192.168.100.20"},
    {"hosting", "--host", ""},
    {"hosting-tall", "--host 4000", "size 360 480"},
    {"no-answer", "--join 192.0.2.20", "wait 16 10"},
    {"ready-check", "--host", JOIN "; wait 1"},
    {"ready-check-tall", "--host --play four", "size 360 480;" JOIN "; wait 1"},
    {"net-play", "--host", "line 80;" GUEST "; down w; wait 6"},
    {"net-play-tall", "--host", "size 360 480;" GUEST "; wait 3; line 0 0 100; wait 1"},
    {"net-pause", "--host", GUEST "; wait 1; peer tap escape"},
    {"net-over", "--host", GUEST "; down w; wait 90 10; up w; peer tap enter"},
    {"net-four", "--host --play four", GUEST "; wait 1; tap 4; wait 2"},
    {"net-four-pause", "--host --play four", GUEST "; wait 1; peer tap escape"},
    {"net-four-over", "--host --play four --p1 easy",
     "size 360 480;" JOIN "; wait 40 10; tap enter"},
};

// Maths libraries differ in the last bit, which can move an edge's shade this far.
enum { TOLERANCE = 3 };

// The files are TGA, since picture viewers know it and it takes few lines: a header, and then runs
// of up to 128 pixels, each as 127 + its length and three bytes of colour.
enum { HEADER = 18, LONGEST_RUN = 128, MOST_BYTES = HEADER + 4 * 640 * 360 };

static size_t encode(const Framebuffer *frame, uint8_t *bytes) {
    enum { RUNS_OF_COLOR = 10, TOP_ROW_FIRST = 32 };
    const uint16_t header[HEADER / 2] = {[1] = RUNS_OF_COLOR,
                                         [6] = (uint16_t)frame->width,
                                         [7] = (uint16_t)frame->height,
                                         [8] = 24 | TOP_ROW_FIRST << 8};
    memcpy(bytes, header, HEADER);
    size_t size = HEADER;
    for (int i = 0; i < frame->width * frame->height; i++) {
        if (i % frame->width % LONGEST_RUN > 0 && frame->pixels[i] == frame->pixels[i - 1]) {
            bytes[size - 4]++;
        } else {
            uint32_t run = frame->pixels[i] << 8 | LONGEST_RUN;
            memcpy(bytes + size, &run, 4);
            size += 4;
        }
    }
    return size;
}

static bool matches(const Framebuffer *frame, const uint8_t *bytes, size_t size) {
    const uint32_t *pixel = frame->pixels;
    const uint32_t *end = pixel + frame->width * frame->height;
    for (size_t at = HEADER; at + 4 <= size; at += 4) {
        for (int left = bytes[at] - LONGEST_RUN; left >= 0; left--, pixel++) {
            for (size_t channel = 0; channel < 3; channel++) {
                if (pixel == end ||
                    abs((int)(*pixel >> 8 * channel & 255) - bytes[at + 1 + channel]) > TOLERANCE) {
                    return false;
                }
            }
        }
    }
    return pixel == end;
}

// Returns the ball, and then runs from it, which the first rival copies.
static void play_until_habit(void) {
    const Pong *pong = &get_pong_game()->local.pong;
    for (int i = 0; CHECK(i < 1000) && !pong->opponents[RIGHT].is_habit_active; i++) {
        float target = pong->match.ball.velocity.x > 0 ? 40 : pong->match.ball.position.y;
        char script[64];
        snprintf(script, sizeof script, "mouse %d %.0f; wait 0.05", i % 2 * 20, 27 - target / 2);
        play(script);
    }
}

static void follow(const char *steps) {
    while (*steps) {
        char step[64];
        steps += strspn(steps, "; ");
        steps += snprintf(step, sizeof step, "%.*s", (int)strcspn(steps, ";"), steps);
        if (step[0] == '>') {
            choose(step + 1);
        } else if (strcmp(step, "until habit") == 0) {
            play_until_habit();
        } else if (strncmp(step, "until ", 6) == 0) {
            play_until(step + 6);
        } else if (strcmp(step, "win the first rung") == 0) {
            win_ladder_match(1);
        } else if (strcmp(step, "win the ladder") == 0) {
            win_ladder_match(RUNG_COUNT);
        } else {
            play(step);
        }
    }
}

static void compare(const char *name) {
    static uint8_t bytes[MOST_BYTES];
    char path[128];
    size_t size = 0;
    snprintf(path, sizeof path, "tests/pictures/%s.tga", name);
    game.platform.read_file(path, bytes, sizeof bytes, &size);
    if (!CHECK(matches(&game.frame, bytes, size))) {
        printf("%s looks different. To see how, run tests/pictures.sh\n", name);
        snprintf(path, sizeof path, "build/pictures/%s.tga", name);
        put_file(path, bytes, encode(&game.frame, bytes));
    }
}

// The list of replays shows each file's date, which a checkout does not preserve.
static void set_fixed_date(const FileInfo *file, void *) {
    char path[256];
    snprintf(path, sizeof path, "tests/replays/shelf/%s", file->name);
    time_t noon = mktime(&(struct tm){.tm_year = 127, .tm_mday = 8, .tm_hour = 12});
    CHECK(utime(path, &(struct utimbuf){noon, noon}) == 0);
}

TEST(every_screen_looks_like_its_pinned_picture) {
    enum { SCENE_COUNT = sizeof SCENES / sizeof *SCENES };
    const Screen *shown[SCENE_COUNT];
    start("");
    game.platform.list_files("tests/replays/shelf", set_fixed_date, nullptr);
    for (size_t i = 0; i < SCENE_COUNT; i++) {
        CHECK(start(SCENES[i].flags));
        follow(SCENES[i].steps);
        play(strstr(SCENES[i].steps, "size ") ? "" : "size 640 360");
        play("wait 0.25 8"); // The screen slides into place.
        shown[i] = app_get_screen(get_test_app(), 0);
        if (CHECK(game.frame.width * game.frame.height <= 640 * 360)) {
            compare(SCENES[i].name);
        }
    }
    const App *app = get_test_app();
    for (int module = 0; module < app->module_count; module++) {
        for (const Screen *const *screen = app->modules[module].module->screens; screen && *screen;
             screen++) {
            bool is_shown = false;
            for (int i = 0; i < SCENE_COUNT; i++) {
                is_shown |= shown[i] == *screen;
            }
            if (!CHECK(is_shown)) {
                printf("the screen \"%s\" needs a line in SCENES\n", (*screen)->name);
            }
        }
    }
}
