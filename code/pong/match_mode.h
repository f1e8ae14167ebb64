// The strategy pattern: what differs between kinds of match is a table of callbacks. A module adds
// a kind by naming PONG_MODULE as its parent, and a MatchMode as its extension.
#pragma once

#include "pong/session.h"

typedef struct {
    int challenge, variant;
    // A challenge chooses these itself.
    RuleSet rule_set;
    Player players[SIDE_COUNT];
    int points;
} MatchSetup;

typedef struct {
    int first_challenge, last_challenge;
    bool scores_hits; // As `start` sets it in Pong. A replay needs it too.
    void (*start)(Pong *pong, const MatchSetup *setup, Random *random);
    const char *(*get_title)(const Pong *pong);
    // Writes what the match has achieved so far into a change for records_commit.
    void (*add_records)(const Pong *pong, Records *change);
    void (*show_result)(const Session *session, App *app); // Begins the page, and may add rows.

    // The rest are optional.
    const char *(*get_opponent_name)(int challenge);
    bool (*beats_record)(const Pong *pong, const Records *records);
    void (*show_goal)(const Session *session, Ui *ui);
    void (*finish)(const Session *session, App *app); // May push a screen over the result.
    void (*draw_match)(const Session *session, const App *app, const Canvas *canvas);
    void (*draw_result)(const Session *session, const App *app, const Canvas *canvas);
} MatchMode;

// Any two players, under any rule set.
extern const MatchMode STANDARD_MODE;

// Returns nullptr if no module in this build has that challenge.
const MatchMode *find_match_mode(const App *app, int challenge);
