// Asynchronous loading: the screen submits a query to the I/O thread and polls for the reply, so a
// slow disk or a four-hour replay never holds up a frame.
#include "pong/replay_list.h"
#include "frontend/page.h"
#include "frontend/title.h"
#include "kit/hash.h"
#include "pong/court_theme.h"
#include "pong/hud.h"
#include "pong/match_mode.h"
#include "pong/replay_files.h"
#include "pong/replay_viewer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char PAGE_QUERY[] = "replay page", OPEN_QUERY[] = "replay file";

// Recent replays are the ones that the rotation deletes. Every other one counts as kept, so a
// file that the player has renamed or copied in is never hidden.
static SeriesListing list_replays(Transaction *transaction, bool lists_kept) {
    if (!lists_kept) {
        return series_list_exact(transaction, RECENT_REPLAYS);
    }
    SeriesListing listing = series_list(transaction, KEPT_REPLAYS);
    int kept_count = 0;
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.files[i].name.text;
        if (!series_has_exact_name(RECENT_REPLAYS, name) && strcmp(name, LAST_REPLAY_NAME) != 0) {
            listing.files[kept_count++] = listing.files[i];
        }
    }
    listing.count = kept_count;
    return listing;
}

static bool read_page(Transaction *transaction, void *data) {
    ReplayPage *list = data;
    SeriesListing listing = list_replays(transaction, list->shows_kept);
    Replay *replay = storage_allocate(sizeof *replay);
    list->page_count =
        max_int(1, (listing.count + REPLAY_ROWS_PER_PAGE - 1) / REPLAY_ROWS_PER_PAGE);
    list->page_index = wrap(list->page_index, list->page_count);
    int first = list->page_index * REPLAY_ROWS_PER_PAGE;
    for (int i = first; i < min_int(listing.count, first + REPLAY_ROWS_PER_PAGE); i++) {
        Match end;
        if (replay_files_load(transaction, listing.files[i].name.text, replay, &end)) {
            list->rows[list->row_count++] =
                (ReplayRow){listing.files[i],
                            replay->rule_set,
                            replay->challenge,
                            (int)replay->ticks / TICKS_PER_SECOND,
                            {replay->players[LEFT], replay->players[RIGHT]},
                            end};
        }
    }
    free(replay);
    free(listing.files);
    return true;
}

static void query_page(const ReplayPage *list, App *app) {
    ReplayPage *query = storage_allocate(sizeof *query);
    *query = (ReplayPage){list->shows_kept, list->page_index};
    storage_submit(app->platform, STORAGE_QUERY, PAGE_QUERY, read_page, query);
}

typedef struct {
    FileName name;
    bool is_loaded;
    Replay replay;
} OpenQuery;

static bool read_replay(Transaction *transaction, void *data) {
    OpenQuery *query = data;
    query->is_loaded = replay_files_load(transaction, query->name.text, &query->replay, &(Match){});
    return true;
}

static void query_replay(const ReplayRow *row, App *app) {
    OpenQuery *query = storage_allocate(sizeof *query);
    query->name = row->file.name;
    storage_submit(app->platform, STORAGE_QUERY, OPEN_QUERY, read_replay, query);
}

static const char *get_opponent_name(const App *app, const Pong *pong) {
    const MatchMode *mode = find_match_mode(app, pong->challenge);
    int own_side = pong_get_own_side(pong);
    if (mode && mode->get_opponent_name) {
        return mode->get_opponent_name(pong->challenge);
    }
    if (pong_has_source(pong, INPUT_REMOTE)) { // Both machines write the same file.
        return "Host-Guest";
    }
    if (own_side != NEITHER_SIDE) {
        return get_player_label(pong->players[1 - own_side]);
    }
    if (pong->players[LEFT] == PLAYER_REPLAY) { // Version 1 did not record the players.
        return get_player_label(PLAYER_REPLAY);
    }
    return pong_has_source(pong, INPUT_LOCAL) ? "2 players" : "Computers";
}

