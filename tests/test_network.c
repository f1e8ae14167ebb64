// Two whole games on the simulated network. tests/test_connection.c tests the protocol alone.
#include "frontend/lobby.h"
#include "headless/simulated_network.h"
#include "live.h"
#include "play.h"
#include "pong/hud.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BOUND "--bind 127.0.0.1 "
#define JOIN "peer --size 96x54 " BOUND "--join 127.0.0.1 "

static const Address HOST = {LOOPBACK_HOST, DEFAULT_PORT};

static Connection *get_connection(void) {
    return get_test_app()->connection;
}

static Connection *get_peer_connection(void) {
    return get_app(&game.peer->platform).connection;
}

static Session *get_session(void) {
    return &get_pong_game()->online;
}

static const Lobby *get_lobby(void) {
    return app_get_state(get_test_app(), &LOBBY_MODULE);
}

// Without their lock files.
static int count_replays(void) {
    return count_files("match-") - count_files(".match-");
}

static int count_four_files(void) {
    return count_files(".four") - count_files(".four.lock");
}

static void open_network_screen(const char *row) {
    choose("Network play");
    choose(row);
}

static bool guest_has(const char *text) {
    char description[512];
    game_describe(&game.peer->platform, description, sizeof description);
    return strstr(description, text) != NULL;
}

static bool both_have(const char *text) {
    return state_has(text) && guest_has(text);
}

// Waits for the ready check, confirms it for each person, and waits for the match.
static void confirm_ready_check(void) {
    for (int i = 0; i < 200 && !both_have("screen=play"); i++) {
        bool is_connected = both_have("link=joined");
        bool host_confirms = is_connected && state_has("screen=lobby");
        bool guest_confirms = is_connected && guest_has("screen=lobby");
        play(host_confirms && !get_connection()->stream.is_ready ? "tap enter" : "");
        play(guest_confirms && !get_peer_connection()->stream.is_ready ? "peer tap enter" : "");
        play("wait 0.05 20");
    }
    CHECK(both_have("screen=play"));
}

static void join_peer(const char *flags) {
    char script[128];
    snprintf(script, sizeof script, JOIN "%s", flags);
    play(script);
    confirm_ready_check();
}

// A match to one point, which the host does nothing to win.
static void start_short_match(const char *flags) {
    CHECK(start(flags));
    get_connection()->match.points = 1;
    play("line 100 20 5");
    join_peer("--p2 hard");
    play("wait 1 20");
    CHECK(both_have("screen=play"));
}

static void play_until_over(void) {
    for (int second = 0; second < 120 && !both_have("screen=over"); second++) {
        play("wait 1 20");
    }
    CHECK(both_have("screen=over"));
}

// A socket for the test to act as a peer that sends invalid data.
static Socket open_test_socket(uint16_t port) {
    Socket socket = {{LOOPBACK_HOST, port}};
    CHECK(game.platform.open_socket(&socket) == SOCKET_OK);
    return socket;
}

static void send_test_packet(const Socket *socket, Address to, Packet packet) {
    packet.magic = PACKET_MAGIC;
    packet.version = packet.version ? packet.version : PACKET_VERSION;
    game.platform.send_packet(socket, (Route){to}, &packet, packet_get_size(&packet));
    play("wait 0.05");
}

static size_t receive_test_packet(const Socket *socket, Route *from, Packet *packet) {
    return game.platform.receive_packet(socket, from, packet, sizeof *packet);
}

// Starts the game as a guest, and replies to its request with `answer`.
static void reply_to_request(Packet answer) {
    Route from = {};
    CHECK(start(BOUND "--join 127.0.0.1"));
    Socket host = open_test_socket(DEFAULT_PORT);
    play("wait 0.1");
    CHECK(receive_test_packet(&host, &from, &(Packet){0}) > 0);
    send_test_packet(&host, from.remote, answer);
    send_test_packet(&host, from.remote, (Packet){.type = PACKET_INPUT, .is_ready = true});
}

