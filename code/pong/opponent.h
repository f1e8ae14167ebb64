// Game AI by trajectory prediction, with a reaction delay and a random error to make it beatable.
// It sees what a person sees, and has the same controls.
#pragma once

#include "frontend/player.h"
#include "pong/match.h"

// A deliberate flaw that a player can learn to exploit. "The player" is the other paddle.
typedef enum {
    HABIT_NONE,
    HABIT_FOLLOWS_PLAYER,     // Until the ball is well over the net.
    HABIT_WAITS_AT_CENTER,    // Until the ball is over the net.
    HABIT_WAITS_FOR_MOTION,   // Until the player moves, or the ball is over the net.
    HABIT_IGNORES_LATE_SERVE, // If the player has held the ball for 3 seconds.
    HABIT_STOPS_WHEN_LEVEL,   // While the player is at its height.
    HABIT_STOPS_ON_MOTION,    // While the player moves.
    HABIT_FOLLOWS_TO_TOP,     // While the player is there, until the ball is over the net.
    HABIT_DIVES_AFTER_BOUNCE, // To the bottom, if the ball has bounced off the top wall.
    HABIT_OVERSHOOTS,         // All the way to a wall, if the ball's path is steep.
    HABIT_MOVES_OPPOSITE,     // To the player, until the ball is over the net.
    HABIT_USES_TIP,           // Aims with the end of its paddle, while the player is near a wall.
    HABIT_AVOIDS_BOTTOM,      // Stops short of the bottom wall.
} Habit;

// Errors and offsets are in units of rules_get_reach. An error is the limit of a random value.
typedef struct {
    Player level; // Selects its reaction delay. PLAYER_PERFECT has none.
    Habit habit;
    float fixed_error; // The same for every shot, so it can also lose a short rally.
    float speed_error; // Added to that, times the ball's speed over the serve's. May be negative.
    float aim_offset;  // How far off centre it meets the ball, which makes its returns steeper.
    float speed_limit; // At the serve speed, as a fraction of the paddle's. 0 means no limit.
} OpponentConfig;

typedef struct {
    OpponentConfig config;
    int ticks_to_sample;
    Body sampled_ball;      // Acted on at the next sample, which is the reaction delay.
    float sampled_player_y; // The other paddle's height, likewise.
    float target_y;
    float error;       // For this shot, from -1 to 1.
    float restitution; // Of the walls, as it estimates it. The true value is 1.
    int own_serve_ticks, player_serve_ticks; // How long each side has held the ball.
    // The habit is keeping the paddle from where it should be, while it has a ball to return.
    bool is_habit_active;
    int habit_hold_ticks; // Until is_habit_active clears.
    Random random;
} Opponent;

OpponentConfig opponent_get_config(Player level, RuleSet rule_set);
Opponent opponent_create(OpponentConfig config, uint64_t seed);
// Call once per tick: it also advances the opponent's timers.
Command opponent_compute_command(Opponent *opponent, const Match *match, int side);
