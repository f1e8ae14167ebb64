// Latency simulation for --lag: a ring buffer that delays outgoing packets by a fixed time.
#pragma once

#include "net/packet.h"

enum { MAX_LAG_MILLISECONDS = 1000, MAX_DELAYED_PACKETS = 128 };

typedef struct {
    Packet packets[MAX_DELAYED_PACKETS];
    int64_t send_times[MAX_DELAYED_PACKETS];
    int push_count, pop_count;
} DelayQueue;

// A full queue drops the packet, as a router would.
static inline void delay_queue_push(DelayQueue *queue, Packet packet, int64_t send_time) {
    if (queue->push_count - queue->pop_count < MAX_DELAYED_PACKETS) {
        int index = queue->push_count++ % MAX_DELAYED_PACKETS;
        queue->packets[index] = packet;
        queue->send_times[index] = send_time;
    }
}

// Removes and returns the oldest packet if its send time has come, and otherwise nullptr.
static inline const Packet *delay_queue_pop(DelayQueue *queue, int64_t time) {
    int index = queue->pop_count % MAX_DELAYED_PACKETS;
    if (queue->pop_count == queue->push_count || queue->send_times[index] > time) {
        return nullptr;
    }
    queue->pop_count++;
    return &queue->packets[index];
}
