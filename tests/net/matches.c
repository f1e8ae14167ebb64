// matches COUNT: whole matches between two games, under random latency, jitter and loss, with
// pauses and an outage. Both must have the same state at every tick, and end with the same replay.
#include "kit/hash.h"
#include "two_peers.h"

#include <string.h>

enum { MAX_TICKS = 1200 * TICKS_PER_SECOND };

static uint64_t states[SIDE_COUNT][MAX_TICKS];
static int state_counts[SIDE_COUNT];

bool __real_replay_record(Replay *replay, const Match *match, const Command *commands,
                          bool has_changed);
bool __wrap_replay_record(Replay *replay, const Match *match, const Command *commands,
                          bool has_changed) {
    int side = match == &peers[RIGHT].game->online.rollback.confirmed;
    uint64_t hash = hash_add(hash_bytes(&match->ball, sizeof match->ball), match->random.state);
    hash = hash_add(hash, hash_bytes(match->paddles, sizeof match->paddles));
    states[side][state_counts[side]++ % MAX_TICKS] =
        hash_add(hash, hash_bytes(match->scores, sizeof match->scores));
    return __real_replay_record(replay, match, commands, has_changed);
}

static void choose_conditions(Random *random) {
    static const double RATES[] = {20, 30, 60, 144};
    PongSettings *settings = &peers[LEFT].game->settings;
    settings->rule_set = random_below(random, RULE_SET_COUNT);
    settings->speed = random_below(random, STEP_COUNT);
    settings->paddle_size = random_below(random, STEP_COUNT);
    settings->points = 1 + random_below(random, 2);
    offer_host_settings();
    simulated_network.round_trip_milliseconds = random_between(random, 0, 400);
    simulated_network.jitter_milliseconds = random_between(random, 0, 80);
    for (int side = 0; side < SIDE_COUNT; side++) {
        peers[side].lobby->local_player = (Player)random_below(random, PLAYER_NORMAL + 1);
        peers[side].frame_microseconds = 1e6 / RATES[random_below(random, 4)];
        peers[side].clock_rate = random_between(random, 0.99f, 1.01f);
    }
}

static void press_keys(Peer *peer, Random *random) {
    Button *buttons = peer->headless->input.buttons;
    int roll = random_below(random, 400);
    bool in_match = is_on_screen(peer, &PLAY_SCREEN);
    if (roll < 60) {
        button_set(&buttons[roll % 2 ? KEY_W : KEY_S], in_match && roll % 3 == 0);
    } else if (roll < 80 && in_match) {
        button_tap(&buttons[KEY_SPACE]);
    } else if (roll < (is_on_screen(peer, &PAUSE_SCREEN) ? 120 : 81)) {
        button_tap(&buttons[KEY_P]);
    }
}

// Returns an error message, or nullptr.
static const char *play_match(uint64_t seed) {
    Random random = {seed};
    state_counts[LEFT] = state_counts[RIGHT] = 0;
    choose_conditions(&random);
    float loss = random_between(&random, 0, 25);
    double outage_start = random_between(&random, 1, 20) * 1e6; // For two seconds.
    while (!are_both_over()) {
        double now = (double)simulated_network.time;
        simulated_network.loss_percent =
            now > outage_start && now < outage_start + 2e6 ? 100 : loss;
        press_keys(&peers[get_next_side()], &random);
        run_next_frame();
        for (int side = 0; side < SIDE_COUNT; side++) {
            if (peers[side].connection->error) {
                return connection_get_error_text(peers[side].connection).cause;
            }
        }
        if (now > MAX_TICKS * (double)TICK_SECONDS * 1e6) {
            return "the match did not end within MAX_TICKS";
        }
    }
    if (state_counts[LEFT] == 0 || state_counts[LEFT] != state_counts[RIGHT] ||
        memcmp(states[LEFT], states[RIGHT], (size_t)state_counts[LEFT] * sizeof **states) != 0) {
        return "the states differ";
    }
    Replay *host = &peers[LEFT].game->online.replay;
    Replay *guest = &peers[RIGHT].game->online.replay;
    size_t size = replay_encode(host);
    if (replay_encode(guest) != size || memcmp(host, guest, size) != 0) {
        return "the replays differ";
    }
    Playback playback = playback_start(host);
    const char *error = replay_decode(host, size);
    return error ? error : playback_finish(&playback, host);
}

int main(int argc, char **argv) {
    long count = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    long failed = 0;
    long ticks = 0;
    for (long seed = 0; seed < count; seed++) {
        open_peers((uint64_t)seed, "8x4");
        const char *error = play_match((uint64_t)seed);
        if (error) {
            printf("FAILED: match %ld: %s\n", seed, error);
            failed++;
        }
        ticks += state_counts[LEFT];
        headless_close(&host_headless);
    }
    printf("%ld ticks compared\n%ld passed, %ld failed\n", ticks, count - failed, failed);
    return failed > 0 || count == 0;
}
