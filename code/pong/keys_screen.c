// Key rebinding for the paddles.
#include "frontend/page.h"
#include "kit/keys.h"
#include "pong/pong_module.h"

enum { BINDING_COUNT = 2 * SIDE_COUNT };
static const char *const BINDING_NAMES[BINDING_COUNT] = {"Player 1 up", "Player 1 down",
                                                         "Player 2 up", "Player 2 down"};

static int *get_binding(PongSettings *settings, int index) {
    PaddleKeys *keys = &settings->keys[index / 2];
    return index % 2 == 0 ? &keys->up : &keys->down;
}

int *pong_find_binding(PongSettings *settings, int key) {
    for (int i = 0; i < BINDING_COUNT; i++) {
        if (*get_binding(settings, i) == key) {
            return get_binding(settings, i);
        }
    }
    return nullptr;
}

static void bind_key(PongGame *game, App *app, int key) {
    if (!can_bind_key(key)) {
        notify(&app->kit->notice, "That key cannot move a paddle. Try another.");
        return;
    }
    int *binding = get_binding(&game->settings, game->binding_index);
    int *other = pong_find_binding(&game->settings, key);
    if (other) {
        *other = *binding; // The two swap keys.
    }
    *binding = key;
    game->is_rebinding = false;
}

static void wait_for_key(PongGame *game, App *app) {
    Ui *ui = app->ui;
    ui_label(ui, (Vec2){0, 8}, TEXT_NORMAL, COLOR_TEXT, "Press a key for %s",
             BINDING_NAMES[game->binding_index]);
    if (ui_shortcut(ui, (Vec2){0, -6}, KEY_ESCAPE, "Cancel") || ui->input->interrupted) {
        game->is_rebinding = false;
    }
    for (int key = 0; key < KEY_COUNT && game->is_rebinding; key++) {
        if (ui_hotkey(ui, key)) {
            bind_key(game, app, key);
        }
    }
    if (!game->is_rebinding) {
        notice_clear(&app->kit->notice);
    }
}

static void reset_keys(PongGame *game) {
    for (const SettingField *field = PONG_MODULE.settings; field->name; field++) {
        if (field->is_key) {
            *(int *)((char *)game + field->offset) = field->default_value;
        }
    }
}

static void tick_keys(void *state, App *app) {
    PongGame *game = state;
    Ui *ui = app->ui;
    page_begin(ui, "KEYS", COLOR_TEXT, "");
    if (game->is_rebinding) {
        wait_for_key(game, app);
        return;
    }
    for (int i = 0; i < BINDING_COUNT; i++) {
        if (ui_value(ui, BINDING_NAMES[i],
                     key_label(ui->input, *get_binding(&game->settings, i)))) {
            game->is_rebinding = true;
            game->binding_index = i;
        }
    }
    if (ui_button(ui, "again", "Reset the keys")) {
        reset_keys(game);
    }
    page_add_note(ui, "Player 1 has the left paddle. The mouse and gamepads always work.");
    page_end(app);
}

const Screen KEYS_SCREEN = {"keys", tick_keys};
