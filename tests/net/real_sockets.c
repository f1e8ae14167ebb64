// Winsock, in the network namespace that run.sh creates. Anywhere else it exits before it sends.
#include "../check.h"
#include "net/connection.h"
#include "win32/sockets.h"

#include <stdio.h>
#include <stdlib.h>
#include <winsock2.h>
#include <ws2tcpip.h>
#include <mswsock.h>

// run.sh gives adapter n the address 198.51.100.(16 * n + 1)/28, and adapter 4 the default route.
enum { ADAPTER_COUNT = 6, DEFAULT_ADAPTER = 4, FRAME_MILLISECONDS = 20 };

static Platform platform;
static Connection host, guest;
static uint32_t last_source_host;
static bool is_exclusive_before_bind;

static uint32_t get_adapter_host(int index) {
    return 0xC6336401 + 16 * (uint32_t)index;
}

static const NetworkInterface *find_interface(const Socket *udp, uint32_t interface_host) {
    for (int i = 0; i < udp->interface_count; i++) {
        if (udp->interfaces[i].host == interface_host) {
            return &udp->interfaces[i];
        }
    }
    return nullptr;
}

// Wine accepts IP_PKTINFO and SO_EXCLUSIVEADDRUSE but need not act on them, so two spies record
// what sockets.c passes. `ld --wrap` substitutes them. setsockopt is called through the import
// table.
typeof(WSASendMsg) __real_WSASendMsg;
extern typeof(setsockopt) *__real___imp_setsockopt;

int WSAAPI __wrap_WSASendMsg(SOCKET handle, WSAMSG *message, DWORD flags, DWORD *size,
                             WSAOVERLAPPED *overlapped,
                             LPWSAOVERLAPPED_COMPLETION_ROUTINE routine) {
    last_source_host = 0;
    const WSACMSGHDR *header = WSA_CMSG_FIRSTHDR(message);
    if (header && header->cmsg_level == IPPROTO_IP && header->cmsg_type == IP_PKTINFO &&
        header->cmsg_len == WSA_CMSG_LEN(sizeof(IN_PKTINFO))) {
        last_source_host = ntohl(((const IN_PKTINFO *)WSA_CMSG_DATA(header))->ipi_addr.s_addr);
    }
    return __real_WSASendMsg(handle, message, flags, size, overlapped, routine);
}

static int WSAAPI spy_set_option(SOCKET handle, int level, int option, const char *value,
                                 int size) {
    if (level == SOL_SOCKET && option == SO_EXCLUSIVEADDRUSE) {
        bool is_bound = getsockname(handle, &(SOCKADDR){}, &(int){sizeof(SOCKADDR)}) == 0;
        is_exclusive_before_bind = *value && !is_bound;
    }
    return __real___imp_setsockopt(handle, level, option, value, size);
}

typeof(setsockopt) *__wrap___imp_setsockopt = spy_set_option;

static void open_host(void) {
    sockets_init(&platform);
    connection_close(&host, NET_OK);
    connection_close(&guest, NET_OK);
    connection_open(&host, &platform, (ConnectionConfig){.port = DEFAULT_PORT, .match.points = 7});
    bool is_namespace = host.socket.interface_count == ADAPTER_COUNT;
    for (int i = 0; i < ADAPTER_COUNT; i++) {
        is_namespace &= find_interface(&host.socket, get_adapter_host(i)) != nullptr;
    }
    if (!is_namespace) {
        printf("Expected the %d adapters of run.sh, and found %d. Connection error: %d.\n",
               ADAPTER_COUNT, host.socket.interface_count, host.error);
        exit(1);
    }
}

// Runs until `*count` is above 0, or for 100 frames.
static void run_until(const int *count) {
    for (int frame = 0; frame < 100 && *count == 0; frame++) {
        connection_send(&guest);
        Sleep(FRAME_MILLISECONDS);
        connection_receive(&host, (int64_t)FRAME_MILLISECONDS * 1000);
        connection_send(&host);
        connection_receive(&guest, (int64_t)FRAME_MILLISECONDS * 1000);
    }
}

static void send_request(const Socket *udp, uint32_t to_host, size_t size) {
    Packet packets[3] = {{PACKET_MAGIC, PACKET_VERSION, PACKET_REQUEST}};
    platform.send_packet(udp, (Route){{to_host, DEFAULT_PORT}}, packets, size);
}

