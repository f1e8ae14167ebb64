// Autosave for a game of Four in a Row.
#pragma once

#include "four/four.h"
#include "frontend/app.h"

// The contents of unfinished-N.four.
typedef struct {
    uint64_t random;
    uint32_t players[2];
    uint32_t move_count;         // The moves after these can be redone.
    char moves[BOARD_CELLS + 2]; // As text.
} SavedFour;

typedef struct {
    FileId id;
    SavedFour contents; // As last queued. With no moves, there is no file.
    bool needs_rewrite; // Even if it has not changed.
} FourFile;

// All zeros if there is nothing to continue. A network game becomes one for two local players.
SavedFour saved_four_encode(Four four);
// Returns an error, or nullptr.
const char *saved_four_decode(const SavedFour *saved, Four *four);

// Restores the latest unfinished game. Returns the number of its file, or 0 if there is none.
int64_t saved_four_load(FourFile *file, Four *four, App *app, Transaction *transaction);
// Queues a write or a deletion, if the moves have changed, or anything has and this is a
// checkpoint.
void saved_four_update(FourFile *file, const Four *four, App *app, bool is_checkpoint);
// Leaves the file for a later run.
void saved_four_close(FourFile *file, App *app);
