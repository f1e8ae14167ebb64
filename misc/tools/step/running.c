#include "running.h"

static Process start(Lines command, const char *input, FILE *output) {
    fflush(stdout); // So that what we have said comes first.
    Streams streams = {input ? open_file(input, "rb") : NULL, output};
    if (input && !streams.input) {
        fail("cannot read %s.", input);
    }
    Process process = process_start(command, streams);
    if (!process) {
        fail("cannot start %s: %s Lesson 1 says how to install it.", command.at[0].text,
             process_get_start_error());
    }
    if (input) {
        fclose(streams.input);
    }
    return process;
}

int run(Lines command, const char *input) {
    int status = process_finish(start(command, input, NULL));
    if (status == CRASHED) { // Windows does not say so itself.
        fprintf(stderr, "step: %s has crashed, or was stopped.\n", command.at[0].text);
        return CRASH_STATUS;
    }
    return status;
}

Bytes output_of(Lines command, const char *input) {
    FILE *reading, *writing;
    if (!open_pipe(&reading, &writing)) {
        fail("cannot start %s.", command.at[0].text);
    }
    Process process = start(command, input, writing);
    fclose(writing); // The reading ends only when nobody has this end.
    Bytes output = read_all(reading);
    return process_finish(process) == 0 ? output : (Bytes){0};
}
