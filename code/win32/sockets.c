// Non-blocking UDP sockets over IPv4, through Winsock. Addresses and ports cross this API in
// network byte order (big-endian), which htonl, htons, ntohl and ntohs convert to and from.
//
// To use it in another program, copy sockets.c, sockets.h and the types that it takes from
// platform.h, and link with -lws2_32.
#include "win32/sockets.h"

#include <winsock2.h>
#include <ws2tcpip.h>
#include <mswsock.h>

static int open_socket_count;
static LPFN_WSARECVMSG wsa_recv_msg; // WSARecvMsg is in no import library.

// The IP_PKTINFO control message, which carries the local address of one datagram.
typedef struct {
    WSACMSGHDR header;
    IN_PKTINFO info;
} PacketInfoMessage;
static_assert(offsetof(PacketInfoMessage, info) == sizeof(WSACMSGHDR));

static SOCKADDR_IN to_sockaddr(Address address) {
    return (SOCKADDR_IN){.sin_family = AF_INET,
                         .sin_port = htons(address.port),
                         .sin_addr.s_addr = htonl(address.host)};
}

static bool enable_socket_option(SOCKET handle, int level, int option) {
    DWORD value = TRUE;
    return setsockopt(handle, level, option, (const char *)&value, sizeof value) == 0;
}

// Returns our address on the default route, or 0. It is a routing table lookup, and sends nothing.
static uint32_t get_default_route_host(SOCKET handle) {
    // 192.0.2.1 is reserved for documentation (RFC 5737), so no more specific route matches it.
    SOCKADDR_IN remote = to_sockaddr((Address){.host = 0xC0000201}), local = {};
    DWORD size = 0;
    WSAIoctl(handle, SIO_ROUTING_INTERFACE_QUERY, &remote, sizeof remote, &local, sizeof local,
             &size, nullptr, nullptr);
    return ntohl(local.sin_addr.s_addr);
}

// Lists the adapters that are up and match the bound address, except loopback.
static void list_interfaces(Socket *udp) {
    INTERFACE_INFO adapters[MAX_INTERFACES];
    DWORD size = 0;
    if (WSAIoctl(udp->handle, SIO_GET_INTERFACE_LIST, nullptr, 0, adapters, sizeof adapters, &size,
                 nullptr, nullptr) != 0) {
        return;
    }
    uint32_t default_host = get_default_route_host(udp->handle);
    for (size_t i = 0; i < size / sizeof *adapters; i++) {
        uint32_t host = ntohl(adapters[i].iiAddress.AddressIn.sin_addr.s_addr);
        uint32_t mask = ntohl(adapters[i].iiNetmask.AddressIn.sin_addr.s_addr);
        bool is_bound = udp->address.host == INADDR_ANY || udp->address.host == host;
        if ((adapters[i].iiFlags & IFF_UP) && host != 0 && !is_loopback(host) && is_bound) {
            int last = udp->interface_count++;
            int index = host == default_host ? 0 : last;
            udp->interfaces[last] = udp->interfaces[index];
            // A subnet's own broadcast address: 255.255.255.255 may leave by one adapter only.
            udp->interfaces[index] = (NetworkInterface){host, host | ~mask};
        }
    }
}

static bool configure_socket(const Socket *udp) {
    u_long is_nonblocking = TRUE;
    GUID function_id = WSAID_WSARECVMSG;
    DWORD size = 0;
    // Without SO_EXCLUSIVEADDRUSE, a second program could bind one of our addresses on the same
    // port and receive our packets.
    return ioctlsocket(udp->handle, (long)FIONBIO, &is_nonblocking) == 0 &&
           enable_socket_option(udp->handle, SOL_SOCKET, SO_EXCLUSIVEADDRUSE) &&
           enable_socket_option(udp->handle, IPPROTO_IP, IP_PKTINFO) &&
           (is_loopback(udp->address.host) ||
            enable_socket_option(udp->handle, SOL_SOCKET, SO_BROADCAST)) &&
           WSAIoctl(udp->handle, SIO_GET_EXTENSION_FUNCTION_POINTER, &function_id,
                    sizeof function_id, (void *)&wsa_recv_msg, sizeof wsa_recv_msg, &size, nullptr,
                    nullptr) == 0;
}

