// Network play on the simulated network, beside plain rollback on the same commands.
#include "../net/two_peers.h"

#include <string.h>
#include <time.h>

enum { MATCHES = 16, MAX_TICKS = 900 * TICKS_PER_SECOND, UDP_IP_HEADER_SIZE = 28 };
enum { TIME_DILATED, PLAIN, METHOD_COUNT };
enum { HIT = 1, POINT = 2 };

typedef struct {
    Match last; // As it was shown a tick ago.
    uint8_t events[MAX_TICKS];
} View;

typedef struct {
    long jumps, hits_undone, points_undone;
    float worst_jump; // In ball widths.
} Artifacts;

static View views[SIDE_COUNT][METHOD_COUNT];
static uint8_t confirmed_events[SIDE_COUNT][MAX_TICKS];
static int stalled_ticks[SIDE_COUNT], previous_input_counts[SIDE_COUNT];
static bool is_measuring;
static struct Totals {
    Artifacts artifacts[METHOD_COUNT];
    long remote_returns, ticks_without_command;
    int max_stalled_ticks;
    double flight_seconds[2], real_seconds[2]; // Across the court: away from the player, and back.
    double max_bytes_per_second;               // A second.
} totals;

static uint8_t get_event_flags(const Match *match) {
    return (uint8_t)(match->events.returned * HIT + match->events.scored * POINT);
}

static int count_points(const Match *match) {
    return match->scores[LEFT] + match->scores[RIGHT];
}

// A jump is how much further the ball has gone than its speed accounts for.
static void measure_artifacts(View *view, Artifacts *artifacts, const Match *now) {
    const Body *from = &view->last.ball;
    const Body *to = &now->ball;
    float speed =
        fmaxf(hypotf(from->velocity.x, from->velocity.y), hypotf(to->velocity.x, to->velocity.y));
    float moved = hypotf(to->position.x - from->position.x, to->position.y - from->position.y);
    float widths = (moved - speed * TICK_SECONDS) / (2 * now->rules.ball_half.x);
    if (!now->serving && view->last.rules.points > 0 && widths > 1) {
        artifacts->jumps++;
        artifacts->worst_jump = fmaxf(artifacts->worst_jump, widths);
    }
    artifacts->points_undone += count_points(now) < count_points(&view->last);
    view->last = *now;
}

void __real_rollback_tick(Rollback *rollback, InputStream *stream, Pong *pong, Replay *replay,
                          Sounds *sounds);
void __wrap_rollback_tick(Rollback *rollback, InputStream *stream, Pong *pong, Replay *replay,
                          Sounds *sounds) {
    __real_rollback_tick(rollback, stream, pong, replay, sounds);
    if (!is_measuring || match_is_over(&rollback->confirmed)) {
        return;
    }
    View *view = views[rollback->local_side];
    const Match *shown = &pong->match;
    bool is_stalled =
        !shown->serving && shown->ball.position.x == view[TIME_DILATED].last.ball.position.x;
    stalled_ticks[rollback->local_side] = is_stalled ? stalled_ticks[rollback->local_side] + 1 : 0;
    totals.max_stalled_ticks =
        max_int(totals.max_stalled_ticks, stalled_ticks[rollback->local_side]);
    const Body *last = &view[TIME_DILATED].last.ball;
    if (shown->ball.velocity.x * last->velocity.x > 0) {
        int back = sign_of(last->velocity.x) == get_side_sign(rollback->local_side);
        totals.flight_seconds[back] +=
            (shown->ball.position.x - last->position.x) / last->velocity.x;
        totals.real_seconds[back] += TICK_SECONDS;
    }
    totals.ticks_without_command +=
        stream->local_count == previous_input_counts[rollback->local_side];
    previous_input_counts[rollback->local_side] = stream->local_count;
    Match plain = rollback_predict(rollback, stream, rollback->confirmed, rollback->confirmed_ticks,
                                   stream->local_count);
    view[PLAIN].events[stream->local_count % MAX_TICKS] = get_event_flags(&plain);
    measure_artifacts(&view[PLAIN], &totals.artifacts[PLAIN], &plain);
    measure_artifacts(&view[TIME_DILATED], &totals.artifacts[TIME_DILATED], shown);
}