// Joins the game, and returns the token.
static uint32_t connect_test_socket(const Socket *socket) {
    Packet offer = {0};
    play("wait 0.05");
    send_test_packet(socket, HOST, (Packet){.type = PACKET_REQUEST});
    CHECK(receive_test_packet(socket, &(Route){}, &offer) > 0 && offer.type == PACKET_CHALLENGE);
    Packet response = {.type = PACKET_INPUT, .token = offer.token};
    send_test_packet(socket, HOST, response);
    play("wait 0.6; tap enter");
    response.is_ready = true;
    send_test_packet(socket, HOST, response);
    CHECK(state_has("link=joined") && state_has("screen=play"));
    return offer.token;
}

TEST(wrong_network_flags_name_themselves) {
    static const char *const BAD[] = {"--join example.com", "--join",
                                      "--host 70000",       "--bind 127.0.0.1:5",
                                      "--lag 1001",         "--host --continue",
                                      "--host --moves 44",  "--host --join 127.0.0.1"};
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++) {
        CHECK(!start(BAD[i]) && game.platform.exit_status == 2);
        CHECK(strncmp(game.platform.message, BAD[i], strcspn(BAD[i], " ")) == 0);
    }
}

TEST(no_socket_is_opened_until_the_player_asks) {
    start(BOUND);
    open_network_screen("Host a game");
    play("wait 1");
    CHECK(simulated_network.ports[MAX_SIMULATED_SOCKETS - 1] == 0);
    choose("Start hosting");
    play("wait 0.1");
    CHECK(simulated_network.ports[MAX_SIMULATED_SOCKETS - 1] == DEFAULT_PORT);
    choose("127.0.0.1");
    CHECK(state_has("The address is copied.") && get_test_app()->kit->notice.glad);
    char copied[32];
    CHECK(game.platform.read_clipboard(copied, sizeof copied) && strcmp(copied, "127.0.0.1") == 0);
    choose("Back");
    CHECK(simulated_network.ports[MAX_SIMULATED_SOCKETS - 1] == 0 && state_has("screen=host"));
}

TEST(back_from_a_failed_call_is_the_form_and_enter_calls_again) {
    start(BOUND);
    open_network_screen("Join a game");
    play("type 127.0.0.1; tap enter; wait 15.1 10");
    CHECK(widget("No response") != NULL);
    play("tap escape; peer --size 96x54 --host " BOUND "; wait 0.1");
    CHECK(state_has("screen=join"));
    play("tap enter");
    confirm_ready_check();
}

TEST(back_from_a_call_that_was_not_typed_has_its_address_in_the_form) {
    start("--join 127.0.0.1:4000 " BOUND);
    play("wait 0.1; tap escape; peer --size 96x54 --host 4000 " BOUND "; wait 0.1");
    CHECK(state_has("screen=join"));
    play("tap enter");
    confirm_ready_check();
}

TEST(back_from_a_search_that_cannot_start_does_not_start_it_again) {
    start(BOUND);
    game.platform.open_socket = NULL;
    open_network_screen("Join a game");
    play("wait 0.1");
    CHECK(widget("No network") != NULL);
    play("tap escape; wait 0.1");
    CHECK(state_has("screen=network"));
}

TEST(join_lists_a_game_and_takes_a_typed_or_copied_address) {
    for (int way = 0; way < 3; way++) {
        start("--p2 hard");
        play("peer --size 96x54 --host --rules board; clipboard 192.0.2.1");
        open_network_screen("Join a game");
        play("wait 1");
        if (way == 0) {
            click("Pong");
        } else if (way == 1) {
            click("Paste address and join");
        } else {
            play("type 192.0.2; tap enter");
            CHECK(state_has("screen=join") && state_has("not an IP address"));
            play("type .1; tap enter");
        }
        confirm_ready_check();
        CHECK(get_session()->pong.rule_set == RULES_BOARD);
        CHECK(get_session()->pong.players[RIGHT] == PLAYER_HUMAN);
    }
}