TEST(every_adapter_is_listed_with_the_default_route_first) {
    open_host();
    CHECK(host.socket.interfaces[0].host == get_adapter_host(DEFAULT_ADAPTER));
    for (int i = 0; i < ADAPTER_COUNT; i++) {
        uint32_t adapter_host = get_adapter_host(i);
        CHECK(find_interface(&host.socket, adapter_host)->broadcast_host == (adapter_host | 15));
    }
}

TEST(discovery_broadcasts_on_every_adapter_and_its_result_can_be_joined) {
    open_host();
    connection_discover(&guest, &platform, 0);
    run_until(&guest.packets_received);
    CHECK(host.packets_received == ADAPTER_COUNT);
    CHECK(last_source_host == 0); // A broadcast address must not become the source of the reply.
    DiscoveredHost found = guest.discovery.hosts[0];
    if (!CHECK(found.is_listed && find_interface(&host.socket, found.address.host))) {
        return;
    }
    CHECK(found.match.points == 7 && !found.is_full && !found.is_other_version);
    connection_close(&guest, NET_OK);
    connection_open(&guest, &platform, (ConnectionConfig){.peer = found.address});
    stream_add_input(&guest.stream, 5);
    run_until(&host.stream.remote_count);
    CHECK(host.stream.remote_count == 1 && stream_get_remote_input(&host.stream, 0) == 5);
}

TEST(a_reply_names_the_called_address_as_its_source) {
    for (int i = 0; i < ADAPTER_COUNT; i++) {
        open_host();
        Socket udp = {};
        CHECK(platform.open_socket(&udp) == SOCKET_OK);
        send_request(&udp, get_adapter_host(i), PACKET_HEADER_SIZE);
        run_until(&host.packets_sent);
        CHECK(last_source_host == get_adapter_host(i));
        platform.close_socket(&udp);
    }
}

TEST(a_socket_on_loopback_sends_only_to_loopback) {
    open_host();
    Socket udp = {{LOOPBACK_HOST, 0}};
    CHECK(platform.open_socket(&udp) == SOCKET_OK);
    CHECK(udp.interface_count == 1 && udp.interfaces[0].broadcast_host == LOOPBACK_HOST);
    send_request(&udp, get_adapter_host(0), PACKET_HEADER_SIZE);
    send_request(&udp, get_adapter_host(0) | 15, PACKET_HEADER_SIZE);
    run_until(&host.packets_received);
    CHECK(host.packets_received == 0);
    send_request(&udp, LOOPBACK_HOST, PACKET_HEADER_SIZE);
    run_until(&host.packets_received);
    CHECK(host.packets_received == 1);
    platform.close_socket(&udp);
}

TEST(a_packet_that_is_empty_or_too_large_hides_no_other) {
    open_host();
    Socket udp = {{LOOPBACK_HOST, 0}};
    CHECK(platform.open_socket(&udp) == SOCKET_OK);
    send_request(&udp, LOOPBACK_HOST, 0);
    send_request(&udp, LOOPBACK_HOST, 3 * sizeof(Packet));
    send_request(&udp, LOOPBACK_HOST, PACKET_HEADER_SIZE);
    run_until(&host.packets_received);
    CHECK(host.packets_received == 1);
    platform.close_socket(&udp);
}

TEST(the_port_is_exclusive) {
    open_host();
    CHECK(is_exclusive_before_bind);
    connection_open(&guest, &platform, (ConnectionConfig){LOOPBACK_HOST, DEFAULT_PORT});
    // Windows reports WSAEACCES here, and Wine WSAEADDRINUSE.
    CHECK(guest.error == NET_ERROR_ACCESS_DENIED || guest.error == NET_ERROR_PORT_IN_USE);
}

TEST(each_bind_error_has_its_own_code) {
    open_host();
    connection_open(&guest, &platform, (ConnectionConfig){.port = DEFAULT_PORT});
    CHECK(guest.error == NET_ERROR_PORT_IN_USE);
    connection_open(&guest, &platform, (ConnectionConfig){0xCB007101, 4000}); // 203.0.113.1
    CHECK(guest.error == NET_ERROR_ADDRESS_NOT_LOCAL);
    connection_open(&guest, &platform, (ConnectionConfig){LOOPBACK_HOST, 80}); // See run.sh.
    CHECK(guest.error == NET_ERROR_ACCESS_DENIED);
    connection_close(&host, NET_OK);
    CHECK(!sockets_are_open());
}
