// A virtual connection over UDP between a host, which listens, and a guest, which connects: a
// state machine with a handshake, keep-alive packets and a timeout. It knows no game and no
// operating system.
#pragma once

#include "net/address.h"
#include "net/delay_queue.h"
#include "net/discovery.h"
#include "net/input_stream.h"

typedef enum {
    CONNECTION_CLOSED,
    CONNECTION_LISTENING,
    CONNECTION_CONNECTING,
    CONNECTION_CONNECTED,
    CONNECTION_DISCOVERING
} ConnectionState;

// Why a connection has closed, or could not open.
typedef enum {
    NET_OK,
    NET_ERROR_NO_NETWORK,
    NET_ERROR_PORT_IN_USE,
    NET_ERROR_ACCESS_DENIED,
    NET_ERROR_ADDRESS_NOT_LOCAL,
    NET_ERROR_UNREACHABLE,
    NET_ERROR_NO_RESPONSE,
    NET_ERROR_VERSION,
    NET_ERROR_FULL,
    NET_ERROR_TIMEOUT,
    NET_ERROR_PEER_LEFT,
    // The guest went silent and is connecting again. The host ends its match, as after any error,
    // and then accepts that guest with connection_open(connection, platform, connection->config).
    NET_ERROR_PEER_REJOINING,
    NET_ERROR_DESYNC,
    NET_ERROR_PROTOCOL, // The peer sent rules or an input that the game does not have.
    NET_ERROR_RELOADED  // A hot reload closed it.
} ConnectionError;

// For the player. Both are "" for NET_OK.
typedef struct {
    const char *cause, *advice;
} ErrorText;

typedef struct {
    uint32_t bind_host; // The one local address to use, or 0 for all of them.
    uint16_t port;      // To listen on. A guest takes any free port.
    Address peer;       // The host to connect to, or all zeros to be the host.
    int lag_milliseconds;
    uint32_t secret;   // A random number, from which a host derives its tokens.
    MatchConfig match; // What a host offers.
} ConnectionConfig;

typedef struct {
    const Platform *platform;
    ConnectionConfig config;
    ConnectionState state;
    ConnectionError error;
    bool is_host, has_connected;
    Socket socket;
    Address peer;
    uint32_t local_host; // The local address that the peer sends to, as in Route.
    MatchConfig match;   // The host's, on both sides.
    uint32_t token;      // The same on both sides, so it can seed the game.
    int packets_sent, packets_received;
    int64_t time, next_send_time, last_receive_time; // In microseconds since it was opened.
    InputStream stream;
    DelayQueue delay_queue;
    Discovery discovery;
} Connection;

// On failure the state is CONNECTION_CLOSED, and `error` says why.
void connection_open(Connection *connection, const Platform *platform, ConnectionConfig config);
// Opens it only to fill `discovery` with the hosts that listen on DEFAULT_PORT.
void connection_discover(Connection *connection, const Platform *platform, uint32_t bind_host);
void connection_close(Connection *connection, ConnectionError error);

// Call each once a frame: connection_receive before the ticks, and connection_send after them.
void connection_receive(Connection *connection, int64_t microseconds);
void connection_send(Connection *connection);
// Clock synchronization: returns how much of a frame's delta time the game should simulate.
int64_t connection_adjust_delta_time(const Connection *connection, int64_t microseconds);

// Connected, but no packet has arrived for half a second.
bool connection_is_stalled(const Connection *connection);
// The handshake was completed. It stays true after the connection closes.
bool connection_has_connected(const Connection *connection);
// The round-trip time, to the nearest 10 ms. It is measured only while each tick adds an input.
int connection_get_ping_milliseconds(const Connection *connection);
ErrorText connection_get_error_text(const Connection *connection);
// Advice for a host that no packet has reached for a long time, or "".
const char *connection_get_hint(const Connection *connection);
// Appends the state to the string in `text`, for game_describe.
void connection_describe(const Connection *connection, char *text, size_t size);
