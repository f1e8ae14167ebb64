// The kit's text and hash functions.
#include "check.h"
#include "kit/hash.h"
#include "kit/keys.h"
#include "kit/lines.h"
#include "kit/parse.h"

#include <stdlib.h>

// An `expected` of nullptr means that the bytes are refused.
static bool decodes_to(const char *bytes, size_t size, const char *expected) {
    char *text = text_decode(bytes, &size);
    bool matches = text && expected ? size == strlen(expected) && strcmp(text, expected) == 0
                                    : text == expected;
    free(text);
    return matches;
}

TEST(text_is_decoded_only_after_a_utf16_bom) {
    CHECK(decodes_to("caf\xE9", 4, "caf\xE9") && decodes_to("", 0, ""));
    CHECK(decodes_to("\xFF\xFEx\0", 4, "\uFEFFx") && decodes_to("\xFE\xFF\0x", 4, "\uFEFFx"));
    CHECK(decodes_to("x\0y\0", 4, nullptr) && decodes_to("\0x\0y", 4, nullptr));
    CHECK(decodes_to("\xFF\xFEx", 3, nullptr));
}

TEST(text_numbers_are_refused_on_overflow) {
    uint64_t number;
    CHECK(read_number("18446744073709551615", '\0', &number) && number == UINT64_MAX);
    CHECK(!read_number("18446744073709551616", '\0', &number));
    CHECK(!read_number("184467440737095516150", '\0', &number));
}

TEST(text_key_names_combine_synonyms) {
    CHECK(key_from_name("Keypad Return") == KEY_NUM_ENTER &&
          key_from_name("win") == KEY_LEFT_WINDOWS);
    CHECK(key_from_name("back slash") == KEY_BACKSLASH && key_from_name("AltGr") == KEY_RIGHT_ALT);
    CHECK(key_from_name("Down Arrow") == KEY_DOWN && key_from_name("Page Dn") == KEY_PAGE_DOWN);
    CHECK(!key_from_name("altgraltgraltgraltgraltgraltgr"));
    CHECK(!key_from_name("altgraltgraltgraltgraltgraltgraltgraltgraltgr"));
}

TEST(hash_memory_depends_on_every_bit_the_size_and_the_seed) {
    uint8_t bytes[100] = {};
    for (size_t size = 1; size <= sizeof bytes; size++) {
        uint64_t hash = hash_memory(0, bytes, size);
        CHECK(hash != hash_memory(1, bytes, size) && hash != hash_memory(0, bytes, size - 1));
        for (size_t bit = 0; bit < 8 * size; bit++) {
            bytes[bit / 8] = (uint8_t)(1 << bit % 8);
            CHECK(hash != hash_memory(0, bytes, size));
            bytes[bit / 8] = 0;
        }
    }
}