static SocketResult bind_socket(Socket *udp) {
    uint32_t host = udp->address.host;
    SOCKADDR_IN local = to_sockaddr(udp->address);
    if (bind(udp->handle, (SOCKADDR *)&local, sizeof local) != 0) {
        switch (WSAGetLastError()) {
        case WSAEADDRINUSE:
            return SOCKET_PORT_IN_USE;
        case WSAEACCES: // Hyper-V reserves port ranges, and so does an exclusive wildcard bind.
            return SOCKET_ACCESS_DENIED;
        case WSAEADDRNOTAVAIL:
            return SOCKET_ADDRESS_NOT_LOCAL;
        default:
            return SOCKET_FAILED;
        }
    }
    udp->interface_count = 0;
    if (!is_loopback(host)) {
        list_interfaces(udp);
    }
    if (udp->interface_count > 0) {
        return SOCKET_OK;
    }
    if (host != INADDR_ANY && !is_loopback(host)) {
        return SOCKET_ADDRESS_NOT_LOCAL; // Wine's bind accepts such an address.
    }
    host = host == INADDR_ANY ? INADDR_LOOPBACK : host;
    udp->interfaces[udp->interface_count++] = (NetworkInterface){host, host};
    return SOCKET_OK;
}

static void close_socket(const Socket *udp) {
    closesocket(udp->handle);
    WSACleanup();
    open_socket_count--;
}

static SocketResult open_socket(Socket *udp) {
    // Winsock counts its users: each WSAStartup is paired with one WSACleanup.
    if (WSAStartup(MAKEWORD(2, 2), &(WSADATA){}) != 0) {
        return SOCKET_FAILED;
    }
    open_socket_count++;
    udp->handle = socket(AF_INET, SOCK_DGRAM, IPPROTO_UDP);
    bool is_configured = udp->handle != INVALID_SOCKET && configure_socket(udp);
    SocketResult result = is_configured ? bind_socket(udp) : SOCKET_FAILED;
    if (result != SOCKET_OK) {
        close_socket(udp);
    }
    return result;
}

// On a machine with two adapters, sendto may choose another source address than the one that the
// peer sent to, and the peer's firewall then drops the reply. WSASendMsg lets us choose.
static void send_packet(const Socket *udp, Route route, const void *bytes, size_t size) {
    if (is_loopback(udp->address.host) && !is_loopback(route.remote.host)) {
        return;
    }
    SOCKADDR_IN remote = to_sockaddr(route.remote);
    WSABUF data = {(ULONG)size, (char *)bytes};
    PacketInfoMessage control = {
        .header = {.cmsg_len = sizeof control, .cmsg_level = IPPROTO_IP, .cmsg_type = IP_PKTINFO},
        .info.ipi_addr.s_addr = htonl(route.local_host)};
    WSAMSG message = {.name = (SOCKADDR *)&remote,
                      .namelen = sizeof remote,
                      .lpBuffers = &data,
                      .dwBufferCount = 1};
    if (route.local_host != 0) {
        message.Control = (WSABUF){sizeof control, (char *)&control};
    }
    DWORD sent_size = 0;
    // An error is ignored: to the caller it is one more lost packet.
    WSASendMsg(udp->handle, &message, 0, &sent_size, nullptr, nullptr);
}

static bool is_interface_host(const Socket *udp, uint32_t host) {
    for (int i = 0; i < udp->interface_count; i++) {
        if (udp->interfaces[i].host == host) {
            return true;
        }
    }
    return false;
}

static size_t receive_packet(const Socket *udp, Route *route, void *bytes, size_t capacity) {
    constexpr int max_skipped_packets = 64;
    for (int i = 0; i < max_skipped_packets; i++) {
        SOCKADDR_IN remote = {};
        WSABUF data = {(ULONG)capacity, bytes};
        PacketInfoMessage control = {};
        WSAMSG message = {.name = (SOCKADDR *)&remote,
                          .namelen = sizeof remote,
                          .lpBuffers = &data,
                          .dwBufferCount = 1,
                          .Control = {sizeof control, (char *)&control}};
        DWORD size = 0;
        if (wsa_recv_msg(udp->handle, &message, &size, nullptr, nullptr) != 0) {
            // The other errors concern one packet: WSAEMSGSIZE if it is too large, and
            // WSAECONNRESET if one that we sent found its port closed.
            if (WSAGetLastError() == WSAEWOULDBLOCK) {
                break;
            }
        } else if (size > 0) {
            // A broadcast address cannot be a source. A bound socket has no choice of source.
            uint32_t host = ntohl(control.info.ipi_addr.s_addr);
            bool is_source = udp->address.host == INADDR_ANY && is_interface_host(udp, host);
            *route = (Route){.remote = {ntohl(remote.sin_addr.s_addr), ntohs(remote.sin_port)},
                             .local_host = is_source ? host : 0};
            return size;
        }
    }
    return 0;
}

bool sockets_are_open(void) {
    return open_socket_count > 0;
}

void sockets_init(Platform *platform) {
    platform->open_socket = open_socket;
    platform->send_packet = send_packet;
    platform->receive_packet = receive_packet;
    platform->close_socket = close_socket;
}
