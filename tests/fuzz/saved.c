// Starts the game with any bytes as the file that $FUZZ_FILE names: first as they are, and then
// with valid checksums. It continues, plays and closes. What it has saved must then open.
#include "four/four_module.h"
#include "sums.h"

// Returns whether a file was refused at the start.
static bool run_game(const char *const *script) {
    Headless headless;
    require(
        headless_open(&headless, 5, (char *[]){"--data", "d", "--size", "96x54", "--continue"}));
    App app = get_app(&headless.platform);
    const char *notice = app.kit->notice.text;
    bool is_refused = strstr(notice, "set aside") || strstr(notice, "left alone");
    Player *players = ((FourGame *)app_get_state(&app, &FOUR_MODULE))->local.seats.players;
    for (int side = 0; side < 2; side++) { // Perfect play in an odd position can take minutes.
        players[side] = min_int(players[side], PLAYER_NORMAL);
    }
    run_lines(&headless, script);
    game_stop(&headless.platform);
    headless_close(&headless);
    return is_refused;
}

static void play_with(const MemoryFile *file) {
    static const char *const SCRIPT[] = {
        "tap y", "tap 4", "down w",     "wait 1.5 10", "tap space", "wait 1 10",   "tap u", "tap r",
        "tap y", "up w",  "tap escape", "tap escape",  "tap enter", "wait 0.1 10", nullptr};
    size_t size = file->size;
    void *bytes = memcpy(malloc(size + 1), file->bytes, size);
    if (run_game(SCRIPT)) {
        require(disk_contains(bytes, size));
    } else {
        require(!run_game((const char *const[]){nullptr}) && memory_disk_count(".result") == 0);
    }
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *name = getenv("FUZZ_FILE");
    require(name);
    reset_disk(name, bytes, size);
    play_with(memory_disk_find(name));
    if (size > SAVE_HEADER_SIZE) {
        play_with(put_valid_save(name, bytes, size));
    }
    return 0;
}