TEST(typing_pasting_and_the_button_read_the_same_address) {
    static const char *const TEXTS[] = {"127.0.0.1/8",     "127,0,0,1",
                                        "localhost",       "\"127.0.0.1\"",
                                        "127.0.0.1\u200B", "pong --join 127.0.0.1"};
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++) {
        enum { TYPED, PASTED, BUTTON };
        for (int method = strstr(TEXTS[i], "\u200B") ? PASTED : TYPED; method <= BUTTON; method++) {
            start(BOUND);
            open_network_screen("Join a game");
            char script[128];
            snprintf(script, sizeof script, "%s %s", method == TYPED ? "type" : "clipboard",
                     TEXTS[i]);
            play(script);
            if (method == BUTTON) {
                click("Paste address and join");
            } else {
                play(method == PASTED ? "down ctrl; tap v; up ctrl; tap enter" : "tap enter");
            }
            play("wait 0.1");
            CHECK(state_has("link=calling") && address_equals(get_connection()->peer, HOST));
        }
    }
}

TEST(an_address_can_be_entered_with_the_mouse_alone) {
    start(BOUND "--size 640x360");
    play("peer --size 96x54 --host 4000 " BOUND);
    open_network_screen("Join a game");
    click("Erase");
    for (const char *key = "127.0.0.1:40009999999999"; *key; key++) {
        click((char[]){*key, '\0'});
    }
    CHECK(strcmp(get_lobby()->address, "127.0.0.1:40009999999") == 0); // It is full.
    for (int i = 0; i < 7; i++) {
        click("Erase");
    }
    click("Join this address");
    confirm_ready_check();
}

TEST(a_game_that_has_gone_leaves_the_list) {
    start(BOUND);
    play("peer --size 96x54 --host " BOUND);
    open_network_screen("Join a game");
    play("wait 1");
    CHECK(widget("Pong") != NULL);
    play("peer tap escape; wait 4");
    CHECK(widget("Pong") == NULL);
}

TEST(your_own_paddle_moves_as_it_does_at_home) {
    static const char SCRIPT[] = "down w; wait 0.1 240";
    start("--play pong");
    play(SCRIPT);
    float at_home = state_number("paddles=");
    start(BOUND "--host");
    play("line 300");
    join_peer("");
    play("wait 8 20");
    play(SCRIPT);
    CHECK(at_home > 5 && fabsf(state_number("paddles=") - at_home) < 1); // A tick's travel.
}

TEST(lag_slows_the_line_and_the_two_share_the_delay) {
    start(BOUND "--host --lag 200");
    join_peer("");
    play("wait 10");
    const InputStream *stream = &get_connection()->stream;
    CHECK(fabsf(stream->local_lead - 26) < 4 && fabsf(stream->remote_lead - 26) < 4);
}

TEST(a_pause_shows_on_both_and_losing_the_focus_is_none) {
    start(BOUND "--host");
    play("line 100");
    join_peer("");
    play("wait 2 20; focus off; wait 0.5 20");
    CHECK(both_have("screen=play"));
    play("peer tap escape; wait 0.5 20");
    int made = get_connection()->stream.local_count;
    play("wait 20 10");
    CHECK(both_have("screen=pause") && get_connection()->stream.local_count == made);
    play("focus on; tap escape; wait 2 20");
    CHECK(both_have("screen=play") && get_connection()->stream.local_count > made);
}

TEST(four_in_a_row_pauses_on_both_sides_too) {
    start(BOUND "--host --play four");
    join_peer("");
    play("wait 1 20; tap 4; peer tap escape; wait 1 20");
    CHECK(both_have("screen=pause"));
    play("tap escape; wait 1 20; peer tap 5; wait 1 20");
    CHECK(both_have("screen=play moves=45 ") && widget("Your turn"));
    play("line 0 0 100; wait 1 20");
    CHECK(widget("Reconnecting...") && widget("Drop"));
}

TEST(the_first_match_waits_until_the_guest_is_ready) {
    start(BOUND "--host");
    Socket socket = open_test_socket(0);
    Packet challenge = {};
    play("wait 0.05");
    send_test_packet(&socket, HOST, (Packet){.type = PACKET_REQUEST});
    CHECK(receive_test_packet(&socket, &(Route){}, &challenge) > 0);
    Packet packet = {.type = PACKET_INPUT, .token = challenge.token};
    send_test_packet(&socket, HOST, packet);
    play("wait 1 20; tap enter; wait 4 20");
    CHECK(get_connection()->state == CONNECTION_CONNECTED && !state_has("screen=play"));
    packet.is_ready = true;
    send_test_packet(&socket, HOST, packet);
    CHECK(state_has("screen=play score=0-0"));
}

