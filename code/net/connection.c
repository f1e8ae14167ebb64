// The connection's state machine. The handshake is a stateless challenge and response, as with SYN
// cookies: the host answers a request with a token derived from the sender's address, and accepts
// the first guest that sends its token back, which proves that its address is not forged.
#include "net/connection.h"
#include "kit/base.h"
#include "kit/hash.h"
#include "kit/ticks.h"

enum {
    TIMEOUT_MICROSECONDS = 15 * MICROSECONDS_PER_SECOND,
    STALL_MICROSECONDS = MICROSECONDS_PER_SECOND / 2,
    REQUEST_INTERVAL_MICROSECONDS = MICROSECONDS_PER_SECOND / 4,
    DISCOVERY_INTERVAL_MICROSECONDS = MICROSECONDS_PER_SECOND
};

// A guest that crashed sends no disconnect. Its address may connect again after this much silence,
// and so a guest goes on requesting for a little longer before it believes that the host is full.
enum {
    REJOIN_SILENCE_MICROSECONDS = 2 * MICROSECONDS_PER_SECOND,
    FULL_RETRY_MICROSECONDS = 3 * MICROSECONDS_PER_SECOND
};

// The bandwidth limit includes the IP and UDP headers.
enum { MAX_BYTES_PER_SECOND = 4800, UDP_IP_HEADER_SIZE = 28 };

static void send_to(Connection *connection, Route route, Packet packet) {
    packet.magic = PACKET_MAGIC;
    packet.version = PACKET_VERSION;
    connection->platform->send_packet(&connection->socket, route, &packet,
                                      packet_get_size(&packet));
    connection->packets_sent++;
}

static Route get_peer_route(const Connection *connection) {
    return (Route){connection->peer, connection->local_host};
}

static int64_t get_silence_microseconds(const Connection *connection) {
    return connection->time - connection->last_receive_time;
}

static Packet make_stream_packet(const Connection *connection, PacketType type) {
    Packet packet = {.type = type, .token = connection->token};
    stream_write_packet(&connection->stream, &packet);
    return packet;
}

static void open_in_state(Connection *connection, const Platform *platform, ConnectionConfig config,
                          ConnectionState state) {
    static const ConnectionError SOCKET_ERRORS[] = {
        [SOCKET_OK] = NET_OK,
        [SOCKET_PORT_IN_USE] = NET_ERROR_PORT_IN_USE,
        [SOCKET_ACCESS_DENIED] = NET_ERROR_ACCESS_DENIED,
        [SOCKET_ADDRESS_NOT_LOCAL] = NET_ERROR_ADDRESS_NOT_LOCAL,
        [SOCKET_FAILED] = NET_ERROR_NO_NETWORK};
    bool is_host = state == CONNECTION_LISTENING;
    *connection = (Connection){.platform = platform,
                               .config = config,
                               .is_host = is_host,
                               .socket.address = {config.bind_host, is_host ? config.port : 0},
                               .peer = config.peer,
                               .match = config.match};
    if (config.peer.host && is_loopback(config.bind_host) && !is_loopback(config.peer.host)) {
        connection->error = NET_ERROR_UNREACHABLE;
    } else if (!platform->open_socket) {
        connection->error = NET_ERROR_NO_NETWORK;
    } else {
        connection->error = SOCKET_ERRORS[platform->open_socket(&connection->socket)];
    }
    connection->state = connection->error ? CONNECTION_CLOSED : state;
}

void connection_open(Connection *connection, const Platform *platform, ConnectionConfig config) {
    open_in_state(connection, platform, config,
                  config.peer.host ? CONNECTION_CONNECTING : CONNECTION_LISTENING);
}

void connection_discover(Connection *connection, const Platform *platform, uint32_t bind_host) {
    open_in_state(connection, platform, (ConnectionConfig){.bind_host = bind_host},
                  CONNECTION_DISCOVERING);
}

