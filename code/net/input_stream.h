// Reliable, ordered delivery of one-byte inputs over UDP, by redundancy: every packet repeats all
// the inputs that the peer has not acknowledged, so a lost packet needs no retransmission timer.
#pragma once

#include "net/packet.h"

enum { STREAM_CAPACITY = 512, MAX_INPUT_LEAD = 120 };

typedef struct {
    // Ring buffers: input n is at index n % STREAM_CAPACITY.
    int8_t local_inputs[STREAM_CAPACITY], remote_inputs[STREAM_CAPACITY];
    int local_count, remote_count;
    int acknowledged_count; // How many local inputs the peer has.

    // Desync detection: a hash of the game state after each confirmed tick.
    uint32_t checksums[STREAM_CAPACITY];
    int checksum_count;
    bool is_desynced;

    // Each side's moving average of local_count - remote_count. Their sum is the round-trip time
    // in ticks, and their difference shows whose clock is ahead.
    float local_lead, remote_lead;

    uint8_t pause_count; // Either side adds 1 to pause and 1 to resume. The higher count wins.
    uint8_t round;       // 0 before the first match, then the number of the match, modulo 256.
    bool is_ready, is_peer_ready; // For the next round.
} InputStream;

// Requires local_count - remote_count < MAX_INPUT_LEAD.
void stream_add_input(InputStream *stream, int8_t input);
int8_t stream_get_local_input(const InputStream *stream, int index);
// Requires index < remote_count.
int8_t stream_get_remote_input(const InputStream *stream, int index);
void stream_add_checksum(InputStream *stream, uint32_t checksum);

bool stream_is_paused(const InputStream *stream);
void stream_set_paused(InputStream *stream, bool is_paused);

// The ready handshake, before every match including the first: set `is_ready`, which cannot be
// withdrawn, and call this each tick. Once both sides are ready, it empties the stream, increments
// `round` and returns true.
bool stream_next_round(InputStream *stream);

void stream_write_packet(const InputStream *stream, Packet *packet);
void stream_read_packet(InputStream *stream, const Packet *packet);
