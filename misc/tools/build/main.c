// The builder's command line, and the loop that keeps a live build up to date.
#include "builder.h"

const char TOOL_NAME[] = "build";
enum { POLL_MILLISECONDS = 60 };

// Beside the DLL it leaves the first error, for the game's title bar.
static const char *make_library(Lines command, const char *folder) {
    Plan plan = plan_from(command);
    const char *layout_path = format("%s/layout.c", folder);
    const char *layout =
        format("const unsigned long long game_state_layout = 0x%s;\n", hex(state_layout(&plan)));
    write_file(layout_path, bytes_of(layout));
    file_refresh(file_at(layout_path));
    add(&plan.sources, layout_path);
    add(&plan.words, layout_path);

    const char *error = make(&plan);
    if (error) { // The game runs a copy. This way even an undo brings a new DLL, and a new title.
        remove_file(plan.output);
    }
    write_file(format("%s/error.txt", folder), bytes_of(error ? error : ""));
    return error;
}

static int run_live(Lines command, Lines game) {
    Plan plan = plan_from(command);
    if (plan.error) {
        fail("%s", plan.error);
    }
    const char *folder = folder_of(plan.output);
    while (make_library(command, folder)) {
        if (!files_refresh()) { // Or else the error may have been mended while gcc was at work.
            return 1;
        }
    }
    Process process = process_start(game, (Streams){0});
    if (!process) {
        fail("cannot start %s: %s", game.at[0].text, process_get_start_error());
    }
    for (const char *error = NULL; !process_has_ended(process);) {
        sleep_milliseconds(POLL_MILLISECONDS);
        if (files_refresh() || (error && starts_with(error, CANNOT_REPLACE))) {
            error = make_library(command, folder);
        }
    }
    int status = process_finish(process);
    if (status == CRASHED) {
        fputs("build: the game has crashed, or was stopped.\n", stderr);
        return CRASH_STATUS;
    }
    return status;
}

int main(int count, char **words) {
    Lines arguments = program_arguments(count, words);
    Lines command = {0};
    int next = 1;
    for (; next < arguments.count && !equal(arguments.at[next].text, "--live"); next++) {
        add(&command, arguments.at[next].text);
    }
    bool is_live = next < arguments.count;
    Lines game = slice(arguments, (Range){next + 1, arguments.count});
    if (command.count < 2 || (is_live && game.count == 0)) {
        fail("usage: builder COMPILER FLAG_OR_SOURCE... -o OUTPUT [--live COMMAND...]");
    }
    if (is_live) {
        return run_live(command, game);
    }
    Plan plan = plan_from(command);
    return make(&plan) ? 1 : 0;
}
