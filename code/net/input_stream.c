// A sliding window with cumulative acknowledgments, over two ring buffers.
#include "net/input_stream.h"
#include "kit/base.h"

#include <assert.h>

void stream_add_input(InputStream *stream, int8_t input) {
    constexpr float smoothing = 0.02f; // The weight of a new sample in the moving average.
    assert(stream->local_count - stream->remote_count < MAX_INPUT_LEAD);
    stream->local_inputs[stream->local_count++ % STREAM_CAPACITY] = input;
    float lead = (float)(stream->local_count - stream->remote_count);
    stream->local_lead = lerp(stream->local_lead, lead, smoothing);
}

int8_t stream_get_local_input(const InputStream *stream, int index) {
    assert(index >= 0 && index < stream->local_count);
    return stream->local_inputs[index % STREAM_CAPACITY];
}

int8_t stream_get_remote_input(const InputStream *stream, int index) {
    assert(index >= 0 && index < stream->remote_count);
    return stream->remote_inputs[index % STREAM_CAPACITY];
}

void stream_add_checksum(InputStream *stream, uint32_t checksum) {
    stream->checksums[++stream->checksum_count % STREAM_CAPACITY] = checksum;
}

bool stream_is_paused(const InputStream *stream) {
    return stream->pause_count % 2 == 1;
}

void stream_set_paused(InputStream *stream, bool is_paused) {
    if (is_paused != stream_is_paused(stream)) {
        stream->pause_count++;
    }
}

bool stream_next_round(InputStream *stream) {
    if (!stream->is_ready || !stream->is_peer_ready) {
        return false;
    }
    *stream = (InputStream){.round = (uint8_t)(stream->round + 1)};
    return true;
}

void stream_write_packet(const InputStream *stream, Packet *packet) {
    packet->round = stream->round;
    packet->is_ready = stream->is_ready;
    packet->pause_count = stream->pause_count;
    packet->lead = (int8_t)round_to_int(stream->local_lead);
    packet->checksum_tick = stream->checksum_count;
    packet->checksum = stream->checksums[stream->checksum_count % STREAM_CAPACITY];
    packet->ack_count = stream->remote_count;
    packet->first_index = stream->acknowledged_count;
    packet->input_count = (uint8_t)min_int(stream->local_count - packet->first_index, UINT8_MAX);
    for (int i = 0; i < packet->input_count; i++) {
        packet->inputs[i] = stream_get_local_input(stream, packet->first_index + i);
    }
}

// A correct peer leaves no gap, stays within MAX_INPUT_LEAD, and acknowledges only what was sent.
static bool is_in_window(const InputStream *stream, const Packet *packet) {
    return packet->first_index >= 0 && packet->first_index <= stream->remote_count &&
           packet->first_index + packet->input_count <= stream->local_count + MAX_INPUT_LEAD &&
           packet->ack_count <= stream->local_count;
}

void stream_read_packet(InputStream *stream, const Packet *packet) {
    if (packet->round != stream->round) {
        // A peer in the next round was ready, even if every packet that said so was lost.
        stream->is_peer_ready |= packet->round == (uint8_t)(stream->round + 1);
        return;
    }
    stream->is_peer_ready |= packet->is_ready != 0;
    if (!is_in_window(stream, packet)) {
        return;
    }
    stream->acknowledged_count = max_int(stream->acknowledged_count, packet->ack_count);
    while (stream->remote_count < packet->first_index + packet->input_count) {
        int8_t input = packet->inputs[stream->remote_count - packet->first_index];
        stream->remote_inputs[stream->remote_count++ % STREAM_CAPACITY] = input;
    }
    int tick = packet->checksum_tick;
    if (tick > max_int(0, stream->checksum_count - STREAM_CAPACITY) &&
        tick <= stream->checksum_count) {
        stream->is_desynced |= packet->checksum != stream->checksums[tick % STREAM_CAPACITY];
    }
    stream->remote_lead = packet->lead;
    // Serial number arithmetic (RFC 1982), in which 0 comes after 255.
    if ((int8_t)(packet->pause_count - stream->pause_count) > 0) {
        stream->pause_count = packet->pause_count;
    }
}