// Every shown tick goes through pong_advance.
void __real_pong_advance(Pong *pong, const Command *commands);
void __wrap_pong_advance(Pong *pong, const Command *commands) {
    __real_pong_advance(pong, commands);
    for (int side = 0; side < SIDE_COUNT && is_measuring; side++) {
        const Session *session = &peers[side].game->online;
        if (pong == &session->pong) {
            views[side][TIME_DILATED].events[session->rollback.shown_ticks % MAX_TICKS] =
                get_event_flags(&pong->match);
        }
    }
}

// Every confirmed tick goes through replay_record.
bool __real_replay_record(Replay *replay, const Match *match, const Command *commands,
                          bool has_changed);
bool __wrap_replay_record(Replay *replay, const Match *match, const Command *commands,
                          bool has_changed) {
    for (int side = 0; side < SIDE_COUNT && is_measuring; side++) {
        const Rollback *rollback = &peers[side].game->online.rollback;
        if (match == &rollback->confirmed) {
            confirmed_events[side][rollback->confirmed_ticks % MAX_TICKS] = get_event_flags(match);
            totals.remote_returns +=
                match->events.returned && get_side_at(match->events.position.x) != side;
        }
    }
    return __real_replay_record(replay, match, commands, has_changed);
}

// A scripted player that predicts the ball well, but presses a key as late as it can.
static void press_keys(int side, Random *random) {
    static float spare_seconds[SIDE_COUNT], error[SIDE_COUNT];
    const Match *match = &peers[side].game->online.pong.match;
    const Rules *rules = &match->rules;
    const Body *ball = &match->ball;
    const Body *paddle = &match->paddles[side];
    float push = 0;
    if (ball->velocity.x * get_side_sign(side) <= 0) {
        spare_seconds[side] = random_between(random, 0.08f, 0.3f);
        error[side] = random_between(random, -0.7f, 0.7f) * rules_get_reach(rules);
    } else {
        float seconds = (rules_get_contact_x(rules) - ball->position.x * get_side_sign(side)) /
                        fabsf(ball->velocity.x);
        float wall = rules_get_contact_y(rules);
        float y = ball->position.y + ball->velocity.y * fmaxf(seconds, 0);
        while (fabsf(y) > wall) {
            y = sign_of(y) * 2 * wall - y;
        }
        bool weightless = rules->paddle_speed > 0;
        float speed = weightless ? rules->paddle_speed : rules->thrust / rules->friction;
        float glide = weightless ? 0 : paddle->velocity.y / rules->friction;
        float gap = y + error[side] - paddle->position.y - glide;
        bool is_time = seconds < fabsf(gap) / speed + spare_seconds[side];
        push = is_time && fabsf(gap) > speed / 60 ? gap : 0;
    }
    Button *buttons = peers[side].headless->input.buttons;
    bool playing = is_on_screen(&peers[side], &PLAY_SCREEN);
    button_set(&buttons[KEY_W], playing && push > 0);
    button_set(&buttons[KEY_S], playing && push < 0);
    button_set(&buttons[KEY_SPACE], playing && random_below(random, 40) == 0);
}

static void open_connection(uint64_t seed, const char *size, int round_trip) {
    open_peers(seed, size);
    simulated_network.round_trip_milliseconds = (float)round_trip;
    simulated_network.jitter_milliseconds = 30;
    simulated_network.loss_percent = 5;
    peers[seed / RULE_SET_COUNT % 2].clock_rate = 1.01;
}

static void play_match(uint64_t seed, int round_trip) {
    Random random = {seed};
    memset(views, 0, sizeof views);
    memset(confirmed_events, 0, sizeof confirmed_events);
    open_connection(seed, "8x4", round_trip);
    peers[LEFT].game->settings.rule_set = (int)(seed % RULE_SET_COUNT);
    peers[LEFT].game->settings.points = 11;
    offer_host_settings();
    while (!are_both_over() &&
           peers[LEFT].connection->stream.local_count < MAX_TICKS - 2 * MAX_INPUT_LEAD) {
        if (peers[LEFT].connection->error || peers[RIGHT].connection->error) {
            abort();
        }
        press_keys(get_next_side(), &random);
        run_next_frame();
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (int method = 0; method < METHOD_COUNT; method++) {
            for (int tick = 0; tick <= peers[side].game->online.rollback.confirmed_ticks; tick++) {
                totals.artifacts[method].hits_undone +=
                    views[side][method].events[tick] & ~confirmed_events[side][tick] & HIT;
            }
        }
        uint64_t handle = peers[side].connection->socket.handle;
        int64_t bytes = simulated_network.bytes_sent[handle] +
                        UDP_IP_HEADER_SIZE * simulated_network.packets_sent[handle];
        totals.max_bytes_per_second =
            fmax(totals.max_bytes_per_second, (double)bytes * 1e6 / (double)simulated_network.time);
    }
    headless_close(&host_headless);
}