void connection_close(Connection *connection, ConnectionError error) {
    constexpr int disconnect_copy_count = 3; // Redundant, since a closed socket cannot resend.
    if (connection->state == CONNECTION_CONNECTED) {
        PacketType type = error == NET_ERROR_DESYNC ? PACKET_DESYNC : PACKET_DISCONNECT;
        for (int i = 0; i < disconnect_copy_count; i++) {
            send_to(connection, get_peer_route(connection), make_stream_packet(connection, type));
        }
    }
    if (connection->state != CONNECTION_CLOSED) {
        connection->platform->close_socket(&connection->socket);
    }
    connection->state = CONNECTION_CLOSED;
    connection->error = error;
}

static void accept_peer(Connection *connection, Route route, uint32_t token) {
    connection->state = CONNECTION_CONNECTED;
    connection->has_connected = true;
    connection->peer = route.remote;
    connection->local_host = route.local_host;
    connection->token = token;
    connection->last_receive_time = connection->time;
}

static bool can_accept_guest(const Connection *connection, Address guest) {
    return connection->state == CONNECTION_LISTENING ||
           (guest.host == connection->peer.host &&
            get_silence_microseconds(connection) >= REJOIN_SILENCE_MICROSECONDS);
}

// A source address can be forged, so a reply is never larger than its request and never repeated.
// Otherwise the host could be used for an amplification attack.
static void handle_host_handshake(Connection *connection, Route route, const Packet *packet) {
    if (packet->type != PACKET_REQUEST && packet->type != PACKET_INPUT) {
        return;
    }
    Address guest = route.remote;
    uint64_t hash = hash_add(hash_add(connection->config.secret, guest.host), guest.port);
    uint32_t token = (uint32_t)hash;
    if (!can_accept_guest(connection, guest)) {
        send_to(connection, route,
                (Packet){.type = PACKET_FULL, .match = connection->match, .token = packet->token});
    } else if (packet->type == PACKET_REQUEST) {
        send_to(connection, route,
                (Packet){.type = PACKET_CHALLENGE, .match = connection->match, .token = token});
    } else if (packet->token == token && connection->state == CONNECTION_LISTENING) {
        accept_peer(connection, route, token);
        connection->config.secret++; // A guest that rejoins from the same port gets a new token.
    } else if (packet->token == token) {
        connection_close(connection, NET_ERROR_PEER_REJOINING);
    }
}

static void handle_guest_handshake(Connection *connection, Route route, const Packet *packet) {
    if (packet->version != PACKET_VERSION) {
        connection_close(connection, NET_ERROR_VERSION);
    } else if (packet->type == PACKET_FULL && connection->time >= FULL_RETRY_MICROSECONDS) {
        connection_close(connection, NET_ERROR_FULL);
    } else if (packet->type == PACKET_CHALLENGE) {
        connection->match = packet->match;
        connection->next_send_time = connection->time;
        accept_peer(connection, route, packet->token);
    }
}

static void handle_peer_packet(Connection *connection, const Packet *packet) {
    connection->last_receive_time = connection->time;
    stream_read_packet(&connection->stream, packet);
    if (connection->stream.is_desynced || packet->type == PACKET_DESYNC) {
        connection_close(connection, NET_ERROR_DESYNC);
    } else if (packet->type == PACKET_DISCONNECT) {
        connection_close(connection, NET_ERROR_PEER_LEFT);
    } else if (packet->type == PACKET_FULL) { // Another guest answered its challenge first.
        connection_close(connection, NET_ERROR_FULL);
    }
}

static void handle_packet(Connection *connection, Route route, const Packet *packet) {
    bool is_from_peer = address_equals(route.remote, connection->peer);
    if (connection->state == CONNECTION_DISCOVERING) {
        discovery_add_reply(&connection->discovery, route.remote, packet, connection->time);
    } else if (connection->state == CONNECTION_CONNECTING && is_from_peer) {
        handle_guest_handshake(connection, route, packet);
    } else if (connection->state == CONNECTION_CONNECTED && is_from_peer &&
               packet->token == connection->token && packet->version == PACKET_VERSION) {
        handle_peer_packet(connection, packet);
    } else if (connection->is_host) {
        handle_host_handshake(connection, route, packet);
    }
}

