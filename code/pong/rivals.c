// Data-driven design: a rival is one row of a table.
#include "pong/rivals.h"

enum { RUNG_POINTS = 5 };

// Tuned with `./build.sh bench levels`, so that each is harder than the one before, by keys and by
// mouse. The numbers are not comparable between rows: the court and the habit matter as much.
// clang-format off
const Rival RIVALS[] = {
    [1] =
    {"Puppy", RULES_SPIN,
     {PLAYER_EASY, HABIT_FOLLOWS_PLAYER,
      .fixed_error = 2, .speed_error = 0.8f, .aim_offset = 0.3f, .speed_limit = 0.25f},
     "Following", "It follows your paddle, not the ball. Hit, then move away from your shot."},
    {"Dormouse", RULES_SERVE,
     {PLAYER_EASY, HABIT_WAITS_AT_CENTER, .fixed_error = 4.6f, .speed_limit = 0.22f},
     "Dozing", "It dozes until the ball crosses the net. Serve from the top or bottom corner."},
    {"Sloth", RULES_BOARD,
     {PLAYER_EASY, HABIT_WAITS_FOR_MOTION,
      .fixed_error = 0.1f, .aim_offset = 0.92f, .speed_limit = 0.178f},
     "Lazing", "It starts late unless your paddle moves. Hit the ball, then keep still."},
    {"Hare", RULES_SERVE,
     {PLAYER_EASY, HABIT_IGNORES_LATE_SERVE, .fixed_error = 3.3f},
     "Asleep!", "It falls asleep if you wait 3 seconds to serve. Wait, then serve from a corner."},
    {"Peacock", RULES_BOARD,
     {PLAYER_EASY, HABIT_STOPS_WHEN_LEVEL, .aim_offset = 0.27f},
     "Posing", "It stops to pose when your paddle is at its height. Hit, then line up with it."},
    {"Cat", RULES_1972,
     {PLAYER_HARD, HABIT_STOPS_ON_MOTION, .fixed_error = 3.16f, .speed_error = -1},
     "Staring", "It stops to stare while your paddle moves. Hit, then keep moving."},
    {"Bat", RULES_1972,
     {PLAYER_HARD, HABIT_FOLLOWS_TO_TOP,
      .fixed_error = 2.08f, .speed_error = -0.4f, .speed_limit = 0.5f},
     "Hanging", "It follows your paddle to the top. Hit, then wait at the top of the court."},
    {"Mole", RULES_SPIN,
     {PLAYER_HARD, HABIT_DIVES_AFTER_BOUNCE, .fixed_error = 0.5f, .aim_offset = 0.6f},
     "Digging", "It dives if the ball hits the top wall. Hit while your paddle is moving up."},
    {"Bull", RULES_SPIN,
     {PLAYER_NORMAL, HABIT_OVERSHOOTS, .fixed_error = 1.5f},
     "Charging!", "It charges past steep shots. Hit the ball while your paddle is moving fast."},
    {"Fox", RULES_SERVE,
     {PLAYER_NORMAL, HABIT_MOVES_OPPOSITE, .fixed_error = 1.34f, .speed_limit = 0.7f},
     "Sneaking", "It goes the opposite way to you. Hit, then move the way your shot is going."},
    {"Shark", RULES_1972,
     {PLAYER_HARD, HABIT_USES_TIP, .fixed_error = 0.585f, .aim_offset = 0.6f},
     "Greedy", "It tries risky shots if you are far from the middle. Hit, then wait by a wall."},
    {"Wall", RULES_SPIN,
     {PLAYER_HARD, HABIT_AVOIDS_BOTTOM, .aim_offset = 0.1f},
     "Stuck!", "It cannot reach the bottom of the court. Aim for the bottom corner behind it."},
};
// clang-format on

void rival_start_match(Pong *pong, int rung, int variant, Random *random) {
    pong_start_challenge(pong, rung, RIVALS[rung].rule_set, RIVALS[rung].config, random);
    pong_set_rules(pong, variant, RUNG_POINTS);
}
