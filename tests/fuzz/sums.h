// A fuzzer would never guess a checksum, so these recompute them.
#pragma once

#include "disk.h"
#include "kit/hash.h"
#include "pong/saved_match.h"

// For `size` bytes that hold at least the header. Returns how many of them are used.
static inline size_t fix_replay_checksums(Replay *replay, size_t size) {
    replay->run_count = (uint32_t)((size - offsetof(Replay, runs)) / sizeof(Run));
    replay->ticks = 0;
    for (uint32_t i = 0; i < replay->run_count; i++) {
        replay->ticks += replay->runs[i].ticks;
    }
    if (rules_are_valid(&replay->rules)) {
        Playback playback = playback_start(replay);
        playback_finish(&playback, replay);
        replay->state_hash = playback.state_hash;
    }
    return replay_encode(replay);
}

// Makes a valid container of `bytes` the only file. An odd `size` gives a match a SavedScore.
static inline const MemoryFile *put_valid_save(const char *name, const void *bytes, size_t size) {
    static struct {
        char magic[8];
        uint64_t checksum;
        uint32_t version, size;
        SavedMatchHeader header;
        Replay replay;
    } file;
    require(size >= SAVE_HEADER_SIZE && size <= sizeof file);
    memcpy(&file, bytes, size);
    size_t replay_offset = offsetof(typeof(file), replay);
    size_t score_size = size % 2 * sizeof(SavedScore);
    if (strstr(name, ".pong") && size >= replay_offset + offsetof(Replay, runs) + score_size) {
        size_t end =
            replay_offset + fix_replay_checksums(&file.replay, size - replay_offset - score_size);
        memcpy((char *)&file + end, (const char *)bytes + size - score_size, score_size);
        size = end + score_size;
    }
    memcpy(file.magic, "HANDSAVE", sizeof file.magic);
    file.version &= UINT8_MAX;
    file.size = (uint32_t)(size - SAVE_HEADER_SIZE);
    file.checksum = hash_bytes((char *)&file + SAVE_VERSION_OFFSET, size - SAVE_VERSION_OFFSET);
    reset_disk(name, &file, size);
    return memory_disk_find(name);
}