TEST(a_rematch_needs_both_and_is_a_new_match) {
    empty_data_folder();
    start_short_match(WITH_DATA BOUND "--host");
    play_until_over();
    uint64_t seed = get_session()->replay.seed;
    play("wait 1 20");
    choose("Play again");
    play("wait 1 20");
    CHECK(both_have("screen=over") && get_peer_connection()->stream.is_peer_ready);
    play("peer tap enter; wait 1 20");
    CHECK(both_have("screen=play score=0-0") && get_session()->replay.seed != seed);
    play_until_over();
    play("wait 0.1");
    CHECK(count_replays() == 2 && count_files("unfinished") == 0);
}

TEST(a_network_match_can_be_watched_again_while_the_rematch_waits) {
    start_short_match(BOUND "--host");
    play_until_over();
    play("wait 1 20");
    CHECK(widget("0 - 1") && widget("0 - 1")->size == TEXT_LARGE);
    choose("Watch replay");
    play("peer tap enter; wait 60 10");
    CHECK(state_has("screen=replay score=0-1") && guest_has("screen=over"));
    play("tap escape; wait 0.1");
    CHECK(widget("Opponent wants a rematch") != NULL);
    choose("Play again");
    play("wait 1 20");
    CHECK(both_have("screen=play score=0-0"));
}

TEST(a_network_game_can_be_reviewed_until_a_rematch_is_asked_for) {
    start(BOUND "--host --play four");
    join_peer("");
    play("wait 1 20");
    for (const char *move = "441516171"; *move; move++) {
        char script[32];
        snprintf(script, sizeof script, "%stap %c; wait 2 20", strlen(move) % 2 ? "" : "peer ",
                 *move);
        play(script);
    }
    choose("Review");
    play("wait 20 10");
    CHECK(widget("MOVE 8 OF 9") && both_have("link=joined"));
    choose("Retry Yellow's move");
    play("wait 0.1; tap escape; wait 0.1; tap escape; wait 0.1");
    CHECK(state_has("screen=over moves=441516171") && get_four_game()->local.board.move_count == 0);
    choose("Play again");
    play("wait 0.1");
    CHECK(widget("Review") && widget("Review")->disabled);
    play("peer tap escape; wait 1 20");
    CHECK(widget("Review") && !widget("Review")->disabled);
}

TEST(a_network_match_leaves_the_unfinished_games_alone) {
    empty_data_folder();
    start(WITH_DATA "--moves 445 --p1 human --p2 human");
    play("wait 0.1");
    game_stop(&game.platform);
    start(WITH_DATA "--play pong --p2 hard");
    play("down w; wait 12 20");
    char before[512];
    snprintf(before, sizeof before, "%s", strstr(state(), "score="));
    game_stop(&game.platform);
    start_short_match(WITH_DATA BOUND "--host --play pong");
    play_until_over();
    game_stop(&game.platform);
    start(WITH_DATA BOUND "--host --play four");
    join_peer("");
    play("wait 1; tap 1; wait 1");
    CHECK(both_have("moves=1 "));
    game_stop(&game.platform);
    start(WITH_DATA);
    CHECK(state_has(before) && count_four_files() == 2); // The network game is saved too.
    CHECK(count_replays() == 2);
}

TEST(four_in_a_row_takes_turns_and_swaps_for_a_rematch) {
    start(BOUND "--host --play four");
    play("line 100 30 20");
    join_peer("");
    play("wait 3 20; peer tap 7; wait 1 20");
    CHECK(both_have("moves= "));
    for (int move = 0; move < 7; move++) {
        play(move % 2 ? "peer tap 2; peer tap 3; wait 1 20" : "tap 1; tap u; wait 1 20");
    }
    play("wait 2 20");
    CHECK(both_have("screen=over moves=1212121 result=p1"));
    play("tap enter; peer tap enter; wait 2 20; tap 1; peer tap 4; wait 1 20");
    CHECK(both_have("screen=play moves=4 "));
}

