// What people do in menus without thinking about it.
#include "play.h"

static bool has_focus(const char *text) {
    return widget(text) && widget(text)->focused;
}

static void start_short_match(const char *flags, int points) {
    start(flags);
    get_pong_game()->settings.points = points;
    pong_start_match(get_test_app(), NO_CHALLENGE);
}

TEST(habit_a_double_click_acts_on_one_screen_only) {
    start_short_match("--size 640x360", 1);
    play("down w; wait 30 10; up w");
    CHECK(state_has("screen=over"));
    point_at("Main menu", 0);
    play("press; release; wait 0.15; press; wait 0.5; release");
    CHECK(state_has("screen=title") && has_focus("Play Pong") && !widget("Play Pong")->hovered);
    play("wait 0.6; press; release"); // Which shows that there was a row under the pointer.
    CHECK(!state_has("screen=title"));

    start("--size 640x360");
    click("Four in a Row");
    click("New game");
    play("wait 0.1; press; release; wait 0.1");
    CHECK(state_has("moves= "));
}

TEST(habit_quick_clicks_on_one_screen_all_count) {
    start("--size 640x360");
    click("Options");
    int volume = get_app_state()->settings.volume;
    point_at("Volume", 0.1f);
    play("press; release; press; release");
    CHECK(get_app_state()->settings.volume == volume - 2);
}

TEST(habit_tapping_to_serve_leaves_the_result_up) {
    const char *const taps[] = {"tap space", "tap enter", "pad a", "press; release"};
    for (int i = 0; i < 4; i++) {
        start_short_match("--rules serve --p2 hard", 2);
        play("mouse 48 23; down w"); // Where Play again will be.
        for (int tap = 0; tap < 400 && !state_has("screen=over"); tap++) {
            play(taps[i]);
            play("wait 0.25 4");
        }
        for (int tap = 0; tap < 12; tap++) {
            play(taps[i]);
            play("wait 0.25 4");
        }
        CHECK(state_has("screen=over"));
        play("wait 0.5");
        play(taps[i]);
        CHECK(state_has("screen=ready"));
    }
}

TEST(habit_a_quick_player_never_waits) {
    start("--play pong --rules serve");
    const char *const ways[] = {"tap escape", "tap p", "focus off; focus on", "pad start"};
    for (int i = 0; i < 4; i++) {
        play("tap space");
        play(ways[i]);
        CHECK(state_has("screen=pause"));
        play("tap space");
        CHECK(!state_has("screen=pause"));
    }
    start_short_match("", 1);
    play("down w");
    for (int i = 0; CHECK(i < 5000) && !state_has("screen=over"); i++) {
        play("wait 0.01");
    }
    play("tap enter");
    CHECK(state_has("screen=ready"));
}

TEST(habit_a_held_arrow_repeats_but_not_on_the_next_screen) {
    const char *const arrows[] = {"down left", "down num4", "down pad left"};
    for (int i = 0; i < 3; i++) {
        start("");
        choose("Options");
        int volume = get_app_state()->settings.volume;
        play(arrows[i]);
        play("wait 0.3");
        CHECK(get_app_state()->settings.volume == volume - 1);
        play("wait 0.3");
        CHECK(get_app_state()->settings.volume == volume - 4);
    }
    start("");
    choose("Options");
    play("down down; wait 0.42; up down; wait 1");
    CHECK(has_focus("Fullscreen"));
    play("down right; wait 0.45; up right");
    CHECK(get_app_state()->settings.fullscreen);

    start("--play pong");
    play("down s; wait 0.2; tap escape; wait 0.45");
    CHECK(has_focus("Resume"));
}

TEST(habit_w_s_the_keypad_the_wheel_and_the_right_button_work_menus) {
    start("--size 640x360");
    play("wait 0.1; tap s; tap num2; tap w; tap s; tap num8; tap enter");
    CHECK(state_has("screen=setup"));
    point_at("Points to win", 0);
    play("tap up; wheel -3; tap num6");
    CHECK(get_pong_game()->settings.points == 9);
    play("press right; release right");
    CHECK(state_has("screen=title"));
}

TEST(habit_p_pauses_and_ctrl_z_undoes) {
    start("--play pong");
    play("tap p");
    CHECK(state_has("screen=pause"));
    play("tap p");
    CHECK(!state_has("screen=pause"));
    start("--moves 445 --p1 human --p2 human");
    play("tap ctrl+z; tap ctrl+z; tap ctrl+y; tap ctrl+r");
    CHECK(state_has("moves=44 "));
}

TEST(habit_going_back_keeps_the_focus) {
    start("");
    choose("Options");
    play("tap down; tap escape");
    CHECK(has_focus("Options"));
    choose("Four in a Row");
    choose("New game");
    play("tap 4; wait 3; tap escape; tap enter; tap escape");
    choose("New game");
    play("tap 4; wait 3; tap escape");
    CHECK(has_focus("Resume game"));
    play("tap escape");
    CHECK(has_focus("Continue Four"));
    choose("Four in a Row");
    play("tap escape");
    CHECK(has_focus("Four in a Row"));

    choose("Play Pong");
    play("tap escape");
    choose("Options");
    play("tap escape");
    CHECK(has_focus("Options"));
    play("tap escape; tap escape");
    CHECK(has_focus("Resume"));
}
