// A recorded match. The simulation is deterministic, so a replay holds only the seed and the
// commands. The struct is the file: misc/docs/replays.md describes it.
#pragma once

#include "pong/pong.h"

enum { MAX_RUNS = 1000000, MAX_REPLAY_TICKS = 4 * 3600 * TICKS_PER_SECOND };

// Run-length encoding: consecutive ticks with the same commands.
typedef struct {
    uint8_t ticks;
    int8_t commands[SIDE_COUNT]; // As command_pack makes them.
} Run;

typedef struct {
    char magic[8];
    uint32_t version;
    uint32_t checksum;   // Of everything after it.
    uint64_t state_hash; // Of every tick's ball, paddles and score.
    uint64_t seed;
    uint32_t ticks, run_count;
    uint8_t rule_set; // For the theme only. The numbers are in `rules`, so they can be retuned.
    uint8_t challenge;
    uint8_t players[SIDE_COUNT]; // Who played. PLAYER_REPLAY if that is not known.
    Rules rules;
    Run runs[MAX_RUNS];
    int idle_ticks; // Consecutive ticks that changed nothing. Not part of the file.
} Replay;

// For a match that has just been started.
void replay_begin(Replay *replay, const Pong *pong);
void replay_set_players(Replay *replay, const Pong *pong); // And the challenge.
// After each tick, with the result of pong_tick_match.
// Returns false, and records nothing, once the replay is full.
bool replay_record(Replay *replay, const Match *after, const Command commands[SIDE_COUNT],
                   bool has_changed);

// How many bytes of the struct make the file.
size_t replay_get_size(const Replay *replay);
// Completes the header, and returns that size.
size_t replay_encode(Replay *replay);
// Validates `size` bytes that have been read into the struct, and upgrades an older version.
// Returns an error, or nullptr.
const char *replay_decode(Replay *replay, size_t size);
// Two errors do not mean damage: the file is valid, but for another build of the game.
extern const char REPLAY_IS_NEWER[], REPLAY_DESYNC[];

// A position in a replay. All zeros is the start.
typedef struct {
    uint32_t tick;
    uint32_t run, ticks_into_run;
} ReplayCursor;

// Reads one tick's commands, and advances the cursor. Returns false at the end.
bool replay_read_commands(const Replay *replay, ReplayCursor *cursor, Command commands[SIDE_COUNT]);

// Resimulation, without effects or sounds.
typedef struct {
    Match match;
    ReplayCursor cursor;
    uint64_t state_hash;
} Playback;

Playback playback_start(const Replay *replay);
// Simulates one tick. Returns false at the end.
bool playback_step(Playback *playback, const Replay *replay);
// Simulates the rest. Returns an error if the match is not the one that was recorded, or nullptr.
const char *playback_finish(Playback *playback, const Replay *replay);
