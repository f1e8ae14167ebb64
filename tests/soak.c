// soak FRAMES: seeded random play through every screen, with saved files and real threads for the
// worker and the write queue. The sanitizers do most of the checking. This makes sure that the play
// went everywhere, and that each run's unfinished games are there for the next.
#include "four/four_module.h"
#include "monkey.h"
#include "pong/ladder.h"
#include "pong/pong_module.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>

#define DATA_DIRECTORY "build/soak-data"

enum { MAX_SCREENS_PER_MODULE = 16 };

static sem_t worker_semaphore;
static atomic_bool is_closing;
static long frame_count;
static bool is_visited[MAX_MODULES][MAX_SCREENS_PER_MODULE];

// As in win32/worker.c.
static void *run_worker(void *platform) {
    while (sem_wait(&worker_semaphore) == 0 && !is_closing) {
        game_think(platform);
    }
    return nullptr;
}

static void wake_worker(Platform *) {
    sem_post(&worker_semaphore);
}

typedef struct {
    void (*function)(void *data);
    void *data;
} ThreadTask;

static void *run_task(void *parameter) {
    ThreadTask task = *(ThreadTask *)parameter;
    free(parameter);
    task.function(task.data);
    return nullptr;
}

// Detached, because a join would synchronize the threads and hide a race condition.
static void start_thread(void (*function)(void *data), void *data) {
    ThreadTask *task = storage_allocate(sizeof *task);
    *task = (ThreadTask){function, data};
    pthread_t thread;
    if (pthread_create(&thread, nullptr, run_task, task) != 0 || pthread_detach(thread) != 0) {
        abort();
    }
}

void __real_game_simulate(Platform *platform, Input *input, Framebuffer *frame);
void __wrap_game_simulate(Platform *platform, Input *input, Framebuffer *frame) {
    frame_count++;
    __real_game_simulate(platform, input, frame);
    const AppState *state = get_app(platform).state;
    ScreenId top = state->screens[state->screen_count - 1];
    is_visited[top.module_index][top.screen_index] = true;
}

static int count_missed_screens(const App *app, bool prints_names) {
    int count = 0;
    for (int i = 0; i < app->module_count; i++) {
        const Screen *const *screens = app->modules[i].module->screens;
        for (int j = 0; screens && screens[j]; j++) {
            count += !is_visited[i][j];
            if (prints_names && !is_visited[i][j]) {
                printf("never reached: %s\n", screens[j]->name);
            }
        }
    }
    return count;
}

// What the next run must find.
typedef struct {
    int longest_rally;
    Match match;
    SavedFour four;
} Progress;

static Progress get_progress(const App *app) {
    const FourGame *four = app_get_state(app, &FOUR_MODULE);
    const PongGame *pong = app_get_state(app, &PONG_MODULE);
    // An unfinished network game has a file too, and either of the two may be the later one.
    return (Progress){app->state->records.longest_rally, pong->local.pong.match,
                      four->online.board.move_count ? (SavedFour){}
                                                    : saved_four_encode(four->local)};
}

static bool is_restored(Progress expected) {
    Headless next;
    bool is_same = headless_open(&next, 4, (char *[]){"--data", DATA_DIRECTORY, "--size", "9x9"});
    App app = get_app(&next.platform);
    Progress actual = get_progress(&app);
    const Match *before = &expected.match, *after = &actual.match;
    is_same &= !app.kit->notice.text[0] && actual.longest_rally == expected.longest_rally;
    if (match_is_under_way(before)) {
        is_same &= after->ball.position.x == before->ball.position.x &&
                   after->paddles[LEFT].position.y == before->paddles[LEFT].position.y &&
                   memcmp(after->scores, before->scores, sizeof after->scores) == 0;
    }
    if (expected.four.moves[0]) {
        is_same &= actual.four.move_count == expected.four.move_count &&
                   strcmp(actual.four.moves, expected.four.moves) == 0;
    }
    headless_close(&next);
    return is_same;
}

// Random keys seldom get far down the menus, so some runs begin there.
static const struct {
    char *flags[4];
    const char *rows[4]; // To choose, from the title.
    const char *peer;
} STARTS[] = {
    {{"--p1", "human", "--p2", "hard"}, {"Options", "Keys"}},
    {{"--play", "pong", "--rules", "serve"}},
    {{"--play", "pong", "--rules", "board"}},
    {{"--play", "four", "--p2", "perfect"}},
    {{"--play", "pong", "--rules", "1972"}},
    {{"--moves", "112233", "--p2", "human"}},
    {{"--moves", "441516171", "--p2", "human"}},
    {{"--replay", "tests/replays/spin.replay", "--p1", "easy"}},
    {{"--host", "19720", "--p1", "easy"}, .peer = "--join 127.0.0.1 --p2 hard"},
    {{"--host", "19720", "--play", "four"}, .peer = "--join 127.0.0.1 --p2 easy"},
    {{"--host", "19720", "--p1", "human"}},
    {{"--lag", "100", "--rules", "board"}, {"Network play", "Host a game"}},
    {{"--lag", "100", "--rules", "board"}, {"Network play", "Join a game"}, "--host --p1 easy"},
    {{"--p1", "human", "--p2", "easy"}, {"Ladder & more"}},
    {{"--p1", "human", "--p2", "easy"}, {"Ladder & more", "Replays", "Showing"}},
    {{"--p1", "human", "--p2", "easy"}, {"Four in a Row", "Puzzles"}},
};

