// Catch: move a basket under falling drops.
#include "kit/simple.h"

#include <stdio.h>
#include <string.h>

const char GAME_NAME[] = "Catch";

static const float BASKET_Y = -42, BASKET_SPEED = 150;
static const Vec2 BASKET_HALF = {12, 1.5f};
enum { COLOR_SKY = 0x102A3A, COLOR_BASKET = 0xF2B35C, COLOR_WATER = 0x5CC8F2 };

typedef enum { MENU, PLAY } Screen;

typedef struct {
    int32_t score;
    char name[12];
} Best;

struct State {
    Screen screen;
    float basket_x;
    Vec2 drop;
    int caught;
    char name[12];
    Best best;
    Random random;
};

size_t game_state_size(void) {
    return sizeof(State);
}

static Save best_save(State *state) {
    return (Save){"best.save", 1, &state->best, sizeof state->best};
}

void on_start(State *state, Kit *kit) {
    state->random.state = kit->platform->seed;
    kit->theme.focus = COLOR_BASKET;
    kit->theme.value = COLOR_WATER;
    save_read(kit->platform, &kit->notice, best_save(state));
}

static Screen menu_tick(State *state, Kit *kit) {
    Ui *ui = &kit->ui;
    ui_label(ui, (Vec2){0, 36}, TEXT_LARGE, COLOR_WATER, "CATCH");
    ui_label(ui, (Vec2){0, 22}, TEXT_NORMAL, kit->theme.text, "Best: %d %.11s", state->best.score,
             state->best.name);
    ui_menu(ui, 12, 110);
    if (ui_button(ui, "right", "Play")) {
        state->caught = 0;
        state->drop = (Vec2){0, VIEW_SIZE.y / 2};
        return PLAY;
    }
    ui_text(ui, kit->platform, "Your name", state->name, sizeof state->name, NULL);
    kit->platform->quit |= ui_button(ui, "", "Exit");
    kit->platform->quit |= ui_footer(ui, "Exit");
    return MENU;
}

static Screen play_tick(State *state, Kit *kit) {
    const Input *input = kit->input;
    float limit = VIEW_SIZE.x / 2 - BASKET_HALF.x;
    float push = (float)(is_down(input, KEY_RIGHT) - is_down(input, KEY_LEFT));
    push = clamp(push + input->pads[0].left.x, -1, 1);
    state->basket_x = clamp(state->basket_x + push * BASKET_SPEED * TICK_SECONDS, -limit, limit);

    state->drop.y -= (50 + 4 * (float)state->caught) * TICK_SECONDS;
    Box basket = {{state->basket_x, BASKET_Y}, BASKET_HALF};
    if (boxes_overlap(basket, (Box){state->drop, {2, 2}})) {
        state->caught++;
        state->drop = (Vec2){random_between(&state->random, -limit, limit), VIEW_SIZE.y / 2};
        sounds_add(&kit->sounds, (Tone){.hertz = 660, .seconds = 0.15f, .loudness = 0.5f});
    }
    if (state->caught > state->best.score) {
        state->best.score = state->caught;
        memcpy(state->best.name, state->name, sizeof state->name);
        save_write(kit->platform, &kit->notice, best_save(state));
    }
    ui_label(&kit->ui, (Vec2){0, 44}, TEXT_LARGE, kit->theme.text, "%d", state->caught);
    bool leaves = ui_shortcut(&kit->ui, (Vec2){0, -50}, KEY_ESCAPE, "Menu");
    return leaves || state->drop.y < -VIEW_SIZE.y / 2 ? MENU : PLAY;
}

void on_tick(State *state, Kit *kit) {
    Screen next = state->screen == MENU ? menu_tick(state, kit) : play_tick(state, kit);
    if (next != state->screen) {
        ui_change_screen(&kit->ui, (int)state->screen, (int)next);
        state->screen = next;
    }
    kit->platform->playing = state->screen == PLAY;
}

void on_draw(const State *state, const Canvas *canvas) {
    draw_clear(canvas, COLOR_SKY);
    if (state->screen == PLAY) {
        draw_box(canvas, (Box){{state->basket_x, BASKET_Y}, BASKET_HALF}, COLOR_BASKET);
        draw_icon(canvas, "drop", state->drop, 1, COLOR_WATER);
    }
}

void on_describe(const State *state, char *text, size_t size) {
    snprintf(text, size, "screen=%d caught=%d best=%d", (int)state->screen, state->caught,
             state->best.score);
}
