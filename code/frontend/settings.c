// Table-driven parsing: one loop over every module's SettingFields reads, validates and formats.
#include "frontend/app.h"
#include "frontend/settings_file.h"
#include "kit/ini.h"
#include "kit/keys.h"

#include <assert.h>
#include <stdlib.h>

// The first two are written. The rest are synonyms, so an odd index means on.
static const char *const SWITCH[] = {"off", "on", "no", "yes", "false", "true", "0", "1", nullptr};

#define COMMON(member) offsetof(CommonSettings, member)
static const SettingField COMMON_FIELDS[] = {
    {"volume", COMMON(volume), 7, 0, MAX_VOLUME},
    {"effects", COMMON(effects), 1, 0, 1, SWITCH},
    {"fullscreen", COMMON(fullscreen), 0, 0, 1, SWITCH},
    {"longest_rally", COMMON(longest_rally), 0, 0, INT32_MAX, .is_read_only = true},
    {"window_x", COMMON(window.x), 0, INT16_MIN, INT16_MAX, .is_read_only = true},
    {"window_y", COMMON(window.y), 0, INT16_MIN, INT16_MAX, .is_read_only = true},
    {"window_width", COMMON(window.width), 0, 0, INT16_MAX, .is_read_only = true},
    {"window_height", COMMON(window.height), 0, 0, INT16_MAX, .is_read_only = true},
    {"window_maximized", COMMON(window.maximized), 0, 0, 1, SWITCH, .is_read_only = true},
    {},
};

typedef struct {
    const SettingField *field;
    const void *state;
    int *value;
    int line; // That the value was read from, or 0.
} Setting;

typedef struct {
    Setting settings[MAX_SETTINGS];
    int count;
    char error[100];              // The first that parsing has met,
    const Setting *error_setting; // and the setting that it concerns, if any.
} SettingList;

static void add_fields(SettingList *list, const SettingField *fields, void *state) {
    for (const SettingField *field = fields; field && field->name; field++) {
        assert(list->count < MAX_SETTINGS);
        list->settings[list->count++] =
            (Setting){field, state, (int *)((char *)state + field->offset)};
    }
}

static SettingList list_settings(const App *app) {
    SettingList list = {};
    add_fields(&list, COMMON_FIELDS, &app->state->settings);
    for (int i = 0; i < app->module_count; i++) {
        add_fields(&list, app->modules[i].module->settings, app_get_module_state(app, i));
    }
    return list;
}

bool can_bind_key(int key) {
    return key_name(key) && !key_is_reserved(key) && key != KEY_ESCAPE && key != KEY_ENTER &&
           key != KEY_NUM_ENTER && key != KEY_SPACE && key != KEY_F3 && key != KEY_F11;
}

static SettingText format_setting(const SettingField *field, int value) {
    SettingText text = {.is_key = field->is_key};
    snprintf(text.name, sizeof text.name, "%s", field->name);
    if (field->is_key || field->words) {
        snprintf(text.value, sizeof text.value, "%s",
                 field->is_key ? key_name(value) : field->words[value]);
    } else {
        snprintf(text.value, sizeof text.value, "%d", value);
    }
    return text;
}

static bool parse_value(const SettingField *field, const char *word, int *value) {
    int64_t number = 0;
    if (field->is_key) {
        number = key_from_name(word);
        number = can_bind_key((int)number) ? number : -1;
    } else if (field->words) {
        number = find_word(field->words, word);
        number = field->words == SWITCH ? number % 2 : number;
    } else {
        uint64_t digits = 0;
        if (!read_number(word + (*word == '-'), '\0', &digits) || digits > INT32_MAX) {
            return false;
        }
        number = *word == '-' ? -(int64_t)digits : (int64_t)digits;
    }
    if (number < field->min || number > field->max) {
        return false;
    }
    *value = (int)number;
    return true;
}

static void set_error(SettingList *list, int line, const char *error, const Setting *setting) {
    if (!list->error[0]) {
        snprintf(list->error, sizeof list->error, "line %d: %s", line, error);
        list->error_setting = setting;
    }
}

