// Sends arbitrary bytes to a host or a guest, from its peer and from a third party. After one byte
// that selects the role and the game, each packet of the input is a flags byte, a length and data.
#include "four/four_module.h"
#include "frontend/lobby.h"
#include "frontend/online.h"
#include "headless/headless.h"
#include "headless/simulated_network.h"
#include "pong/pong_module.h"

#include <stdlib.h>
#include <string.h>

enum {
    FROM_THIRD_PARTY = 1,
    VALID_HEADER = 2,
    WITH_TOKEN = 4,
    SMALL_NUMBERS = 8,
    KEY_PRESSED = 16
};

static Headless headless;

static void require(bool condition) {
    if (!condition) {
        abort();
    }
}

// Receives every queued packet, and returns their total size.
static size_t drain_socket(const Socket *socket, Route *from, Packet *last) {
    size_t total = 0;
    for (size_t size = 1; size > 0; total += size) {
        size = headless.platform.receive_packet(socket, from, last, sizeof *last);
    }
    return total;
}

// A fuzzer would seldom guess the magic number, a token or a tick, so `flags` can supply them.
static size_t make_packet(Packet *packet, int flags, uint32_t token, size_t size) {
    if (flags & SMALL_NUMBERS) {
        packet->first_index %= 64, packet->ack_count %= 64, packet->checksum_tick %= 64;
        packet->round %= 3, packet->type %= 8, packet->input_count %= 64;
    }
    packet->token = flags & WITH_TOKEN ? token : packet->token;
    if (flags & VALID_HEADER) {
        packet->magic = PACKET_MAGIC;
        packet->version = PACKET_VERSION;
        return packet_get_size(packet);
    }
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (!headless.platform.memory) {
        headless_open(&headless, 4, (char *[]){"--bind", "127.0.0.1", "--size", "8x4"});
    }
    Platform *platform = &headless.platform;
    App app = get_app(platform);
    Connection *connection = app.connection;
    Lobby *lobby = app_get_state(&app, &LOBBY_MODULE);
    const PongGame *pong = app_get_state(&app, &PONG_MODULE);
    bool is_host = size > 0 && bytes[0] % 2;
    online_leave(&app);
    headless_run(&headless, "wait 0.02"); // The games notice that the player has left.
    simulated_network_reset();
    lobby->game_index =
        app_find_module(&app, size > 0 && bytes[0] / 2 % 2 ? &FOUR_MODULE : &PONG_MODULE);
    lobby->config.peer = is_host ? (Address){0} : (Address){LOOPBACK_HOST, 1};
    Socket peer = {{LOOPBACK_HOST, 1}}, third_party = {{LOOPBACK_HOST, 2}};
    platform->open_socket(&peer);
    platform->open_socket(&third_party);
    lobby_connect(lobby, &app);
    headless_run(&headless, "wait 0.03");
    Route game = {{LOOPBACK_HOST, simulated_network.ports[connection->socket.handle]}};
    Packet received = {PACKET_MAGIC, PACKET_VERSION, PACKET_REQUEST};
    platform->send_packet(&peer, game, &received, packet_get_size(&received));
    headless_run(&headless, "wait 0.01");
    for (size_t offset = 1; offset + 2 <= size && offset + 2 + bytes[offset + 1] <= size;
         offset += 2 + bytes[offset + 1]) {
        int flags = bytes[offset];
        Packet packet = {0};
        memcpy(&packet, bytes + offset + 2, bytes[offset + 1]);
        drain_socket(&peer, &(Route){}, &received);
        size_t length = make_packet(&packet, flags, received.token, bytes[offset + 1]);
        InputStream before;
        memcpy(&before, &connection->stream, sizeof before);
        ConnectionState state = connection->state;
        platform->send_packet(flags & FROM_THIRD_PARTY ? &third_party : &peer, game, &packet,
                              length);
        connection_receive(connection, 0);
        if (flags & FROM_THIRD_PARTY && state != CONNECTION_LISTENING) {
            require(connection->state == state &&
                    memcmp((char *)&before, (char *)&connection->stream, sizeof before) == 0);
        }
        if (connection->peer.port != third_party.address.port) {
            require(drain_socket(&third_party, &(Route){}, &(Packet){0}) <= length);
        }
        connection->stream.is_ready |= app_get_screen(&app, 0) == &READY_CHECK_SCREEN;
        headless_run(&headless, flags & KEY_PRESSED ? "tap enter" : "wait 0.05 20");
        const Pong *shown = &pong->online.pong;
        require(!pong->is_online || rules_are_valid(&shown->match.rules));
        require(abs(shown->commands[LEFT].push) <= FULL_PUSH &&
                abs(shown->commands[RIGHT].push) <= FULL_PUSH);
        if (online_has_left(&app)) { // It has left for a menu.
            break;
        }
    }
    return 0;
}