TEST(a_winning_move_counts_though_its_player_leaves_at_once) {
    start(BOUND "--host --play four --lag 500");
    join_peer("");
    play("wait 1 20");
    for (int move = 0; move < 6; move++) {
        play(move % 2 ? "peer tap 2; wait 1 20" : "tap 1; wait 1 20");
    }
    play("tap 1; tap escape; wait 2 20");
    CHECK(guest_has("screen=over moves=1212121 result=p1 fault=The other player has left"));
}

TEST(a_quiet_line_waits_and_then_ends_with_its_replay) {
    empty_data_folder();
    start(WITH_DATA BOUND "--host --p1 hard");
    join_peer("--p2 hard");
    play("wait 5 20; line 0 0 100; wait 14 20");
    CHECK(both_have("link=quiet") && widget("Reconnecting..."));
    int ticks = get_session()->rollback.confirmed_ticks;
    play("line 0; wait 2 20");
    CHECK(both_have("link=joined") &&
          get_session()->rollback.confirmed_ticks > ticks + TICKS_PER_SECOND);
    play("line 0 0 100; wait 15.5 20");
    CHECK(both_have("fault=Connection lost") && widget("Connection lost"));
    CHECK(count_files("unfinished") == 0 && start("--replay " DATA_FOLDER "/match-1.replay"));
}

TEST(each_failure_to_connect_names_its_cause) {
    start(BOUND "--host");
    play("peer --host " BOUND "; wait 0.1");
    CHECK(guest_has("fault=The port is in use") && state_has("link=waiting"));
    start("--bind 203.0.113.1 --host");
    CHECK(widget("Invalid local address"));
    start(BOUND "--join 192.0.2.1");
    CHECK(widget("Address unreachable") && get_connection()->packets_sent == 0);
    start(BOUND "--join 127.0.0.1");
    play("wait 15.1 10");
    CHECK(widget("No response"));
    start(BOUND);
    game.platform.open_socket = NULL;
    open_network_screen("Host a game");
    play("tap enter");
    CHECK(widget("No network"));
    reply_to_request((Packet){.version = PACKET_VERSION + 1, .type = PACKET_CHALLENGE});
    CHECK(widget("Version mismatch"));
    start(BOUND "--join 127.0.0.1");
    play("line 0 0 100; peer --host " BOUND "; wait 0.1; line 0");
    get_peer_connection()->state = CONNECTION_CONNECTED; // With somebody else.
    play("wait 3.5");
    CHECK(widget("That game is full"));
}

TEST(leaving_and_disagreeing_are_told_to_both) {
    start(BOUND "--host");
    join_peer("");
    play("wait 1 20; tap escape; wait 1 20");
    choose("Leave");
    play("wait 0.1");
    CHECK(state_has("screen=title") && guest_has("fault=The other player has left"));
    start(BOUND "--host");
    play("line 100");
    join_peer("");
    play("wait 1 20");
    get_session()->rollback.confirmed.rules.serve_speed++;
    play("wait 2 20");
    CHECK(both_have("fault=Game out of sync"));
}

TEST(a_match_that_is_broken_off_shows_its_score_and_no_packets) {
    start(BOUND "--host");
    join_peer("--p2 hard");
    play("down w; wait 12 20; up w; peer tap escape; wait 1 20");
    HudText score = hud_format_score(&get_session()->pong);
    play("peer tap down; peer tap enter; wait 1 20");
    CHECK(widget("The other player has left") && widget(score.text) && !widget("Packets"));
    CHECK(strcmp(score.text, "0 - 0") != 0);
    start(BOUND "--host --play four");
    join_peer("");
    play("wait 1; tap 1; peer tap escape; wait 1; peer tap down; peer tap enter; wait 1");
    CHECK(widget("The other player has left") && !widget("Score") && !widget("Packets"));
}

// Ends the peer as a kill would, with no disconnect packet, and keeps the simulated network.
static void kill_peer(void) {
    static SimulatedNetwork network;
    game.platform.close_socket(&get_peer_connection()->socket);
    network = simulated_network;
    game.peer->peer = nullptr;
    headless_close(game.peer);
    free(game.peer);
    game.peer = nullptr;
    simulated_network = network;
}

