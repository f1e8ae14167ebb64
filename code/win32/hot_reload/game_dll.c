// Run-time dynamic linking with LoadLibrary and GetProcAddress.
#include "win32/hot_reload/game_dll.h"
#include "win32/hot_reload/protocol.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <imagehlp.h>
#include <stdio.h>
#include <string.h>

uint64_t game_dll_get_write_time(void) {
    WIN32_FILE_ATTRIBUTE_DATA file;
    if (!GetFileAttributesExA(GAME_DLL_PATH, GetFileExInfoStandard, &file)) {
        return 0;
    }
    return (uint64_t)file.ftLastWriteTime.dwHighDateTime << 32 | file.ftLastWriteTime.dwLowDateTime;
}

// Windows locks a loaded DLL, so loading the original would make the next build fail.
static HMODULE load_copy(void) {
    static int copy_count;
    char copy_path[MAX_PATH];
    snprintf(copy_path, sizeof copy_path, HOT_RELOAD_DIRECTORY "copy%d.dll", copy_count + 1);
    DWORD stored_checksum = 0;
    DWORD computed_checksum = 0;
    // The linker's checksum does not match a file that is still being written.
    bool is_complete =
        CopyFileA(GAME_DLL_PATH, copy_path, FALSE) &&
        MapFileAndCheckSumA(copy_path, &stored_checksum, &computed_checksum) == CHECKSUM_SUCCESS &&
        stored_checksum == computed_checksum;
    HMODULE module = is_complete ? LoadLibraryA(copy_path) : nullptr;
    copy_count += module != nullptr;
    return module;
}

// Leaves `*pointer` unchanged if there is no such symbol. memcpy converts FARPROC to any pointer
// type without a warning about the cast.
static bool find_symbol(HMODULE module, const char *name, void *pointer) {
    FARPROC address = GetProcAddress(module, name);
    if (address) {
        memcpy(pointer, (void *)&address, sizeof address);
    }
    return address != nullptr;
}

static void skip_refresh(Platform *) {
}

bool game_dll_load(GameDll *dll) {
    HMODULE module = load_copy();
    typeof(game_memory_size) *get_memory_size = nullptr;
    const uint64_t *layout_hash = nullptr;
    if (!module || !find_symbol(module, "game_memory_size", &get_memory_size) ||
        !find_symbol(module, "game_state_layout", &layout_hash) ||
        !find_symbol(module, "game_start", &dll->start) ||
        !find_symbol(module, "game_simulate", &dll->simulate) ||
        !find_symbol(module, "game_stop", &dll->stop) ||
        !find_symbol(module, "game_mix", &dll->mix) ||
        !find_symbol(module, "game_think", &dll->think)) {
        return false;
    }
    // The functions in live.h are optional.
    typeof(game_state_size) *get_state_size = get_memory_size;
    dll->refresh = skip_refresh;
    find_symbol(module, "game_state_size", &get_state_size);
    find_symbol(module, "game_refresh", &dll->refresh);
    dll->memory_size = get_memory_size();
    dll->state_size = get_state_size();
    dll->layout_hash = *layout_hash;
    return true;
}
