// One theme for each rule set. A summary has room for two lines of 40 characters.
#include "pong/court_theme.h"

// clang-format off
const CourtTheme COURT_THEMES[] = {
    [RULES_SPIN] = {
        "Spin", "Paddles have weight, and a moving one puts spin on the ball.",
        .court = COLOR_PANEL, .wall = COLOR_LINE, .net = COLOR_LINE,
        .ball = COLOR_BALL, .paddles = {COLOR_LEFT, COLOR_RIGHT},
        .wall_width = 1, .net_width = 0.6f, .net_dashes = 15, .score_size = 1.2f,
    },
    [RULES_SERVE] = {
        "Serve", "A huge court and tiny paddles. Whoever lost the point serves.",
        .court = 0x05070F, .wall = COLOR_HINT, .net = COLOR_LINE,
        .ball = COLOR_BALL, .paddles = {COLOR_LEFT, COLOR_RIGHT},
        .wall_width = 5, .net_width = 3, .is_outlined = true, .ball_shape = BALL_ROUND,
        .score_size = 1.2f,
    },
    [RULES_BOARD] = {
        "Board", "Big, quick paddles. Where the ball hits sets its angle.",
        .court = 0x172A6B, .wall = 0xB8505C, .net = 0x2C4390,
        .ball = COLOR_GOLD, .paddles = {COLOR_LEFT, COLOR_RIGHT},
        .wall_width = 0.2f, .net_width = 0.07f, .ball_shape = BALL_SHADED,
        .score_size = 1.2f,
    },
    [RULES_1972] = {
        "1972", "The arcade original. Hit with the end of the paddle for a steep shot.",
        .court = 0x131B26, .wall = COLOR_LINE, .net = COLOR_HINT,
        .ball = COLOR_BALL, .paddles = {0xB5EAFA, 0xFFD7B8},
        .wall_width = 1.5f, .net_width = 1.5f, .net_dashes = 30, .score_size = 2.4f,
    },
};
// clang-format on
