// Who plays one side of a game, and so where that side's input comes from.
#pragma once

// Saved files hold these numbers.
typedef enum {
    PLAYER_HUMAN,
    PLAYER_EASY,
    PLAYER_NORMAL,
    PLAYER_HARD,
    PLAYER_PERFECT,
    PLAYER_REMOTE,
    PLAYER_REPLAY
} Player;

// Of the players that a setting or a flag can choose.
static const char *const PLAYER_NAMES[] = {"human", "easy", "normal", "hard", "perfect", nullptr};

typedef enum { INPUT_LOCAL, INPUT_AI, INPUT_REMOTE, INPUT_REPLAY } InputSource;

static inline InputSource get_input_source(Player player) {
    switch (player) {
    case PLAYER_HUMAN:
        return INPUT_LOCAL;
    case PLAYER_REMOTE:
        return INPUT_REMOTE;
    case PLAYER_REPLAY:
        return INPUT_REPLAY;
    default:
        return INPUT_AI;
    }
}

// For menus.
static inline const char *get_player_label(Player player) {
    static const char *const LABELS[] = {"Person",  "Easy",   "Normal", "Hard",
                                         "Perfect", "Online", "Unknown"};
    return LABELS[player];
}
