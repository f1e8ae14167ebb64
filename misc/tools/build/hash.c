// Hashes, by which the builder knows what has changed.
#include "builder.h"

#include <string.h>

// FNV-1a.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
    }
    return hash;
}

uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text) + 1);
}

char *hex(uint64_t hash) {
    return format("%08x%08x", (unsigned)(hash >> 32), (unsigned)hash);
}