TEST(a_pong_guest_that_was_killed_can_join_again_at_once) {
    empty_data_folder();
    start(WITH_DATA BOUND "--host");
    join_peer("--p2 hard");
    play("down w; wait 12 20; up w");
    kill_peer();
    join_peer("--p2 hard");
    CHECK(both_have("screen=play score=0-0") && both_have("link=joined"));
    CHECK(count_replays() == 1);
}

TEST(a_four_guest_that_was_killed_can_join_again_at_once) {
    empty_data_folder();
    start(WITH_DATA BOUND "--host --play four");
    join_peer("");
    play("wait 1 20; tap 4; wait 1 20; peer tap 5; wait 1 20");
    kill_peer();
    join_peer("");
    CHECK(both_have("screen=play moves= ") && both_have("link=joined"));
    play("tap 1; wait 1 20");
    CHECK(both_have("moves=1 ") && count_four_files() == 2);
}

TEST(a_guest_that_was_killed_in_a_pause_or_after_the_result_can_join_again) {
    static const char *const FLAGS[] = {BOUND "--host", BOUND "--host --play four --p1 easy"};
    for (int i = 0; i < 4; i++) {
        start_short_match(FLAGS[i % 2]);
        i < 2 ? play("tap escape; wait 1 20") : play_until_over();
        kill_peer();
        join_peer("--p2 hard");
        CHECK(both_have("screen=play") && both_have("link=joined"));
    }
}

// As code/win32/hot_reload does it: the game starts again in new memory, with the same flags, and
// then gets a copy of the old state.
static void reload_game(int flag_count, char **flags) {
    // The headless platform identifies a game by its memory's address, so the old one moves.
    Platform old = game.platform;
    old.memory = memcpy(malloc(game_memory_size()), game.platform.memory, game_memory_size());
    memset(game.platform.memory, 0, game_memory_size());
    CHECK(game_start(&game.platform, flag_count, flags));
    memcpy(game.platform.memory, old.memory, game_state_size());
    connection_close(get_app(&old).connection, NET_OK); // From the old code's game_stop.
    free(old.memory);
    game_refresh(&game.platform);
}

TEST(a_hot_reload_ends_a_network_game_with_an_error) {
    char *flags[] = {"--bind", "127.0.0.1", "--host"};
    for (int i = 0; i < 8; i++) {
        bool is_four = i & 1, is_paused = i & 2, has_host_flag = i & 4;
        start(is_four ? BOUND "--host --play four" : BOUND "--host");
        play("line 100");
        join_peer("--p2 hard");
        play("wait 1 20; tap 4; down w; wait 12 20; up w");
        HudText score = hud_format_score(&get_session()->pong);
        play(is_paused ? "tap escape; wait 1 20" : "");
        reload_game(has_host_flag ? 3 : 2, flags);
        play("wait 1 20");
        CHECK(state_has("screen=lobby") && widget("Disconnected by a hot reload"));
        CHECK(is_four || widget(score.text));
        CHECK(guest_has("fault=The other player has left"));
        play("tap escape; wait 1 20");
        CHECK(state_has("screen=host") && !state_has("fault="));
    }
}

TEST(a_hot_reload_outside_the_lobby_does_not_host_again) {
    start(BOUND "--host");
    play("tap escape; wait 0.1");
    reload_game(3, (char *[]){"--bind", "127.0.0.1", "--host"});
    play("wait 0.1");
    CHECK(state_has("screen=host") && get_connection()->state == CONNECTION_CLOSED);
}

TEST(a_point_that_was_shown_is_on_the_last_screen_when_the_connection_is_cut) {
    start(BOUND "--host");
    play("line 200");
    join_peer("--p2 hard");
    play("wait 1 20; down w");
    for (int i = 0; i < 6000 && !state_has("score=0-1"); i++) {
        play("wait 0.01");
    }
    simulated_network.packet_count = 0;
    CHECK(get_session()->rollback.confirmed.scores[RIGHT] == 0);
    play("up w; line 0 0 100; wait 16 10");
    CHECK(widget("Connection lost") && widget("0 - 1") && state_has("score=0-1"));
}

TEST(a_host_that_appears_does_not_take_the_focus_from_back) {
    start(BOUND);
    open_network_screen("Join a game");
    focus_on("Back");
    play("peer --size 96x54 --host " BOUND "; wait 2");
    CHECK(widget("Pong"));
    play("tap enter; wait 0.1");
    CHECK(state_has("screen=network") && guest_has("link=waiting"));
}

