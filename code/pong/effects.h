// Visual effects: a particle system, a motion trail, paddle recoil and screen shake. They read the
// match and never change it.
#pragma once

#include "pong/match.h"

enum { TRAIL_TICKS = 24, MAX_PARTICLES = 32 };

typedef struct {
    Vec2 position, velocity;
    float life; // From 1 down to 0.
} Particle;

typedef struct {
    Vec2 trail[TRAIL_TICKS]; // The newest first.
    int trail_length;
    Particle particles[MAX_PARTICLES]; // A ring buffer: a new particle replaces the oldest.
    int next_particle_index;
    float recoil[SIDE_COUNT], shake; // From 1 down to 0.
    Random random;                   // Not the match's, or a particle would change the next serve.
} Effects;

void effects_tick(Effects *effects, const Match *match);

typedef struct {
    Vec2 ball, paddles[SIDE_COUNT];
} RenderPositions;

// Interpolates between the previous tick (`blend` = 0) and the current one (1).
RenderPositions effects_get_render_positions(const Match *match, float blend);
