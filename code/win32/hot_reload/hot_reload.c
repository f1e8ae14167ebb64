// Hot reload. This file defines the game's entry points, and forwards each call to a DLL that it
// replaces whenever a newer one has been built. The state survives because the exe owns its memory.
#include "win32/hot_reload/allocations.h"
#include "win32/hot_reload/game_dll.h"
#include "win32/hot_reload/input_loop.h"
#include "win32/hot_reload/protocol.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdio.h>
#include <string.h>

constexpr int RETRY_MILLISECONDS = 100;
constexpr int MAX_FIRST_LOAD_ATTEMPTS = 30;
constexpr int MAX_STATUS_SIZE = 256;
constexpr int MAX_NAME_LENGTH = 128;
static const char LOAD_ERROR[] = "game.dll could not be loaded";

static GameDll dll;
// The audio and worker threads share this lock while they run the DLL. A swap takes it exclusively.
static SRWLOCK dll_lock = SRWLOCK_INIT;
static int saved_argument_count;
static char **saved_arguments;
static char saved_data_directory[MAX_PATH_SIZE];

static BOOL CALLBACK set_window_title(HWND window, LPARAM status) {
    if (!IsWindowVisible(window)) {
        return TRUE; // Continues the enumeration.
    }
    static WCHAR title[MAX_NAME_LENGTH + MAX_STATUS_SIZE];
    static int name_length;
    if (name_length == 0) { // The first title is the game's name.
        name_length = GetWindowTextW(window, title, MAX_NAME_LENGTH);
    }
    char suffix[MAX_STATUS_SIZE];
    snprintf(suffix, sizeof suffix, ", live: %.240s", (const char *)status);
    MultiByteToWideChar(CP_UTF8, 0, suffix, -1, title + name_length, MAX_STATUS_SIZE);
    return !SetWindowTextW(window, title);
}

static void show_status(const char *status) {
    EnumThreadWindows(GetCurrentThreadId(), set_window_title, (LPARAM)status);
}

static void show_build_error(Platform *platform) {
    static char previous_error[4096];
    char error[sizeof previous_error] = "";
    size_t size = 0;
    platform->read_file(BUILD_ERROR_PATH, error, sizeof error - 1, &size);
    if (error[0] && strcmp(error, previous_error) != 0) {
        show_status(error);
    }
    memcpy(previous_error, error, sizeof previous_error);
}

// A DLL that fails to load is retried, because the cause may be a virus scanner that has it open.
static bool load_if_changed(GameDll *new_dll) {
    static uint64_t loaded_write_time, failed_write_time, retry_time;
    uint64_t write_time = game_dll_get_write_time();
    if (!write_time || write_time == loaded_write_time ||
        (write_time == failed_write_time && GetTickCount64() < retry_time)) {
        return false;
    }
    if (game_dll_load(new_dll)) {
        loaded_write_time = write_time;
        return true;
    }
    if (write_time != failed_write_time) {
        show_status(LOAD_ERROR);
    }
    failed_write_time = write_time;
    retry_time = GetTickCount64() + RETRY_MILLISECONDS;
    return false;
}

// Unless the state or the write queue may still use one of them. Then they are all leaked.
static void free_allocations(Allocation *list, const Platform *platform, size_t state_size) {
    if (!allocations_are_referenced(list, platform->memory, state_size) &&
        !allocations_are_referenced(list, (const void *)&platform->storage, sizeof(void *))) {
        allocations_free(list);
    }
}

