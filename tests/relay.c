// A stand-in for gcc.exe, git.exe and other tools under Wine. It writes its directory and its
// arguments to $RELAY_DIRECTORY, where relay.sh runs the Linux tool of the same name, and it
// returns that tool's output and exit status.
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int EXIT_STATUS_NO_RELAY = 99;

static const char *get_path(char path[MAX_PATH], const char *extension) {
    static long long start_time; // Wine reuses process IDs.
    if (!start_time) {
        QueryPerformanceCounter((LARGE_INTEGER *)&start_time);
    }
    snprintf(path, MAX_PATH, "%s/%lu-%lld.%s", getenv("RELAY_DIRECTORY"), GetCurrentProcessId(),
             start_time, extension);
    return path;
}

static FILE *open_or_exit(const char *extension, const char *mode) {
    FILE *file = fopen(get_path((char[MAX_PATH]){}, extension), mode);
    if (!file) {
        exit(EXIT_STATUS_NO_RELAY);
    }
    return file;
}

// Closes both.
static void copy_stream(FILE *source, FILE *destination) {
    _setmode(_fileno(destination), _O_BINARY);
    for (int byte; (byte = fgetc(source)) != EOF;) {
        fputc(byte, destination);
    }
    fclose(source);
    fclose(destination);
}

int main(int argument_count, char **arguments) {
    char path[MAX_PATH];
    FILE *request = open_or_exit("draft", "wb");
    GetCurrentDirectoryA(MAX_PATH, path);
    fprintf(request, "%s%c", path, '\0');
    GetModuleFileNameA(nullptr, path, MAX_PATH);
    fprintf(request, "%s%c", path, '\0');
    for (int i = 1; i < argument_count; i++) {
        fprintf(request, "%s%c", arguments[i], '\0');
    }
    fclose(request);
    FILE *input = open_or_exit("input", "wb");
    if (strstr(path, "\\git.exe")) { // The other tools do not read their input.
        copy_stream(stdin, input);
    } else {
        fclose(input);
    }
    rename(get_path(path, "draft"), get_path((char[MAX_PATH]){}, "request"));
    while (access(get_path(path, "input"), 0) == 0) {
        Sleep(10);
    }

    copy_stream(open_or_exit("output", "rb"), stdout);
    copy_stream(open_or_exit("errors", "rb"), stderr);
    char status[8] = "";
    FILE *status_file = open_or_exit("status", "rb");
    bool has_status = fgets(status, sizeof status, status_file);
    fclose(status_file);
    return has_status ? (int)strtol(status, nullptr, 10) : EXIT_STATUS_NO_RELAY;
}
