// address_parse and address_format.
#include "check.h"
#include "kit/random.h"
#include "net/address.h"

#include <stdio.h>
#include <string.h>

TEST(address_parse_reads_an_address_as_people_share_it) {
    static const struct {
        const char *text, *expected;
    } CASES[] = {
        {" 192.0.2.20:4000\r\n", "192.0.2.20:4000"},
        {"192.0.2.20:19720", "192.0.2.20"},
        {"192.000.002.020", "192.0.2.20"},
        {"LocalHost", "127.0.0.1"},
        {"localhost:4000", "127.0.0.1:4000"},
        {"127.0.0.1/8", "127.0.0.1"},
        {"127,0,0,1", "127.0.0.1"},
        {"\"127.0.0.1\"", "127.0.0.1"},
        {"`127.0.0.1`", "127.0.0.1"},
        {"\u201C127.0.0.1:4000\u201D", "127.0.0.1:4000"},
        {"\uFEFF127.\u200B0.0.1\u200B\u00A0", "127.0.0.1"},
        {"pong --join 127.0.0.1", "127.0.0.1"},
        {".\\pong.exe --join=\"127.0.0.1:4000\"", "127.0.0.1:4000"},
        {"pong --bind 127.0.0.2 --join 127.0.0.1 --lag 200", "127.0.0.1"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Address address = {};
        if (!CHECK(address_parse(CASES[i].text, &address) &&
                   strcmp(address_format(address).text, CASES[i].expected) == 0)) {
            printf("text: %s\n", CASES[i].text);
        }
    }
}

TEST(address_parse_rejects_invalid_text_and_keeps_the_output) {
    char too_long[MAX_ADDRESS_INPUT_SIZE + 1];
    snprintf(too_long, sizeof too_long, "%*s", (int)MAX_ADDRESS_INPUT_SIZE, "1.2.3.4");
    const char *const texts[] = {"",
                                 "1.2.3",
                                 "1.2.3.4.5",
                                 "1.2.3.256",
                                 "1..3.4",
                                 "example.com",
                                 "1.2.3.4:0",
                                 "1.2.3.4:",
                                 "0.0.0.0",
                                 "1.2.3.4:65536",
                                 "255.255.255.255",
                                 "1.2.3.4 5",
                                 "224.0.0.1",
                                 "-1.2.3.4",
                                 "::1",
                                 "1.2.3.4/4000",
                                 "1.2.3.4/",
                                 "1.2.3.4,5",
                                 "1.2.3.4\"5",
                                 "1.2.3.4\n5.6.7.8",
                                 "pong --join",
                                 "--join 1.2.3.4 4000",
                                 "pong --host 4000",
                                 too_long};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        Address address = {7, 7};
        if (!CHECK(!address_parse(texts[i], &address) &&
                   address_equals(address, (Address){7, 7}))) {
            printf("text: %s\n", texts[i]);
        }
    }
}

TEST(address_parse_inverts_address_format) {
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        uint32_t first_octet = 1 + (uint32_t)random_below(&random, 223);
        Address expected = {first_octet << 24 | (random_next(&random) & 0xFFFFFF),
                            (uint16_t)(1 + random_below(&random, UINT16_MAX))};
        Address parsed = {};
        CHECK(address_parse(address_format(expected).text, &parsed) &&
              address_equals(parsed, expected));
    }
}
