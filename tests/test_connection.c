// The protocol on the simulated network, without a game.
#include "connection_pair.h"

#include <string.h>

static const Route TO_HOST = {{SIMULATED_HOST, DEFAULT_PORT}};

static Socket open_raw_socket(void) {
    Socket socket = {};
    CHECK(platform.open_socket(&socket) == SOCKET_OK);
    return socket;
}

// Returns the total size of the replies, and the last one in `reply`.
static size_t exchange_packet(const Socket *socket, Route route, Packet packet, Packet *reply) {
    packet.magic = PACKET_MAGIC;
    packet.version = PACKET_VERSION;
    platform.send_packet(socket, route, &packet, packet_get_size(&packet));
    run_seconds(0.5f);
    size_t total_size = 0;
    for (size_t size; (size = platform.receive_packet(socket, &route, reply, sizeof *reply));) {
        total_size += size;
    }
    return total_size;
}

// Closes the guest's socket without a disconnect packet, as when its process is killed.
static void kill_guest(void) {
    platform.close_socket(&guest.socket);
    guest = (Connection){};
}

TEST(the_host_replies_from_the_address_that_was_called) {
    open_host();
    open_guest(&guest, 0, SIMULATED_SECOND_HOST);
    run_seconds(2);
    CHECK(are_both_connected() && !connection_is_stalled(&guest) && guest.match.points == 7);
    connection_close(&host, NET_OK);
    run_seconds(0.1f);
    CHECK(guest.error == NET_ERROR_PEER_LEFT && connection_has_connected(&guest));
}

TEST(a_killed_guest_can_rejoin_from_a_new_or_the_same_port) {
    for (int is_same_port = 0; is_same_port <= 1; is_same_port++) {
        connect_pair();
        uint32_t old_token = host.token;
        stream_add_input(&guest.stream, 5);
        run_seconds(0.1f);
        kill_guest();
        simulated_network.ephemeral_port_count -= is_same_port;
        open_guest(&guest, 0, SIMULATED_HOST);
        run_seconds(2.5f);
        // The old stream is still there, for the game to finish its match with.
        CHECK(host.error == NET_ERROR_PEER_REJOINING && host.stream.remote_count == 1);
        connection_open(&host, &platform, host.config);
        run_seconds(0.1f);
        CHECK(are_both_connected() && host.token == guest.token && host.token != old_token);
        CHECK(host.stream.remote_count == 0 && host.match.points == 7);
    }
}

TEST(a_second_guest_cannot_replace_a_live_one_or_a_silent_one_at_another_address) {
    for (int is_silent = 0; is_silent <= 1; is_silent++) {
        connect_pair();
        Address peer = host.peer;
        if (is_silent) {
            kill_guest();
        }
        static Connection second;
        open_guest(&second, is_silent ? SIMULATED_SECOND_HOST : 0, SIMULATED_HOST);
        for (int i = 0; i < 4 * TICKS_PER_SECOND; i++) {
            step_pair();
            step_connection(&second);
        }
        CHECK(second.error == NET_ERROR_FULL && !connection_has_connected(&second));
        CHECK(host.state == CONNECTION_CONNECTED && address_equals(host.peer, peer));
    }
}

TEST(discovery_from_the_address_of_a_silent_guest_does_not_end_its_match) {
    connect_pair();
    kill_guest();
    connection_discover(&guest, &platform, 0);
    run_seconds(0.5f);
    const DiscoveredHost *found = &guest.discovery.hosts[0];
    CHECK(found->is_listed && found->is_full && found->match.points == 7);
    run_seconds(3);
    CHECK(found->is_listed && !found->is_full && host.state == CONNECTION_CONNECTED);
    connection_close(&host, NET_OK);
    run_seconds(4);
    CHECK(!found->is_listed);
}

TEST(the_slower_of_two_challenged_guests_is_told_that_the_host_is_full) {
    static Connection second;
    open_host();
    open_guest(&guest, 0, SIMULATED_HOST);
    open_guest(&second, 0, SIMULATED_HOST);
    for (int i = 0; i < TICKS_PER_SECOND / 2; i++) {
        step_pair();
        step_connection(&second);
    }
    CHECK(connection_has_connected(&guest) && connection_has_connected(&second));
    CHECK((guest.error == NET_ERROR_FULL) != (second.error == NET_ERROR_FULL));
}

TEST(a_third_party_changes_nothing_and_receives_no_more_than_it_sent) {
    connect_pair();
    Socket socket = open_raw_socket();
    for (PacketType type = PACKET_REQUEST; type <= PACKET_DESYNC; type++) {
        Packet packet = {.type = type, .token = host.token, .pause_count = 1}, reply = {};
        size_t size = exchange_packet(&socket, TO_HOST, packet, &reply);
        CHECK(size == 0 || (size == packet_get_size(&packet) && reply.type == PACKET_FULL));
        CHECK(exchange_packet(&socket, (Route){host.peer}, packet, &reply) == 0);
    }
    CHECK(are_both_connected() && !stream_is_paused(&host.stream));
}

