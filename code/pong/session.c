// The command pattern: the simulation sees only Commands, so local, AI, remote and replay players
// all drive the same match. They differ in when a command is known, which is what this file
// handles.
#include "pong/session.h"
#include "frontend/online.h"
#include "kit/hash.h"
#include "pong/sounds.h"

#include <stdio.h>
#include <string.h>

void session_start(Session *session, App *app, const Pong *pong) {
    memset(session, 0, offsetof(Session, replay));
    session->pong = *pong;
    session->file_id = series_create_id(app->platform);
    replay_begin(&session->replay, pong);
    if (session_is_online(session)) {
        rollback_start(&session->rollback, &pong->match, pong_get_own_side(pong));
        // Neither side is marked as the local one, so that both machines write the same file.
        session->replay.players[LEFT] = session->replay.players[RIGHT] = PLAYER_REMOTE;
    }
}

void session_start_playback(Session *session, bool scores_hits) {
    const Replay *replay = &session->replay;
    memset(session, 0, offsetof(Session, replay));
    session->pong = (Pong){.rule_set = replay->rule_set,
                           .challenge = replay->challenge,
                           .scores_hits = scores_hits,
                           .players = {PLAYER_REPLAY, PLAYER_REPLAY},
                           .match = playback_start(replay).match};
}

int session_get_favored_side(const Session *session) {
    // A match that is scored in hits always ends with a miss. With a record, that counts as a win.
    bool is_record_run = session->pong.scores_hits && session->is_new_record;
    return is_record_run ? NEITHER_SIDE : pong_get_own_side(&session->pong);
}

void session_finish_online(Session *session, App *app) {
    // A hot reload has discarded the input stream, so nothing more can be confirmed.
    if (!session->has_finished && app->connection->error != NET_ERROR_RELOADED) {
        rollback_finish(&session->rollback, &app->connection->stream, &session->pong,
                        &session->replay);
        session->tick_count++;
    }
    session->has_finished = true;
}

static void tick_online(Session *session, App *app, const Controls *controls) {
    Rollback *rollback = &session->rollback;
    InputStream *stream = &app->connection->stream;
    if (online_is_connected(app)) {
        session->tick_count++;
        if (controls && rollback_needs_input(rollback, stream)) {
            Command command = pong_read_command(&session->pong, rollback->local_side, controls);
            stream_add_input(stream, command_pack(command));
        }
        rollback_tick(rollback, stream, &session->pong, &session->replay, &app->kit->sounds);
    }
    if (!online_is_connected(app) || match_is_over(&rollback->confirmed)) {
        session_finish_online(session, app);
    }
}

static void record_tick(Session *session, App *app) {
    const Pong *pong = &session->pong;
    if (!session->is_replay_cut_short &&
        !replay_record(&session->replay, &pong->match, pong->commands, pong->has_changed)) {
        session->is_replay_cut_short = true;
        notify(&app->kit->notice, "The replay is full. The rest of this match is not recorded.");
    }
}

void session_tick(Session *session, App *app, const Controls *controls) {
    Pong *pong = &session->pong;
    if (session_is_online(session)) {
        tick_online(session, app, controls);
        return;
    }
    if (!controls) {
        return;
    }
    session->tick_count++;
    if (pong_has_source(pong, INPUT_REPLAY)) {
        Controls recording = *controls;
        replay_read_commands(&session->replay, &session->cursor, recording.recorded);
        pong_tick(pong, &recording);
    } else {
        pong_tick(pong, controls);
        record_tick(session, app);
    }
    pong_add_sounds(pong, session_get_favored_side(session), &app->kit->sounds);
}

void session_describe(const Session *session, char *text, size_t size) {
    const Match *match = &session->pong.match;
    snprintf(text, size, " score=%d-%d ball=%.3f,%.3f paddles=%.3f,%.3f", match->scores[LEFT],
             match->scores[RIGHT], match->ball.position.x, match->ball.position.y,
             match->paddles[LEFT].position.y, match->paddles[RIGHT].position.y);
}

uint64_t session_hash(const Session *session) {
    return hash_memory(0, session, offsetof(Session, replay));
}