TEST(a_peer_cannot_go_outside_the_ranges) {
    static const MatchConfig BAD[] = {{2, 0, 0, 1},
                                      {0, RULE_SET_COUNT, 0, 1},
                                      {0, 0, VARIANT_COUNT, 1},
                                      {0, 0, 0, 0},
                                      {0, 0, 0, MAX_POINTS + 1}};
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++) {
        reply_to_request((Packet){.type = PACKET_CHALLENGE, .match = BAD[i]});
        CHECK(state_has("fault=Invalid game data"));
    }
    start(BOUND "--host");
    Socket peer = open_test_socket(0);
    Packet packet = {
        .type = PACKET_INPUT, .token = connect_test_socket(&peer), .round = 1, .input_count = 255};
    send_test_packet(&peer, HOST, packet);
    CHECK(get_connection()->stream.remote_count == 0); // Too far ahead.
    packet.input_count = 1;
    packet.inputs[0] = INT8_MIN;
    send_test_packet(&peer, HOST, packet);
    CHECK(get_session()->pong.commands[RIGHT].push == -FULL_PUSH);

    start(BOUND "--host --play four");
    peer = open_test_socket(0);
    packet.token = connect_test_socket(&peer);
    play("wait 1; tap 1");
    send_test_packet(&peer, HOST, packet);
    CHECK(state_has("fault=Invalid game data"));
}

TEST(a_script_refuses_a_wrong_line_or_peer) {
    start("");
    CHECK(headless_run(&game, "line") && headless_run(&game, "line 10 x"));
    CHECK(headless_run(&game, "line 10 0 101") && headless_run(&game, "peer print"));
    CHECK(strstr(headless_run(&game, "peer --bogus"), "--bogus"));
    play("peer --size 9x9");
    CHECK(headless_run(&game, "peer --size 9x9"));
}

TEST(a_host_that_is_away_loses_no_point_and_sees_who_has_joined) {
    start(BOUND "--host --rules 1972");
    play(JOIN "--p2 hard; wait 30 10");
    CHECK(both_have("screen=lobby") && widget("127.0.0.1 has joined"));
    CHECK(widget("Pong, first to 11") && widget("1972") && widget("Left"));
    CHECK(widget("Ready") && widget("Not ready"));
    play("tap enter; wait 0.2");
    CHECK(both_have("screen=play score=0-0"));
}

TEST(a_guest_sees_its_colour_and_waits_for_the_host) {
    start(BOUND "--join 127.0.0.1");
    play("peer --size 96x54 --host --play four " BOUND "; wait 1; tap enter; tap enter; wait 5 10");
    CHECK(widget("Four in a Row") && widget("Yellow (second)") &&
          widget("Waiting for opponent..."));
    CHECK(both_have("screen=lobby"));
    play("peer tap enter; wait 0.2");
    CHECK(both_have("screen=play"));
}

TEST(two_computers_are_ready_at_once) {
    start(BOUND "--host --p1 easy");
    play(JOIN "--p2 easy; wait 0.2");
    CHECK(both_have("screen=play"));
}

TEST(a_press_for_the_hosting_screen_does_not_make_the_host_ready) {
    for (int delay_ticks = 0; delay_ticks < 40; delay_ticks++) {
        start(BOUND "--host");
        play("wait 1 10;" JOIN "--p2 hard");
        for (int tick = 0; tick < delay_ticks; tick++) {
            play("wait 0.008");
        }
        play("tap enter; wait 0.1; tap enter; wait 1 20");
        CHECK(widget("I'm ready") && !get_connection()->stream.is_ready);
    }
}

TEST(a_guest_that_joins_is_announced_by_a_sound) {
    start(BOUND "--host");
    play("wait 1;" JOIN);
    bool has_sound = false;
    for (int i = 0; i < 30; i++) {
        play("wait 0.01");
        has_sound |= game.platform.has_new_sound;
    }
    CHECK(has_sound);
}