void connection_receive(Connection *connection, int64_t microseconds) {
    constexpr int max_packets_per_frame = 256; // Without a limit, a flood would freeze the window.
    connection->time += microseconds;
    for (int i = 0; i < max_packets_per_frame && connection->state != CONNECTION_CLOSED; i++) {
        Packet packet = {};
        Route route = {};
        size_t size = connection->platform->receive_packet(&connection->socket, &route, &packet,
                                                           sizeof packet);
        if (size == 0) {
            break;
        }
        if (packet_is_valid(&packet, size)) {
            connection->packets_received++;
            handle_packet(connection, route, &packet);
        }
    }
    discovery_expire_hosts(&connection->discovery, connection->time);
    if (get_silence_microseconds(connection) > TIMEOUT_MICROSECONDS) {
        if (connection->state == CONNECTION_CONNECTING) {
            connection_close(connection, NET_ERROR_NO_RESPONSE);
        } else if (connection->state == CONNECTION_CONNECTED) {
            connection_close(connection, NET_ERROR_TIMEOUT);
        }
    }
}

// The packets go out even with no new input, and so serve as the keep-alive.
static void send_stream(Connection *connection) {
    int64_t time = connection->time;
    if (time >= connection->next_send_time) {
        Packet packet = make_stream_packet(connection, PACKET_INPUT);
        delay_queue_push(&connection->delay_queue, packet,
                         time + (int64_t)connection->config.lag_milliseconds * 1000);
        // Rate limit: after sending `size` bytes, wait size / MAX_BYTES_PER_SECOND seconds.
        int64_t size = (int64_t)packet_get_size(&packet) + UDP_IP_HEADER_SIZE;
        int64_t next_time =
            connection->next_send_time + size * MICROSECONDS_PER_SECOND / MAX_BYTES_PER_SECOND;
        connection->next_send_time = next_time > time ? next_time : time;
    }
    for (const Packet *packet; (packet = delay_queue_pop(&connection->delay_queue, time));) {
        send_to(connection, get_peer_route(connection), *packet);
    }
}

void connection_send(Connection *connection) {
    bool is_due = connection->time >= connection->next_send_time;
    if (connection->state == CONNECTION_CONNECTED) {
        send_stream(connection);
    } else if (connection->state == CONNECTION_CONNECTING && is_due) {
        send_to(connection, get_peer_route(connection), (Packet){.type = PACKET_REQUEST});
        connection->next_send_time = connection->time + REQUEST_INTERVAL_MICROSECONDS;
    } else if (connection->state == CONNECTION_DISCOVERING && is_due) {
        for (int i = 0; i < connection->socket.interface_count; i++) {
            Address broadcast = {connection->socket.interfaces[i].broadcast_host, DEFAULT_PORT};
            send_to(connection, (Route){.remote = broadcast}, (Packet){.type = PACKET_REQUEST});
        }
        connection->next_send_time = connection->time + DISCOVERY_INTERVAL_MICROSECONDS;
    }
}

// A proportional controller: the side that is ahead slows down, and the other speeds up.
int64_t connection_adjust_delta_time(const Connection *connection, int64_t microseconds) {
    constexpr float slowdown_per_tick = 0.0025f;
    constexpr float max_slowdown = 0.1f;
    if (connection->state != CONNECTION_CONNECTED) {
        return microseconds;
    }
    float ticks_ahead = (connection->stream.local_lead - connection->stream.remote_lead) / 2;
    float slowdown = clamp(ticks_ahead * slowdown_per_tick, -max_slowdown, max_slowdown);
    return microseconds - (int64_t)((float)microseconds * slowdown);
}

bool connection_is_stalled(const Connection *connection) {
    return connection->state == CONNECTION_CONNECTED &&
           get_silence_microseconds(connection) > STALL_MICROSECONDS;
}

bool connection_has_connected(const Connection *connection) {
    return connection->has_connected;
}

int connection_get_ping_milliseconds(const Connection *connection) {
    constexpr int precision_milliseconds = 10; // A finer figure only flickers.
    float ticks = fmaxf(0, connection->stream.local_lead + connection->stream.remote_lead);
    float milliseconds = ticks * TICK_SECONDS * 1000;
    return precision_milliseconds * round_to_int(milliseconds / (float)precision_milliseconds);
}
