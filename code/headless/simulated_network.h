// A network simulator: UDP sockets in memory, with latency, jitter, loss and duplication from a
// seeded random number generator. It opens no real socket. All of its sockets are on one machine.
#pragma once

#include "kit/random.h"
#include "platform.h"

enum { MAX_SIMULATED_SOCKETS = 8, MAX_QUEUED_PACKETS = 512, MAX_SIMULATED_PACKET_SIZE = 512 };

// The machine has two addresses on one subnet, 192.0.2.0/24, which is reserved for documentation.
// It lists only the first, and sends from that one unless a Route says otherwise.
constexpr uint32_t SIMULATED_HOST = 0xC0000201;
constexpr uint32_t SIMULATED_SECOND_HOST = 0xC0000202;

typedef struct {
    Address from, to;
    int64_t arrival_time;
    size_t size;
    uint8_t bytes[MAX_SIMULATED_PACKET_SIZE];
} QueuedPacket;

typedef struct {
    int64_t time; // In microseconds. The caller advances it.
    float round_trip_milliseconds;
    float jitter_milliseconds; // Each packet is delayed by up to this much more.
    float loss_percent;        // The same percentage of the other packets is duplicated.
    Random random;
    uint16_t ports[MAX_SIMULATED_SOCKETS]; // Indexed by socket handle. 0 is a free handle.
    int64_t bytes_sent[MAX_SIMULATED_SOCKETS], packets_sent[MAX_SIMULATED_SOCKETS];
    int ephemeral_port_count, packet_count;
    QueuedPacket packets[MAX_QUEUED_PACKETS];
} SimulatedNetwork;

extern SimulatedNetwork simulated_network;

// Fills in the four socket functions of `platform`.
void simulated_network_init(Platform *platform);
void simulated_network_reset(void);
// Parses the arguments of a script's `line` command. Returns an error message, or nullptr.
const char *simulated_network_configure(const char *arguments);
