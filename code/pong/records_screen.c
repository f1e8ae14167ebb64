// A table of the records at one game speed and paddle size: rule sets down, and levels across.
#include "pong/records_screen.h"
#include "frontend/page.h"
#include "frontend/title.h"
#include "pong/court_theme.h"
#include "pong/pong_module.h"

static float get_line_height(const Ui *ui) {
    return page_is_portrait(ui) ? 13 : 9.5f;
}

static float get_column_x(int level) {
    return 27 * (float)level - 13;
}

static void show_rule_set(Ui *ui, float y, int rule_set, const LevelRecord records[RECORD_LEVELS]) {
    float height = get_line_height(ui);
    ui_box(ui, (Box){{0, y}, {COLUMN_WIDTH / 2, height / 2 - 0.2f}}, COLOR_PANEL);
    ui_label_left(ui, (Vec2){3 - COLUMN_WIDTH / 2, y}, TEXT_NORMAL, COLOR_TEXT, "%s",
                  COURT_THEMES[rule_set].name);
    for (int level = 0; level < RECORD_LEVELS; level++) {
        LevelRecord record = records[level];
        float x = get_column_x(level);
        if (record.wins == 0 && record.losses == 0 && record.longest_rally == 0) {
            ui_label(ui, (Vec2){x, y}, TEXT_NORMAL, COLOR_LINE, "-");
            continue;
        }
        ui_label(ui, (Vec2){x, y + height / 4.6f}, TEXT_SMALL,
                 record.wins > 0 ? COLOR_GOLD : COLOR_TEXT, "%d-%d", record.wins, record.losses);
        ui_label(ui, (Vec2){x, y - height / 4.6f}, TEXT_SMALL, COLOR_HINT, "rally %d",
                 record.longest_rally);
    }
}

static void tick_records(void *state, App *app) {
    RecordsScreen *filter = state;
    const Records *records = &app->state->records;
    Ui *ui = app->ui;
    page_begin(ui, "RECORDS", COLOR_TEXT, "");
    ui_add_space(ui, -2);
    pong_add_speed_row(ui, "Game speed", &filter->speed);
    pong_add_size_row(ui, "Paddle size", &filter->paddle_size);
    const VariantRecords *variant =
        &records->variants[filter->speed * STEP_COUNT + filter->paddle_size];
    float y = ui->row.center.y + 1.5f;
    ui_label_left(ui, (Vec2){3 - COLUMN_WIDTH / 2, y}, TEXT_SMALL, COLOR_HINT, "Won-lost");
    for (int level = 0; level < RECORD_LEVELS; level++) {
        ui_label(ui, (Vec2){get_column_x(level), y}, TEXT_SMALL, COLOR_HINT, "%s",
                 get_player_label((Player)(PLAYER_EASY + level)));
    }
    y += get_line_height(ui) / 2 - 2.5f;
    for (int rule_set = 0; rule_set < RULE_SET_COUNT; rule_set++) {
        y -= get_line_height(ui);
        show_rule_set(ui, y, rule_set, variant->levels[rule_set]);
    }
    ui_menu(ui, y - get_line_height(ui) / 2 - 2.5f, COLUMN_WIDTH);
    page_add_value(ui, "Rivals beaten", COLOR_GOLD, "%d of %d", variant->highest_rung, RUNG_COUNT);
    page_add_value(ui, "Survival", COLOR_GOLD, "%d hits", variant->survival_returns);
    page_add_value(ui, "Longest rally ever", COLOR_GOLD, "%d", records->longest_rally);
    if (ui_footer(ui, "Back")) {
        app_pop_screen(app);
    }
}

static const Screen RECORDS_SCREEN = {"records", tick_records};

static void add_menu_rows(void *state, App *app, const Screen *menu) {
    if (menu == &MORE_SCREEN && ui_button(app->ui, "cup", "Records")) {
        const PongGame *game = app_get_state(app, &PONG_MODULE);
        *(RecordsScreen *)state = (RecordsScreen){game->settings.speed, game->settings.paddle_size};
        app_push_screen(app, &RECORDS_SCREEN);
    }
}

const Module RECORDS_SCREEN_MODULE = {
    .screens = (const Screen *const[]){&RECORDS_SCREEN, nullptr},
    .add_menu_rows = add_menu_rows,
};
