// Continues any bytes as an unfinished match, with valid checksums. With no screens this is far
// quicker than saved.c, so the computer gets to play under many more odd rules.
#include "sums.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Session session;
    if (size < SAVE_HEADER_SIZE) {
        return 0;
    }
    App app = reuse_app();
    put_valid_save("unfinished-1.pong", bytes, size);
    Transaction transaction = transaction_begin(app.platform, &app.kit->notice);
    records_load(&app, &transaction);
    bool is_loaded = saved_match_load(&session, &app, &transaction);
    transaction_end(&transaction);
    require(is_loaded || app.kit->notice.text[0]);
    Controls controls = {&(Input){}, (PaddleKeys[SIDE_COUNT]){}, .serve = true};
    for (int tick = 0; is_loaded && tick < TICKS_PER_SECOND; tick++) {
        pong_tick(&session.pong, &controls);
    }
    return 0;
}
