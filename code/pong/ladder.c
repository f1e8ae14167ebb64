// The ladder's level select screen, drawn as a flight of steps, and its menu rows.
#include "pong/ladder.h"
#include "frontend/title.h"
#include "pong/hud.h"
#include "pong/court_theme.h"
#include "pong/pong_module.h"
#include "pong/rivals.h"

#include <stdio.h>

constexpr float FLOOR_Y = -6;

// At any speed and paddle size.
static int get_highest_beaten(const App *app) {
    int highest = 0;
    for (int variant = 0; variant < VARIANT_COUNT; variant++) {
        highest = max_int(highest, app->state->records.variants[variant].highest_rung);
    }
    return highest;
}

static int get_highest_unlocked(const App *app) {
    return min_int(get_highest_beaten(app) + 1, RUNG_COUNT);
}

static Box get_step_box(const App *app, int rung) {
    float pitch = COLUMN_WIDTH / RUNG_COUNT;
    float half_height = (float)rung * (app_is_portrait(app) ? 1.2f : 0.9f);
    float x = pitch * ((float)rung - 0.5f) - COLUMN_WIDTH / 2;
    return (Box){{x, FLOOR_Y + half_height}, {pitch / 2 - 0.3f, half_height}};
}

static Vec2 get_face_center(const App *app) {
    return (Vec2){11 - COLUMN_WIDTH / 2, app_is_portrait(app) ? 35 : 25};
}

static void tick_ladder(void *state, App *app) {
    int *selected = &((Ladder *)state)->selected_rung;
    const Rival *rival = &RIVALS[*selected];
    int unlocked = get_highest_unlocked(app);
    Ui *ui = app->ui;
    page_begin(ui, "LADDER", COLOR_TEXT, "");
    Vec2 face = get_face_center(app);
    ui_label_left(ui, (Vec2){face.x + 15, face.y + 6}, TEXT_HEADING, COLOR_RIGHT, "The %s",
                  rival->name);
    ui_label_left(ui, (Vec2){face.x + 15, face.y - 2}, TEXT_SMALL, COLOR_HINT, "%s court%s",
                  COURT_THEMES[rival->rule_set].name,
                  *selected <= get_highest_beaten(app) ? ", beaten" : "");
    for (int rung = 1; rung <= unlocked; rung++) {
        Box box = get_step_box(app, rung);
        box.center.y += 5; // To include the rival who stands on it.
        box.half.y += 5;
        *selected = ui_area(ui, box) ? rung : *selected;
    }
    ui_menu(ui, FLOOR_Y - 2, COLUMN_WIDTH);
    ui_set_row_height(ui, 7); // To leave room for two lines of hint.
    if (ui_button(ui, "play", "Play")) {
        pong_offer_match(app, *selected);
    }
    ui_disable_next(ui, unlocked == 1);
    *selected = 1 + wrap(*selected - 1 + ui_choice(ui, "Rival", rival->name), unlocked);
    page_add_note(ui, rival->hint);
    page_end(app);
}

static void draw_ladder(const void *state, const App *app, const Canvas *view) {
    int selected = ((const Ladder *)state)->selected_rung;
    draw_clear(view, COLOR_BACKDROP);
    Canvas canvas = canvas_with_transition(view, app->kit);
    for (int rung = 1; rung <= RUNG_COUNT; rung++) {
        Box box = get_step_box(app, rung);
        float top = box.center.y + box.half.y;
        draw_box(&canvas, box, rung == selected ? COLOR_LEFT : COLOR_BUTTON);
        draw_box(&canvas, (Box){{box.center.x, top - 0.4f}, {box.half.x, 0.4f}},
                 rung <= get_highest_beaten(app) ? COLOR_GOLD : COLOR_LINE);
        draw_symbol(&canvas, rung <= get_highest_unlocked(app) ? RIVALS[rung].name : "?",
                    (Vec2){box.center.x, top + 4.2f}, TEXT_NORMAL, COLOR_HINT);
    }
    draw_symbol(&canvas, RIVALS[selected].name, get_face_center(app), 3 * TEXT_NORMAL, COLOR_TEXT);
}

static const Screen LADDER_SCREEN = {"ladder", tick_ladder, draw_ladder};

void ladder_open(App *app, int rung) {
    *(Ladder *)app_get_state(app, &LADDER_MODULE) = (Ladder){rung};
    app_return_to_title(app);
    app_push_screen(app, &MORE_SCREEN);
    app_push_screen(app, &LADDER_SCREEN);
}

// One press leads a new player to the first rival, and anyone else to their next.
static void add_title_row(App *app) {
    int rung = get_highest_unlocked(app);
    bool is_complete = get_highest_beaten(app) == RUNG_COUNT;
    bool is_chosen = ui_button(app->ui, "play", "Play Pong");
    char caption[48];
    snprintf(caption, sizeof caption, "Rival %d of %d: The %s", rung, RUNG_COUNT,
             RIVALS[rung].name);
    title_describe_row(app, is_complete ? "Choose a rival" : caption);
    if (is_chosen && is_complete) {
        ladder_open(app, rung);
    } else if (is_chosen) {
        pong_offer_match(app, rung);
    }
}

static void add_menu_rows(void *, App *app, const Screen *menu) {
    if (menu == &TITLE_SCREEN) {
        add_title_row(app);
    } else if (menu == &MORE_SCREEN && ui_button(app->ui, "ladder", "Ladder")) {
        ladder_open(app, get_highest_unlocked(app));
    }
}

const Module LADDER_MODULE = {
    .screens = (const Screen *const[]){&LADDER_SCREEN, &ENDING_SCREEN, nullptr},
    .parent = &PONG_MODULE,
    .extension = &LADDER_MODE,
    .add_menu_rows = add_menu_rows,
};
