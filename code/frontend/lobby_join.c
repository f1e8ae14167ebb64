// The Join screen: the hosts that LAN discovery has found, and a field for any other address.
#include "frontend/lobby.h"
#include "frontend/page.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

// A press this soon after a host has appeared was not meant for it.
enum { NEW_HOST_GUARD_MICROSECONDS = MICROSECONDS_PER_SECOND * 2 / 5 };
constexpr float ROW_PITCH = 9; // In world units.

static const char ADDRESS_CHARACTERS[] = "0123456789.:";
static const char NOT_AN_ADDRESS[] = "That is not an IP address, such as 192.168.1.20.";

static void join_host(Lobby *lobby, App *app, Address host) {
    notice_clear(&app->kit->notice); // It is about an earlier attempt.
    lobby->config.peer = host;
    lobby->local_player = PLAYER_HUMAN;
    lobby_connect(lobby, app);
}

static void join_address_text(Lobby *lobby, App *app, const char *text) {
    Address host;
    if (address_parse(text, &host)) {
        join_host(lobby, app, host);
    } else if (!*text) {
        notify(&app->kit->notice, "No address yet. The other player chooses Host a game, and "
                                  "sends you the address that it shows.");
    } else {
        notify(&app->kit->notice, "%s", NOT_AN_ADDRESS);
    }
}

// One key of the on-screen keypad, for the mouse. `column` and `width` are in digit keys.
static bool add_keypad_key(Ui *ui, int column, int width, const char *label) {
    const float pitch = COLUMN_WIDTH / 15, half_width = pitch * (float)width / 2;
    Box key = {{pitch * (float)column + half_width - COLUMN_WIDTH / 2, ui->row.center.y},
               {half_width - 0.4f, 3.5f}};
    ui_box(ui, key, box_contains(key, ui->pointer) ? COLOR_HOVER : COLOR_BUTTON);
    ui_label(ui, key.center, TEXT_SMALL, COLOR_TEXT, "%s", label);
    return ui_area(ui, key);
}

static void append_to_address(Lobby *lobby, const char *text) {
    size_t length = strlen(lobby->address);
    snprintf(lobby->address + length, sizeof lobby->address - length, "%s", text);
}

static void add_keypad(Lobby *lobby, Ui *ui) {
    int column = 0;
    for (; ADDRESS_CHARACTERS[column]; column++) {
        char label[] = {ADDRESS_CHARACTERS[column], '\0'};
        if (add_keypad_key(ui, column, 1, label)) {
            append_to_address(lobby, label);
        }
    }
    if (add_keypad_key(ui, column, 3, "Erase")) {
        lobby->address[max_int(0, (int)strlen(lobby->address) - 1)] = '\0';
    }
    ui_add_space(ui, ROW_PITCH);
}

static void add_host_row(Lobby *lobby, App *app, DiscoveredHost host) {
    Ui *ui = app->ui;
    const Module *module = lobby_find_game(app, host.match.game);
    char text[32] = "Other version";
    if (module && !host.is_other_version) {
        snprintf(text, sizeof text, host.is_full ? "%s (full)" : "%s",
                 host.is_full ? module->game->short_title : module->game->title);
    }
    ui_set_next_id(ui, (uint64_t)host.address.host << 16 | host.address.port);
    ui_disable_next(ui, !module || host.is_other_version || host.is_full);
    if (ui_value(ui, text, address_format(host.address).text) &&
        app->connection->time - host.listed_time >= NEW_HOST_GUARD_MICROSECONDS) {
        join_host(lobby, app, host.address);
    }
}

static void add_discovered_hosts(Lobby *lobby, App *app) {
    const Connection *connection = app->connection;
    Ui *ui = app->ui;
    // The first joinable host takes the focus from the untouched address field, but not in a
    // tick that has a press for that field.
    bool takes_focus = ui->is_typing && !lobby->has_moved_focus && !ui_confirms(ui);
    int count = 0;
    for (int i = 0; i < MAX_DISCOVERED_HOSTS && !app->has_navigated; i++) {
        if (connection->discovery.hosts[i].is_listed) {
            add_host_row(lobby, app, connection->discovery.hosts[i]);
            if (takes_focus) {
                ui_focus_last(ui);
                takes_focus = !ui_last_has_focus(ui);
            }
            count++;
        }
    }
    if (count == 0) { // In the first host's row, so that nothing moves when it appears.
        ui_label(ui, ui->row.center, TEXT_NORMAL, COLOR_HINT, "%s",
                 connection->error ? connection_get_error_text(connection).cause
                                   : "Searching for games...");
        ui_add_space(ui, ROW_PITCH);
    }
}

// Returns whether Enter was pressed in it.
static bool add_address_field(Lobby *lobby, App *app) {
    Ui *ui = app->ui;
    TextField field = {app->platform,        "Address",
                       lobby->address,       sizeof lobby->address,
                       .comma_is_dot = true, .parse_paste = address_parse_paste};
    TextFieldResult edit = ui_text_field(ui, &field);
    bool is_paste_refused = edit.paste_error;
    // An address goes to the field from any row, or the Enter after it would join a listed host.
    if (!ui_last_has_focus(ui) && isdigit((unsigned char)ui->input->typed[0])) {
        append_to_address(lobby, ui->input->typed);
        ui_focus_last(ui);
    } else if (!ui_last_has_focus(ui) && ctrl_presses(ui->input, 'V')) {
        char text[MAX_ADDRESS_INPUT_SIZE];
        is_paste_refused = !app->platform->read_clipboard(text, sizeof text) ||
                           !address_parse_paste(text, lobby->address, sizeof lobby->address);
        ui_focus_last(ui);
    }
    if (is_paste_refused) {
        notify(&app->kit->notice, "%s", NOT_AN_ADDRESS);
    }
    return edit.submitted;
}

// Any press but Enter, which only asks for a game to join.
static bool has_editing_input(const Input *input) {
    bool has_press = input->typed[0];
    for (int button = 0; button < BUTTON_COUNT; button++) {
        has_press |= button != KEY_ENTER && button != KEY_NUM_ENTER && just_pressed(input, button);
    }
    return has_press;
}

static void tick_join(void *state, App *app) {
    Lobby *lobby = state;
    Connection *connection = app->connection;
    Ui *ui = app->ui;
    if (connection->state == CONNECTION_CLOSED && !connection->error) {
        connection_discover(connection, app->platform, lobby->config.bind_host);
    }
    page_begin(ui, "JOIN A GAME", COLOR_TEXT, "");
    lobby->has_moved_focus |= ui->moved || has_editing_input(ui->input);
    add_discovered_hosts(lobby, app);
    if (app->has_navigated) {
        return;
    }
    bool is_submitted = add_address_field(lobby, app);
    add_keypad(lobby, ui);
    if (ui_button(ui, "play", "Join this address") || is_submitted) {
        join_address_text(lobby, app, lobby->address);
    } else if (ui_button(ui, "right", "Paste address and join")) {
        char text[MAX_ADDRESS_INPUT_SIZE];
        join_address_text(lobby, app, app->platform->read_clipboard(text, sizeof text) ? text : "");
    }
    if (page_add_back(ui) && !app->has_navigated) {
        connection_close(connection, NET_OK);
        app_pop_screen(app);
    }
}

const Screen JOIN_SCREEN = {"join", tick_join};
