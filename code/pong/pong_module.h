// Pong as a module: its state, and what its screens and its features share.
#pragma once

#include "pong/session.h"

enum { MAX_POINTS = 21 };

// Each member has a row in the table in pong_module.c.
typedef struct {
    int speed, paddle_size; // Below STEP_COUNT.
    PaddleKeys keys[SIDE_COUNT];
    int rule_set;
    int points; // To win.
    int players[SIDE_COUNT];
} PongSettings;

typedef struct {
    PongSettings settings;
    int unused_level;       // The computer's, while Match setup gives it no side.
    bool has_chosen_points; // So they stay when the rules change.
    bool is_rebinding;      // The Keys screen is waiting for a key,
    int binding_index;      // for this binding.
    int pending_challenge;  // To start if the player gives up the unfinished match.
    Pong demo;
    bool is_online;        // Which session the match screens show.
    Session local, online; // Two, so that network play leaves an unfinished match alone.
} PongGame;

extern const Module PONG_MODULE;
extern const Screen SETUP_SCREEN, KEYS_SCREEN, ABANDON_SCREEN;
extern const Screen READY_SCREEN, PLAY_SCREEN, PAUSE_SCREEN, RESULT_SCREEN;

static inline Session *pong_get_session(PongGame *game) {
    return game->is_online ? &game->online : &game->local;
}

static inline const Session *pong_get_const_session(const PongGame *game) {
    return pong_get_session((PongGame *)game);
}

static inline int pong_get_variant(const PongSettings *settings) {
    return settings->speed * STEP_COUNT + settings->paddle_size;
}

// With NO_CHALLENGE, the match that the settings describe.
void pong_start_match(App *app, int challenge);
// The same, but it asks first if that would end an unfinished match.
void pong_offer_match(App *app, int challenge);
void pong_continue_match(void *state, App *app);
// Begins a network match, also a rematch.
void pong_start_online_match(PongGame *game, App *app, Player local_player);

void pong_tick_demo(void *state, App *app);
void pong_draw_demo(const void *state, const App *app, const Canvas *canvas);

// Rows that several menus have, from setup_screen.c.
void pong_add_rules_row(PongGame *game, Ui *ui);
void pong_add_points_row(PongGame *game, Ui *ui);
void pong_add_speed_row(Ui *ui, const char *text, int *speed);
void pong_add_size_row(Ui *ui, const char *text, int *size);

// From keys_screen.c. Returns the binding that has this key, or nullptr.
int *pong_find_binding(PongSettings *settings, int key);
