// LAN discovery: the list of hosts that have replied to a broadcast request.
#pragma once

#include "net/address.h"
#include "net/packet.h"

enum { MAX_DISCOVERED_HOSTS = 4 };

typedef struct {
    Address address;
    MatchConfig match;
    bool is_full, is_other_version;
    bool is_listed;      // False for an unused entry.
    int64_t listed_time; // Since when it has been listed as it is now.
    int64_t last_reply_time;
} DiscoveredHost;

typedef struct {
    DiscoveredHost hosts[MAX_DISCOVERED_HOSTS];
} Discovery;

// A host keeps its index while it is listed, so that no row of a menu moves under the pointer.
void discovery_add_reply(Discovery *discovery, Address from, const Packet *reply, int64_t time);
// Unlists the hosts that have stopped replying. Times are in microseconds.
void discovery_expire_hosts(Discovery *discovery, int64_t time);
