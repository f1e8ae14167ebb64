// Parsing and formatting of IPv4 addresses in dotted-decimal notation: 192.168.1.20[:4000].
#pragma once

#include "platform.h"

constexpr uint16_t DEFAULT_PORT = 19720;
constexpr uint32_t LOOPBACK_HOST = 0x7F000001;
// For a clipboard buffer, which may hold a whole command line.
constexpr size_t MAX_ADDRESS_INPUT_SIZE = 256;

typedef struct {
    char text[sizeof "255.255.255.255:65535"];
} AddressText;

// The one parser for an address that is typed, pasted or given as a flag. Pass it the UTF-8 text
// unfiltered: removing characters first can turn one address into another. It accepts a unicast
// address or `localhost`, with a port or a /24 suffix, in quotes, with commas for dots, or after
// --join in a command line. Otherwise it returns false and leaves `*address` unchanged.
[[nodiscard]] bool address_parse(const char *text, Address *address);
// For a text field's paste callback: writes the address in `pasted` to `text` in its plain form.
[[nodiscard]] bool address_parse_paste(const char *pasted, char *text, size_t size);
[[nodiscard]] bool port_parse(const char *text, uint16_t *port);
// Omits the port if it is DEFAULT_PORT.
AddressText address_format(Address address);

static inline bool address_equals(Address a, Address b) {
    return a.host == b.host && a.port == b.port;
}
