// The colours and shapes of each rule set.
#pragma once

#include "kit/draw.h"
#include "pong/match.h"

enum { COLOR_LEFT = COLOR_FOCUS, COLOR_RIGHT = COLOR_VALUE, COLOR_BALL = 0xFFFFFF };

typedef enum { BALL_SQUARE, BALL_ROUND, BALL_SHADED } BallShape;

typedef struct {
    const char *name, *summary;
    Color court, wall, net, ball, paddles[SIDE_COUNT];
    float wall_width, net_width; // In the court's units.
    int net_dashes;              // With none, the net is a line.
    bool is_outlined;            // The wall is drawn behind the paddles too.
    BallShape ball_shape;
    float score_size;
} CourtTheme;

extern const CourtTheme COURT_THEMES[RULE_SET_COUNT];
