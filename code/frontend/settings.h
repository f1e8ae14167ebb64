// settings.ini. Each module describes its settings in a table, which is all that loading, saving
// and error messages need. The file is the player's: saving edits only the values that changed.
#pragma once

#include "kit/storage.h"

typedef struct App App;

static const char SETTINGS_FILE_NAME[] = "settings.ini";
enum { MAX_SETTINGS = 32, MAX_VOLUME = 10 };

// Describes one int in a module's state.
typedef struct {
    const char *name;
    size_t offset;
    int default_value, min, max;
    const char *const *words; // Names for the values, if they are not written as numbers.
    bool is_key;              // A key binding. No two may be the same.
    bool is_read_only;        // Left out of a new file.
    // For a default that follows from another setting. Whenever that one is saved, so is this.
    const char *depends_on;
    int (*get_default)(const void *state);
} SettingField;

// The settings that belong to no module.
typedef struct {
    int volume;
    int effects, fullscreen; // 0 or 1.
    // These two are only read. The game keeps its own in records.save.
    int longest_rally;
    WindowPlacement window;
} CommonSettings;

// Every setting's value, in the order of the modules and their tables.
typedef struct {
    int values[MAX_SETTINGS];
} SettingValues;

// Gives every setting its value. The notice names the first error, and what was done about it.
void settings_load(App *app);
// Queues the values that differ from app->state->saved_settings.
void settings_save(App *app);
SettingValues settings_get_values(const App *app);

bool can_bind_key(int key);