typedef struct {
    char text[64];
} RowText;

// The font is monospaced, so padding makes columns. A portrait view has room for only three.
static RowText format_columns(const App *app, const char *opponent, const char *court,
                              const char *score, const char *time, const char *date) {
    RowText row;
    if (app_is_portrait(app)) {
        snprintf(row.text, sizeof row.text, "%-11.10s%-6.5s%.6s", opponent, score, date);
    } else {
        snprintf(row.text, sizeof row.text, "%-11.10s%-6.5s%-6.5s%6.6s  %.11s", opponent, court,
                 score, time, date);
    }
    return row;
}

static RowText format_row(const App *app, const ReplayRow *row) {
    static const char MONTHS[12][4] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                       "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    Pong pong = {.challenge = row->challenge,
                 .players = {row->players[LEFT], row->players[RIGHT]},
                 .match = row->end};
    const SeriesFile *file = &row->file;
    int first = pong_get_own_side(&pong) == RIGHT ? RIGHT : LEFT;
    char score[32], time[32], date[48];
    snprintf(score, sizeof score, "%d-%d", row->end.scores[first], row->end.scores[1 - first]);
    const MatchMode *mode = find_match_mode(app, row->challenge);
    if (mode && mode->scores_hits) {
        snprintf(score, sizeof score, "%d", match_count_hits(&row->end));
    }
    snprintf(time, sizeof time, "%d:%02d", row->seconds / 60, row->seconds % 60);
    snprintf(date, sizeof date, "%2d %s %d", file->day, MONTHS[wrap(file->month - 1, 12)],
             file->year);
    RowText text = format_columns(app, get_opponent_name(app, &pong),
                                  COURT_THEMES[row->rule_set].name, score, time, date);
    if (!file->is_exact) { // The name that the player has given it takes the place of all but the
                           // date.
        size_t width = strlen(format_columns(app, "", "", "", "", "").text);
        size_t length = strlen(file->name.text) - strlen(KEPT_REPLAYS.suffix);
        memset(text.text, ' ', width);
        memcpy(text.text, file->name.text, length < width ? length : width - 1);
    }
    return text;
}

static bool delete_replay(Transaction *transaction, void *name) {
    transaction_delete(transaction, ((FileName *)name)->text);
    return true; // A failure is reported and not retried: by then the name could be another's.
}

static void tick_question(void *state, App *app) {
    ReplayList *list = state;
    const FileName *name = &list->row_to_delete.file.name;
    page_begin(app->ui, "DELETE REPLAY?", COLOR_BAD, "This cannot be undone");
    ui_label(app->ui, app->ui->row.center, TEXT_NORMAL, COLOR_TEXT, "%s",
             format_row(app, &list->row_to_delete).text);
    ui_add_space(app->ui, 10);
    if (ui_button(app->ui, "star", "Keep it") || ui_footer(app->ui, "Back")) {
        app_pop_screen(app);
    } else if (ui_button(app->ui, "exit", "Delete it")) {
        storage_submit(app->platform, STORAGE_APPEND, "delete replay", delete_replay,
                       memcpy(storage_allocate(sizeof *name), name, sizeof *name));
        query_page(&list->page, app);
        app_pop_screen(app);
    }
}

static const Screen QUESTION_SCREEN = {"delete-replay", tick_question};

// For the mouse, a button at the end of `row`. The Delete key acts on the row that has the focus.
static bool add_delete_button(Ui *ui, Box row) {
    bool is_pressed = ui_last_has_focus(ui) && (ui_hotkey(ui, KEY_DELETE) || ui_hotkey(ui, PAD_X));
    Box box = {{row.center.x + row.half.x + 3.5f, row.center.y}, {3, row.half.y}};
    ui_box(ui, box, box_contains(box, ui->pointer) ? COLOR_HOVER : COLOR_BUTTON);
    ui_label(ui, box.center, TEXT_NORMAL, COLOR_BAD, "x");
    return ui_area(ui, box) || is_pressed;
}

