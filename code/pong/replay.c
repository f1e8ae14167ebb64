// Deterministic replay by input recording, with a hash of the states to detect a desync.
#include "pong/replay.h"
#include "kit/hash.h"
#include "kit/saves.h"

#include <stdlib.h>
#include <string.h>

static const char MAGIC[8] = {'P', 'O', 'N', 'G', 'R', 'P', 'L', 'Y'};
const char REPLAY_IS_NEWER[] = "made by a newer version of the game";
const char REPLAY_DESYNC[] = "the match does not play out as it was recorded";
enum { FORMAT_VERSION = 2, MAX_IDLE_TICKS = 5 * TICKS_PER_SECOND };
static_assert(offsetof(Replay, runs) == 136 && sizeof(Run) == 3,
              "a new layout needs a new version");

static uint64_t hash_state(uint64_t hash, const Match *match) {
    hash = hash_floats(hash, match->ball.position.x, match->ball.position.y);
    hash = hash_floats(hash, match->paddles[LEFT].position.y, match->paddles[RIGHT].position.y);
    return hash_add(hash, (uint64_t)match->scores[LEFT] << 32 | (uint64_t)match->scores[RIGHT]);
}

void replay_set_players(Replay *replay, const Pong *pong) {
    replay->challenge = (uint8_t)pong->challenge;
    replay->players[LEFT] = (uint8_t)pong->players[LEFT];
    replay->players[RIGHT] = (uint8_t)pong->players[RIGHT];
}

void replay_begin(Replay *replay, const Pong *pong) {
    memset(replay, 0, offsetof(Replay, runs));
    replay->seed = pong->match.random.state;
    replay->rule_set = (uint8_t)pong->rule_set;
    replay_set_players(replay, pong);
    replay->rules = pong->match.rules;
    replay->idle_ticks = 0;
}

bool replay_record(Replay *replay, const Match *after, const Command commands[SIDE_COUNT],
                   bool has_changed) {
    replay->idle_ticks = has_changed ? 0 : min_int(replay->idle_ticks + 1, MAX_IDLE_TICKS);
    if (replay->idle_ticks == MAX_IDLE_TICKS) {
        return true; // The match plays out the same without the rest of a long wait to serve.
    }
    if (replay->run_count == MAX_RUNS || replay->ticks == MAX_REPLAY_TICKS) {
        return false;
    }
    Run run = {1, {command_pack(commands[LEFT]), command_pack(commands[RIGHT])}};
    Run *last = replay->run_count > 0 ? &replay->runs[replay->run_count - 1] : nullptr;
    if (last && last->ticks < UINT8_MAX &&
        memcmp(last->commands, run.commands, sizeof run.commands) == 0) {
        last->ticks++;
    } else {
        replay->runs[replay->run_count++] = run;
    }
    replay->ticks++;
    replay->state_hash = hash_state(replay->state_hash, after);
    return true;
}

size_t replay_get_size(const Replay *replay) {
    return offsetof(Replay, runs) + replay->run_count * sizeof(Run);
}

static uint32_t compute_checksum(const Replay *replay) {
    size_t start = offsetof(Replay, state_hash);
    return (uint32_t)hash_bytes((const char *)replay + start, replay_get_size(replay) - start);
}

size_t replay_encode(Replay *replay) {
    memcpy(replay->magic, MAGIC, sizeof MAGIC);
    replay->version = FORMAT_VERSION;
    replay->checksum = compute_checksum(replay);
    return replay_get_size(replay);
}

static bool is_in_range(const Replay *replay) {
    uint32_t ticks = 0;
    bool valid = replay->rule_set < RULE_SET_COUNT && replay->players[LEFT] <= PLAYER_REPLAY &&
                 replay->players[RIGHT] <= PLAYER_REPLAY && rules_are_valid(&replay->rules);
    for (const Run *run = replay->runs; run < replay->runs + replay->run_count; run++) {
        ticks += run->ticks;
        valid &= run->ticks > 0 && abs(run->commands[LEFT] / 2) <= FULL_PUSH &&
                 abs(run->commands[RIGHT] / 2) <= FULL_PUSH;
    }
    return valid && ticks == replay->ticks && ticks <= MAX_REPLAY_TICKS;
}

// Version 1 has zeros for the challenge and the players. Only survival had these two rules.
static void upgrade_version_1(Replay *replay) {
    bool is_survival = replay->rules.points == 1 && replay->rules.speed_factor == 1.03f;
    replay->challenge = is_survival ? SURVIVAL : NO_CHALLENGE;
    replay->players[LEFT] = replay->players[RIGHT] = PLAYER_REPLAY;
}

const char *replay_decode(Replay *replay, size_t size) {
    if (size == 0) {
        return "the file is empty";
    }
    if (memcmp(replay->magic, MAGIC, size < sizeof MAGIC ? size : sizeof MAGIC) != 0) {
        return "not a Pong replay";
    }
    if (size >= offsetof(Replay, checksum) && replay->version > FORMAT_VERSION) {
        return REPLAY_IS_NEWER;
    }
    if (size < offsetof(Replay, runs) ||
        (replay->run_count <= MAX_RUNS && size < replay_get_size(replay))) {
        return "the file is cut off";
    }
    if (replay->version == 0 || replay->run_count > MAX_RUNS || size != replay_get_size(replay) ||
        replay->checksum != compute_checksum(replay)) {
        return "the file is damaged";
    }
    if (!is_in_range(replay)) {
        return OUT_OF_RANGE;
    }
    if (replay->version == 1) {
        upgrade_version_1(replay);
    }
    return nullptr;
}

bool replay_read_commands(const Replay *replay, ReplayCursor *cursor,
                          Command commands[SIDE_COUNT]) {
    if (cursor->run == replay->run_count) {
        return false;
    }
    const Run *run = &replay->runs[cursor->run];
    commands[LEFT] = command_unpack(run->commands[LEFT]);
    commands[RIGHT] = command_unpack(run->commands[RIGHT]);
    cursor->tick++;
    if (++cursor->ticks_into_run >= run->ticks) {
        cursor->ticks_into_run = 0;
        cursor->run++;
    }
    return true;
}

Playback playback_start(const Replay *replay) {
    Playback playback = {};
    match_start(&playback.match, &replay->rules, replay->seed);
    return playback;
}

bool playback_step(Playback *playback, const Replay *replay) {
    Command commands[SIDE_COUNT];
    if (!replay_read_commands(replay, &playback->cursor, commands)) {
        return false;
    }
    match_tick(&playback->match, commands);
    playback->state_hash = hash_state(playback->state_hash, &playback->match);
    return true;
}

const char *playback_finish(Playback *playback, const Replay *replay) {
    while (playback_step(playback, replay)) {
    }
    return playback->state_hash == replay->state_hash ? nullptr : REPLAY_DESYNC;
}
