#include "duel.h"
#include "pong_tests.h"

#include <string.h>

// Few matches, so the bounds are wide. `./build.sh bench levels` has the exact figures.
TEST(each_level_is_a_match_for_one_player_and_too_much_for_the_one_below) {
    for (RuleSet set = 0; set < RULE_SET_COUNT; set++) {
        float mean = 0;
        for (int person = 0; person < PERSON_COUNT; person++) {
            Player level = PLAYER_EASY + (Player)person;
            mean += measure_level(set, level, (Script){PEOPLE[person], false}, 5) / 6;
            mean += measure_level(set, level, (Script){PEOPLE[person], true}, 5) / 6;
            CHECK(person == NOVICE ||
                  measure_level(set, level, (Script){PEOPLE[person - 1], true}, 5) <= 40);
        }
        CHECK(mean > 35 && mean < 85);
    }
}

TEST(a_match_between_computers_ends_and_the_higher_level_wins_it) {
    for (RuleSet set = 0; set < RULE_SET_COUNT; set++) {
        int upsets = 0;
        for (uint64_t seed = 0; seed < 6; seed++) {
            Player level = PLAYER_EASY + (Player)(seed % 2);
            Pong pong;
            pong_start(&pong, set, level + 1, level, &(Random){seed});
            CHECK(play_script(&pong, (Script){}) < 1200 * TICKS_PER_SECOND);
            upsets += pong.match.loser == LEFT;
        }
        CHECK(upsets <= 1);
    }
}

// Each player's win percentage, in groups of three rungs: few matches cannot resolve single rungs.
TEST(the_ladder_gets_harder_for_keys_and_for_the_mouse) {
    enum { GROUP_SIZE = 3, GROUP_COUNT = RUNG_COUNT / GROUP_SIZE };
    float keys[GROUP_COUNT] = {}, mouse[GROUP_COUNT] = {};
    for (int rung = 1; rung <= RUNG_COUNT; rung++) {
        RungResult by_keys = measure_rung_mean(rung, false, AIM_ANYWHERE, 0, 4);
        RungResult by_mouse = measure_rung(rung, (Script){PEOPLE[TRACKER], true}, 0, 12);
        keys[(rung - 1) / GROUP_SIZE] += by_keys.win_percent / GROUP_SIZE;
        mouse[(rung - 1) / GROUP_SIZE] += by_mouse.win_percent / GROUP_SIZE;
        CHECK(by_keys.mean_minutes < 5 && by_mouse.mean_minutes < 5);
        // The table in the manual falls by about 8 points a rung. This finds an outlier.
        CHECK(rung > 6 || (by_keys.win_percent >= 50 && by_mouse.win_percent >= 50));
        CHECK(rung < 11 || (by_keys.win_percent <= 50 && by_mouse.win_percent <= 50));
    }
    for (int group = 1; group < GROUP_COUNT; group++) {
        CHECK(keys[group] < keys[group - 1] && mouse[group] < mouse[group - 1]);
    }
    CHECK(measure_rung(1, (Script){PEOPLE[NOVICE]}, 0, 20).win_percent >= 75);
}

TEST(exploiting_the_habits_wins_more_matches_than_playing_safe) {
    float mean_gain = 0;
    for (int rung = 1; rung <= RUNG_COUNT; rung++) {
        mean_gain += (measure_rung_mean(rung, false, EXPLOITS[rung], 0, 2).win_percent -
                      measure_rung_mean(rung, false, AIM_SAFE, 0, 2).win_percent) /
                     RUNG_COUNT;
    }
    CHECK(mean_gain > 10);
}

// Counts the lines of `text` when it is wrapped at spaces to `width` characters.
static int count_wrapped_lines(const char *text, size_t width) {
    int line_count = 1;
    for (; strlen(text) > width; line_count++) {
        size_t length = width;
        while (length > 0 && text[length] != ' ') {
            length--;
        }
        text += length + 1;
    }
    return line_count;
}

TEST(each_hint_fits_two_lines_and_each_habit_label_ten_characters) {
    for (int rung = 1; rung <= RUNG_COUNT; rung++) {
        CHECK(count_wrapped_lines(RIVALS[rung].hint, 40) <= 2);
        CHECK(strlen(RIVALS[rung].habit_label) <= 10);
    }
}

TEST(the_habit_indicator_is_steady_and_shows_only_while_the_rival_has_a_ball_to_return) {
    for (int rung = 0; rung <= RUNG_COUNT; rung++) { // 0 is Normal, which has no habit.
        Pong pong;
        pong_start(&pong, RULES_SPIN, PLAYER_HUMAN, PLAYER_NORMAL, &(Random){1});
        if (rung > 0) {
            rival_start_match(&pong, rung, DEFAULT_VARIANT, &(Random){1});
        }
        pong.match.rules.points = 10;
        ScriptState player =
            create_script_state(&pong, (Script){PEOPLE[EXPERT], true, EXPLOITS[rung]});
        int activation_count = 0, active_ticks = 0;
        while (!match_is_over(&pong.match)) {
            const Match *match = &pong.match;
            bool must_return = !match->events.scored &&
                               (match->ball.velocity.x > 0 || match_is_held_by(match, LEFT));
            tick_script(&player, &pong);
            if (pong.opponents[RIGHT].is_habit_active) {
                CHECK(must_return);
                activation_count += active_ticks++ == 0;
            } else {
                CHECK(active_ticks == 0 || active_ticks >= TICKS_PER_SECOND / 3 || !must_return);
                active_ticks = 0;
            }
        }
        CHECK((activation_count > 0) == (rung > 0));
    }
}

