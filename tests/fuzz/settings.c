// Reads any bytes as settings.ini, and changes settings in them. They must then read as changed.
#include "disk.h"
#include "pong/pong_module.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    App app = reuse_app();
    Notice *notice = &app.kit->notice;
    CommonSettings *common = &app.state->settings;
    PongSettings *pong = &((PongGame *)app_get_state(&app, &PONG_MODULE))->settings;
    reset_disk(SETTINGS_FILE_NAME, bytes, size);
    settings_load(&app);
    app.state->saved_settings = settings_get_values(&app);
    common->volume = (common->volume + 1) % (MAX_VOLUME + 1);
    common->effects = !common->effects;
    pong->rule_set = (pong->rule_set + 1) % RULE_SET_COUNT;
    int key = (int)(size % KEY_COUNT);
    // In a file with duplicate keys, changing one can bring another back.
    if (!notice->text[0] && can_bind_key(key) && !pong_find_binding(pong, key)) {
        pong->keys[LEFT].up = key;
    }
    bool is_unread = strstr(notice->text, "was not read");
    bool has_nul = strstr(notice->text, "NUL bytes");
    SettingValues expected = settings_get_values(&app);
    settings_save(&app);
    require(storage_flush(app.platform, notice) != has_nul);
    settings_load(&app);
    SettingValues actual = settings_get_values(&app);
    require(has_nul ? memory_disk_count("") == 1 : memcmp(&actual, &expected, sizeof actual) == 0);
    require(!is_unread || disk_contains(bytes, size));
    return 0;
}
