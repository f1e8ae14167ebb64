// watch GAME_COMMAND...: the file watcher for hot reload. It starts the game, polls code/ and data/
// for as long as the game runs, and after each change runs $BUILD_COMMAND, which builds the DLL.
#define _DEFAULT_SOURCE
#include "scan.h"
#include "win32/hot_reload/protocol.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

constexpr int POLL_INTERVAL_MICROSECONDS = 60'000;
constexpr int MAX_LINE_SIZE = 4096;

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static PROCESS_INFORMATION game;

// The game gets the rest of our own command line, with its quotes and its Unicode intact.
static bool start_game(char **command) {
    WCHAR *command_line = wcschr(GetCommandLineW(), L' ');
    STARTUPINFOW startup = {.cb = sizeof startup};
    if (command_line && CreateProcessW(nullptr, command_line + wcsspn(command_line, L" "), nullptr,
                                       nullptr, TRUE, 0, nullptr, nullptr, &startup, &game)) {
        return true;
    }
    char reason[MAX_LINE_SIZE] = "";
    FormatMessageA(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                   GetLastError(), 0, reason, sizeof reason, nullptr);
    fprintf(stderr, "build: cannot start %s: %s\n", command[0], reason);
    return false;
}

static bool has_game_exited(int *exit_status) {
    DWORD status = 0;
    if (WaitForSingleObject(game.hProcess, 0) == WAIT_TIMEOUT) {
        return false;
    }
    GetExitCodeProcess(game.hProcess, &status);
    *exit_status = status > UINT8_MAX ? EXIT_STATUS_CRASH : (int)status; // An exception code.
    return true;
}
#else
#include <spawn.h>
#include <sys/wait.h>

extern char **environ;
static pid_t game;

static bool start_game(char **command) {
    int error = posix_spawnp(&game, command[0], nullptr, nullptr, command, environ);
    if (error) {
        fprintf(stderr, "build: cannot start %s: %s\n", command[0], strerror(error));
    }
    return !error;
}

static bool has_game_exited(int *exit_status) {
    int status = 0;
    if (waitpid(game, &status, WNOHANG) == 0) {
        return false;
    }
    *exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_STATUS_CRASH;
    return true;
}
#endif

static uint64_t tree_hash;

static void hash_file_status(const FileStatus *file) {
    if (!file->is_directory) {
        uint64_t hash = (uint64_t)file->change_time * 31 + (uint64_t)file->size;
        for (const char *character = file->path; *character; character++) {
            hash = hash * 31 + (uint8_t)*character;
        }
        tree_hash += hash; // A sum, so that the order of the files does not matter.
    }
}

static uint64_t hash_watched_files() {
    tree_hash = 0;
    scan_path("code", hash_file_status);
    scan_path("data", hash_file_status);
    return tree_hash;
}

static bool is_error_line(const char *line) {
    return strstr(line, "rror:") || strstr(line, "undefined reference") ||
           strstr(line, "multiple definition") || strstr(line, "***");
}

// The game shows this in its title bar.
static void write_status(const char *status) {
    FILE *file = fopen(BUILD_ERROR_PATH, "wb");
    if (file) {
        fputs(status, file);
        fclose(file);
    }
}

// Copies the build's output to stderr, and its first error to the file that the game's title shows.
static bool build_dll(const char *build_command) {
    char line[MAX_LINE_SIZE];
    char first_error[MAX_LINE_SIZE] = "";
    snprintf(line, sizeof line, "%s 2>&1", build_command);
    write_status("building");
    FILE *output = popen(line, "r"); // NOLINT(bugprone-command-processor)
    while (output && fgets(line, sizeof line, output)) {
        fputs(line, stderr);
        if (!first_error[0] && is_error_line(line)) {
            snprintf(first_error, sizeof first_error, "%.*s", (int)strcspn(line, "\r\n"), line);
        }
    }
    bool succeeded = output && pclose(output) == 0;
    write_status(succeeded ? "" : first_error[0] ? first_error : "the build failed");
    return succeeded;
}

int main(int argument_count, char **arguments) {
    const char *build_command = getenv("BUILD_COMMAND");
    if (argument_count < 2 || !build_command) {
        fputs("usage: watch GAME_COMMAND..., with BUILD_COMMAND in the environment\n", stderr);
        return 2;
    }
    uint64_t built_hash = hash_watched_files();
    if (!build_dll(build_command) || !start_game(arguments + 1)) {
        return 1;
    }
    int exit_status = 0;
    while (!has_game_exited(&exit_status)) {
        usleep(POLL_INTERVAL_MICROSECONDS);
        uint64_t hash = hash_watched_files();
        // Deleting the DLL forces a link, and so a reload, even if only an image has changed.
        // If a virus scanner has it open, the next poll tries again.
        if (hash != built_hash && (remove(GAME_DLL_PATH) == 0 || errno == ENOENT)) {
            built_hash = hash;
            build_dll(build_command);
        }
    }
    if (exit_status == EXIT_STATUS_CRASH) {
        fputs("build: the game has crashed. The debug command runs it in gdb, which shows where.\n",
              stderr);
    }
    return exit_status;
}
