// The title screen and its submenu, over an attract mode.
#include "frontend/title.h"
#include "frontend/page.h"

#include <stdio.h>

constexpr float MENU_WIDTH = 66;

static float get_menu_top(const App *app) {
    return app_is_portrait(app) ? -7 : 19.5f;
}

void title_describe_row(App *app, const char *text) {
    if (ui_last_has_focus(app->ui)) {
        ui_label(app->ui, (Vec2){0, get_menu_top(app) + 3.5f}, TEXT_SMALL, COLOR_TEXT, "%s", text);
    }
}

// Returns the index of its module, or -1.
static int find_unfinished_game(const App *app) {
    int found = -1;
    for (int i = 0; i < app->module_count; i++) {
        const GameInterface *game = app->modules[i].module->game;
        if (game && game->can_continue(app_get_module_state(app, i)) &&
            (found < 0 || i == app->state->latest_game)) {
            found = i;
        }
    }
    return found;
}

bool continue_latest_game(App *app) {
    int index = find_unfinished_game(app);
    if (index >= 0) {
        app->modules[index].module->game->continue_game(app_get_module_state(app, index), app);
    }
    return index >= 0;
}

static void tick_demo(App *app) {
    for (int i = 0; i < app->module_count; i++) {
        const GameInterface *game = app->modules[i].module->game;
        if (game && game->tick_demo) {
            game->tick_demo(app_get_module_state(app, i), app);
        }
    }
}

static void draw_demo(const App *app, const Canvas *canvas) {
    for (int i = 0; i < app->module_count; i++) {
        const GameInterface *game = app->modules[i].module->game;
        if (game && game->draw_demo) {
            game->draw_demo(app_get_module_state(app, i), app, canvas);
            return;
        }
    }
    draw_clear(canvas, COLOR_BACKDROP);
}

static void add_continue_row(App *app) {
    int index = find_unfinished_game(app);
    if (index >= 0) {
        char text[32];
        snprintf(text, sizeof text, "Continue %s", app->modules[index].module->game->short_title);
        if (ui_button(app->ui, "right", text)) {
            continue_latest_game(app);
        }
    }
}

static void tick_title(void *, App *app) {
    Ui *ui = app->ui;
    tick_demo(app);
    ui_clear_history(ui); // Every way forward starts here.
    ui_menu(ui, get_menu_top(app), MENU_WIDTH);
    ui_set_row_height(ui, 7.1f); // Eight rows must fit.
    add_continue_row(app);
    app_add_menu_rows(app);
    if (app->has_navigated) {
        return;
    }
    if (ui_button(ui, "star", "Ladder & more")) {
        app_push_screen(app, &MORE_SCREEN);
    }
    title_describe_row(app, "Survival, records and replays");
    if (ui_button(ui, "sliders", "Options")) {
        app_push_screen(app, &OPTIONS_SCREEN);
    }
    app->platform->quit |= ui_button(ui, "exit", "Exit");
    // Esc only moves the focus to Exit, so that one press too many does not close the game.
    if (ui_footer(ui, "Quit")) {
        ui_focus_last(ui);
    }
}

static void draw_title(const void *, const App *app, const Canvas *canvas) {
    bool is_portrait = app_is_portrait(app);
    Canvas demo = *canvas;
    if (is_portrait) { // The demo has an area of its own, between the logo and the menu.
        demo.origin.y -= 26 * canvas->scale;
        demo.scale *= 0.6f;
    }
    draw_demo(app, &demo);
    if (!is_portrait) {
        Color shade = fade(COLOR_BACKDROP, 0.75f);
        draw_box(canvas, (Box){{0, 0}, {MENU_WIDTH / 2 + MARGIN, VIEW_SIZE.y / 2}}, shade);
    }
    Canvas moved = canvas_with_transition(canvas, app->kit);
    draw_symbol(&moved, "logo", (Vec2){0, is_portrait ? 64 : 33}, TEXT_LARGE, COLOR_TEXT);
}

static void tick_more(void *, App *app) {
    tick_demo(app);
    page_begin(app->ui, "LADDER & MORE", COLOR_TEXT, "");
    app_add_menu_rows(app);
    page_end(app);
}

static void draw_more(const void *, const App *app, const Canvas *canvas) {
    draw_demo(app, canvas);
    page_draw_cover(canvas);
}

const Screen TITLE_SCREEN = {"title", tick_title, draw_title};
const Screen MORE_SCREEN = {"more", tick_more, draw_more};

const Module TITLE_MODULE = {
    .screens = (const Screen *const[]){&TITLE_SCREEN, &MORE_SCREEN, &OPTIONS_SCREEN, nullptr},
};
