#include "bench.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

Headless game;

double cpu_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

void start(const char *flags, Size size) {
    char text[256];
    char *words[32];
    int count = 0;
    snprintf(text, sizeof text, "--seed 1 --size %dx%d %s", size.width, size.height, flags);
    for (char *word = strtok(text, " "); word; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    headless_close(&game);
    if (!headless_open(&game, count, words)) {
        fprintf(stderr, "%s\n", game.platform.message);
        exit(1);
    }
}

void play(const char *script) {
    char text[256];
    snprintf(text, sizeof text, "%s", script);
    for (char *line = strtok(text, ";"); line; line = strtok(NULL, ";")) {
        const char *fault = headless_run(&game, line);
        if (fault) {
            fprintf(stderr, "%s: %s\n", line, fault);
            exit(1);
        }
    }
}

double timed_frame(void) {
    game.input.microseconds = MICROSECONDS_PER_SECOND / 60;
    double began = cpu_microseconds();
    game_simulate(&game.platform, &game.input, &game.frame);
    return cpu_microseconds() - began;
}

void verdict(int row, bool met, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("target %d | ", row);
    vprintf(format, arguments);
    printf(" | %s |\n", met ? "met" : "**missed**");
    va_end(arguments);
}
