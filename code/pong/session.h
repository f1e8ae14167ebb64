// One match as the screens see it, whichever input sources play it, with its replay.
#pragma once

#include "frontend/app.h"
#include "pong/rollback.h"

enum { RESUME_TICKS = TICKS_PER_SECOND * 6 / 5, REACTION_TICKS = TICKS_PER_SECOND * 6 / 5 };

typedef struct {
    Pong pong;
    Rollback rollback;   // With a remote player.
    bool has_finished;   // With a remote player: `pong` is final, and no longer a prediction.
    ReplayCursor cursor; // With replay players.
    int resume_ticks;    // The countdown after a pause.
    int reaction_ticks;  // Counts down from each point, for animation.
    int confetti_ticks;
    bool is_new_record;
    bool is_replay_cut_short; // The replay is full, or a hot reload has changed the rules.

    FileId file_id; // Of its saved game, and of its replay.
    int tick_count, saved_tick_count, saved_point_count;
    Replay replay; // Last, since most of its 3 MB are never touched.
} Session;

// Begins to play and record a match that has been started or restored.
void session_start(Session *session, App *app, const Pong *pong);
// Begins to play back session->replay.
void session_start_playback(Session *session, bool scores_hits);

// Advances by one tick. With no `controls` the match is paused, and only the remote inputs that are
// still arriving advance it.
void session_tick(Session *session, App *app, const Controls *controls);
// For a session with a remote player, when the match or the connection has ended.
void session_finish_online(Session *session, App *app);

static inline bool session_is_online(const Session *session) {
    return pong_has_source(&session->pong, INPUT_REMOTE);
}

// The match that the replay leads to.
static inline const Match *session_get_confirmed_match(const Session *session) {
    return session_is_online(session) ? &session->rollback.confirmed : &session->pong.match;
}

// The side whose points sound like good news, or NEITHER_SIDE if all do.
int session_get_favored_side(const Session *session);

void session_describe(const Session *session, char *text, size_t size);
uint64_t session_hash(const Session *session);
