// A fixture: a host and a guest Connection on the simulated network, without a game.
#pragma once

#include "check.h"
#include "headless/simulated_network.h"
#include "kit/ticks.h"
#include "net/connection.h"

constexpr int64_t STEP_MICROSECONDS = MICROSECONDS_PER_SECOND / TICKS_PER_SECOND;

static Platform platform;
static Connection host, guest;

static inline void open_host(void) {
    simulated_network_reset();
    simulated_network_init(&platform);
    guest = (Connection){};
    connection_open(&host, &platform,
                    (ConnectionConfig){.port = DEFAULT_PORT, .secret = 1, .match.points = 7});
}

static inline void open_guest(Connection *connection, uint32_t bind_host, uint32_t peer_host) {
    connection_open(connection, &platform,
                    (ConnectionConfig){.bind_host = bind_host, .peer = {peer_host, DEFAULT_PORT}});
}

static inline void step_connection(Connection *connection) {
    connection_receive(connection, STEP_MICROSECONDS);
    connection_send(connection);
}

static inline void step_pair(void) {
    simulated_network.time += STEP_MICROSECONDS;
    step_connection(&host);
    step_connection(&guest);
}

static inline void run_seconds(float seconds) {
    for (int i = 0; i < (int)(seconds * (float)TICKS_PER_SECOND); i++) {
        step_pair();
    }
}

static inline bool are_both_connected(void) {
    return host.state == CONNECTION_CONNECTED && guest.state == CONNECTION_CONNECTED;
}

static inline void connect_pair(void) {
    open_host();
    open_guest(&guest, 0, SIMULATED_HOST);
    run_seconds(0.1f);
    CHECK(are_both_connected());
}
