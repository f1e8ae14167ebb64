// The screens of a match: play, pause and result. They serve local and network matches alike.
#include "frontend/online.h"
#include "frontend/title.h"
#include "kit/confetti.h"
#include "pong/court.h"
#include "pong/hud.h"
#include "pong/court_theme.h"
#include "pong/match_mode.h"
#include "pong/pong_module.h"

enum { COUNTDOWN_STEPS = 3 };

// P pauses and resumes, unless it has been bound to a paddle.
static bool is_pause_key_pressed(PongGame *game, Ui *ui) {
    return !pong_find_binding(&game->settings, KEY_P) && ui_hotkey(ui, KEY_P);
}

// Online, the pause belongs to the connection, so that either player can change it.
static void set_paused(PongGame *game, App *app, bool is_paused) {
    if (game->is_online) {
        stream_set_paused(&app->connection->stream, is_paused);
    } else if (is_paused) {
        app_replace_screen(app, &PAUSE_SCREEN);
    } else {
        pong_continue_match(game, app);
    }
}

// After a tick, goes to the screen that the session's state calls for.
static void follow_session(Session *session, App *app) {
    const Match *match = session_get_confirmed_match(session);
    bool is_online = session_is_online(session);
    bool is_invalid = is_online && app->connection->error == NET_ERROR_DESYNC;
    if (match_is_over(match) && !is_invalid) {
        bool is_win = match->loser != session_get_favored_side(session);
        session->confetti_ticks = is_win ? CONFETTI_TICKS : 0;
        app_replace_screen(app, &RESULT_SCREEN);
        const MatchMode *mode = find_match_mode(app, session->pong.challenge);
        if (mode->finish) {
            mode->finish(session, app);
        }
    } else if (is_online && !online_is_connected(app)) {
        app_pop_screen(app);
    } else if (is_online && stream_is_paused(&app->connection->stream)) {
        app_replace_screen(app, &PAUSE_SCREEN);
    } else if (is_online || !match->serving) {
        app_replace_screen(app, &PLAY_SCREEN);
    }
}

// Shows the keys for a serve by hand, and returns whether the player serves.
static bool read_serve(const Pong *pong, Ui *ui) {
    int side = pong->match.loser;
    if (!match_is_held_by(&pong->match, side) || pong->players[side] != PLAYER_HUMAN) {
        return false;
    }
    Vec2 center = {get_side_sign(side) * ui->corner.x * 0.42f, 0};
    if (ui->input->pad_in_use) {
        ui_shortcut(ui, center, KEY_SPACE, "Serve");
    } else {
        ui_hint(ui, center, 0.5f, KEY_SPACE, BUTTON_MOUSE, "Serve");
    }
    return ui_confirms(ui) || ui->clicked;
}

static void tick_countdown(Session *session, App *app) {
    if (session->resume_ticks % (RESUME_TICKS / COUNTDOWN_STEPS) == 0) {
        sounds_add_note(&app->kit->sounds, 587, 0.06f, 0);
    }
    session->resume_ticks--;
    hud_show_headline(app->ui, COLOR_TEXT, "Resuming in %d",
                      1 + session->resume_ticks * COUNTDOWN_STEPS / RESUME_TICKS);
}

static void show_status(const Session *session, App *app, const MatchMode *mode) {
    if (session_is_online(session) && connection_is_stalled(app->connection)) {
        hud_show_headline(app->ui, COLOR_BAD, "Reconnecting...");
    } else if (mode->show_goal) {
        mode->show_goal(session, app->ui);
    } else {
        hud_show_goal(app->ui, &session->pong.match);
    }
}

static void tick_play(void *state, App *app) {
    PongGame *game = state;
    Session *session = pong_get_session(game);
    Pong *pong = &session->pong;
    Ui *ui = app->ui;
    ui_reset_focus(ui);
    // A network match goes on behind another window: the other player is still there.
    if (ui_shortcut(ui, (Vec2){0, ui_footer_y(ui)}, KEY_ESCAPE, "Pause") ||
        is_pause_key_pressed(game, ui) || (ui->input->interrupted && !game->is_online)) {
        set_paused(game, app, true);
    }
    if (app->has_navigated) {
        return;
    }
    hud_show_players(app, pong, game->settings.keys);
    if (session->resume_ticks > 0) {
        tick_countdown(session, app);
        session_tick(session, app, nullptr);
    } else {
        const MatchMode *mode = find_match_mode(app, pong->challenge);
        show_status(session, app, mode);
        Controls controls = {ui->input, game->settings.keys, ui->pointer, read_serve(pong, ui),
                             court_get_scale(pong, app_is_portrait(app)).y};
        session_tick(session, app, &controls);
        session->reaction_ticks =
            pong->match.events.scored ? REACTION_TICKS : max_int(0, session->reaction_ticks - 1);
        session->is_new_record |=
            mode->beats_record && mode->beats_record(pong, &app->state->records);
    }
    if (!game->is_online) {
        app_set_latest_game(app, &PONG_MODULE, PLAYED_IN_THIS_RUN);
    }
    follow_session(session, app);
}

