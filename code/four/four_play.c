// The play screen, for a local game, a network game and a trial. Each turn, the mover's input
// source gives a column. Online, each move is one input of the stream: deterministic lockstep.
#include "four/board_page.h"
#include "four/four_module.h"
#include "frontend/online.h"

#include <stdio.h>

enum { MAX_PORTRAIT_CODE_LENGTH = 20 }; // More digits do not fit beside their label.

static bool is_trial(const App *app) {
    return app_get_screen(app, 0) == &FOUR_TRIAL_SCREEN;
}

static int read_ai_column(Four *four, App *app) {
    SearchJob *search = four_get_search(app);
    SearchQuery query = {SEARCH_MOVE, four->board, four_get_mover(four)};
    bool is_current = search_poll(search, app->kit, query, &four->random);
    bool is_due = ++four->search_ticks > MIN_COMPUTER_MOVE_TICKS;
    int column = search->column;
    return is_current && is_due && column != NO_RESULT ? column : NO_COLUMN;
}

// Plays the peer's next move, if it has arrived.
static void play_remote_move(Four *four, App *app) {
    const InputStream *stream = &app->connection->stream;
    int index = four->board.move_count - stream->local_count;
    if (index < stream->remote_count &&
        !four_drop(four, stream_get_remote_input(stream, index), &app->kit->sounds)) {
        connection_close(app->connection, NET_ERROR_PROTOCOL);
    }
}

// Shows the columns' scores as they arrive, and spells out the one under the cursor.
static void update_analysis(Four *four, App *app) {
    SearchJob *search = four_get_search(app);
    // Not the game's generator: looking at the analysis must not change the game.
    four->has_scores =
        search_poll(search, app->kit, (SearchQuery){SEARCH_ANALYSIS, four->board}, &(Random){});
    bool is_complete = four->has_scores;
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        four->scores[column] = search->column_scores[column];
        is_complete &=
            four->scores[column] != NO_RESULT || four->board.heights[column] == BOARD_ROWS;
    }
    four->search_ticks = is_complete ? 0 : four->search_ticks + 1;
    int score = four->scores[four->cursor];
    if (is_complete && score != NO_RESULT) {
        four_explain_score(app, &four->board, four->cursor, score);
    }
}

static void show_turn(const Four *four, App *app) {
    int side = four->board.move_count % 2;
    if (four_is_online(four) && connection_is_stalled(app->connection)) {
        four_show_status(app, COLOR_BAD, "Reconnecting...");
    } else if (four->shake > 0) {
        four_show_status(app, COLOR_TEXT, "Column full");
    } else if (four_is_own_side(four, side) && !four_is_own_side(four, !side)) {
        four_show_status(app, COLOR_TEXT, "Your turn");
    } else if (four_get_mover(four) == PLAYER_REMOTE) {
        four_show_status(app, COLOR_TEXT, "Opponent's turn");
    } else {
        four_show_status(app, COLOR_TEXT, "%s's turn", DISC_NAMES[board_get_turn(&four->board)]);
    }
    if (four->search_ticks > 0) {
        int dot_count = 1 + four->search_ticks * 4 / TICKS_PER_SECOND % 3;
        four_show_detail(app, COLOR_HINT, "Thinking%-3.*s", dot_count, "...");
    }
}

static void take_turn(Four *four, App *app) {
    InputSource source = get_input_source(four_get_mover(four));
    int column = four_read_column(four, app); // A person can move the cursor in any turn.
    if (source == INPUT_AI) {
        column = read_ai_column(four, app);
    } else if (four->shows_analysis) {
        update_analysis(four, app);
    } else {
        job_cancel(&app->kit->job);
        four->search_ticks = 0;
    }
    show_turn(four, app);
    if (source == INPUT_REMOTE) {
        play_remote_move(four, app);
    } else if (column != NO_COLUMN && four_drop(four, column, &app->kit->sounds) &&
               four_is_online(four)) {
        stream_add_input(&app->connection->stream, (int8_t)column);
    }
}

static void paste_position(Four *four, App *app) {
    char text[1024], error[128] = "the clipboard has no text, or far too much";
    Board board;
    if (app->platform->read_clipboard(text, sizeof text) &&
        board_parse_shared(&board, text, error, sizeof error)) {
        four_restart(four, &board);
        notify_success(&app->kit->notice, "The position is pasted.");
    } else {
        notify(&app->kit->notice, "Not pasted: %s.", error);
    }
}

