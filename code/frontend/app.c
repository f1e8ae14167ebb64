// A state stack, also called a pushdown automaton: a screen that opens another is suspended under
// it, and Back pops the stack. The rest of this file passes each event on to every module.
#include "frontend/app.h"
#include "kit/hash.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

constexpr float FOCUS_NOTE_HERTZ = 523;
constexpr float CHOICE_NOTE_HERTZ = 784;
constexpr float MENU_NOTE_SECONDS = 0.04f;

void *app_get_module_state(const App *app, int module_index) {
    return app->module_states + app->modules[module_index].offset;
}

int app_find_module(const App *app, const Module *module) {
    int index = 0;
    while (app->modules[index].module != module) {
        index++;
        assert(index < app->module_count && "the module is not in the list in game.c");
    }
    return index;
}

void *app_get_state(const App *app, const Module *module) {
    return app_get_module_state(app, app_find_module(app, module));
}

void *app_get_resources(App *app, const Module *module, size_t size) {
    void **resources = &app->module_resources[app_find_module(app, module)];
    if (!*resources) {
        *resources = app->platform->allocate_memory(size);
    }
    return *resources;
}

static ScreenId find_screen(const App *app, const Screen *screen) {
    for (int i = 0; i < app->module_count; i++) {
        const Screen *const *screens = app->modules[i].module->screens;
        for (int j = 0; screens && screens[j]; j++) {
            if (screens[j] == screen) {
                return (ScreenId){i, j};
            }
        }
    }
    assert(!"no module lists the screen");
    return (ScreenId){};
}

static ScreenId get_top_id(const App *app) {
    return app->state->screens[app->state->screen_count - 1];
}

static void *get_top_state(const App *app) {
    return app_get_module_state(app, get_top_id(app).module_index);
}

const Screen *app_get_screen(const App *app, int depth) {
    if (depth >= app->state->screen_count) {
        return nullptr;
    }
    ScreenId id = app->state->screens[app->state->screen_count - 1 - depth];
    return app->modules[id.module_index].module->screens[id.screen_index];
}

void app_push_screen(App *app, const Screen *screen) {
    assert(app->state->screen_count < MAX_SCREEN_DEPTH);
    app->state->screens[app->state->screen_count++] = find_screen(app, screen);
    app->has_navigated = true;
}

void app_pop_screen(App *app) {
    // Two keys can be pressed in one tick. The one that has opened a screen wins.
    if (!app->has_navigated) {
        assert(app->state->screen_count > 1);
        app->state->screen_count--;
        app->has_navigated = true;
    }
}

void app_replace_screen(App *app, const Screen *screen) {
    app->state->screen_count--;
    app_push_screen(app, screen);
}

void app_return_to_title(App *app) {
    app->state->screen_count = 1;
    app->has_navigated = true;
}

void app_add_menu_rows(App *app) {
    const Screen *menu = app_get_screen(app, 0);
    for (int i = 0; i < app->module_count && !app->has_navigated; i++) {
        if (app->modules[i].module->add_menu_rows) {
            app->modules[i].module->add_menu_rows(app_get_module_state(app, i), app, menu);
        }
    }
}

void app_set_latest_game(App *app, const Module *module, int64_t order) {
    if (order >= app->state->latest_game_order) {
        app->state->latest_game = app_find_module(app, module);
        app->state->latest_game_order = order;
    }
}

bool app_is_portrait(const App *app) {
    return app->kit->view_size.y > app->kit->view_size.x;
}

static void end_tick(App *app, bool is_checkpoint) {
    for (int i = 0; i < app->module_count; i++) {
        if (app->modules[i].module->end_tick) {
            app->modules[i].module->end_tick(app_get_module_state(app, i), app, is_checkpoint);
        }
    }
    if (is_checkpoint || app->ui->chose || just_pressed(app->kit->input, KEY_F11)) {
        settings_save(app);
    }
}

static int get_screen_number(ScreenId id) {
    return id.screen_index * MAX_MODULES + id.module_index;
}

void app_tick(App *app) {
    Kit *kit = app->kit;
    CommonSettings *settings = &app->state->settings;
    settings->fullscreen = app->platform->fullscreen; // The runtime handles F11.
    int old_number = get_screen_number(get_top_id(app));
    const Screen *old_screen = app_get_screen(app, 0);
    app->has_navigated = false;
    old_screen->tick(get_top_state(app), app);
    if (app->ui->moved || app->ui->chose) {
        sounds_add_note(&kit->sounds, app->ui->chose ? CHOICE_NOTE_HERTZ : FOCUS_NOTE_HERTZ,
                        MENU_NOTE_SECONDS, 0);
    }

    const Screen *screen = app_get_screen(app, 0);
    if (screen != old_screen) {
        // Two screens that share a tick function look like one, so nothing slides between them.
        kit->transition = screen->tick != old_screen->tick;
        ui_change_screen(app->ui, old_number, get_screen_number(get_top_id(app)));
        notice_change_screen(&kit->notice);
        job_cancel(&kit->job);
    }
    end_tick(app, screen != old_screen);

    kit->transition = settings->effects ? kit->transition : 0;
    kit->volume = (float)settings->volume / MAX_VOLUME;
    app->platform->fullscreen = settings->fullscreen;
    app->platform->playing = screen->is_playing && screen->is_playing(get_top_state(app));
}

void app_draw(const App *app, const Canvas *canvas) {
    const Screen *screen = app_get_screen(app, 0);
    if (screen->draw) {
        screen->draw(get_top_state(app), app, canvas);
    } else {
        draw_clear(canvas, COLOR_BACKDROP);
    }
}

void app_stop(App *app) {
    connection_close(app->connection, NET_OK);
    end_tick(app, true);
    if (app->platform->width == 0) { // --size holds for one run.
        records_save_window(app);
    }
}

static bool is_valid_screen(const App *app, ScreenId id) {
    const Screen *const *screens = app->modules[id.module_index].module->screens;
    int index = 0;
    while (screens && screens[index] && index < id.screen_index) {
        index++;
    }
    return screens && screens[index];
}

void app_refresh(App *app) {
    for (int i = 0; i < app->state->screen_count; i++) {
        if (!is_valid_screen(app, app->state->screens[i])) { // The new code has fewer screens.
            app_return_to_title(app);
        }
    }
    for (int i = 0; i < app->module_count; i++) {
        if (app->modules[i].module->refresh) {
            app->modules[i].module->refresh(app_get_module_state(app, i), app);
        }
    }
}

void app_describe(const App *app, char *text, size_t size) {
    const Screen *screen = app_get_screen(app, 0);
    if (screen->describe) {
        screen->describe(get_top_state(app), app, text, size);
    } else {
        snprintf(text, size, "screen=%s", app->platform->quit ? "exit" : screen->name);
        for (int i = 0; i < app->module_count; i++) {
            if (app->modules[i].module->describe) {
                app->modules[i].module->describe(app_get_module_state(app, i), text + strlen(text),
                                                 size - strlen(text));
            }
        }
    }
    notice_describe(&app->kit->notice, text, size);
    connection_describe(app->connection, text, size);
}

uint64_t app_hash_state(const App *app) {
    uint64_t hash = hash_memory(0, app->state, sizeof *app->state);
    for (int i = 0; i < app->module_count; i++) {
        const ModuleEntry *entry = &app->modules[i];
        const void *state = app_get_module_state(app, i);
        hash = entry->module->hash_state ? hash_add(hash, entry->module->hash_state(state))
                                         : hash_memory(hash, state, entry->size);
    }
    return hash;
}
