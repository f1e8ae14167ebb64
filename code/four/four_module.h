// Four in a Row as a module: its state, and what its screens and its features share.
#pragma once

#include "four/saved_four.h"
#include "four/search_job.h"

typedef struct {
    int players[2];          // Settings: a Player for red, and one for yellow.
    bool has_edited_players; // Since they were last applied to `local`.
    Board start;             // From --moves.
    bool is_online;          // Which of the next two the play screen shows.
    Four local, online;
    Four trial; // A position that is played out apart from the game, for a review or a puzzle.
    FourFile local_file, online_file;
} FourGame;

extern const Module FOUR_MODULE;
extern const Screen FOUR_SETUP_SCREEN, FOUR_PLAY_SCREEN, FOUR_TRIAL_SCREEN, FOUR_PAUSE_SCREEN;

static inline const Four *four_get_current(const FourGame *game) {
    return game->is_online ? &game->online : &game->local;
}

// A person takes the side to move, against the perfect computer.
Four four_create_trial(const Board *start);
SearchJob *four_get_search(App *app);
