// LAN discovery: a fixed-size table whose entries expire unless a reply refreshes them.
#include "net/discovery.h"

// Requests go out once a second, so a host stays listed through two lost replies.
enum { HOST_TIMEOUT_MICROSECONDS = 3500000 };

// Returns the entry for `address`, or else the first unused entry, or else nullptr.
static DiscoveredHost *find_entry(Discovery *discovery, Address address) {
    DiscoveredHost *unused = nullptr;
    for (int i = 0; i < MAX_DISCOVERED_HOSTS; i++) {
        DiscoveredHost *host = &discovery->hosts[i];
        if (address_equals(host->address, address)) {
            return host;
        }
        if (!unused && !host->is_listed) {
            unused = host;
        }
    }
    return unused;
}

void discovery_add_reply(Discovery *discovery, Address from, const Packet *reply, int64_t time) {
    DiscoveredHost *host = find_entry(discovery, from);
    if (host) {
        bool is_unchanged = host->is_listed && host->is_full == (reply->type == PACKET_FULL) &&
                            host->match.game == reply->match.game;
        *host = (DiscoveredHost){.address = from,
                                 .match = reply->match,
                                 .is_full = reply->type == PACKET_FULL,
                                 .is_other_version = reply->version != PACKET_VERSION,
                                 .is_listed = true,
                                 .listed_time = is_unchanged ? host->listed_time : time,
                                 .last_reply_time = time};
    }
}

void discovery_expire_hosts(Discovery *discovery, int64_t time) {
    for (int i = 0; i < MAX_DISCOVERED_HOSTS; i++) {
        DiscoveredHost *host = &discovery->hosts[i];
        host->is_listed &= time - host->last_reply_time < HOST_TIMEOUT_MICROSECONDS;
    }
}
