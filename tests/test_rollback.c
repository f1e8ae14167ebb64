// Rollback between two connections on the simulated network, without the game's screens.
#include "connection_pair.h"
#include "pong/rollback.h"

#include <string.h>

typedef struct {
    InputStream *stream;
    Rollback rollback;
    Pong shown;
    Replay replay;
} Side;

static Side sides[SIDE_COUNT];

static void start_match(uint64_t seed, int points) {
    connect_pair();
    simulated_network.round_trip_milliseconds = 200;
    for (int i = 0; i < SIDE_COUNT; i++) {
        Side *side = &sides[i];
        RuleSet rule_set = (RuleSet)(seed % RULE_SET_COUNT);
        side->stream = i == LEFT ? &host.stream : &guest.stream;
        side->shown = (Pong){.rule_set = rule_set};
        match_start(&side->shown.match, &RULES[rule_set], seed);
        side->shown.match.rules.points = points;
        rollback_start(&side->rollback, &side->shown.match, i);
        replay_begin(&side->replay, &side->shown);
    }
}

// The host's paddle moves to the top and misses. The guest's follows the ball, so that its input
// keeps changing and the host's predictions are wrong.
static void tick_match(void) {
    for (int i = 0; i < SIDE_COUNT; i++) {
        Side *side = &sides[i];
        const Match *match = &side->shown.match;
        Command command = match_steer_to(match, i, i == LEFT ? 1000 : match->ball.position.y);
        command.serve = true;
        if (rollback_needs_input(&side->rollback, side->stream)) {
            stream_add_input(side->stream, command_pack(command));
        }
        rollback_tick(&side->rollback, side->stream, &side->shown, &side->replay, &(Sounds){});
    }
    step_pair();
}

static void play_until_host_sees_its_miss(void) {
    for (int i = 0; i < 60 * TICKS_PER_SECOND && sides[LEFT].shown.match.scores[RIGHT] == 0; i++) {
        tick_match();
    }
    CHECK(sides[LEFT].shown.match.scores[RIGHT] == 1);
}

TEST(a_shown_point_stays_in_the_score_and_the_replay_when_the_connection_is_cut) {
    int unconfirmed_count = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        start_match(seed, seed % 3 == 0 ? 1 : 11);
        play_until_host_sees_its_miss();
        simulated_network.loss_percent = 100;
        simulated_network.packet_count = 0;
        Side *side = &sides[LEFT];
        for (uint64_t i = 0; i < seed % 2 * TICKS_PER_SECOND; i++) {
            tick_match();
        }
        Match shown = side->shown.match;
        unconfirmed_count += side->rollback.confirmed.scores[RIGHT] == 0;
        rollback_finish(&side->rollback, side->stream, &side->shown, &side->replay);
        CHECK(memcmp(side->shown.match.scores, shown.scores, sizeof shown.scores) == 0);
        CHECK(!replay_decode(&side->replay, replay_encode(&side->replay)));
        Playback playback = playback_start(&side->replay);
        CHECK(!playback_finish(&playback, &side->replay));
        CHECK(memcmp(playback.match.scores, shown.scores, sizeof shown.scores) == 0);
    }
    CHECK(unconfirmed_count >= 30); // Otherwise the test has not reached the case.
}

TEST(leaving_with_an_unconfirmed_point_is_not_a_desync) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        start_match(seed, 11);
        play_until_host_sees_its_miss();
        Side *side = &sides[LEFT];
        rollback_finish(&side->rollback, side->stream, &side->shown, &side->replay);
        CHECK(host.stream.checksum_count <= host.stream.remote_count);
        connection_close(&host, NET_OK);
        run_seconds(0.5f);
        CHECK(guest.error == NET_ERROR_PEER_LEFT);
    }
}
