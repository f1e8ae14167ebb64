// Watches any bytes as a replay: first as they are, and then with valid checksums.
#include "sums.h"

static void watch(const void *bytes, size_t size) {
    static const char *const SCRIPT[] = {"tap right",   "tap up",   "tap up",     "tap up",
                                         "wait 0.3 10", "tap left", "tap escape", nullptr};
    reset_disk("any", bytes, size);
    Headless headless;
    if (headless_open(&headless, 4, (char *[]){"--replay", "d/any", "--size", "96x54"})) {
        run_lines(&headless, SCRIPT);
    } else {
        require(headless.platform.exit_status == 2 &&
                strstr(headless.platform.message, "--replay d/any: "));
    }
    headless_close(&headless);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Replay replay;
    watch(bytes, size);
    if (size >= offsetof(Replay, runs) && size <= sizeof replay) {
        memcpy(&replay, bytes, size);
        watch(&replay, fix_replay_checksums(&replay, size));
    }
    return 0;
}
