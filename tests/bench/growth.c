// Times what grows with use, at its usual size and at ten times that, or else at the game's limit.
#include "../net/two_peers.h"
#include "bench.h"
#include "four/four_module.h"
#include "four/puzzle_screens.h"
#include "four/review.h"
#include "frontend/title.h"
#include "pong/replay_files.h"
#include "pong/replay_list.h"
#include "pong/replay_viewer.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define DATA_DIRECTORY "build/bench/growth-data"
#define DATA "--data " DATA_DIRECTORY " "
#define PEOPLE "--p1 human --p2 human "

enum { REPEATS = 3, USUAL_SECONDS = 300 };

static App app;

static void *get_state(const Module *module) {
    return app_get_state(&app, module);
}

static bool is_showing(const char *name) {
    return strcmp(app_get_screen(&app, 0)->name, name) == 0;
}

static void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "bench: expected %s\n", what);
        exit(1);
    }
}

static void ignore_worker(Platform *) {
}

static pthread_t io_thread;
static void (*io_function)(void *data);

static void *run_io_function(void *data) {
    io_function(data);
    return nullptr;
}

static void start_thread(void (*function)(void *data), void *data) {
    io_function = function;
    require(pthread_create(&io_thread, nullptr, run_io_function, data) == 0, "a thread");
    pthread_detach(io_thread);
}

// The timer counts one thread's processor time, so this keeps the I/O out of a frame's figure.
static void run_thread_to_end(void (*function)(void *data), void *data) {
    io_function = function;
    require(pthread_create(&io_thread, nullptr, run_io_function, data) == 0, "a thread");
    pthread_join(io_thread, nullptr);
}

static void start_game(const char *flags, Size size) {
    start(flags, size);
    app = get_app(&game.platform);
    game.platform.wake_worker = ignore_worker;
    game.platform.start_thread = run_thread_to_end;
}

static void open_game(const char *flags) {
    start_game(flags, SIZES[FULL_HD]);
    timed_frame(); // Has the system supply the pages.
}

// Moves the focus to the first row that contains `text`.
static void focus_row(const char *text) {
    const UiState *ui = app.ui->state;
    for (int step = 0; step < MAX_WIDGETS; step++) {
        play("wait 0.02");
        for (int i = 0; i < ui->widget_count; i++) {
            if (ui->widgets[i].focused && strstr(ui->widgets[i].text, text)) {
                return;
            }
        }
        play("tap down");
    }
    require(false, text);
}

// Of the two seconds after a key is pressed. Key 0 is none.
static double worst_frame(int key) {
    double worst = 0;
    for (int frame = 0; frame < 120; frame++) {
        button_set(&game.input.buttons[key], key && frame == 0);
        worst = fmax(worst, timed_frame());
    }
    return worst;
}

static void delete_file(const FileInfo *entry, void *transaction) {
    transaction_delete(transaction, entry->name);
}

// Leaves an unfinished match in the directory, and many replays of it.
static void fill_directory(int times) {
    start_game(DATA "--play pong --p1 hard --p2 hard", (Size){"", 16, 9});
    Transaction transaction = transaction_begin(&game.platform, &app.kit->notice);
    require(transaction_list(&transaction, delete_file, &transaction), "a directory");
    transaction_end(&transaction);
    Session *session = &((PongGame *)get_state(&PONG_MODULE))->local;
    session->pong.match.rules.points = session->replay.rules.points = 1000;
    while ((int)session->replay.ticks < times * USUAL_SECONDS * TICKS_PER_SECOND) {
        session_tick(session, &app, &(Controls){});
    }
    require(game_stop(&game.platform), "a saved match");
    transaction = transaction_begin(&game.platform, &app.kit->notice);
    for (int number = 2; number <= times * RECENT_REPLAY_COUNT; number++) {
        transaction_write(&transaction, series_get_name(RECENT_REPLAYS, number).text,
                          &session->replay, replay_encode(&session->replay));
    }
    transaction_end(&transaction);
}

// The worst frame after choosing a row of `menu`.
static double open_row(const Screen *menu, const char *text) {
    app_push_screen(&app, menu);
    focus_row(text);
    return worst_frame(KEY_ENTER);
}