static void draw_play(const void *state, const App *app, const Canvas *canvas) {
    const Session *session = pong_get_const_session(state);
    hud_draw_court(app, canvas, &session->pong, session->resume_ticks > 0 ? 1 : app->kit->blend);
    court_draw_text(canvas, &session->pong);
    const MatchMode *mode = find_match_mode(app, session->pong.challenge);
    if (mode->draw_match) {
        mode->draw_match(session, app, canvas);
    }
}

static bool is_playing(const void *) {
    return true;
}

// READY_SCREEN is the play screen before the first serve.
const Screen READY_SCREEN = {"ready", tick_play, draw_play, .is_playing = is_playing};
const Screen PLAY_SCREEN = {"play", tick_play, draw_play, .is_playing = is_playing};

static void tick_pause(void *state, App *app) {
    PongGame *game = state;
    Session *session = pong_get_session(game);
    Ui *ui = app->ui;
    page_begin(ui, "PAUSED", COLOR_TEXT, hud_format_score(&session->pong).text);
    if (game->is_online) {
        online_add_pause_note(app);
    }
    if (ui_button(ui, "play", "Resume") || ui_footer(ui, "Resume") ||
        is_pause_key_pressed(game, ui)) {
        set_paused(game, app, false);
    }
    if (game->is_online && ui_button(ui, "home", "Leave")) {
        online_leave(app);
    } else if (game->is_online) {
        session->resume_ticks = RESUME_TICKS;
        session_tick(session, app, nullptr);
        follow_session(session, app);
    } else if (ui_button(ui, "again", "Restart")) {
        pong_offer_match(app, session->pong.challenge);
    } else if (ui_button(ui, "sliders", "Options")) {
        app_push_screen(app, &OPTIONS_SCREEN);
    } else if (ui_button(ui, "home", "Main menu")) {
        app_return_to_title(app);
    }
}

static void draw_covered_court(const void *state, const App *app, const Canvas *canvas) {
    hud_draw_court(app, canvas, &pong_get_const_session(state)->pong, 1);
    page_draw_cover(canvas);
}

const Screen PAUSE_SCREEN = {"pause", tick_pause, draw_covered_court};

static void tick_abandon(void *state, App *app) {
    PongGame *game = state;
    const Pong *pong = &game->local.pong;
    Ui *ui = app->ui;
    page_begin(ui, "UNFINISHED MATCH", COLOR_TEXT, hud_format_score(pong).text);
    page_add_value(ui, "Mode", COLOR_TEXT, "%s",
                   find_match_mode(app, pong->challenge)->get_title(pong));
    page_add_value(ui, "Left", COLOR_LEFT, "%s", hud_format_player_name(app, pong, LEFT).text);
    page_add_value(ui, "Right", COLOR_RIGHT, "%s", hud_format_player_name(app, pong, RIGHT).text);
    if (ui_button(ui, "right", "Continue this match")) {
        pong_continue_match(game, app);
    } else if (ui_button(ui, "play", "Start a new match")) {
        pong_start_match(app, game->pending_challenge);
    }
    page_add_note(ui, "If you start a new match, you cannot continue this one.");
    page_end(app);
}

const Screen ABANDON_SCREEN = {"abandon", tick_abandon, draw_covered_court};

static void tick_result(void *state, App *app) {
    PongGame *game = state;
    Session *session = pong_get_session(game);
    const Pong *pong = &session->pong;
    Ui *ui = app->ui;
    bool is_online = game->is_online;
    session->reaction_ticks = max_int(0, session->reaction_ticks - 1);
    session->confetti_ticks =
        app->state->settings.effects ? max_int(0, session->confetti_ticks - 1) : 0;
    find_match_mode(app, pong->challenge)->show_result(session, app);
    if (is_online) {
        page_add_note(ui, online_get_rematch_status(app));
        if (online_add_rematch_row(app)) {
            pong_start_online_match(game, app, pong->players[online_get_local_side(app)]);
            app_replace_screen(app, &PLAY_SCREEN);
        }
    } else if (ui_button(ui, "again", "Play again")) {
        pong_start_match(app, pong->challenge);
    }
    app_add_menu_rows(app);
    if (!app->has_navigated && (ui_button(ui, "home", is_online ? "Leave" : "Main menu") ||
                                ui_footer(ui, is_online ? "Leave" : "Menu"))) {
        if (is_online) {
            online_leave(app);
        } else {
            app_return_to_title(app);
        }
    }
}

static void draw_result(const void *state, const App *app, const Canvas *canvas) {
    const Session *session = pong_get_const_session(state);
    const MatchMode *mode = find_match_mode(app, session->pong.challenge);
    draw_clear(canvas, COLOR_BACKDROP);
    draw_confetti(canvas, session->confetti_ticks);
    if (mode->draw_result) {
        mode->draw_result(session, app, canvas);
    }
}

const Screen RESULT_SCREEN = {"over", tick_result, draw_result};