// For a game that only this machine plays. Once it has ended, the menu hides most of these.
static void add_editing_shortcuts(Four *four, App *app) {
    const Input *input = app->ui->input;
    bool has_ended = four_has_ended(four), has_previous = four_has_previous(four);
    if (!is_trial(app)) {
        if (four_add_shortcut(app, has_ended ? HIDDEN_SLOT : SLOT_LEFT_3, KEY_R, PAD_Y,
                              "Restart")) {
            four_restart(four, &(Board){});
        }
        if (four_add_shortcut(app, has_ended ? HIDDEN_SLOT : SLOT_RIGHT_3, KEY_V, PAD_RIGHT_TRIGGER,
                              "Paste") ||
            ctrl_presses(input, 'V')) {
            paste_position(four, app);
        }
    }
    int undo_slot = SLOT_LEFT_1, redo_slot = SLOT_RIGHT_1;
    if (has_ended) { // There is room for one of the two.
        undo_slot = has_previous ? HIDDEN_SLOT : LAST_SLOT;
        redo_slot = has_previous ? LAST_SLOT : HIDDEN_SLOT;
    }
    if (four_add_shortcut(app, undo_slot, KEY_U, PAD_LEFT_BUMPER, "Undo") ||
        ctrl_presses(input, 'Z')) {
        four_undo(four);
    }
    if (four_add_shortcut(app, redo_slot, KEY_Y, PAD_RIGHT_BUMPER, "Redo") ||
        ctrl_presses(input, 'Y')) {
        four_redo(four);
    }
    if (!has_ended && four_add_shortcut(app, SLOT_LEFT_2, KEY_H, PAD_X,
                                        four->shows_analysis ? "Hide" : "Analyse")) {
        four->shows_analysis = !four->shows_analysis;
    }
    four_add_copy_shortcut(app, has_ended ? HIDDEN_SLOT : SLOT_RIGHT_2, &four->board);
}

static void show_footnote(const Four *four, App *app) {
    char moves[BOARD_CELLS + 1];
    board_format(&four->board, moves);
    int count = four->board.move_count;
    if (four->has_scores) {
        four_show_footnote(app, "%s", SCORE_LEGEND);
    } else if (four_has_previous(four)) {
        four_show_footnote(app, "Redo restores the previous game");
    } else if (app_is_portrait(app) && count > MAX_PORTRAIT_CODE_LENGTH) {
        four_show_footnote(app, "Share code: ...%s", moves + count - MAX_PORTRAIT_CODE_LENGTH + 3);
    } else if (count > 0) {
        four_show_footnote(app, "Share code: %s", moves);
    }
}

static void show_result(const Four *four, App *app) {
    static const char *const RESULTS[] = {
        [RESULT_P1] = "RED WINS!", [RESULT_P2] = "YELLOW WINS!", [RESULT_DRAW] = "DRAW"};
    const char *text = RESULTS[four->board.result];
    if (four_is_lost(four)) {
        text = "YOU LOSE";
    } else if (four_is_won(four) && four_is_own_side(four, 0) != four_is_own_side(four, 1)) {
        text = "YOU WIN!";
    }
    four_begin_result(app, four_is_won(four) ? COLOR_GOLD : COLOR_HINT, text);
}

static void add_local_result_rows(Four *four, App *app) {
    if (ui_button(app->ui, "again", "Play again")) {
        four_restart(four, &(Board){});
        return;
    }
    app_add_menu_rows(app);
    if (ui_button(app->ui, "swap", "Swap who starts")) {
        four_swap(four);
    }
}

static void add_online_result_rows(Four *four, App *app) {
    Ui *ui = app->ui;
    ui->row.half.y = fminf(ui->row.half.y, 4);
    if (online_add_rematch_row(app)) {
        four_swap(four);
        four->previous.history = (Board){};
        return;
    }
    app_add_menu_rows(app);
    if (ui_button(ui, "home", "Leave")) {
        online_leave(app);
    }
    ui_label(ui, app_is_portrait(app) ? PORTRAIT_LAYOUT.footnote : ui->row.center, TEXT_SMALL,
             COLOR_TEXT, "%s", online_get_rematch_status(app));
}

