// A game for tests/live.sh: it fills the window with the color in data/color.txt.
#include "kit/simple.h"

#include <stdio.h>
#include <stdlib.h>

const char GAME_NAME[] = "Pong assets"; // live.sh finds the window by its first word.

struct State {
    uint32_t first_color;
};

static uint32_t color;

size_t game_state_size(void) {
    return sizeof(State);
}

void on_start(State *state, Kit *kit) {
    color = (uint32_t)strtoul(assets_read_text(kit->assets, "data/color.txt"), nullptr, 16);
    state->first_color = color;
}

void on_tick(State *state, Kit *) {
    FILE *file = fopen("build/states.txt", "ab");
    if (file) {
        fprintf(file, "first=%06x\n", state->first_color);
        fclose(file);
    }
}

void on_draw(const State *, const Canvas *canvas) {
    draw_clear(canvas, color);
}

void on_describe(const State *, char *text, size_t size) {
    snprintf(text, size, "color=%06x", color);
}
