// Times whole frames of every screen, then start-up, the tick and the mixer, and watches memory.
#include "bench.h"
#include "pong/pong_module.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { REPEATS = 3, MOST_FRAMES = 1800, FRAMES_PER_PRESS = 40 };

typedef struct {
    const char *name, *flags;
    const char *script; // That leads to the screen.
    const char *screen;
    int key; // Pressed now and then, to keep a menu or a board moving.
    int frames;
} Scene;

#define MATCH "--play pong --p1 hard --p2 easy "
#define LOST "--play pong --rules spin --p1 hard --p2 human"
#define LOSE "down up; wait 200 1; wait 200 10; up up"
#define MORE "tap up; tap up; tap up; tap enter; "
#define FOUR "--play four --p1 human --p2 human "
static const Scene SCENES[] = {
    {"Title", "", "", "title", KEY_DOWN, 300},
    {"Match setup", "", "tap down; tap enter", "setup", KEY_DOWN, 300},
    {"Match setup, with F3", "", "tap down; tap enter; tap f3", "setup", KEY_DOWN, 120},
    {"Options", "", "tap up; tap up; tap enter", "options", KEY_DOWN, 120},
    {"Ladder", "", MORE "tap enter", "ladder", KEY_DOWN, 120},
    {"Records", "", MORE "tap down; tap down; tap enter", "records", KEY_RIGHT, 120},
    {"Replays", "--data tests/replays/shelf", MORE "tap down; tap down; tap down; tap enter",
     "replays", KEY_RIGHT, 120},
    {"Match, `spin`", MATCH "--rules spin", "", "play", 0, MOST_FRAMES},
    {"Match, `serve`", MATCH "--rules serve", "", "play", 0, MOST_FRAMES},
    {"Match, `board`", MATCH "--rules board", "", "play", 0, MOST_FRAMES},
    {"Match, `1972`", MATCH "--rules 1972", "", "play", 0, MOST_FRAMES},
    {"Match on the ladder", "", "tap enter; wait 2", "play", KEY_W, 300},
    {"Match, with F3", MATCH, "tap f3", "play", 0, 300},
    {"Pause", MATCH, "wait 3; tap escape", "pause", KEY_DOWN, 120},
    {"Game over", LOST, LOSE, "over", KEY_DOWN, 120},
    {"Replay", LOST, LOSE "; tap down; tap enter", "replay", 0, 300},
    {"Four in a Row, setup", "", "tap down; tap down; tap enter", "four-setup", KEY_DOWN, 120},
    {"Four in a Row, dropping", FOUR, "", "four", KEY_ENTER, 240},
    {"Four in a Row, analysis", FOUR "--moves 4444443333335555", "tap h; wait 1", "four", KEY_RIGHT,
     120},
    {"Four in a Row, winning", FOUR "--moves 445533", "tap 2", "four", 0, 120},
    {"Four in a Row, review", FOUR "--moves 441516171", "wait 1; tap down; tap enter; wait 1",
     "four-review", KEY_LEFT, 120},
    {"Four in a Row, puzzles", FOUR, "tap escape; wait 1; tap down; tap enter", "four-puzzles",
     KEY_RIGHT, 120},
};

typedef struct {
    double mean, worst;
} Cost;

static const char *get_screen_name(void) {
    App app = get_app(&game.platform);
    return app_get_screen(&app, 0)->name;
}

static void enter(const Scene *scene, Size size) {
    // Getting there is not timed, so it is done on the smallest of screens.
    start(scene->flags, (Size){"", 16, 9});
    play(scene->script);
    if (strcmp(get_screen_name(), scene->screen) != 0) {
        fprintf(stderr, "%s: the script leads to another screen\n", scene->name);
        exit(1);
    }
    char line[32];
    snprintf(line, sizeof line, "size %d %d", size.width, size.height);
    play(line);
    timed_frame(); // Has the system supply the pages. time_resizing counts that.
}

// Every run plays the same frames, so each frame counts with its best time.
static Cost time_scene(const Scene *scene, Size size) {
    static double best[MOST_FRAMES];
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        enter(scene, size);
        for (int frame = 0; frame < scene->frames; frame++) {
            button_set(&game.input.buttons[scene->key],
                       scene->key && frame % FRAMES_PER_PRESS == 1);
            // The first and the last are drawn whole, as when the window is uncovered.
            game.frame.pixels_valid = frame > 0 && frame < scene->frames - 1;
            double time = timed_frame();
            best[frame] = repeat == 0 ? time : fmin(best[frame], time);
        }
    }
    Cost cost = {0};
    for (int frame = 0; frame < scene->frames; frame++) {
        cost.mean += best[frame] / scene->frames;
        cost.worst = fmax(cost.worst, best[frame]);
    }
    return cost;
}

// The first frame at a new size, of which `fresh` bytes have not been used by an earlier one.
static double time_resizing(const Scene *scene, Size size, size_t fresh) {
    enter(scene, SIZES[SMALL]);
    play("wait 0.5"); // It has faded in.
    Framebuffer own = game.frame;
    size_t bytes = (size_t)size.width * (size_t)size.height * sizeof *own.pixels;
    double best = INFINITY;
    for (int repeat = 0; repeat < 10; repeat++) {
        void *pixels =
            mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        memset(pixels, 0, bytes > fresh ? bytes - fresh : 0);
        double began = cpu_microseconds();
        memset(pixels, 0, bytes); // As resize_framebuffer does.
        double clearing = cpu_microseconds() - began;
        game.frame = (Framebuffer){.pixels = pixels, .width = size.width, .height = size.height};
        best = fmin(best, clearing + timed_frame());
        munmap(pixels, bytes);
    }
    game.frame = own;
    return best;
}

