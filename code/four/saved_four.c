// Change detection by comparison: each tick the game is encoded and compared with what was last
// saved, so no screen has to set a dirty flag.
#include "four/saved_four.h"
#include "frontend/saved_game.h"

#include <string.h>

static_assert(offsetof(SavedFour, moves) == 20 && sizeof(SavedFour) == 64,
              "a new layout needs a new version");

SavedFour saved_four_encode(Four four) {
    if (four_has_previous(&four)) { // No person has moved in the game that has replaced it.
        four_redo(&four);
    }
    SavedFour saved = {};
    if (four.history.move_count > 0 && four.board.result == RESULT_NONE) {
        saved.random = four.random.state;
        for (int side = 0; side < 2; side++) {
            saved.players[side] = four_is_online(&four) ? PLAYER_HUMAN : four.seats.players[side];
        }
        saved.move_count = (uint32_t)four.board.move_count;
        board_format(&four.history, saved.moves);
    }
    return saved;
}

const char *saved_four_decode(const SavedFour *saved, Four *four) {
    Board history;
    char error[80];
    if (saved->players[0] > PLAYER_PERFECT || saved->players[1] > PLAYER_PERFECT ||
        saved->moves[BOARD_CELLS] != '\0' ||
        !board_parse(&history, saved->moves, error, sizeof error) ||
        saved->move_count > (uint32_t)history.move_count) {
        return OUT_OF_RANGE;
    }
    *four = (Four){.history = history,
                   .seats.players = {saved->players[0], saved->players[1]},
                   .random = {saved->random},
                   .cursor = MIDDLE_COLUMN};
    four_jump_to(four, (int)saved->move_count);
    return nullptr;
}

static const char *decode_file(void *four, App *, const void *data, size_t size) {
    return size == sizeof(SavedFour) ? saved_four_decode(data, four) : OUT_OF_RANGE;
}

static const SavedGameFormat FORMAT = {
    .series = {SAVED_GAME_PREFIX, ".four"},
    .version = 1,
    .max_size = sizeof(SavedFour),
    .decode = decode_file,
};

int64_t saved_four_load(FourFile *file, Four *four, App *app, Transaction *transaction) {
    int64_t number = saved_game_load_latest(app, transaction, &FORMAT, file->id, four);
    file->contents = saved_four_encode(*four);
    return number;
}

static bool write_file(Transaction *transaction, void *data) {
    FourFile *file = data;
    return saved_game_write(transaction, &FORMAT, file->id, &file->contents, sizeof file->contents);
}

void saved_four_update(FourFile *file, const Four *four, App *app, bool is_checkpoint) {
    SavedFour saved = saved_four_encode(*four);
    bool has_moved = saved.move_count != file->contents.move_count ||
                     strcmp(saved.moves, file->contents.moves) != 0;
    if (!has_moved && !file->needs_rewrite &&
        !(is_checkpoint && memcmp(&saved, &file->contents, sizeof saved) != 0)) {
        return;
    }
    file->contents = saved;
    file->needs_rewrite = false;
    if (saved.moves[0]) {
        FourFile *copy = memcpy(storage_allocate(sizeof *copy), file, sizeof *copy);
        storage_submit(app->platform, STORAGE_REPLACE, series_get_key(FORMAT.series, file->id).text,
                       write_file, copy);
    } else {
        saved_game_delete(app, &FORMAT, file->id);
    }
}

void saved_four_close(FourFile *file, App *app) {
    saved_game_close(app, FORMAT.series, file->id);
    *file = (FourFile){};
}