static double list_replays(int times) {
    open_game(DATA);
    double worst = open_row(&MORE_SCREEN, "Replays");
    const ReplayPage *page = &((ReplayList *)get_state(&REPLAY_LIST_MODULE))->page;
    require(page->page_count * page->row_count == times * RECENT_REPLAY_COUNT, "a full list");
    return worst;
}

static double open_replay(int times) {
    list_replays(times);
    focus_row("Page");
    play("tap down");
    double worst = worst_frame(KEY_ENTER);
    require(is_showing("replay"), "a replay");
    return worst;
}

static double seek(int times) {
    open_replay(times);
    play("tap space; mouse 1630 880"); // Near the end of the timeline.
    double worst = fmax(worst_frame(BUTTON_MOUSE), worst_frame(KEY_LEFT));
    require((int)((ReplayViewer *)get_state(&REPLAY_VIEWER_MODULE))->session.cursor.tick >
                times * USUAL_SECONDS * TICKS_PER_SECOND * 9 / 10,
            "a seek");
    return worst;
}

static double time_start(const char *flags) {
    headless_close(&game);
    game = (Headless){0};
    double began = cpu_microseconds();
    start_game(flags, SIZES[SMALL]);
    return cpu_microseconds() - began;
}

static double continue_match(int times) {
    (void)times;
    double time = time_start(DATA "--continue");
    require(is_showing("play"), "the unfinished match");
    return time;
}

static double read_settings(int times) {
    enum { DEFAULT_FILE_SIZE = 330 };
    static char text[65536] = "volume = 7\neffects = on\nleft_up = W\nrules = spin\n";
    size_t size = DEFAULT_FILE_SIZE * (size_t)times;
    for (size_t at = strlen(text); at < size; at++) {
        text[at] = at % 60 == 0 ? '\n' : '#';
    }
    game.platform.write_file(DATA_DIRECTORY "/settings/settings.ini", text, size);
    double time = time_start("--data " DATA_DIRECTORY "/settings");
    require(!app.kit->notice.text[0], "settings without an error");
    return time;
}

static atomic_int writes;
static useconds_t write_delay;
static FileResult (*real_write)(const char *path, const void *bytes, size_t size);

static FileResult write_slowly(const char *path, const void *bytes, size_t size) {
    usleep(write_delay);
    writes++;
    return real_write(path, bytes, size);
}

static double wall_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

// With a real I/O thread, and by the wall clock, since it is waiting that this looks for.
static double rally_while_saving(int times, useconds_t delay) {
    fill_directory(times); // A save trims the list.
    open_game(DATA "--continue");
    // A person who does not move misses, so points come quickly.
    ((PongGame *)get_state(&PONG_MODULE))->local.pong.players[RIGHT] = PLAYER_HUMAN;
    real_write = game.platform.write_file;
    game.platform.write_file = write_slowly;
    game.platform.start_thread = start_thread;
    write_delay = delay;
    writes = 0;
    double worst = 0;
    for (int frame = 0; frame < 20000 && writes < 9; frame++) { // Three for each save.
        double began = wall_microseconds();
        timed_frame();
        worst = fmax(worst, wall_microseconds() - began);
        usleep(1000);
    }
    require(writes >= 9 && is_showing("play"), "three saves during play");
    require(game_stop(&game.platform), "a saved match");
    return worst;
}

static double save_in_a_rally(int times) {
    return rally_while_saving(times, 0);
}

static double save_to_a_slow_disk(int times) {
    return rally_while_saving(times, 100000);
}

static int copies;
static void (*real_send)(const Socket *socket, Route to, const void *bytes, size_t size);

static void send_copies(const Socket *socket, Route to, const void *bytes, size_t size) {
    for (int copy = 0; copy < copies; copy++) {
        real_send(socket, to, bytes, size);
    }
}

static double play_online(int times) {
    headless_close(&game);
    game = (Headless){0};
    open_peers(1, "1920x1080");
    simulated_network.round_trip_milliseconds = 50 * (float)times;
    copies = times;
    real_send = host_headless.platform.send_packet;
    host_headless.platform.send_packet = host_headless.peer->platform.send_packet = send_copies;
    double worst = 0;
    for (int frame = 0; frame < 2 * 60 * 15; frame++) {
        double began = cpu_microseconds();
        run_next_frame();
        worst = frame < 2 ? 0 : fmax(worst, cpu_microseconds() - began);
    }
    require(peers[LEFT].game->online.rollback.confirmed_ticks > 10 * TICKS_PER_SECOND,
            "a network match");
    headless_close(&host_headless);
    return worst;
}