static void print_frames(void) {
    puts("| Frame, µs | 640x360 mean | worst | 1080p mean | worst | 4K mean | worst |");
    puts("|---|--:|--:|--:|--:|--:|--:|");
    const Scene *slowest = SCENES;
    double worst = 0;
    for (const Scene *scene = SCENES; scene < SCENES + sizeof SCENES / sizeof *SCENES; scene++) {
        printf("| %s |", scene->name);
        for (int size = 0; size < SIZE_COUNT; size++) {
            Cost cost = time_scene(scene, SIZES[size]);
            printf(" %.0f | %.0f |", cost.mean, cost.worst);
            if (size == ULTRA_HD && cost.worst > worst) {
                worst = cost.worst;
                slowest = scene;
            }
        }
        puts("");
    }
    static const char *const STEPS[] = {"to a size it has had", "by 1 MB of new memory"};
    double resizing = 0;
    for (size_t step = 0; step < 2; step++) {
        printf("| Resizing the slowest, %s |", STEPS[step]);
        for (int size = 0; size < SIZE_COUNT; size++) {
            resizing = time_resizing(slowest, SIZES[size], step * (1 << 20));
            printf(" | %.0f |", resizing);
        }
        puts("");
    }
    const double limit = 1e6 / 60 / 4;
    verdict(60, worst < limit,
            "Worst frame at 4K: shake, transition, uncovering | under 4.17 ms | "
            "%.2f ms (%s)",
            worst / 1000, slowest->name);
    verdict(61, resizing < limit,
            "Worst frame at 4K: a step of a drag, on that screen | under 4.17 ms | %.2f ms",
            resizing / 1000);
}

static double time_start(void) {
    double began = cpu_microseconds();
    start("", SIZES[SMALL]);
    return cpu_microseconds() - began;
}

static double time_tick(void) {
    enum { TICKS = 20000 };
    static Pong pong;
    pong_start(&pong, 0, PLAYER_HARD, PLAYER_HARD, &(Random){1});
    double began = cpu_microseconds();
    for (int tick = 0; tick < TICKS; tick++) {
        pong_tick(&pong, NULL);
    }
    return (cpu_microseconds() - began) / TICKS;
}

static double time_voices(int voices) {
    static Sample samples[SAMPLES_PER_SECOND / 100];
    Mixer mixer = {0};
    for (int voice = 0; voice < voices; voice++) {
        mixer_play(&mixer, (Tone){.hertz = 440, .seconds = 1, .loudness = 0.5f});
    }
    double began = cpu_microseconds();
    mixer_mix(&mixer, samples, SAMPLES_PER_SECOND / 100);
    return cpu_microseconds() - began;
}

static double time_one_voice(void) {
    return time_voices(1);
}

static double time_all_voices(void) {
    return time_voices(MAX_TONES);
}

static void print_best(const char *name, double (*measure)(void)) {
    double best = INFINITY;
    for (int repeat = 0; repeat < 20; repeat++) {
        best = fmin(best, measure());
    }
    printf("| %s | %.2f |\n", name, best);
}

static long private_kilobytes(void) {
    char line[128];
    long kilobytes = 0;
    FILE *status = fopen("/proc/self/smaps_rollup", "r");
    while (status && fgets(line, sizeof line, status)) {
        kilobytes = strncmp(line, "Anonymous:", 10) == 0 ? strtol(line + 10, NULL, 10) : kilobytes;
    }
    if (!status || fclose(status) != 0) {
        exit(1);
    }
    return kilobytes;
}

// Call this first, while the heap has no used pages that could hide growth.
static void watch_an_hour(void) {
    start("--play pong --p1 hard --p2 normal", SIZES[SMALL]);
    App app = get_app(&game.platform);
    const Replay *replay = &((PongGame *)app_get_state(&app, &PONG_MODULE))->local.replay;
    play("wait 60; tap escape; wait 1; tap escape"); // A menu goes deeper into the stack, once.
    long before = private_kilobytes();
    size_t first = replay_get_size(replay);
    size_t longest = first;
    for (int second = 0; second < 3600; second++) {
        play(strcmp(get_screen_name(), "over") == 0 ? "tap enter; wait 1" : "wait 1");
        longest = replay_get_size(replay) > longest ? replay_get_size(replay) : longest;
    }
    long growth = private_kilobytes() - before;
    // A match's recording fills a buffer of fixed size, whose pages come as it does.
    verdict(111, growth < 100,
            "Memory over a simulated hour of play | flat: under 100 KB more | +%ld KB, while the "
            "longest recording grew by %zu KB",
            growth, (longest - first) / 1024);
}

int main(void) {
    watch_an_hour();
    print_frames();
    puts("\n| Work | µs |\n|---|--:|");
    print_best("`game_start`: flags, font and atlas", time_start);
    print_best("One tick of Pong, with two opponents and effects", time_tick);
    print_best("Mixing 10 ms of one voice", time_one_voice);
    print_best("Mixing 10 ms of all 16 voices", time_all_voices);
}
