// A network simulator: one unordered queue of packets, each with its arrival time.
#include "headless/simulated_network.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_EPHEMERAL_PORT = 50000, EPHEMERAL_PORT_COUNT = 10000, NO_HANDLE = -1 };
constexpr uint32_t SIMULATED_BROADCAST_HOST = SIMULATED_HOST | 255;

SimulatedNetwork simulated_network;

static bool is_local_host(uint32_t host) {
    return is_loopback(host) || host == SIMULATED_HOST || host == SIMULATED_SECOND_HOST;
}

// Returns the handle of the socket that is bound to `port`, or NO_HANDLE. Port 0 finds a free one.
static int find_handle(uint16_t port) {
    int handle = MAX_SIMULATED_SOCKETS - 1;
    while (handle != NO_HANDLE && simulated_network.ports[handle] != port) {
        handle--;
    }
    return handle;
}

static SocketResult open_socket(Socket *socket) {
    uint32_t host = socket->address.host;
    uint16_t port = socket->address.port;
    if (port == 0) {
        int offset = simulated_network.ephemeral_port_count++ % EPHEMERAL_PORT_COUNT;
        port = (uint16_t)(FIRST_EPHEMERAL_PORT + offset);
    }
    if (host != 0 && !is_local_host(host)) {
        return SOCKET_ADDRESS_NOT_LOCAL;
    }
    if (find_handle(port) != NO_HANDLE) {
        return SOCKET_PORT_IN_USE;
    }
    int handle = find_handle(0);
    if (handle == NO_HANDLE) {
        return SOCKET_FAILED;
    }
    simulated_network.ports[handle] = port;
    socket->handle = (uint64_t)handle;
    socket->interfaces[0] = (NetworkInterface){host ? host : SIMULATED_HOST,
                                               is_loopback(host) ? host : SIMULATED_BROADCAST_HOST};
    socket->interface_count = 1;
    return SOCKET_OK;
}

// Returns 0 for a lost packet, and 2 for a duplicated one.
static int choose_copy_count(SimulatedNetwork *network) {
    if (random_between(&network->random, 0, 100) < network->loss_percent) {
        return 0;
    }
    return random_between(&network->random, 0, 100) < network->loss_percent ? 2 : 1;
}

static void send_packet(const Socket *socket, Route route, const void *bytes, size_t size) {
    SimulatedNetwork *network = &simulated_network;
    network->bytes_sent[socket->handle] += (int64_t)size;
    network->packets_sent[socket->handle]++;
    uint32_t to_host = route.remote.host;
    bool is_reachable = is_loopback(socket->address.host)
                            ? is_loopback(to_host)
                            : is_local_host(to_host) || to_host == SIMULATED_BROADCAST_HOST;
    if (!is_reachable || size > MAX_SIMULATED_PACKET_SIZE) {
        return;
    }
    uint32_t default_host = is_loopback(to_host) ? to_host : socket->interfaces[0].host;
    int copy_count = choose_copy_count(network);
    for (int i = 0; i < copy_count && network->packet_count < MAX_QUEUED_PACKETS; i++) {
        float delay_milliseconds =
            network->round_trip_milliseconds / 2 +
            random_between(&network->random, 0, network->jitter_milliseconds);
        QueuedPacket *packet = &network->packets[network->packet_count++];
        packet->from.host = route.local_host ? route.local_host : default_host;
        packet->from.port = network->ports[socket->handle];
        packet->to = route.remote;
        packet->arrival_time = network->time + (int64_t)(delay_milliseconds * 1000);
        packet->size = size;
        memcpy(packet->bytes, bytes, size);
    }
}

// It also discards the packets that have arrived at a closed port.
static size_t receive_packet(const Socket *socket, Route *route, void *bytes, size_t capacity) {
    SimulatedNetwork *network = &simulated_network;
    size_t size = 0;
    for (int i = network->packet_count - 1; i >= 0 && size == 0; i--) {
        QueuedPacket *packet = &network->packets[i];
        int handle = find_handle(packet->to.port);
        bool is_ours = handle == (int)socket->handle;
        if (packet->arrival_time > network->time || (!is_ours && handle != NO_HANDLE)) {
            continue;
        }
        if (is_ours && packet->size <= capacity) {
            size = packet->size;
            *route = (Route){packet->from, is_local_host(packet->to.host) ? packet->to.host : 0};
            memcpy(bytes, packet->bytes, size);
        }
        *packet = network->packets[--network->packet_count];
    }
    return size;
}

static void close_socket(const Socket *socket) {
    simulated_network.ports[socket->handle] = 0;
}

void simulated_network_init(Platform *platform) {
    platform->open_socket = open_socket;
    platform->send_packet = send_packet;
    platform->receive_packet = receive_packet;
    platform->close_socket = close_socket;
}

void simulated_network_reset(void) {
    memset(&simulated_network, 0, offsetof(SimulatedNetwork, packets));
}

const char *simulated_network_configure(const char *arguments) {
    const float limits[] = {10000, 10000, 100};
    float values[] = {0, 0, 0};
    bool is_valid = *arguments != '\0';
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        char *end = nullptr;
        values[i] = strtof(arguments, &end);
        is_valid &= values[i] >= 0 && values[i] <= limits[i];
        arguments = end;
    }
    if (!is_valid || *arguments != '\0') {
        return "line takes round-trip time and jitter (0 to 10000 ms), and loss (0 to 100 %)";
    }
    simulated_network.round_trip_milliseconds = values[0];
    simulated_network.jitter_milliseconds = values[1];
    simulated_network.loss_percent = values[2];
    return nullptr;
}