static double show_records(int times) {
    open_game("");
    memset(app.state->records.variants, times > 1, sizeof app.state->records.variants);
    return fmax(open_row(&MORE_SCREEN, "Records"), worst_frame(KEY_RIGHT));
}

static double show_ladder(int times) {
    open_game("");
    app.state->records.variants[0].highest_rung = times > 1 ? RUNG_COUNT : 0;
    return fmax(open_row(&MORE_SCREEN, "Ladder"), worst_frame(KEY_LEFT));
}

static double show_review(int times) {
    open_game(times > 1 ? PEOPLE "--moves 432552536767527521121171274417353663366444"
                        : PEOPLE "--moves 441516171");
    play("wait 3 10");
    focus_row("Review");
    play("tap enter");
    ((Review *)get_state(&REVIEW_MODULE))->first_scored = 0; // As when the worker has finished.
    return worst_frame(KEY_LEFT);
}

static double open_puzzle(int times) {
    open_game("");
    open_row(&FOUR_SETUP_SCREEN, "Puzzles");
    ((Puzzles *)get_state(&PUZZLES_MODULE))->selected = times > 1 ? PUZZLE_COUNT - 1 : 0;
    double worst = worst_frame(KEY_ENTER);
    require(is_showing("four-puzzle"), "a puzzle");
    return worst;
}

typedef enum { FRAME, SAVING, START_UP, KIND_COUNT } Kind;

static const struct {
    const char *name, *sizes;
    Kind kind;
    double (*measure)(int times);
} CASES[] = {
    {"Listing replays", "20 of 5 minutes, 200 of 50", FRAME, list_replays},
    {"Opening a replay", "5 minutes, 50", FRAME, open_replay},
    {"Seeking to its end, and back 5 s", "5 minutes, 50", FRAME, seek},
    {"Network play", "50 ms, 500 ms with each packet 10 times", FRAME, play_online},
    {"Records", "none, all", FRAME, show_records},
    {"Ladder", "first rung, last", FRAME, show_ladder},
    {"Review, without the solver", "9 moves, 42", FRAME, show_review},
    {"Opening a puzzle", "first, last", FRAME, open_puzzle},
    {"Start-up with settings.ini", "as written, 10 times as long", START_UP, read_settings},
    {"Start-up with a match to continue", "5 minutes, 50", START_UP, continue_match},
    {"A rally while saving", "5 minutes, 50", SAVING, save_in_a_rally},
    {"The same, at 100 ms a write", "5 minutes, 50", SAVING, save_to_a_slow_disk},
};
enum { CASE_COUNT = sizeof CASES / sizeof *CASES };

int main(void) {
    double best[CASE_COUNT][2];
    for (int large = 0; large < 2; large++) {
        int times = large ? 10 : 1;
        fill_directory(times);
        for (int i = 0; i < CASE_COUNT; i++) {
            best[i][large] = INFINITY;
            for (int repeat = 0; repeat < REPEATS; repeat++) {
                best[i][large] = fmin(best[i][large], CASES[i].measure(times) / 1000);
            }
        }
    }
    puts("| Worst frame at 1080p or start-up, ms | Sizes | Usual | Large |\n|---|---|--:|--:|");
    double worst[KIND_COUNT] = {0};
    for (int i = 0; i < CASE_COUNT; i++) {
        printf("| %s | %s | %.2f | %.2f |\n", CASES[i].name, CASES[i].sizes, best[i][0],
               best[i][1]);
        worst[CASES[i].kind] = fmax(worst[CASES[i].kind], fmax(best[i][0], best[i][1]));
    }
    verdict(65, worst[FRAME] < 1000.0 / 60,
            "Worst frame with ten times the usual | under 16.7 ms | %.2f ms", worst[FRAME]);
    verdict(66, worst[SAVING] < 1000.0 / 60 / 4,
            "Worst frame of a rally while saving, to a slow disk too | under 4.17 ms | %.2f ms",
            worst[SAVING]);
}
