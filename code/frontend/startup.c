// The order of initialization. Flags override the settings, and crash recovery precedes loading.
#include "frontend/startup.h"
#include "frontend/flags.h"
#include "frontend/title.h"

static void load_saved_files(App *app, const Launch *launch) {
    storage_flush(app->platform, &app->kit->notice); // A hot reload may have left writes queued.
    Transaction transaction = transaction_begin(app->platform, &app->kit->notice);
    transaction_clean_up(&transaction, SETTINGS_FILE_NAME);
    records_load(app, &transaction);
    for (int i = 0; i < app->module_count; i++) {
        if (app->modules[i].module->load) {
            app->modules[i].module->load(app_get_module_state(app, i), app, &transaction, launch);
        }
    }
    transaction_end(&transaction);
}

bool app_start(App *app, int argument_count, char **arguments) {
    AppState *state = app->state;
    Platform *platform = app->platform;
    Launch launch;
    settings_load(app);
    if (!flags_parse(app, &launch, argument_count, arguments)) {
        return false;
    }
    load_saved_files(app, &launch);
    state->settings.fullscreen |= platform->fullscreen;
    state->saved_settings = settings_get_values(app); // So that no flag is saved as a setting.
    state->random.state = platform->seed;
    platform->fullscreen = state->settings.fullscreen;
    platform->placement = state->records.window;

    app_push_screen(app, &TITLE_SCREEN);
    Opener *open = launch.host ? launch.host : launch.open;
    return !open || open(app, &launch);
}