TEST(a_host_listens_again_if_its_guest_leaves_the_ready_check) {
    start(BOUND "--host");
    play(JOIN "; wait 1; tap enter; peer tap escape; wait 1");
    CHECK(state_has("link=waiting") && guest_has("screen=join"));
    play("peer tap enter; wait 1");
    CHECK(widget("I'm ready") && both_have("link=joined"));
    play("tap escape; wait 1");
    CHECK(state_has("screen=host") && guest_has("fault=The other player has left"));
}

#define HOST_FOUR "peer --size 96x54 --host --play four " BOUND

TEST(join_lists_a_game_first_and_enter_joins_it) {
    start(BOUND);
    play(HOST_FOUR);
    open_network_screen("Join a game");
    play("wait 0.5");
    const Widget *row = widget("Four in a Row");
    CHECK(row && row->row == 1 && row->focused && strcmp(row->detail, "127.0.0.1") == 0);
    play("tap enter; wait 0.2");
    CHECK(both_have("link=joined"));
}

TEST(enter_with_no_game_and_no_address_says_what_to_do) {
    start(BOUND);
    open_network_screen("Join a game");
    play("wait 0.5; tap enter");
    CHECK(state_has("screen=join") && state_has("chooses Host a game"));
    play(HOST_FOUR "; wait 2; tap enter; wait 0.2");
    CHECK(both_have("link=joined"));
}

TEST(a_press_just_as_a_host_appears_does_not_join_it) {
    for (int delay_ticks = 0; delay_ticks < 30; delay_ticks++) {
        start(BOUND);
        open_network_screen("Join a game");
        play("wait 0.5 10;" HOST_FOUR);
        while (get_peer_connection()->packets_sent == 0) {
            play("wait 0.008");
        }
        for (int tick = 0; tick < delay_ticks; tick++) {
            play("wait 0.008");
        }
        play("tap enter; wait 0.2");
        CHECK(state_has("screen=join") && widget("Four in a Row"));
    }
}

TEST(a_typed_or_pasted_address_is_joined_and_not_the_listed_host) {
    static const char *const SCRIPTS[] = {"type 127.0.0;" HOST_FOUR "; wait 2; type .1:4000",
                                          HOST_FOUR "; wait 2; type 1; type 27.0.0.1:4000",
                                          HOST_FOUR
                                          "; wait 2; clipboard 127.0.0.1:4000; tap ctrl+v"};
    for (size_t i = 0; i < sizeof SCRIPTS / sizeof *SCRIPTS; i++) {
        start(BOUND);
        open_network_screen("Join a game");
        play(SCRIPTS[i]);
        CHECK(widget("Four in a Row"));
        play("tap enter; wait 0.2");
        CHECK(state_has("link=calling") && get_connection()->peer.port == 4000);
    }
}

TEST(a_game_that_cannot_be_joined_says_why_and_takes_no_focus) {
    for (int is_full = 0; is_full < 2; is_full++) {
        start(BOUND);
        Socket host = open_test_socket(DEFAULT_PORT);
        open_network_screen("Join a game");
        play("wait 0.1");
        Route from = {};
        CHECK(receive_test_packet(&host, &from, &(Packet){}) > 0);
        send_test_packet(&host, from.remote,
                         is_full
                             ? (Packet){.type = PACKET_FULL}
                             : (Packet){.version = PACKET_VERSION + 1, .type = PACKET_CHALLENGE});
        const Widget *row = widget(is_full ? "Pong (full)" : "Other version");
        CHECK(row && row->disabled && widget("Address")->focused);
    }
}

TEST(a_hot_reload_ends_the_ready_check_with_an_error) {
    start(BOUND "--host");
    play(JOIN "; wait 1 20");
    reload_game(2, (char *[]){"--bind", "127.0.0.1"});
    play("wait 1 20");
    CHECK(widget("Disconnected by a hot reload") && !widget("Score"));
}

TEST(a_host_in_a_review_is_told_that_its_guest_is_joining_again) {
    start_short_match(BOUND "--host --play four --p1 easy");
    play_until_over();
    play("wait 2 20");
    choose("Review");
    kill_peer();
    play(JOIN "--p2 hard; wait 4 20");
    CHECK(state_has("screen=four-review") && state_has("notice=The other player is joining"));
    play("tap escape");
    confirm_ready_check();
}
