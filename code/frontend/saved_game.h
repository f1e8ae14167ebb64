// Saved games: one numbered file for each unfinished game, locked by the copy that has it open.
// The game that was played last has the highest number.
#pragma once

#include "frontend/app.h"
#include "kit/saves.h"

static const char SAVED_GAME_PREFIX[] = "unfinished-";

typedef struct {
    FileSeries series;
    uint32_t version;
    size_t max_size;
    // Restores a game from a file's data. Returns an error, or nullptr.
    const char *(*decode)(void *state, App *app, const void *data, size_t size);
} SavedGameFormat;

// For `decode` to return, about a file that is valid but for another build of the game.
extern const char UNSUPPORTED_GAME[];

// Decodes the latest valid file that no other copy has open, and takes ownership of it under `id`.
// Returns its number, or 0 if there is none.
int64_t saved_game_load_latest(App *app, Transaction *transaction, const SavedGameFormat *format,
                               FileId id, void *state);

// For a task that has been submitted with the key of `id`.
bool saved_game_write(Transaction *transaction, const SavedGameFormat *format, FileId id,
                      void *data, size_t size);
void saved_game_delete(App *app, const SavedGameFormat *format, FileId id);
// Gives up ownership, after any queued write. The file stays for another run to continue.
void saved_game_close(App *app, FileSeries series, FileId id);

bool is_saved_game_name(const char *name);
