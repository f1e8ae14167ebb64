// A chain of responsibility: each flag is offered to the front end, and then to each module in
// turn.
#include "frontend/flags.h"
#include "frontend/title.h"
#include "kit/launch.h"
#include "version.h"

#include <stdio.h>
#include <string.h>

const char UNKNOWN_FLAG[] = "no such flag; --help lists them";
static const char CONFLICT[] = "another flag has said what to open; give only one";

static const char HELP[] =
    "Handmade Pong. Flags hold for one run.\n"
    "  --play pong|four   skip the menus\n"
    "  --continue         open the unfinished game that was left last\n"
    "  --p1 WHO, --p2 WHO who plays left and right, or first and second: human, easy, normal,\n"
    "                     hard, or in Four in a Row perfect\n"
    "  --mute             no sound\n";

const char *launch_set_opener(Launch *launch, Opener *open) {
    bool conflicts = (launch->open && launch->open != open) || launch->path;
    launch->open = open;
    return conflicts ? CONFLICT : nullptr;
}

static bool open_game(App *app, const Launch *launch) {
    launch->game->game->play(app_get_state(app, launch->game), app);
    return true;
}

const char *launch_set_game(Launch *launch, const Module *game) {
    bool conflicts = launch->game && launch->game != game;
    launch->game = game;
    return conflicts ? CONFLICT : launch_set_opener(launch, open_game);
}

static bool open_unfinished_game(App *app, const Launch *) {
    if (!continue_latest_game(app)) {
        notify(&app->kit->notice, "There is no unfinished game to continue.");
    }
    return true;
}

static const char *parse_game_name(const App *app, Launch *launch, const char *name) {
    for (int i = 0; i < app->module_count; i++) {
        const Module *module = app->modules[i].module;
        if (module->game && equals_ignoring_case(module->game->name, name)) {
            return launch_set_game(launch, module);
        }
    }
    return "expected pong or four";
}

// Returns an error, or nullptr.
static const char *parse_flag(App *app, Launch *launch, Flag *flag) {
    if (flag_is(flag, "--mute")) {
        app->state->settings.volume = 0;
        return nullptr;
    }
    if (flag_is(flag, "--continue")) {
        return launch_set_opener(launch, open_unfinished_game);
    }
    if (flag_takes(flag, "--play")) {
        return parse_game_name(app, launch, flag->value);
    }
    if (flag_takes(flag, "--p1") || flag_takes(flag, "--p2")) {
        int player = launch->players[flag->name[3] - '1'] = find_word(PLAYER_NAMES, flag->value);
        return player >= 0 ? nullptr : "expected human, easy, normal, hard or perfect";
    }
    const char *error = UNKNOWN_FLAG;
    for (int i = 0; i < app->module_count && error == UNKNOWN_FLAG; i++) {
        if (app->modules[i].module->parse_flag) {
            error = app->modules[i].module->parse_flag(app_get_module_state(app, i), launch, flag);
        }
    }
    return error;
}

// Checks the flags against each other. Returns an error, or nullptr.
static const char *validate_launch(const Launch *launch) {
    bool has_perfect = launch->players[0] == PLAYER_PERFECT || launch->players[1] == PLAYER_PERFECT;
    bool allows_perfect =
        launch->is_guest || (launch->game && launch->game->game->has_perfect_player);
    if (has_perfect && !allows_perfect) {
        return "perfect is for Four in a Row; use --play four";
    }
    if (launch->host && launch->open && (launch->open != open_game || launch->has_position)) {
        return "--host starts a new game; of the flags that open something, it takes only --play";
    }
    return nullptr;
}

static void write_help(const App *app, char *text, size_t size) {
    snprintf(text, size, "%s", HELP);
    for (int i = 0; i < app->module_count; i++) {
        const char *help = app->modules[i].module->help;
        snprintf(text + strlen(text), size - strlen(text), "%s", help ? help : "");
    }
    snprintf(text + strlen(text), size - strlen(text), LAUNCH_HELP "  --help, --version");
}

bool flags_parse(App *app, Launch *launch, int argument_count, char **arguments) {
    Platform *platform = app->platform;
    *launch = (Launch){.players = {NOT_GIVEN, NOT_GIVEN}};
    for (Flag flag = {arguments, argument_count}; flag_next(&flag);) {
        if (flag_asks_for_help(&flag) || flag_is(&flag, "--version")) {
            snprintf(platform->message, sizeof platform->message, "Handmade Pong " VERSION);
            if (flag_asks_for_help(&flag)) {
                write_help(app, platform->message, sizeof platform->message);
            }
            platform->exit_status = 0;
            return false;
        }
        const char *error = parse_flag(app, launch, &flag);
        if (error) {
            return flag_refuse(&flag, platform, error);
        }
    }
    const char *error = validate_launch(launch);
    snprintf(platform->message, sizeof platform->message, "%s", error ? error : "");
    return !error;
}