// Where a faultless opponent goes, from height 7, once it has seen this and the rival has stepped.
static float get_target(Habit habit, Match match, float rival, float step) {
    Opponent opponent = opponent_create((OpponentConfig){PLAYER_NORMAL, habit}, 1);
    opponent.restitution = 1;
    opponent.target_y = match.paddles[RIGHT].position.y = 7;
    opponent.sampled_ball = match.ball;
    opponent.sampled_player_y = rival;
    match.paddles[LEFT].position.y = rival + step;
    opponent_compute_command(&opponent, &match, RIGHT);
    return opponent.target_y;
}

static bool ignores_habit(Habit habit, Match match, float rival, float step) {
    return get_target(habit, match, rival, step) == get_target(HABIT_NONE, match, rival, step);
}

TEST(each_habit_shows_when_it_should_and_only_then) {
    const Rules *rules = &RULES[RULES_SPIN];
    const Match near = shot_at(rules, 20, (Vec2){130, 40}, 60);
    const Match far = shot_at(rules, 20, (Vec2){130, 40}, 200);
    for (int rung = 1; rung <= RUNG_COUNT; rung++) {
        CHECK(ignores_habit(RIVALS[rung].config.habit, near, -10, 0));
    }
    CHECK(get_target(HABIT_FOLLOWS_PLAYER, far, 30, 0) == 30 &&
          get_target(HABIT_MOVES_OPPOSITE, far, 30, 0) == -30);
    CHECK(get_target(HABIT_WAITS_AT_CENTER, far, 0, 5) == 0);
    CHECK(get_target(HABIT_WAITS_FOR_MOTION, far, 0, 0) == 7 &&
          ignores_habit(HABIT_WAITS_FOR_MOTION, far, 0, 5));
    CHECK(get_target(HABIT_STOPS_WHEN_LEVEL, near, 10, 0) == 7 &&
          get_target(HABIT_STOPS_ON_MOTION, near, 0, 5) == 7);
    CHECK(get_target(HABIT_FOLLOWS_TO_TOP, far, 30, 0) == 45 &&
          ignores_habit(HABIT_FOLLOWS_TO_TOP, far, -30, 0));
    CHECK(ignores_habit(HABIT_FOLLOWS_TO_TOP, near, 30, 0));
    CHECK(get_target(HABIT_USES_TIP, near, 30, 0) > 24);
    CHECK(get_target(HABIT_USES_TIP, near, -30, 0) < 16);

    const Match off_ceiling = shot_at(rules, 20, (Vec2){130, -40}, 60);
    const Match off_floor = shot_at(rules, -20, (Vec2){130, 40}, 60);
    CHECK(get_target(HABIT_DIVES_AFTER_BOUNCE, off_ceiling, 0, 0) == -45);
    CHECK(ignores_habit(HABIT_DIVES_AFTER_BOUNCE, off_floor, 0, 0));
    CHECK(get_target(HABIT_OVERSHOOTS, shot_at(rules, 10, (Vec2){130, 80}, 60), 0, 0) == 45);
}

TEST(the_wall_leaves_its_gap_at_every_paddle_size) {
    for (int size = 0; size < STEP_COUNT; size++) {
        Rules rules = rules_apply_variant(RULES[RULES_SPIN], DEFAULT_STEP * STEP_COUNT + size);
        Match low = shot_at(&rules, -42, (Vec2){130, 0}, 60);
        float lowest = get_target(HABIT_AVOIDS_BOTTOM, low, 0, 0) - rules_get_reach(&rules);
        CHECK(lowest > -40 && lowest < -36);
    }
}

TEST(the_hare_sleeps_through_a_late_serve_and_wakes_for_the_next) {
    Pong pong;
    rival_start_match(&pong, 4, DEFAULT_VARIANT, &(Random){1});
    pong.opponents[RIGHT].config.fixed_error = 0;
    for (int seconds = 4; seconds >= 2; seconds -= 2) {
        pong.match.loser = LEFT;
        float furthest = 0;
        for (int tick = 0; tick == 0 || (!pong.match.events.scored && pong.match.rally == 0);
             tick++) {
            Command own = {FULL_PUSH, tick > seconds * TICKS_PER_SECOND};
            pong_advance(&pong, (Command[]){own, pong_read_command(&pong, RIGHT, nullptr)});
            furthest = fmaxf(furthest, pong.match.paddles[RIGHT].position.y);
        }
        CHECK((furthest == 0) == (seconds == 4) && pong.match.scores[LEFT] == 1);
    }
}

TEST(in_survival_the_machine_never_misses_and_skill_lasts_longer) {
    float novice = measure_survival(NOVICE, 20);
    float expert = measure_survival(EXPERT, 20);
    CHECK(novice > 3 && expert > 1.3f * novice && expert < 60);
}

RULES_TEST(the_computer_reacts_late_and_never_looks_at_the_score) {
    Vec2 velocity = {rules->serve_speed, 0};
    Match level = shot_at(rules, rules->court_half.y * 0.8f, velocity, 200);
    Match behind = level;
    behind.scores[LEFT] = rules->points - 1;
    Opponent one = opponent_create(opponent_get_config(PLAYER_HARD, RULES_SPIN), 1);
    Opponent other = one;
    for (int tick = 0; tick < 190; tick++) {
        Command command = opponent_compute_command(&one, &level, RIGHT);
        CHECK(command.push == opponent_compute_command(&other, &behind, RIGHT).push);
        CHECK(tick >= TICKS_PER_SECOND / 10 || command.push == 0);
        match_tick(&level, (Command[SIDE_COUNT]){[RIGHT] = command});
        match_tick(&behind, (Command[SIDE_COUNT]){[RIGHT] = command});
    }
    CHECK(level.paddles[RIGHT].position.y > 0);
}
