// Undo and redo by a linear history, and a falling disc by Euler integration with a damped bounce.
#include "four/four.h"
#include "kit/confetti.h"

constexpr float GRAVITY = 130; // Rows a second, each second.
constexpr float RESTITUTION = 0.25f;
constexpr float MIN_BOUNCE_SPEED = 3; // Rows a second.
constexpr float SHAKE_SECONDS = 0.9f;

static float get_pan(int column) {
    return 0.2f * ((float)column - (BOARD_COLUMNS - 1) / 2.0f);
}

bool four_drop(Four *four, int column, Sounds *sounds) {
    bool is_by_person = four_get_mover(four) == PLAYER_HUMAN;
    MoveOutcome outcome = board_play(&four->board, column);
    if (outcome == MOVE_COLUMN_FULL) {
        four->shake = 1;
        sounds_add_note(sounds, 131, 0.2f, get_pan(column));
    }
    if (outcome != MOVE_PLACED) {
        return false;
    }
    if (is_by_person) {
        four->previous.history = (Board){};
    }
    int count = four->board.move_count;
    if (count > four->history.move_count || four->history.moves[count - 1] != column) {
        four->history = four->board;
    }
    if (four->board.result != RESULT_NONE && !four->seats.is_counted) {
        four->seats.wins[0] += four->board.result == RESULT_P1;
        four->seats.wins[1] += four->board.result == RESULT_P2;
        four->seats.is_counted = true;
    }
    four->has_scores = false;
    four->height = PREVIEW_ROW - (float)four_get_last_cell(four).row;
    four->velocity = four->shake = 0;
    four->search_ticks = 0;
    return true;
}

void four_jump_to(Four *four, int move_count) {
    four->board = four->history;
    while (four->board.move_count > move_count && board_undo(&four->board)) {
    }
    four->height = four->velocity = four->shake = 0;
    four->confetti_ticks = four->search_ticks = 0;
}

// Two moves against the computer, or it would at once play its own again.
static int get_undo_step(const Four *four) {
    return four->seats.players[(four->board.move_count + 1) % 2] == PLAYER_HUMAN ? 1 : 2;
}

void four_undo(Four *four) {
    // Not past the computer's opening: it would play another, and there would be nothing to redo.
    const Player *players = four->seats.players;
    int min_move_count = players[0] != PLAYER_HUMAN && players[1] == PLAYER_HUMAN;
    four_jump_to(four, max_int(min_move_count, four->board.move_count - get_undo_step(four)));
}

void four_redo(Four *four) {
    if (four_has_previous(four)) {
        four->history = four->previous.history;
        four->seats = four->previous.seats;
        four->previous.history = (Board){};
        four_jump_to(four, four->previous.move_count);
    } else {
        four_jump_to(four, four->board.move_count + get_undo_step(four));
    }
}

void four_restart(Four *four, const Board *start) {
    if (!four_has_previous(four)) {
        four->previous.history = four->history;
        four->previous.move_count = four->board.move_count;
        four->previous.seats = four->seats;
    }
    four->history = *start;
    four->seats.is_counted = false;
    four_jump_to(four, start->move_count);
}

void four_swap(Four *four) {
    four_restart(four, &(Board){});
    Seats old = four->seats;
    four->seats = (Seats){.players = {old.players[1], old.players[0]},
                          .wins = {old.wins[1], old.wins[0]},
                          .is_swapped = !old.is_swapped};
}

static void start_ending(Four *four, bool has_effects, Sounds *sounds) {
    if (four_is_won(four)) {
        sounds_add_fanfare(sounds);
        four->confetti_ticks = has_effects ? CONFETTI_TICKS : 0;
    } else if (four_is_lost(four)) {
        sounds_add_defeat(sounds);
    } else {
        sounds_add_note(sounds, 392, 0.5f, 0);
    }
}

void four_animate(Four *four, bool has_effects, Sounds *sounds) {
    four->confetti_ticks = max_int(0, four->confetti_ticks - 1);
    four->shake = clamp(four->shake - TICK_SECONDS / SHAKE_SECONDS, 0, 1);
    if (!four_is_falling(four)) {
        return;
    }
    four->velocity -= GRAVITY * TICK_SECONDS;
    four->height += four->velocity * TICK_SECONDS;
    if (four->height > 0) {
        return;
    }
    BoardCell cell = four_get_last_cell(four);
    float speed = -four->velocity, pan = get_pan(cell.column);
    sounds_add(sounds, (Tone){.hertz = 220 + 30 * (float)cell.row,
                              .seconds = 0.07f,
                              .loudness = 0.1f + speed / 200,
                              .pan = pan});
    sounds_add_impact(sounds, 120 + 15 * (float)cell.row, speed / 90, pan);
    four->height = 0;
    four->velocity = speed * RESTITUTION > MIN_BOUNCE_SPEED ? speed * RESTITUTION : 0;
    if (four_has_ended(four)) {
        start_ending(four, has_effects, sounds);
    }
}
