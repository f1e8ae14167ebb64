// A saved game as an input recording: loading resimulates the match, so the file does not depend on
// the layout of the simulation's structs.
#include "pong/saved_match.h"
#include "frontend/saved_game.h"
#include "pong/match_mode.h"
#include "pong/replay_files.h"

#include <string.h>

static_assert(sizeof(SavedMatchHeader) == 24, "a new layout needs a new version");

// The computer sees the match again, and so reaches the state that it had.
static const char *resimulate(Pong *pong, const Replay *replay) {
    Playback playback = playback_start(replay);
    while (playback.cursor.tick < replay->ticks) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            if (get_input_source(pong->players[side]) == INPUT_AI) {
                opponent_compute_command(&pong->opponents[side], &playback.match, side);
            }
        }
        playback_step(&playback, replay);
    }
    pong->match = playback.match;
    return playback_finish(&playback, replay) ? UNSUPPORTED_GAME : nullptr; // The physics differ.
}

static const char *restore_score(Match *match, SavedScore score) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (score.scores[side] < 0 || score.scores[side] >= match->rules.points) {
            return OUT_OF_RANGE;
        }
    }
    if ((score.loser != LEFT && score.loser != RIGHT) || score.longest_rally < 0 ||
        score.longest_rally == INT32_MAX) {
        return OUT_OF_RANGE;
    }
    match_set_score(match, score.scores[LEFT], score.scores[RIGHT], score.loser);
    match->longest_rally = score.longest_rally;
    return nullptr;
}

typedef struct {
    Session *session;
    int32_t replay_number;
} Loading;

static const char *decode_match(void *state, App *app, const void *data, size_t size) {
    Loading *loading = state;
    Session *session = loading->session;
    Replay *replay = &session->replay;
    SavedMatchHeader header = {};
    memcpy(&header, data, size < sizeof header ? size : sizeof header);
    if (size < sizeof header || header.players[LEFT] > PLAYER_HARD ||
        header.players[RIGHT] > PLAYER_HARD || header.variant >= VARIANT_COUNT) {
        return OUT_OF_RANGE;
    }
    const MatchMode *mode = find_match_mode(app, header.challenge);
    if (!mode) {
        return UNSUPPORTED_GAME;
    }
    size_t replay_size = size - sizeof header;
    memcpy(replay, (const char *)data + sizeof header,
           replay_size < sizeof *replay ? replay_size : sizeof *replay);
    bool has_score = replay_size == replay_get_size(replay) + sizeof(SavedScore);
    const char *error = replay_decode(replay, replay_size - (has_score ? sizeof(SavedScore) : 0));
    if (error) {
        return error;
    }

    MatchSetup setup = {header.challenge,
                        header.variant,
                        replay->rule_set,
                        {header.players[LEFT], header.players[RIGHT]},
                        replay->rules.points};
    Pong pong;
    mode->start(&pong, &setup, &(Random){header.origin});
    pong.rule_set = setup.rule_set; // A rival may have moved to another court since the save.
    error = resimulate(&pong, replay);
    if (!error && has_score) {
        SavedScore score;
        memcpy(&score, (const char *)data + size - sizeof score, sizeof score);
        error = restore_score(&pong.match, score);
    }
    if (!error) {
        session->pong = pong;
        session->is_replay_cut_short = has_score;
        session->saved_point_count = match_count_points(&pong.match);
        replay_set_players(replay, &pong);
        loading->replay_number = header.replay_number;
    }
    return error;
}

static const SavedGameFormat FORMAT = {
    .series = {SAVED_GAME_PREFIX, ".pong"},
    .version = 2,
    .max_size = sizeof(SavedMatchHeader) + sizeof(Replay) + sizeof(SavedScore),
    .decode = decode_match,
};

int64_t saved_match_load(Session *session, App *app, Transaction *transaction) {
    Loading loading = {session};
    session->file_id = series_create_id(app->platform);
    int64_t number = saved_game_load_latest(app, transaction, &FORMAT, session->file_id, &loading);
    if (number) {
        replay_files_reopen(transaction, session->file_id, loading.replay_number, &session->replay);
    }
    return number;
}

typedef struct {
    FileId file_id;
    size_t size;
    SavedMatchHeader header;
    char rest[]; // The replay, and any SavedScore.
} WriteRequest;

static bool write_match(Transaction *transaction, void *data) {
    WriteRequest *request = data;
    replay_encode((Replay *)request->rest);
    int64_t replay_number = series_get_owned(transaction, RECENT_REPLAYS, request->file_id);
    request->header.replay_number = replay_number <= INT32_MAX ? (int32_t)replay_number : 0;
    return saved_game_write(transaction, &FORMAT, request->file_id, &request->header,
                            request->size);
}

static void submit_write(const Session *session, App *app) {
    const Pong *pong = &session->pong;
    const Match *match = &pong->match;
    SavedScore score = {
        {match->scores[LEFT], match->scores[RIGHT]}, match->loser, match->longest_rally};
    size_t replay_size = replay_get_size(&session->replay);
    WriteRequest *request = storage_allocate(sizeof *request + replay_size + sizeof score);
    request->file_id = session->file_id;
    request->size =
        sizeof request->header + replay_size + (session->is_replay_cut_short ? sizeof score : 0);
    request->header = (SavedMatchHeader){.origin = pong->seed,
                                         .players = {pong->players[LEFT], pong->players[RIGHT]},
                                         .challenge = (uint16_t)pong->challenge,
                                         .variant = (uint16_t)pong->variant};
    memcpy(request->rest, &session->replay, replay_size);
    memcpy(request->rest + replay_size, &score, sizeof score);
    storage_submit(app->platform, STORAGE_REPLACE,
                   series_get_key(FORMAT.series, session->file_id).text, write_match, request);
}

static void save_local_match(const Session *session, App *app) {
    const Pong *pong = &session->pong;
    Records change = {};
    if (pong_has_source(pong, INPUT_LOCAL)) {
        change.longest_rally = pong->match.longest_rally;
        find_match_mode(app, pong->challenge)->add_records(pong, &change);
    }
    if (!match_is_over(&pong->match)) {
        if (match_is_under_way(&pong->match)) {
            submit_write(session, app);
        }
        records_commit(app, &change);
    } else if (pong_has_source(pong, INPUT_LOCAL)) {
        records_commit_result(app, &change, FORMAT.series, session->file_id);
    } else {
        saved_game_delete(app, &FORMAT, session->file_id);
    }
}

void saved_match_update(Session *session, App *app, bool is_checkpoint) {
    const Match *match = session_get_confirmed_match(session);
    bool has_new_point = match_count_points(match) != session->saved_point_count;
    if (session->tick_count == session->saved_tick_count || !(has_new_point || is_checkpoint)) {
        return;
    }
    session->saved_tick_count = session->tick_count;
    session->saved_point_count = match_count_points(match);
    replay_files_save(app, session->file_id, &session->replay, match);
    if (!session_is_online(session)) {
        save_local_match(session, app);
    }
    if (match_is_over(match) || session->has_finished) {
        saved_game_close(app, RECENT_REPLAYS, session->file_id);
    }
}

void saved_match_abandon(Session *session, App *app) {
    saved_match_update(session, app, true);
    if (!match_is_over(&session->pong.match)) {
        saved_game_delete(app, &FORMAT, session->file_id);
        saved_game_close(app, RECENT_REPLAYS, session->file_id);
    }
}
