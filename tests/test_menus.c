#include "kit/hash.h"
#include "play.h"

#include <stdio.h>

TEST(one_press_leads_from_the_start_to_a_rally) {
    start("");
    play("tap enter; wait 1.6");
    CHECK(state_has("screen=play") && state_number("ball=") != 0);
}

TEST(a_button_fires_only_if_pressed_and_released_on) {
    start("--size 640x360");
    point_at("Match setup", 0);
    CHECK(widget("Match setup")->hovered && !widget("Match setup")->pressed);
    play("press");
    CHECK(widget("Match setup")->pressed && state_has("screen=title"));
    point_at("Play Pong", 0);
    play("release");
    CHECK(state_has("screen=title") && !widget("Match setup")->pressed);

    play("press; mouse -50 900; release");
    play("mouse 2 2; press");
    point_at("Play Pong", 0);
    play("release; press; focus off; focus on; release");
    CHECK(state_has("screen=title"));
    click("Match setup");
    CHECK(state_has("screen=setup"));
}

TEST(what_leaves_one_screen_does_nothing_on_the_next) {
    start("--size 640x360");
    focus_on("Match setup");
    play("down enter; wait 1; up enter");
    CHECK(state_has("screen=setup"));
    point_at("Start", 0);
    play("press; tap escape; release; wait 0.1");
    CHECK(state_has("screen=title"));
}

TEST(a_match_can_be_set_up_played_and_left_by_mouse_at_any_size) {
    const char *const sizes[] = {"--size 320x256", "--size 192x256", "--size 430x180"};
    for (int i = 0; i < 3; i++) {
        start(sizes[i]);
        click("Match setup");
        for (int points = 11; points > 1; points--) {
            point_at("Points to win", 0.1f);
            play("press; release");
        }
        click("Start");
        click("Pause");
        CHECK(state_has("screen=pause"));
        click("Resume");
        play("mouse 5 -500; wait 30 4; wait 20 10");
        CHECK(state_has("screen=over score=0-1") || state_has("screen=over score=1-0"));
        click("Main menu");
        play("wait 0.6"); // Or it could be the rest of a double click.
        click("Exit");
        CHECK(game.platform.quit);
    }
}

TEST(a_match_can_be_set_up_by_keyboard) {
    start("");
    choose("Match setup");
    focus_on("Points to win");
    play("tap left; tap left; tap right");
    choose("Start");
    CHECK(state_has("screen=ready") && get_pong_game()->local.pong.match.rules.points == 10);
}

TEST(the_mouse_moves_a_paddle_no_faster_than_the_keys) {
    start("--play pong --size 192x108");
    play("down w; wait 0.1");
    float by_key = state_number("paddles=");
    start("--play pong --size 192x108");
    play("mouse 20 24; wait 0.1");
    CHECK(state_number("paddles=") == by_key && by_key > 5);
    play("wait 1");
    CHECK(fabsf(state_number("paddles=") - 29.5f) < 0.5f);
    play("down s; wait 0.5; up s; wait 0.5");
    CHECK(state_number("paddles=") < -30);
}

static uint64_t hash_frame(void) {
    return hash_memory(0, game.frame.pixels, sizeof(uint32_t[game.frame.height][game.frame.width]));
}

TEST(effects_show_but_never_change_the_match) {
    char with_effects[256];
    start("--play pong --p1 hard --seed 3");
    play("wait 3 10");
    uint64_t picture = hash_frame();
    play("wait 60 10");
    snprintf(with_effects, sizeof with_effects, "%s", state());

    start("--play pong --p1 hard --seed 3");
    get_app_state()->settings.effects = 0;
    play("wait 3 10");
    CHECK(hash_frame() != picture);
    play("wait 60 10");
    CHECK(state_has(with_effects) && !state_has("score=0-0"));
}

TEST(a_pad_works_the_menus_and_pushes_by_degrees) {
    start("");
    play("wait 0.1; pad down; pad a; wait 0.1; pad down; pad right; pad up; pad a");
    CHECK(state_has("screen=ready") && get_pong_game()->local.pong.rule_set == RULES_SERVE);
    play("stick 1 0.5; wait 0.5; stick 1 0");
    CHECK(fabsf(state_number("paddles=") - 97) < 2 && widget("Serve")->detail[0] == 'A');
    play("pad a; wait 0.1; pad start");
    CHECK(state_has("screen=pause") && state_number("ball=") > -750);
}

