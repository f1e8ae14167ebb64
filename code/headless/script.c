// A line-based command interpreter for the headless platform. The commands that simulate a
// player's input are in actions.c.
#include "headless/actions.h"
#include "headless/headless.h"
#include "headless/simulated_network.h"
#include "kit/base.h"
#include "kit/parse.h"

#include <math.h>
#include <string.h>

enum { MAX_WAIT_SECONDS = 86'400, DEFAULT_FRAMES_PER_SECOND = 60, MAX_FRAMES_PER_SECOND = 10'000 };

static void run_frame_with_peer(Headless *headless, int64_t microseconds) {
    simulated_network.time += microseconds;
    headless_frame(headless, microseconds);
    if (headless->peer && !headless->peer->platform.quit) {
        headless_frame(headless->peer, microseconds);
    }
}

// Each frame's end time is rounded, not its duration, so the total is the same at any rate.
static void run_frames(Headless *headless, double seconds, double frames_per_second) {
    int64_t duration = llround(seconds * (double)MICROSECONDS_PER_SECOND);
    int64_t time = 0;
    for (int64_t frame = 1; time < duration && !headless->platform.quit; frame++) {
        double exact_end_time = (double)frame * (double)MICROSECONDS_PER_SECOND / frames_per_second;
        int64_t end_time = llround(fmin(exact_end_time, (double)duration));
        run_frame_with_peer(headless, end_time - time);
        time = end_time;
    }
}

static const char *start_peer(Headless *headless, const char *command_line) {
    enum { MAX_ARGUMENTS = 32 };
    static char text[1024]; // Static, because the game may keep pointers to its arguments.
    char *arguments[MAX_ARGUMENTS];
    int argument_count = 0;
    if (snprintf(text, sizeof text, "%s", command_line) >= (int)sizeof text) {
        return "peer takes under 1024 bytes of flags";
    }
    // Not strtok, which has global state that the caller may be using.
    for (char *word = text; *word; word += strspn(word, " ")) {
        if (argument_count == MAX_ARGUMENTS) {
            return "peer takes at most 32 arguments";
        }
        arguments[argument_count++] = word;
        word += strcspn(word, " ");
        if (*word) {
            *word++ = '\0';
        }
    }
    return headless_open_peer(headless, argument_count, arguments);
}

const char *headless_run(Headless *headless, const char *line) {
    char command[16] = "";
    int command_length = 0;
    if (sscanf(line, " %15s %n", command, &command_length) != 1 || command[0] == '#') {
        return nullptr;
    }
    const char *arguments = line + command_length;
    double numbers[2] = {0, DEFAULT_FRAMES_PER_SECOND};
    int number_count = parse_script_numbers(arguments, numbers);

    if (equals_ignoring_case(command, "size")) {
        if (number_count != 2 || !is_number_in_range(numbers[0], 1, MAX_FRAME_SIDE) ||
            !is_number_in_range(numbers[1], 1, MAX_FRAME_SIDE)) {
            return "size takes a width and a height, each from 1 to 16384";
        }
        headless_resize(headless, (int)numbers[0], (int)numbers[1]);
    } else if (equals_ignoring_case(command, "wait")) {
        if (number_count == 0 || !is_number_in_range(numbers[0], 0, MAX_WAIT_SECONDS) ||
            !is_number_in_range(numbers[1], 1, MAX_FRAMES_PER_SECOND)) {
            return "wait takes 0 to 86400 seconds, and optionally 1 to 10000 frames per second";
        }
        run_frames(headless, numbers[0], numbers[1]);
    } else if (equals_ignoring_case(command, "listen")) {
        if (!capture_start_audio(&headless->audio_capture, &headless->platform, arguments)) {
            return "listen works once, and needs a file that can be written";
        }
    } else if (equals_ignoring_case(command, "line")) {
        return simulated_network_configure(arguments);
    } else if (equals_ignoring_case(command, "peer")) {
        bool has_flags = arguments[0] == '-';
        if (has_flags == (headless->peer != nullptr)) {
            return "peer takes flags the first time, and a line of script after that";
        }
        return has_flags ? start_peer(headless, arguments)
                         : headless_run(headless->peer, arguments);
    } else if (equals_ignoring_case(command, "print")) {
        char description[512];
        game_describe(&headless->platform, description, sizeof description);
        puts(description);
    } else if (equals_ignoring_case(command, "shot")) {
        run_frame_with_peer(headless, 0);
        if (!capture_save_frame(&headless->frame, arguments)) {
            return "the screenshot could not be written to that path";
        }
    } else {
        const char *error = action_begin(&headless->input, command, arguments);
        // One tick, so that the game sees each action before the next.
        run_frame_with_peer(headless, ONE_TICK_MICROSECONDS);
        action_end(&headless->input, arguments);
        return error;
    }
    return nullptr;
}
