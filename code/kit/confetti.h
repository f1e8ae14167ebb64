// Confetti from the window's bottom corners, as a stateless particle system: every frame reseeds
// the random number generator, so each particle's position is a function of the time alone.
#pragma once

#include "kit/draw.h"
#include "kit/random.h"

constexpr int CONFETTI_TICKS = 4 * TICKS_PER_SECOND;

// The caller counts `ticks_left` down from CONFETTI_TICKS to 0.
static inline void draw_confetti(const Canvas *canvas, int ticks_left) {
    constexpr int PARTICLE_COUNT = 120;
    constexpr int COLOR_COUNT = 4;
    static const Color COLORS[COLOR_COUNT] = {0xFFD95C, 0x4CC9F0, 0xFFA15C, 0x6FE39A};
    constexpr float DRAG_SECONDS = 0.3f; // The time in which a particle travels half of its range.
    constexpr float FALL_SPEED = 0.4f;   // In half heights of the window per second.
    Vec2 corner = canvas_to_world(canvas, 0, 0);
    float seconds = (float)(CONFETTI_TICKS - ticks_left) * TICK_SECONDS;
    float progress = seconds / (seconds + DRAG_SECONDS);
    float opacity = clamp((float)ticks_left * TICK_SECONDS, 0, 1);
    Random random = {};
    for (int i = 0; i < PARTICLE_COUNT && opacity > 0; i++) {
        float center_distance = 1 - progress * random_between(&random, 0, 1);
        float x = (i / COLOR_COUNT % 2 ? -corner.x : corner.x) * center_distance;
        float y = corner.y * (progress * random_between(&random, 1, 3) - 1 - FALL_SPEED * seconds);
        float flutter = sinf(seconds * random_between(&random, 4, 10));
        float center_fade = clamp(2 * center_distance, 0.3f, 1); // Keeps centered text readable.
        draw_box(canvas, (Box){{x + flutter, y}, {0.9f, 0.2f + 0.6f * fabsf(flutter)}},
                 fade(COLORS[i % COLOR_COUNT], opacity * center_fade));
    }
}
