// A game of Four in a Row as it is played: a board with its players, undo and redo, and animation.
#pragma once

#include "four/board.h"
#include "frontend/player.h"
#include "kit/base.h"
#include "kit/random.h"
#include "kit/sound.h"

enum { NO_COLUMN = -1 };
constexpr float PREVIEW_ROW = BOARD_ROWS + 0.15f; // Where the next disc waits.

// Who plays which colour. A game's moves mean a win or a loss only together with these.
typedef struct {
    Player players[2];
    int wins[2];     // Of the players who now have red and yellow.
    bool is_counted; // This game is in `wins`. An undo does not take that back.
    bool is_swapped; // The player who began with red has yellow.
} Seats;

typedef struct {
    Board board;
    Board history; // The furthest position along this line of play, for redo.
    Seats seats;
    // The game that a restart has replaced. Redo restores it, until a person moves in the new one.
    struct {
        Board history;
        int move_count;
        Seats seats;
    } previous;
    Random random;

    int search_ticks;          // Since the current search began.
    bool shows_analysis;       // The player has asked for the columns' scores,
    bool has_scores;           // and `scores` are for this board.
    int scores[BOARD_COLUMNS]; // NO_RESULT until each is known.

    int cursor;             // The column that the next disc waits over, or NO_COLUMN.
    float height, velocity; // Of the last disc above its cell, in rows, and rows a second.
    float shake;            // From 1, when a full column is chosen, down to 0.
    int confetti_ticks;
} Four;

// Who is to move. Once the game is over, that is the person at the menu.
static inline Player four_get_mover(const Four *four) {
    return four->board.result == RESULT_NONE ? four->seats.players[four->board.move_count % 2]
                                             : PLAYER_HUMAN;
}

// Returns false if the move is not legal.
bool four_drop(Four *four, int column, Sounds *sounds);
void four_jump_to(Four *four, int move_count); // Along `history`.
void four_undo(Four *four);
void four_redo(Four *four);
void four_restart(Four *four, const Board *start);
void four_swap(Four *four); // Restarts, with the colours exchanged.
void four_animate(Four *four, bool has_effects, Sounds *sounds);

static inline bool four_has_previous(const Four *four) {
    return four->previous.history.move_count > 0;
}

static inline bool four_is_online(const Four *four) {
    return four->seats.players[0] == PLAYER_REMOTE || four->seats.players[1] == PLAYER_REMOTE;
}

// A person's side, or the one that this machine plays against a remote player.
static inline bool four_is_own_side(const Four *four, int side) {
    return four->seats.players[side] == PLAYER_HUMAN || four->seats.players[!side] == PLAYER_REMOTE;
}

static inline bool four_is_falling(const Four *four) {
    return four->height > 0 || four->velocity > 0;
}

static inline bool four_has_ended(const Four *four) {
    return four->board.result != RESULT_NONE && !four_is_falling(four);
}

// By an own side.
static inline bool four_is_won(const Four *four) {
    BoardResult result = four->board.result;
    return (result == RESULT_P1 || result == RESULT_P2) &&
           four_is_own_side(four, result == RESULT_P2);
}

// By an own side, to the computer or to a remote player.
static inline bool four_is_lost(const Four *four) {
    BoardResult result = four->board.result;
    return (result == RESULT_P1 || result == RESULT_P2) && !four_is_won(four) &&
           four_is_own_side(four, result == RESULT_P1);
}

static inline BoardCell four_get_last_cell(const Four *four) {
    int column = four->board.moves[max_int(0, four->board.move_count - 1)];
    return (BoardCell){column, four->board.heights[column] - 1};
}