TEST(a_packet_from_the_peer_address_needs_the_token) {
    connect_pair();
    for (PacketType type = PACKET_REQUEST; type <= PACKET_DESYNC; type++) {
        Packet packet = {.type = type, .token = host.token + 1, .pause_count = 1};
        exchange_packet(&guest.socket, TO_HOST, packet, &(Packet){});
    }
    CHECK(are_both_connected() && !stream_is_paused(&host.stream));
}

TEST(a_token_is_valid_only_for_the_address_that_requested_it) {
    open_host();
    Socket requester = open_raw_socket(), other = open_raw_socket();
    Packet challenge = {};
    exchange_packet(&requester, TO_HOST, (Packet){.type = PACKET_REQUEST}, &challenge);
    Packet response = {.type = PACKET_INPUT, .token = challenge.token};
    CHECK(exchange_packet(&other, TO_HOST, response, &challenge) == 0);
    CHECK(host.state == CONNECTION_LISTENING);
    exchange_packet(&requester, TO_HOST, response, &challenge);
    CHECK(host.state == CONNECTION_CONNECTED);
}

static SocketResult deny_socket(Socket *) {
    return SOCKET_ACCESS_DENIED;
}

TEST(a_denied_bind_is_not_reported_as_a_port_in_use) {
    open_host();
    platform.open_socket = deny_socket;
    connection_open(&guest, &platform, host.config);
    CHECK(guest.state == CONNECTION_CLOSED && guest.error == NET_ERROR_ACCESS_DENIED);
    CHECK(strstr(connection_get_error_text(&guest).cause, "access denied") != nullptr);
}

TEST(every_error_has_a_text) {
    for (guest.error = NET_OK + 1; guest.error <= NET_ERROR_RELOADED; guest.error++) {
        ErrorText text = connection_get_error_text(&guest);
        CHECK(text.cause && *text.cause && text.advice);
    }
}

TEST(the_firewall_hint_shows_after_15_seconds_without_a_packet) {
    open_host();
    run_seconds(14.9f);
    CHECK(*connection_get_hint(&host) == '\0');
    run_seconds(0.2f);
    CHECK(strstr(connection_get_hint(&host), "Firewall") != nullptr);
    connection_discover(&guest, &platform, 0);
    run_seconds(0.1f);
    CHECK(*connection_get_hint(&host) == '\0');

    connection_close(&host, NET_OK); // No firewall filters loopback.
    connection_open(&host, &platform, (ConnectionConfig){LOOPBACK_HOST, DEFAULT_PORT});
    connection_close(&guest, NET_OK);
    run_seconds(16);
    CHECK(host.state == CONNECTION_LISTENING && *connection_get_hint(&host) == '\0');
}

TEST(each_round_starts_once_and_only_when_both_are_ready) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        connect_pair();
        simulated_network.random.state = seed;
        CHECK(!simulated_network_configure("150 60 40"));
        InputStream *first = seed % 2 ? &host.stream : &guest.stream;
        InputStream *second = seed % 2 ? &guest.stream : &host.stream;
        for (int round = 1; round <= 3; round++) {
            first->is_ready = true;
            run_seconds(2);
            CHECK(second->is_peer_ready && !stream_next_round(first) && !stream_next_round(second));
            second->is_ready = true;
            int start_count = 0;
            for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
                start_count += stream_next_round(first) + stream_next_round(second);
                step_pair();
            }
            CHECK(start_count == 2 && first->round == round && second->round == round);
            CHECK(!first->is_peer_ready && !second->is_peer_ready);
        }
    }
}

TEST(inputs_arrive_complete_and_in_order_under_loss_and_reordering) {
    connect_pair();
    CHECK(!simulated_network_configure("200 80 25"));
    int checked_count = 0;
    for (int i = 0; i < 10 * TICKS_PER_SECOND; i++) {
        for (int side = 0; side < 2; side++) {
            InputStream *stream = side ? &guest.stream : &host.stream;
            if (stream->local_count - stream->remote_count < MAX_INPUT_LEAD) {
                stream_add_input(stream, (int8_t)(stream->local_count % 101));
            }
        }
        step_pair();
        for (; checked_count < host.stream.remote_count; checked_count++) {
            CHECK(stream_get_remote_input(&host.stream, checked_count) == checked_count % 101);
        }
    }
    CHECK(checked_count > 9 * TICKS_PER_SECOND);
    int ping = connection_get_ping_milliseconds(&host);
    CHECK(ping >= 200 && ping <= 400);
}