static Setting *find_setting(SettingList *list, const char *name) {
    for (int i = 0; i < list->count; i++) {
        if (equals_ignoring_case(list->settings[i].field->name, name)) {
            return &list->settings[i];
        }
    }
    return nullptr;
}

static void parse_line(SettingList *list, const Lines *line) {
    IniEntry entry;
    bool is_entry = ini_split(line, &entry);
    Setting *setting = is_entry ? find_setting(list, entry.name) : nullptr;
    if (!setting) {
        set_error(list, line->number, is_entry ? "no such setting" : "expected name = value",
                  nullptr);
    } else if (!parse_value(setting->field, entry.value, setting->value)) {
        set_error(list, line->number, "bad value", setting);
    } else {
        if (setting->line > 0) {
            char error[40];
            snprintf(error, sizeof error, "overruled by line %d", line->number);
            set_error(list, setting->line, error, setting);
        }
        setting->line = line->number;
    }
}

// Resets one binding whose key another has too. Returns false if there is none.
static bool reset_duplicate_key(SettingList *list) {
    const Setting *end = list->settings + list->count;
    for (const Setting *a = list->settings; a < end; a++) {
        for (const Setting *b = list->settings; b < end; b++) {
            if (a != b && a->field->is_key && b->field->is_key && *a->value == *b->value &&
                *a->value != a->field->default_value) {
                *a->value = a->field->default_value;
                set_error(list, a->line, "that key has another job", a);
                return true;
            }
        }
    }
    return false;
}

static void parse_text(SettingList *list, const char *text, size_t size) {
    for (int i = 0; i < list->count; i++) {
        *list->settings[i].value = list->settings[i].field->default_value;
    }
    for (Lines line = {.at = text, .end = text + size}; lines_next(&line);) {
        if (!ini_is_comment(&line)) {
            parse_line(list, &line);
        }
    }
    for (const Setting *setting = list->settings; setting < list->settings + list->count;
         setting++) {
        if (setting->field->get_default && setting->line == 0) {
            *setting->value = setting->field->get_default(setting->state);
        }
    }
    while (reset_duplicate_key(list)) { // The default that it returns to can be a duplicate too.
    }
}

void settings_load(App *app) {
    Notice *notice = &app->kit->notice;
    Transaction transaction = transaction_begin_read_only(app->platform, notice);
    SettingList list = list_settings(app);
    size_t size = 0;
    char *text = settings_file_read(&transaction, &size);
    parse_text(&list, text, size);
    free(text);
    if (list.error_setting) {
        SettingText used = format_setting(list.error_setting->field, *list.error_setting->value);
        notify(notice, "%s %s, so %s is %s.", SETTINGS_FILE_NAME, list.error, used.name,
               used.value);
    } else if (list.error[0]) {
        notify(notice, "%s %s.", SETTINGS_FILE_NAME, list.error);
    }
}

SettingValues settings_get_values(const App *app) {
    SettingList list = list_settings(app);
    SettingValues values = {};
    for (int i = 0; i < list.count; i++) {
        values.values[i] = *list.settings[i].value;
    }
    return values;
}

void settings_save(App *app) {
    SettingValues before = app->state->saved_settings, after = settings_get_values(app);
    if (memcmp(&before, &after, sizeof after) == 0) {
        return;
    }
    SettingList list = list_settings(app);
    SettingsEdit *edit = storage_allocate(sizeof *edit);
    for (int i = 0; i < list.count; i++) {
        const SettingField *field = list.settings[i].field;
        const Setting *source =
            field->depends_on ? find_setting(&list, field->depends_on) : nullptr;
        bool is_source_changed = source && *source->value != before.values[source - list.settings];
        if (before.values[i] != after.values[i] || is_source_changed) {
            edit->changes[edit->change_count++] = format_setting(field, after.values[i]);
        }
        if (!field->is_read_only) {
            edit->defaults[edit->default_count++] = format_setting(field, field->default_value);
        }
    }
    storage_submit(app->platform, STORAGE_APPEND, SETTINGS_FILE_NAME, settings_file_edit, edit);
    app->state->saved_settings = after;
}
