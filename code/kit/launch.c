// Command-line parsing for the flags in LAUNCH_HELP. All other arguments go to the game.
#include "kit/launch.h"
#include "kit/flag.h"
#include "kit/name.h"

enum { MAX_GAME_ARGUMENTS = 256 };

static void set_default_name(Platform *platform, const char *path) {
    char name[sizeof platform->name];
    while (strpbrk(path, "/\\")) {
        path++;
    }
    snprintf(name, sizeof name, "%s", path);
    char *extension = strrchr(name, '.');
    if (extension && equals_ignoring_case(extension, ".exe")) {
        *extension = '\0';
    }
    name_game(platform, name);
}

// Returns an error message, or nullptr.
static const char *parse_size(Platform *platform, const char *value) {
    uint64_t width = 0;
    uint64_t height = 0;
    const char *separator = read_number(value, 'x', &width);
    if (!separator || !read_number(separator + 1, '\0', &height) || width < 1 || height < 1 ||
        width > MAX_FRAME_SIDE || height > MAX_FRAME_SIDE) {
        return "expected a size like 1280x720, with each side from 1 to 16384";
    }
    platform->width = (int)width;
    platform->height = (int)height;
    return nullptr;
}

bool launch_game(Platform *platform, const char *exe_path, int argument_count, char **arguments) {
    static char *game_arguments[MAX_GAME_ARGUMENTS]; // Static, because the game may keep the array.
    int game_argument_count = 0;
    set_default_name(platform, exe_path);
    for (Flag flag = {arguments, argument_count}; flag_next(&flag);) {
        const char *error = nullptr;
        if (flag_takes(&flag, "--size")) {
            error = parse_size(platform, flag.value);
        } else if (flag_takes(&flag, "--seed")) {
            bool is_valid = read_number(flag.value, '\0', &platform->seed);
            error = is_valid ? nullptr : "expected a whole number from 0 to 2^64 - 1";
        } else if (flag_takes(&flag, "--data")) {
            int length = snprintf(platform->data_directory, MAX_PATH_SIZE, "%s", flag.value);
            error = length > 0 && length < MAX_PATH_SIZE
                        ? nullptr
                        : "expected a directory path of under 1024 bytes";
            platform->saved_games_directory[0] = '\0';
        } else if (flag_is(&flag, "--fullscreen")) {
            platform->fullscreen = true;
        } else if (game_argument_count < MAX_GAME_ARGUMENTS) {
            game_arguments[game_argument_count++] = arguments[flag.next - 1];
        } else {
            error = "there are more than 256 arguments";
        }
        if (error) {
            return flag_refuse(&flag, platform, error);
        }
    }
    if (!game_start(platform, game_argument_count, game_arguments)) {
        return false;
    }
    platform->exit_status = 0; // game_start may have set it in advance, in case of failure.
    return true;
}

const char *launch_format_error(const Platform *platform, const char *error) {
    static char text[sizeof platform->name + 2 + sizeof platform->message];
    snprintf(text, sizeof text, "%s: %s", platform->name, error);
    for (size_t i = 0; platform->name[i]; i++) {
        text[i] = (char)tolower((unsigned char)text[i]);
    }
    return text;
}
