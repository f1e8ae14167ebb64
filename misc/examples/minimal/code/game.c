// A game without simple.h: it defines the entry points in platform.h, and writes pixels itself.
// The left and right arrow keys move a square.
#include "kit/input.h"
#include "platform.h"

#include <stdio.h>
#include <string.h>

constexpr int SQUARE_SIZE = 64;   // In pixels.
constexpr int SQUARE_SPEED = 300; // In pixels per second.
constexpr uint32_t BACKGROUND_COLOR = 0x16203A;
constexpr uint32_t SQUARE_COLOR = 0x5FD0A0;

typedef struct {
    float square_x;
} State;

size_t game_memory_size(void) {
    return sizeof(State);
}

bool game_start(Platform *, int, char **) {
    return true;
}

void game_simulate(Platform *platform, Input *input, Framebuffer *frame) {
    State *state = platform->memory;
    float delta_time = (float)input->microseconds / (float)MICROSECONDS_PER_SECOND;
    int direction = is_down(input, KEY_RIGHT) - is_down(input, KEY_LEFT);
    state->square_x += (float)(direction * SQUARE_SPEED) * delta_time;

    int left = (int)state->square_x;
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            bool is_inside = x >= left && x < left + SQUARE_SIZE && y < SQUARE_SIZE;
            frame->pixels[y * frame->width + x] = is_inside ? SQUARE_COLOR : BACKGROUND_COLOR;
        }
    }
}

bool game_stop(Platform *) {
    return true;
}

bool game_mix(Platform *, Sample *samples, int count) {
    memset(samples, 0, (size_t)count * sizeof *samples);
    return false;
}

void game_think(Platform *) {
}

void game_describe(const Platform *platform, char *text, size_t size) {
    const State *state = platform->memory;
    snprintf(text, size, "x=%.0f", state->square_x);
}