// Esc pauses, or leaves a finished game. The connection may also call for another screen.
static void follow_connection(const Four *four, App *app) {
    InputStream *stream = &app->connection->stream;
    bool is_over = four->board.result != RESULT_NONE;
    bool is_escaped = four_add_shortcut(app, BACK_SLOT, KEY_ESCAPE, 0, is_over ? "Leave" : "Pause");
    if (is_over) {
        if (is_escaped) {
            online_leave(app);
        }
    } else if (!online_is_connected(app)) {
        app_pop_screen(app);
    } else if (is_escaped || stream_is_paused(stream)) {
        stream_set_paused(stream, true);
        app_replace_screen(app, &FOUR_PAUSE_SCREEN);
    }
}

static void tick_game(Four *four, App *app) {
    bool had_ended = four_has_ended(four);
    if (!four_is_online(four)) {
        add_editing_shortcuts(four, app);
    }
    four->has_scores = false;
    if (four->board.result == RESULT_NONE) {
        take_turn(four, app);
    }
    four_animate(four, app->state->settings.effects, &app->kit->sounds);
    if (four_has_ended(four)) {
        show_result(four, app);
    } else if (!is_trial(app)) {
        ui_reset_focus(app->ui);
    }
    // Not in the tick in which it ends, or the key that ended it would choose a row too.
    if (had_ended && four_has_ended(four)) {
        if (is_trial(app)) {
            app_add_menu_rows(app);
        } else if (four_is_online(four)) {
            add_online_result_rows(four, app);
        } else {
            add_local_result_rows(four, app);
        }
    }
}

static void tick_play(void *state, App *app) {
    FourGame *game = state;
    if (is_trial(app)) {
        tick_game(&game->trial, app);
        show_footnote(&game->trial, app);
    } else if (game->is_online) {
        tick_game(&game->online, app);
        follow_connection(&game->online, app);
        return;
    } else {
        Seats *seats = &game->local.seats;
        bool was_swapped = seats->is_swapped;
        tick_game(&game->local, app);
        show_footnote(&game->local, app);
        app_set_latest_game(app, &FOUR_MODULE, PLAYED_IN_THIS_RUN);
        if (seats->is_swapped != was_swapped) { // The settings follow the players' colours.
            game->players[0] = (int)seats->players[0];
            game->players[1] = (int)seats->players[1];
        }
    }
    if (four_add_shortcut(app, BACK_SLOT, KEY_ESCAPE, 0, is_trial(app) ? "Back" : "Menu")) {
        app_pop_screen(app);
    }
}

static void draw_play(const void *state, const App *app, const Canvas *canvas) {
    const FourGame *game = state;
    const Four *four = is_trial(app) ? &game->trial : four_get_current(game);
    four_draw(canvas, four, four_get_layout(app));
    four_draw_players(canvas, four, four_get_layout(app));
}

static void describe_play(const void *state, const App *, char *text, size_t size) {
    static const char *const RESULTS[] = {"none", "p1", "p2", "draw"};
    const Board *board = &four_get_current(state)->board;
    char moves[BOARD_CELLS + 1];
    board_format(board, moves);
    snprintf(text, size, "screen=%s moves=%s result=%s",
             board->result == RESULT_NONE ? "play" : "over", moves, RESULTS[board->result]);
}

const Screen FOUR_PLAY_SCREEN = {"four", tick_play, draw_play, describe_play};
const Screen FOUR_TRIAL_SCREEN = {"four-trial", tick_play, draw_play};

// Only a network game has a pause: it tells the other player.
static void tick_pause(void *, App *app) {
    InputStream *stream = &app->connection->stream;
    Ui *ui = app->ui;
    page_begin(ui, "PAUSED", COLOR_TEXT, "");
    online_add_pause_note(app);
    if (ui_button(ui, "play", "Resume") || ui_footer(ui, "Resume") || ui_hotkey(ui, KEY_P)) {
        stream_set_paused(stream, false);
    }
    if (ui_button(ui, "home", "Leave")) {
        online_leave(app);
    } else if (!stream_is_paused(stream) || !online_is_connected(app)) {
        app_replace_screen(app, &FOUR_PLAY_SCREEN);
    }
}

const Screen FOUR_PAUSE_SCREEN = {"pause", tick_pause};
