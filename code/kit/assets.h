// Asset loading: the files that a game reads at run time, such as images, sounds and levels.
//
// Errors are sticky. A loader that fails records why in `error` and returns an empty asset, so a
// game loads everything without checks, and the runtime tests `error` once, after on_start.
//
// Keep loaded assets in static variables that on_start fills, never in the State. A hot reload
// calls on_start again with new Assets, which is how a changed file takes effect.
#pragma once

#include "kit/arena.h"
#include "platform.h"

constexpr size_t MAX_TEXT_ASSET_SIZE = 16 << 20; // In bytes.

// `Assets assets = {platform, {platform->allocate_memory}};`
typedef struct {
    Platform *platform;
    Arena arena;                     // Holds every asset until the game exits or is reloaded.
    char error[MAX_PATH_SIZE + 256]; // The first failure, as "PATH: cause", or "".
} Assets;

// Reads a file into the arena, or fails and returns nullptr. `path` is relative, such as
// "data/level.bin". It is looked up in the directory of the exe and then in two parent
// directories, so that an exe in build/ or build/live/ finds it from any working directory.
const void *assets_read_file(Assets *assets, const char *path, size_t max_size, size_t *size);

// The same in a buffer that the caller passes to free(), for a decoder that keeps only its output.
[[nodiscard]] void *assets_read_temporary(Assets *assets, const char *path, size_t max_size,
                                          size_t *size);

// Reads a text file as a UTF-8 string with no byte order mark, in which every line ends with '\n'.
// The file may be UTF-8 or UTF-16, with any line endings. Returns "" after a failure.
const char *assets_read_text(Assets *assets, const char *path);

// arena_allocate for the asset at `path`. If the arena is full, it fails and returns nullptr.
[[nodiscard]] void *assets_allocate(Assets *assets, const char *path, size_t count,
                                    size_t element_size);

// Records "PATH: cause", unless there is an earlier failure. A game may call it for its own files.
[[gnu::format(gnu_printf, 3, 4)]]
void assets_fail(Assets *assets, const char *path, const char *format, ...);
