// A lookup table from a connection's error code to the text for the player, and its state as text.
#include "net/connection.h"

#include <stdio.h>
#include <string.h>

enum { FIREWALL_HINT_MICROSECONDS = 15 * MICROSECONDS_PER_SECOND };

static const ErrorText ERROR_TEXTS[] = {
    [NET_OK] = {"", ""},
    [NET_ERROR_NO_NETWORK] = {"No network", "The system could not open a socket."},
    [NET_ERROR_PORT_IN_USE] = {"The port is in use", "Close the other game that is hosting."},
    [NET_ERROR_ACCESS_DENIED] = {"Port access denied", "It is reserved. Use another: --host 4000"},
    [NET_ERROR_ADDRESS_NOT_LOCAL] = {"Invalid local address",
                                     "--bind needs an address of this computer."},
    [NET_ERROR_UNREACHABLE] = {"Address unreachable", "--bind keeps the game on this computer."},
    [NET_ERROR_NO_RESPONSE] = {"No response", "Check the address, and the host's firewall."},
    [NET_ERROR_VERSION] = {"Version mismatch", "Both players need the same version."},
    [NET_ERROR_FULL] = {"That game is full", "Another player has joined it."},
    [NET_ERROR_TIMEOUT] = {"Connection lost", "No data has arrived for 15 seconds."},
    [NET_ERROR_PEER_LEFT] = {"The other player has left", ""},
    [NET_ERROR_PEER_REJOINING] = {"Connection lost", "The other player is joining again."},
    [NET_ERROR_DESYNC] = {"Game out of sync", "Both players need the same build."},
    [NET_ERROR_PROTOCOL] = {"Invalid game data", "The other game sent invalid rules or moves."},
    [NET_ERROR_RELOADED] = {"Disconnected by a hot reload", "Host or join again."},
};

ErrorText connection_get_error_text(const Connection *connection) {
    return ERROR_TEXTS[connection->error];
}

// A program cannot ask whether a firewall drops its packets. It can only notice that none arrive.
const char *connection_get_hint(const Connection *connection) {
    bool may_be_blocked = connection->state == CONNECTION_LISTENING &&
                          connection->packets_received == 0 &&
                          connection->time >= FIREWALL_HINT_MICROSECONDS &&
                          !is_loopback(connection->config.bind_host);
    return may_be_blocked ? "Can't be joined? Allow this game in Windows Firewall." : "";
}

void connection_describe(const Connection *connection, char *text, size_t size) {
    static const char *const STATE_NAMES[] = {[CONNECTION_LISTENING] = "waiting",
                                              [CONNECTION_CONNECTING] = "calling",
                                              [CONNECTION_CONNECTED] = "joined",
                                              [CONNECTION_DISCOVERING] = "searching"};
    size_t length = strlen(text);
    if (connection->error) {
        snprintf(text + length, size - length, " fault=%s", ERROR_TEXTS[connection->error].cause);
    } else if (connection->state != CONNECTION_CLOSED) {
        snprintf(text + length, size - length, " link=%s sent=%d received=%d",
                 connection_is_stalled(connection) ? "quiet" : STATE_NAMES[connection->state],
                 connection->packets_sent, connection->packets_received);
    }
}
