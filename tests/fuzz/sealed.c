// Reads any bytes through kit/saves.h, and saves over them. If they were refused, the player must
// have been told, and they must still be there.
#include "disk.h"
#include "kit/saves.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    App app = reuse_app();
    reset_disk("any", bytes, size);
    Notice notice = {};
    char data[64] = "";
    Save save = {"any", 1, data, sizeof data};
    size_t read_size = save_read(app.platform, &notice, save);
    bool is_refused = notice.text[0];
    require(is_refused ? read_size == 0 : read_size + SAVE_HEADER_SIZE == size);
    if (save_write(app.platform, &notice, save) && storage_flush(app.platform, &notice)) {
        require(save_read(app.platform, &notice, save) == sizeof data);
    }
    require(!is_refused || disk_contains(bytes, size));
    return 0;
}
