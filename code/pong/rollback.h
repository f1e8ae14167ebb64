// Rollback netcode. Only inputs cross the network, and both machines simulate the whole match. Each
// tick restores the last confirmed state and resimulates from there, with a prediction in place of
// every remote input that has not arrived.
#pragma once

#include "kit/sound.h"
#include "net/input_stream.h"
#include "pong/replay.h"

typedef struct {
    int local_side;
    Match confirmed; // The match after the ticks for which both inputs are known.
    int confirmed_ticks;
    int shown_ticks;          // The tick at which the ball and the remote paddle are drawn.
    float blend;              // How far they are from tick shown_ticks - 1 to tick shown_ticks.
    float remote_delay_ticks; // The recent peak of how late the remote inputs are, with a margin.
    float predicted_remote_y; // The remote paddle, as the previous tick predicted it.
    float remote_y_error;     // What is left of its mispredictions, which fade out and do not snap.
} Rollback;

void rollback_start(Rollback *rollback, const Match *start, int local_side);

// Whether to call stream_add_input before this tick. False when too far ahead of the peer.
bool rollback_needs_input(const Rollback *rollback, const InputStream *stream);

// Records the newly confirmed ticks in `replay`, and advances `shown` with its effects and sounds.
// The result is final once `confirmed` is over. Only draw `shown`: it mixes several ticks.
void rollback_tick(Rollback *rollback, InputStream *stream, Pong *shown, Replay *replay,
                   Sounds *sounds);

// Call when the match ends for any reason. Brings `confirmed`, `shown` and `replay` to one final
// state, which includes every point that has been shown.
void rollback_finish(Rollback *rollback, InputStream *stream, Pong *shown, Replay *replay);

// Takes the match after `from_tick` ticks, and returns the prediction for `to_tick`.
Match rollback_predict(const Rollback *rollback, const InputStream *stream, Match match,
                       int from_tick, int to_tick);
