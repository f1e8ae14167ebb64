// A host and a guest on the simulated network, each with its own clock and frame rate.
#pragma once

#include "frontend/lobby.h"
#include "headless/headless.h"
#include "headless/simulated_network.h"
#include "pong/pong_module.h"

#include <stdlib.h>

typedef struct {
    Headless *headless;
    App app;
    PongGame *game;
    Lobby *lobby;
    Connection *connection;
    double frame_microseconds;
    double clock_rate;      // Microseconds on this machine's clock for each real microsecond.
    double next_frame_time; // In real microseconds.
} Peer;

static Headless host_headless;
static Peer peers[SIDE_COUNT];

static inline void open_peers(uint64_t seed, const char *size) {
    char text[80];
    snprintf(text, sizeof text, "%llu", (unsigned long long)seed);
    char *flags[] = {"--host", "--bind", "127.0.0.1", "--size", (char *)size, "--seed", text};
    bool opened = headless_open(&host_headless, 7, flags);
    snprintf(text, sizeof text, "peer --join 127.0.0.1 --bind 127.0.0.1 --size %s", size);
    if (!opened || headless_run(&host_headless, text)) {
        abort();
    }
    simulated_network.random.state = seed;
    for (int side = 0; side < SIDE_COUNT; side++) {
        Headless *headless = side == LEFT ? &host_headless : host_headless.peer;
        App app = get_app(&headless->platform);
        peers[side] = (Peer){headless,
                             app,
                             app_get_state(&app, &PONG_MODULE),
                             app_get_state(&app, &LOBBY_MODULE),
                             app.connection,
                             1e6 / 60,
                             1,
                             side * 7000.0};
    }
}

static inline int get_next_side(void) {
    return peers[RIGHT].next_frame_time < peers[LEFT].next_frame_time;
}

// Runs the frame that is due next.
static inline void run_next_frame(void) {
    Peer *peer = &peers[get_next_side()];
    if (app_get_screen(&peer->app, 0) == &READY_CHECK_SCREEN) {
        peer->connection->stream.is_ready = true;
    }
    simulated_network.time = (int64_t)peer->next_frame_time;
    peer->next_frame_time += peer->frame_microseconds;
    headless_frame(peer->headless, (int64_t)(peer->frame_microseconds * peer->clock_rate));
}

static inline bool is_on_screen(const Peer *peer, const Screen *screen) {
    return app_get_screen(&peer->app, 0) == screen;
}

static inline bool are_both_over(void) {
    return is_on_screen(&peers[LEFT], &RESULT_SCREEN) &&
           is_on_screen(&peers[RIGHT], &RESULT_SCREEN);
}

// Replaces the match that --host has offered with the one in the host's settings.
static inline void offer_host_settings(void) {
    peers[LEFT].connection->match = PONG_MODULE.game->get_match_config(peers[LEFT].game);
}
