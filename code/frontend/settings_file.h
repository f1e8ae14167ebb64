// The text of settings.ini on the disk: reading it, and editing values in place.
#pragma once

#include "frontend/settings.h"

enum { MAX_SETTINGS_FILE_SIZE = 64 * 1024, MAX_SETTING_LINE_SIZE = 64 };

typedef struct {
    char name[32], value[16];
    bool is_key;
} SettingText;

typedef struct {
    SettingText changes[MAX_SETTINGS], defaults[MAX_SETTINGS]; // `defaults` make a new file.
    int change_count, default_count;
} SettingsEdit;

// Returns the text for the caller to free. It is empty if the file is missing or unreadable.
char *settings_file_read(Transaction *transaction, size_t *size);
// A StorageTask for a SettingsEdit. It edits the file as it is now: the player or another copy of
// the game may have changed it since it was loaded.
bool settings_file_edit(Transaction *transaction, void *data);