static void add_replay_rows(ReplayList *list, App *app) {
    const ReplayPage *page = &list->page;
    Ui *ui = app->ui;
    float width = app_is_portrait(app) ? COLUMN_WIDTH - 8 : 168, y = ui->row.center.y + 1.5f;
    RowText headings = format_columns(app, "Opponent", "Court", "Score", "Length", "Date");
    if (page->row_count > 0) {
        ui_label_left(ui, (Vec2){UI_TEXT_INDENT - width / 2, y}, TEXT_NORMAL, COLOR_HINT, "%s",
                      headings.text);
        ui_menu(ui, y - 3, width);
        ui_set_row_height(ui, 6.8f);
    }
    for (const ReplayRow *row = page->rows; row < page->rows + page->row_count; row++) {
        Box box = ui->row;
        ui_set_next_id(ui, hash_bytes(row->file.name.text, strlen(row->file.name.text)));
        if (ui_button(ui, page->shows_kept ? "star" : "film", format_row(app, row).text)) {
            query_replay(row, app);
        }
        if (page->shows_kept && add_delete_button(ui, box)) {
            list->row_to_delete = *row;
            app_push_screen(app, &QUESTION_SCREEN);
        }
    }
}

static void tick_list(void *state, App *app) {
    ReplayList *list = state;
    ReplayPage *page = &list->page;
    Ui *ui = app->ui;
    ReplayPage *reply = storage_take_reply(app->platform, PAGE_QUERY);
    *page = reply ? *reply : *page;
    free(reply);

    page_begin(ui, "REPLAYS", COLOR_TEXT, "");
    char page_text[32];
    snprintf(page_text, sizeof page_text, "%d of %d", page->page_index + 1, page->page_count);
    bool switches = ui_choice(ui, "Showing", page->shows_kept ? "Kept" : "Recent") % 2 != 0;
    ui_disable_next(ui, page->page_count == 1);
    int page_steps = ui_choice(ui, "Page", page_text);
    add_replay_rows(list, app);
    const char *note = "Your latest 20 matches are recorded.";
    if (page->shows_kept && page->row_count == 0) {
        note = "To keep a replay, watch it and choose Keep replay.";
    } else if (page->row_count == 0) {
        note = "No replays yet. Every match is recorded.";
    } else if (page->shows_kept) {
        note = ui->input->pad_in_use ? "X deletes a replay." : "The Delete key deletes a replay.";
    }
    page_add_text(ui,
                  app_is_portrait(app)  ? -45
                  : page->row_count > 0 ? -40
                                        : -20,
                  COLOR_TEXT, note);
    if (switches || page_steps != 0) {
        page->shows_kept ^= switches;
        page->page_index = switches ? 0 : wrap(page->page_index + page_steps, page->page_count);
        page->row_count =
            switches ? 0 : page->row_count; // A recent one must not get a delete button.
        query_page(page, app);
    }

    OpenQuery *opened = storage_take_reply(app->platform, OPEN_QUERY);
    if (opened && opened->is_loaded && !app->has_navigated) {
        replay_viewer_open(app, &opened->replay, page->shows_kept);
    }
    free(opened);
    if (ui_footer(ui, "Back")) {
        app_pop_screen(app);
    }
}

static const Screen LIST_SCREEN = {"replays", tick_list};

static void add_menu_rows(void *state, App *app, const Screen *menu) {
    ReplayPage *page = &((ReplayList *)state)->page;
    if (menu == &MORE_SCREEN && ui_button(app->ui, "film", "Replays")) {
        *page = (ReplayPage){.shows_kept = page->shows_kept, .page_count = 1};
        free(storage_take_reply(app->platform, OPEN_QUERY)); // From a visit that did not wait.
        query_page(page, app);
        app_push_screen(app, &LIST_SCREEN);
    }
}

const Module REPLAY_LIST_MODULE = {
    .screens = (const Screen *const[]){&LIST_SCREEN, &QUESTION_SCREEN, nullptr},
    .add_menu_rows = add_menu_rows,
};
