// All that the tools do differently on Windows and on Linux. system_windows.c and system_posix.c
// are both compiled, and one of them comes to nothing.
#pragma once

#include "text.h"

#include <stdint.h>
#include <stdio.h>

#ifdef _WIN32
#define ON_WINDOWS true
#else
#define ON_WINDOWS false
#endif

// main's arguments, in UTF-8.
Lines program_arguments(int count, char **words);

typedef struct {
    bool exists, is_folder;
    int64_t size, time;
} Status;

Status status_of(const char *path);
FILE *open_file(const char *path, const char *mode);
bool replace_file(const char *from, const char *to);
void remove_file(const char *path);
void let_run(const char *script);
// files.h and paths.h have what the tools use in place of these four.
bool system_make_folder(const char *path);
bool system_enter_folder(const char *path);
Lines system_names_in(const char *folder);
const char *system_full_path(const char *path);

typedef intptr_t Process;
enum {
    CRASHED = -1,
    CRASH_STATUS = 139, // What a tool then exits with, as a shell does.
};

// A program's input, output and errors. Where one is NULL, it shares ours.
typedef struct {
    FILE *input, *output, *errors;
} Streams;

// 0, if it could not be started.
Process process_start(Lines command, Streams streams);
// The system's reason why the last process_start failed.
const char *process_get_start_error(void);
bool process_has_ended(Process process);
// Waits for it, and gives its exit status, or CRASHED. Call it once for each process.
int process_finish(Process process);
bool open_pipe(FILE **reading, FILE **writing);

unsigned own_process_id(void);
int core_count(void);
void sleep_milliseconds(int milliseconds);