// Starts the new code on new memory, so that the old code can continue if that fails, and then
// copies the old state over the new if their layouts match.
static void swap_dll(const GameDll *new_dll, Platform *platform) {
    static Platform staged; // Static, because the game may keep a pointer to it.
    staged = *platform;
    staged.memory = allocations_allocate_untracked(new_dll->memory_size);
    Allocation *new_allocations = nullptr;
    allocations_redirect(&new_allocations);
    bool has_started = new_dll->start(&staged, saved_argument_count, saved_arguments);
    allocations_redirect(nullptr);
    platform->storage = staged.storage;
    if (!has_started) {
        show_status(staged.message);
        free_allocations(new_allocations, platform, 0);
        VirtualFree(staged.memory, 0, MEM_RELEASE);
        return;
    }

    bool is_same_size = new_dll->state_size == dll.state_size;
    bool is_compatible = is_same_size && new_dll->layout_hash == dll.layout_hash;
    void *unused_memory = platform->memory;
    if (is_compatible && new_dll->memory_size == dll.state_size) {
        // All of the memory is state, so it keeps its address and pointers into it stay valid.
        unused_memory = staged.memory;
        staged.memory = platform->memory;
    } else {
        memcpy(staged.memory, platform->memory, is_compatible ? dll.state_size : 0);
        Platform without_saving = *platform;
        without_saving.data_directory[0] = '\0';
        dll.stop(&without_saving); // Cancels the worker's job, which holds dll_lock.
    }

    AcquireSRWLockExclusive(&dll_lock);
    VirtualFree(unused_memory, 0, MEM_RELEASE);
    platform->memory = staged.memory;
    free_allocations(allocations_exchange(new_allocations), platform, new_dll->state_size);
    dll = *new_dll;
    ReleaseSRWLockExclusive(&dll_lock);

    if (is_compatible) {
        dll.refresh(platform);
        show_status(input_loop_is_playing() ? "reloaded; looping, F5 ends it" : "reloaded");
    } else {
        input_loop_stop();
        show_status(is_same_size ? "reloaded, and restarted because the state changed layout"
                                 : "reloaded, and restarted because the state changed size");
    }
}

// Wine would exit with the low byte of the exception code, which the watcher cannot tell from a
// normal exit status.
static LONG WINAPI exit_after_crash(EXCEPTION_POINTERS *) {
    TerminateProcess(GetCurrentProcess(), EXIT_STATUS_CRASH);
    return EXCEPTION_EXECUTE_HANDLER;
}

size_t game_memory_size(void) {
    return 1; // game_start allocates what the DLL asks for.
}

bool game_start(Platform *platform, int argument_count, char **arguments) {
    SetUnhandledExceptionFilter(exit_after_crash);
    saved_argument_count = argument_count;
    saved_arguments = arguments;
    allocations_start_tracking(platform);
    for (int attempt = 1; !load_if_changed(&dll); attempt++) {
        if (attempt == MAX_FIRST_LOAD_ATTEMPTS) {
            snprintf(platform->message, sizeof platform->message, "%s", LOAD_ERROR);
            platform->exit_status = EXIT_STATUS_ERROR;
            return false;
        }
        Sleep(RETRY_MILLISECONDS);
    }
    platform->memory = allocations_allocate_untracked(dll.memory_size);
    bool has_started = dll.start(platform, argument_count, arguments);
    memcpy(saved_data_directory, platform->data_directory, sizeof saved_data_directory);
    return has_started;
}

void game_simulate(Platform *platform, Input *input, Framebuffer *frame) {
    show_build_error(platform);
    GameDll new_dll;
    if (load_if_changed(&new_dll)) {
        swap_dll(&new_dll, platform);
        frame->pixels_valid = false; // The images may have changed.
    }
    InputLoopResult loop = input_loop_update(input, platform->memory, dll.state_size);
    if (loop.status) {
        show_status(loop.status);
    }
    if (loop.restored_state) {
        dll.refresh(platform);
        frame->pixels_valid = false; // The snapshot may include the record of what was drawn.
    }
    // An empty data_directory turns saving off, so that a loop does not record results repeatedly.
    platform->data_directory[0] = (char)(input_loop_is_playing() ? '\0' : saved_data_directory[0]);
    dll.simulate(platform, loop.input, frame);
    platform->is_idle = false; // A new DLL sends no message, so it must be polled for.
}

bool game_stop(Platform *platform) {
    return dll.stop(platform);
}

bool game_mix(Platform *platform, Sample *samples, int count) {
    AcquireSRWLockShared(&dll_lock);
    bool has_sound = dll.mix(platform, samples, count);
    ReleaseSRWLockShared(&dll_lock);
    return has_sound;
}

void game_think(Platform *platform) {
    AcquireSRWLockShared(&dll_lock);
    dll.think(platform);
    ReleaseSRWLockShared(&dll_lock);
}
