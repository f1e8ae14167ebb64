// timestamps BUILD_OUTPUT...: makes make's comparison of modification times reliable.
//
// Make misses a file that is replaced by an older one, or saved while it is being compiled. So each
// source has a stamp file, which is rewritten whenever the source's time or size differs from what
// the stamp holds, and the objects depend on the stamps too. Each empty file in BUILD_OUTPUT, which
// a power failure can leave, is deleted.
#include "scan.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define STAMP_DIRECTORY "build/objects/stamps"

#ifdef _WIN32
#define mkdir(path, mode) mkdir(path)
#endif

static void update_stamp(const FileStatus *source) {
    char path[sizeof STAMP_DIRECTORY + MAX_PATH_SIZE];
    snprintf(path, sizeof path, STAMP_DIRECTORY "/%s", source->path);
    if (source->is_directory) {
        mkdir(path, 0777);
        return;
    }
    char current[64];
    char recorded[sizeof current] = "";
    snprintf(current, sizeof current, "%" PRId64 " %" PRId64, source->change_time, source->size);
    FILE *stamp = fopen(path, "rb");
    if (stamp) {
        recorded[fread(recorded, 1, sizeof recorded - 1, stamp)] = '\0';
        fclose(stamp);
    }
    stamp = strcmp(current, recorded) != 0 ? fopen(path, "wb") : nullptr;
    if (stamp) {
        fputs(current, stamp);
        fclose(stamp);
    }
}

static void check_output(const FileStatus *output) {
    if (!output->is_directory && output->size == 0) {
        remove(output->path);
    }
#ifdef _WIN32
    // Here make compares whole seconds, so a stamp must be written in a later one than any output.
    struct stat status;
    while (stat(output->path, &status) == 0 && status.st_mtime == time(nullptr)) {
        usleep(20'000);
    }
#endif
}

int main(int argument_count, char **arguments) {
    for (int i = 1; i < argument_count; i++) {
        scan_path(arguments[i], check_output);
    }
    mkdir(STAMP_DIRECTORY, 0777);
    mkdir(STAMP_DIRECTORY "/misc", 0777);
    const char *const source_directories[] = {"code", "data", "tests", "misc/tools"};
    for (size_t i = 0; i < sizeof source_directories / sizeof *source_directories; i++) {
        scan_path(source_directories[i], update_stamp);
    }
    puts("updated"); // The Makefile rebuilds this program if it does not print this.
}
