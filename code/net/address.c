// Parsing in two passes: normalize the text as people share it, then read it by a strict grammar.
#include "net/address.h"
#include "kit/parse.h"

#include <stdio.h>
#include <string.h>

// What chat programs, web pages and keyboard layouts put in or around an address.
static const struct {
    const char *from, *to;
} REPLACEMENTS[] = {
    {",", "."}, // The decimal key of many numeric keypads.
    // Quotation marks, and the no-break space.
    {"\"", " "},
    {"'", " "},
    {"`", " "},
    {"\u2018", " "},
    {"\u2019", " "},
    {"\u201C", " "},
    {"\u201D", " "},
    {"\u201E", " "},
    {"\u00AB", " "},
    {"\u00BB", " "},
    {"\u00A0", " "},
    // Zero-width characters: space, joiners, direction marks and the byte order mark.
    {"\u200B", ""},
    {"\u200C", ""},
    {"\u200D", ""},
    {"\u2060", ""},
    {"\u200E", ""},
    {"\u200F", ""},
    {"\uFEFF", ""},
};

// No replacement is longer than what it replaces, so this works in place.
static void normalize_text(char *text) {
    for (size_t i = 0; i < sizeof REPLACEMENTS / sizeof *REPLACEMENTS; i++) {
        size_t from_length = strlen(REPLACEMENTS[i].from), to_length = strlen(REPLACEMENTS[i].to);
        for (char *match = text; (match = strstr(match, REPLACEMENTS[i].from));) {
            memmove(match + to_length, match + from_length, strlen(match + from_length) + 1);
            memcpy(match, REPLACEMENTS[i].to, to_length);
        }
    }
}

// Returns the word after --join or else the only word, terminated in place, or nullptr.
static char *find_address_word(char *text) {
    static const char FLAG[] = "--join", SPACES[] = " \t\r\n";
    char *flag = strstr(text, FLAG);
    char *word = flag ? flag + strlen(FLAG) : text;
    word += flag && *word == '=';
    word += strspn(word, SPACES);
    char *end = word + strcspn(word, SPACES);
    const char *next_word = end + strspn(end, SPACES);
    bool is_whole = *next_word == '\0' || (flag && *next_word == '-');
    *end = '\0';
    return is_whole ? word : nullptr;
}

// Terminates `text` at `separator`, and returns what followed it, or nullptr if there is none.
static const char *split_text(char *text, char separator) {
    char *found = strchr(text, separator);
    if (!found) {
        return nullptr;
    }
    *found = '\0';
    return found + 1;
}

static bool parse_host(const char *text, uint32_t *host) {
    constexpr uint32_t first_multicast_octet = 224;
    *host = 0;
    for (int i = 0; i < 4; i++) {
        uint64_t octet = 0;
        const char *end = read_number(text, i < 3 ? '.' : '\0', &octet);
        if (!end || octet > UINT8_MAX) {
            return false;
        }
        *host = *host << 8 | (uint32_t)octet;
        text = end + 1;
    }
    return *host >> 24 > 0 && *host >> 24 < first_multicast_octet;
}

bool port_parse(const char *text, uint16_t *port) {
    uint64_t number = 0;
    if (!read_number(text, '\0', &number) || number < 1 || number > UINT16_MAX) {
        return false;
    }
    *port = (uint16_t)number;
    return true;
}

bool address_parse(const char *text, Address *address) {
    char buffer[MAX_ADDRESS_INPUT_SIZE];
    if (strlen(text) >= sizeof buffer) {
        return false;
    }
    memcpy(buffer, text, strlen(text) + 1);
    normalize_text(buffer);
    char *host = find_address_word(buffer);
    if (!host) {
        return false;
    }
    const char *port = split_text(host, ':');
    const char *prefix = split_text(host, '/'); // CIDR notation, as `ip address` prints it.
    uint64_t prefix_bits = 0;
    Address result = {.port = DEFAULT_PORT};
    if ((prefix && (!read_number(prefix, '\0', &prefix_bits) || prefix_bits > 32)) ||
        (port && !port_parse(port, &result.port)) ||
        !parse_host(equals_ignoring_case(host, "localhost") ? "127.0.0.1" : host, &result.host)) {
        return false;
    }
    *address = result;
    return true;
}

bool address_parse_paste(const char *pasted, char *text, size_t size) {
    Address address;
    if (!address_parse(pasted, &address) || strlen(address_format(address).text) >= size) {
        return false;
    }
    snprintf(text, size, "%s", address_format(address).text);
    return true;
}

AddressText address_format(Address address) {
    AddressText result;
    unsigned host = address.host;
    int length = snprintf(result.text, sizeof result.text, "%u.%u.%u.%u", host >> 24,
                          host >> 16 & 255, host >> 8 & 255, host & 255);
    if (address.port != DEFAULT_PORT) {
        snprintf(result.text + length, sizeof result.text - (size_t)length, ":%d", address.port);
    }
    return result;
}