static void choose_row(Headless *headless, const char *text) {
    const UiState *ui = get_app(&headless->platform).ui->state;
    for (int step = 0; step < MAX_WIDGETS; step++) {
        headless_run(headless, "wait 0.1 10");
        for (int i = 0; i < ui->widget_count; i++) {
            if (ui->widgets[i].focused && strcmp(ui->widgets[i].text, text) == 0) {
                headless_run(headless, "tap enter");
                storage_flush(&headless->platform, &(Notice){}); // The next screen's query.
                return;
            }
        }
        headless_run(headless, "tap down");
    }
    printf("no row is labelled %s\n", text);
    exit(1);
}

static void play_randomly(Headless *headless, uint64_t seed) {
    App app = get_app(&headless->platform);
    Random random = {seed};
    size_t index = seed % (sizeof STARTS / sizeof *STARTS);
    headless_run(headless, "size 160 90");
    ((PongGame *)app_get_state(&app, &PONG_MODULE))->settings.points = 1; // So that matches end.
    if (app_get_screen(&app, 0) == &PLAY_SCREEN) {
        pong_start_match(&app, NO_CHALLENGE);
    } else if (seed == 0) {
        app_push_screen(&app, &ENDING_SCREEN); // Only twelve wins lead there.
        headless_run(headless, "wait 1 10");
        headless_run(headless, "tap escape");
    }
    for (const char *const *row = STARTS[index].rows; *row; row++) {
        choose_row(headless, *row);
    }
    headless_run(headless, "tap k"); // In the viewer, this keeps the replay.
    for (int i = 0; i < 2; i++) {    // In the list of kept replays, this asks to delete one.
        headless_run(headless, "tap down");
        headless_run(headless, "tap delete");
    }
    if (STARTS[index].peer) {
        char line[128];
        snprintf(line, sizeof line, "peer --bind 127.0.0.1 --size 9x9 %s", STARTS[index].peer);
        headless_run(headless, "line 100 30 5");
        headless_run(headless, line);
        // Random keys soon leave a match, so some are played out first.
        headless_run(headless, seed % 2 ? "wait 30 10" : "wait 1 10");
    }
    for (int action = 0; action < 1500 && !headless->platform.quit; action++) {
        monkey_act(headless, &random);
        if (action % 8 == 0) {
            headless_run(headless, "wait 0.4 10");
        }
    }
}

int main(int argc, char **argv) {
    long min_frame_count = argc == 2 ? strtol(argv[1], nullptr, 10) : 0;
    // The threads' timing sends the play down other paths each time, so it may need longer.
    for (uint64_t seed = 0;; seed++) {
        Headless headless;
        char *flags[8] = {"--data", DATA_DIRECTORY, "--bind", "127.0.0.1"};
        memcpy(flags + 4, STARTS[seed % (sizeof STARTS / sizeof *STARTS)].flags,
               sizeof STARTS->flags);
        pthread_t worker;
        is_closing = false;
        if (!headless_open(&headless, 8, flags) || sem_init(&worker_semaphore, 0, 0) != 0 ||
            pthread_create(&worker, nullptr, run_worker, &headless.platform) != 0) {
            return 1;
        }
        headless.platform.wake_worker = wake_worker;
        headless.platform.start_thread = start_thread;
        play_randomly(&headless, seed);
        bool is_saved = game_stop(&headless.platform);
        is_closing = true;
        sem_post(&worker_semaphore);
        pthread_join(worker, nullptr);
        sem_destroy(&worker_semaphore);

        App app = get_app(&headless.platform);
        Progress progress = get_progress(&app);
        bool is_last = frame_count >= 10 * min_frame_count ||
                       (frame_count >= min_frame_count && count_missed_screens(&app, false) == 0);
        int missed_count = count_missed_screens(&app, is_last);
        headless_close(
            &headless); // The next run could not open the games that this one has locked.
        if (!is_saved || !is_restored(progress)) {
            printf("run %d has lost something\n", (int)seed);
            return 1;
        }
        if (is_last) {
            printf("%ld frames; screens never reached: %d\n", frame_count, missed_count);
            printf("%d passed, %d failed\n", missed_count == 0, missed_count != 0);
            return missed_count != 0;
        }
    }
}
