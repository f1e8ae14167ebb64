// The wire format of the UDP protocol. The struct is the datagram: it has no padding before the end
// of `inputs`, and every supported CPU is little-endian, so nothing is serialized field by field.
#pragma once

#include "platform.h"

enum { PACKET_MAGIC = 0x7048, PACKET_VERSION = 2 };

typedef enum : uint8_t {
    PACKET_REQUEST,   // Guest to host: asks for a token. Discovery broadcasts it too.
    PACKET_CHALLENGE, // Host to guest: the token and the MatchConfig.
    PACKET_FULL,      // Host to guest: the host already has a guest.
    PACKET_INPUT,     // Both ways: the state of the sender's InputStream.
    PACKET_DISCONNECT,
    PACKET_DESYNC // A disconnect because the checksums differ.
} PacketType;

// The game and rules that the host has chosen. The connection does not interpret them.
typedef struct {
    uint8_t game, rule_set, variant, points;
} MatchConfig;

typedef struct {
    uint16_t magic;
    uint8_t version;
    PacketType type; // Every version begins with these four bytes.
    MatchConfig match;
    uint32_t token;        // Issued by the host to one guest address.
    int32_t ack_count;     // How many of the receiver's inputs the sender has.
    int32_t first_index;   // The index of inputs[0] in the sender's stream.
    int32_t checksum_tick; // After this many ticks,
    uint32_t checksum;     // the sender's game state had this hash.
    int8_t lead;           // This and the next three are as in InputStream.
    uint8_t pause_count, round, is_ready;
    uint8_t input_count;
    int8_t inputs[UINT8_MAX]; // Only `input_count` of them are sent.
} Packet;

enum { PACKET_HEADER_SIZE = offsetof(Packet, inputs) };
static_assert(PACKET_HEADER_SIZE == 33, "a new layout needs a new PACKET_VERSION");

static inline size_t packet_get_size(const Packet *packet) {
    return PACKET_HEADER_SIZE + (size_t)packet->input_count;
}

// Checks `size` received bytes. A packet of another version may have any length after the header.
static inline bool packet_is_valid(const Packet *packet, size_t size) {
    return size >= PACKET_HEADER_SIZE && packet->magic == PACKET_MAGIC &&
           (packet->version != PACKET_VERSION || size == packet_get_size(packet));
}