// Microseconds of processor time for a frame of the computer against itself, at 1080p.
static double measure_frame_cost(int round_trip) {
    enum { FRAMES = 1800 };
    if (round_trip > 0) {
        open_connection(1, "1920x1080", round_trip);
        peers[LEFT].lobby->local_player = peers[RIGHT].lobby->local_player = PLAYER_HARD;
    } else {
        headless_open(
            &host_headless, 8,
            (char *[]){"--play", "pong", "--p1", "hard", "--p2", "hard", "--size", "1920x1080"});
    }
    clock_t started = 0;
    for (int frame = -FRAMES / 10; frame < FRAMES; frame++) {
        started = frame == 0 ? clock() : started;
        round_trip > 0 ? run_next_frame() : headless_frame(&host_headless, 1000000 / 60);
    }
    double cost = (double)(clock() - started) * 1e6 / CLOCKS_PER_SEC / FRAMES;
    headless_close(&host_headless);
    return cost;
}

static void print_target(const char *what, const char *target, double measured, bool met) {
    static int row;
    printf("target %d | %s | %s | %g | %s |\n", ++row, what, target, measured,
           met ? "met" : "missed");
}

int main(void) {
    static const int ROUND_TRIPS[] = {50, 100, 200};
    double share = 0, undone = 0, bytes = 0, stall_milliseconds = 0, without_command = 0, cost = 0;
    puts("| Round trip | Shown by | Far returns | Jumps | Worst, in ball widths | Hits taken back "
         "| Points taken back | Ball's pace, out and back |\n|---|---|---|---|---|---|---|---|");
    for (int i = 0; i < 3; i++) {
        is_measuring = true;
        totals = (struct Totals){0};
        for (uint64_t seed = 0; seed < MATCHES; seed++) {
            play_match(seed, ROUND_TRIPS[i]);
        }
        for (int method = PLAIN; method >= TIME_DILATED; method--) {
            const Artifacts *artifacts = &totals.artifacts[method];
            printf("| %d ms | %s | %ld | %ld | %.1f | %ld | %ld | %.2f, %.2f |\n", ROUND_TRIPS[i],
                   method == TIME_DILATED ? "this game" : "plain rollback", totals.remote_returns,
                   artifacts->jumps, artifacts->worst_jump, artifacts->hits_undone,
                   artifacts->points_undone,
                   method == TIME_DILATED ? totals.flight_seconds[0] / totals.real_seconds[0] : 1,
                   method == TIME_DILATED ? totals.flight_seconds[1] / totals.real_seconds[1] : 1);
        }
        const Artifacts *ours = &totals.artifacts[TIME_DILATED];
        share = fmax(share, (double)ours->jumps / (double)totals.artifacts[PLAIN].jumps);
        undone += (double)(ours->hits_undone + ours->points_undone);
        bytes = fmax(bytes, totals.max_bytes_per_second);
        stall_milliseconds =
            fmax(stall_milliseconds, totals.max_stalled_ticks * 1000.0 / TICKS_PER_SECOND);
        without_command += (double)totals.ticks_without_command;
    }
    is_measuring = false;
    double min_costs[2] = {INFINITY, INFINITY};
    for (int run = 0; run < 10; run++) {
        min_costs[run % 2] = fmin(min_costs[run % 2], measure_frame_cost(run % 2 * 200));
    }
    cost = min_costs[1] / min_costs[0];
    printf("\nA frame at 1080p takes %.0f us locally, and %.0f us at 200 ms.\n", min_costs[0],
           min_costs[1]);
    print_target("Jumps, as a share of plain rollback's", "0.1", share, share <= 0.1);
    print_target("Hits and points taken back", "0", undone, undone == 0);
    print_target("Bytes a second each way, with UDP and IP headers", "5000", round(bytes),
                 bytes <= 5000);
    print_target("Ticks in which a paddle had to wait", "0", without_command, without_command == 0);
    print_target("Longest that a ball stood, in ms", "50", round(stall_milliseconds),
                 stall_milliseconds <= 50);
    print_target("A frame's cost, in local frames", "2", round(cost * 100) / 100, cost <= 2);
    return 0;
}
