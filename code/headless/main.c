// The entry point of build/headless, which runs the game from a script on standard input.
#include "headless/headless.h"
#include "headless/stdin.h"
#include "kit/launch.h"

#include <stdio.h>

// Stops at the first error, in a line of the script or in the game. Returns false for the former.
static bool run_script(Headless *headless) {
    Lines line = {};
    while (headless->platform.exit_status == 0 && stdin_next(&line, "headless")) {
        const char *error =
            line.too_long ? "the line is too long" : headless_run(headless, line.text);
        if (error) {
            fprintf(stderr, "headless: line %d, \"%.60s\": %s\n", line.number, line.text, error);
            return false;
        }
        fflush(stdout); // The program that writes the script may be waiting for this output.
    }
    return true;
}

int main(int argc, char **argv) {
    Headless headless;
    Platform *platform = &headless.platform;
    bool is_started = headless_open(&headless, argc - 1, argv + 1);
    bool is_script_valid = !is_started || run_script(&headless);
    if (!is_started && platform->exit_status == 0) {
        puts(platform->message); // As for --help.
    } else if (!is_started || !game_stop(platform) || platform->exit_status != 0) {
        fprintf(stderr, "%s\n", launch_format_error(platform, platform->message));
    }
    int exit_status = is_script_valid ? platform->exit_status : EXIT_STATUS_ERROR;
    headless_close(&headless);
    return exit_status;
}
