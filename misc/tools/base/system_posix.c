#define _POSIX_C_SOURCE 200809L
#include "system.h"

#ifndef _WIN32
#include <dirent.h>
#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;
static int start_error;

Lines program_arguments(int count, char **words) {
    (void)count;
    return list_of((const char *const *)words);
}

Status status_of(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) {
        return (Status){0};
    }
    return (Status){true, S_ISDIR(file.st_mode), file.st_size,
                    file.st_ctim.tv_sec * 1000000000 + file.st_ctim.tv_nsec};
}

FILE *open_file(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool replace_file(const char *from, const char *to) {
    return rename(from, to) == 0;
}

void remove_file(const char *path) {
    remove(path);
}

void let_run(const char *script) {
    chmod(script, 0755);
}

bool system_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool system_enter_folder(const char *path) {
    return chdir(path) == 0;
}

Lines system_names_in(const char *folder) {
    Lines names = {0};
    DIR *search = opendir(folder);
    if (search) {
        for (struct dirent *found; (found = readdir(search));) {
            add(&names, format("%s", found->d_name));
        }
        closedir(search);
    }
    return names;
}

const char *system_full_path(const char *path) {
    char here[4096];
    return path[0] != '/' && getcwd(here, sizeof here) ? format("%s/%s", here, path) : path;
}

Process process_start(Lines command, Streams streams) {
    const char **words = allocate((size_t)(command.count + 1) * sizeof *words);
    for (int i = 0; i < command.count; i++) {
        words[i] = command.at[i].text;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    FILE *in_order[] = {streams.input, streams.output, streams.errors};
    for (int i = 0; i < COUNT(in_order); i++) {
        if (in_order[i]) {
            posix_spawn_file_actions_adddup2(&actions, fileno(in_order[i]), i);
        }
    }
    pid_t process = 0;
    int error = posix_spawnp(&process, command.at[0].text, &actions, NULL, (char **)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    start_error = error;
    return error ? 0 : process;
}

const char *process_get_start_error(void) {
    return format("%s.", strerror(start_error));
}

bool process_has_ended(Process process) {
    siginfo_t news = {0};
    return waitid(P_PID, (id_t)process, &news, WEXITED | WNOHANG | WNOWAIT) != 0 || news.si_pid;
}

int process_finish(Process process) {
    int status = -1;
    while (waitpid((pid_t)process, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : CRASHED;
}

bool open_pipe(FILE **reading, FILE **writing) {
    int ends[2];
    return pipe(ends) == 0 && (*reading = fdopen(ends[0], "rb")) &&
           (*writing = fdopen(ends[1], "wb"));
}

unsigned own_process_id(void) {
    return (unsigned)getpid();
}

int core_count(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

void sleep_milliseconds(int milliseconds) {
    nanosleep(&(struct timespec){.tv_nsec = milliseconds * 1000000L}, NULL);
}
#endif