TEST(keys_can_be_rebound_swapped_and_reset) {
    start("--play pong --p2 human");
    play("tap escape");
    choose("Options");
    choose("Keys");
    const PaddleKeys *keys = get_pong_game()->settings.keys;
    choose("Player 1 up");
    play("tap s");
    CHECK(keys[LEFT].up == KEY_S && keys[LEFT].down == KEY_W);
    choose("Player 1 up");
    play("tap up");
    CHECK(keys[LEFT].up == KEY_UP && keys[RIGHT].up == KEY_S);
    choose("Reset the keys");
    CHECK(keys[LEFT].up == KEY_W && keys[LEFT].down == KEY_S && keys[RIGHT].up == KEY_UP);
    choose("Player 1 up");
    play("tap space");
    CHECK(state_has("cannot"));
    play("tap escape");
    CHECK(!state_has("cannot") && state_has("screen=keys"));
    choose("Player 1 up");
    play("tap q");
    const char *const changes[][2] = {
        {"Player 1 down", "tap z"}, {"Player 2 up", "tap p"}, {"Player 2 down", "tap ."}};
    for (int i = 0; i < 3; i++) {
        choose(changes[i][0]);
        play(changes[i][1]);
    }
    play("tap escape; tap escape; tap escape; down z; down p; down w; wait 0.5");
    CHECK(state_has("screen=play") && state_has("paddles=-33.000,33.000"));
}

TEST(points_follow_the_rules_until_the_player_has_set_them) {
    start("");
    choose("Match setup");
    focus_on("Rules");
    play("tap right; tap right");
    CHECK(get_pong_game()->settings.points == RULES[RULES_BOARD].points);
    focus_on("Points to win");
    play("tap left; tap left; tap left; tap left");
    focus_on("Rules");
    play("tap left; tap left"); // Past serve, whose own number this is.
    CHECK(get_pong_game()->settings.rule_set == RULES_SPIN &&
          get_pong_game()->settings.points == 3);
}

TEST(noise_from_one_device_does_not_take_the_paddle_from_another) {
    start("--play pong --size 1280x720");
    play("mouse 640 650; down w; wait 0.1; up w; wait 0.9");
    float by_key = state_number("paddles=");
    play("mouse 641 650; mouse 645 660; wait 0.4");
    CHECK(fabsf(state_number("paddles=") - by_key) < 0.1f && by_key > 5);
    play("mouse 640 600; stick 1 0.1; wait 1");
    CHECK(state_number("paddles=") < -30);

    start("--size 1280x720");
    play("mouse 20 650; tap enter; mouse 22 651; wait 0.5");
    CHECK(state_has("screen=ready") && state_number("paddles=") == 0);
}

TEST(a_match_shows_its_target_its_match_point_and_that_the_mouse_works) {
    start("--play pong --rules serve");
    CHECK(widget("First to 3") && widget("or mouse") && widget("You") &&
          widget("Computer: Normal"));
    get_pong_game()->local.pong.match.scores[RIGHT] = 2;
    CHECK(widget("MATCH POINT") && !widget("First to 3"));
}

static bool players_are(Player left, Player right) {
    return get_pong_game()->settings.players[LEFT] == (int)left &&
           get_pong_game()->settings.players[RIGHT] == (int)right;
}

TEST(the_setup_reaches_every_kind_of_match_and_keeps_the_level) {
    start("");
    choose("Match setup");
    choose("Computer");
    CHECK(players_are(PLAYER_HUMAN, PLAYER_HARD));
    choose("Your side");
    CHECK(players_are(PLAYER_HARD, PLAYER_HUMAN));
    choose("Players");
    CHECK(players_are(PLAYER_HUMAN, PLAYER_HUMAN) && widget("Computer")->disabled);
    choose("Players");
    choose("Left");
    CHECK(players_are(PLAYER_EASY, PLAYER_HARD));
    choose("Players");
    CHECK(players_are(PLAYER_HUMAN, PLAYER_HARD));
}
