// The Options screen: the common settings, and then the rows of any module that has its own.
#include "frontend/page.h"
#include "frontend/title.h"

static void tick_options(void *, App *app) {
    CommonSettings *settings = &app->state->settings;
    page_begin(app->ui, "OPTIONS", COLOR_TEXT, "");
    ui_number(app->ui, "Volume", &settings->volume, 0, MAX_VOLUME);
    ui_toggle(app->ui, "Animations", &settings->effects);
    ui_toggle(app->ui, "Fullscreen", &settings->fullscreen);
    app_add_menu_rows(app);
    page_end(app);
}

const Screen OPTIONS_SCREEN = {"options", tick_options};
