// What play.h declares.
#include "play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Headless game;

App *get_test_app(void) {
    static App app;
    app = get_app(&game.platform);
    return &app;
}

AppState *get_app_state(void) {
    return get_test_app()->state;
}

PongGame *get_pong_game(void) {
    return app_get_state(get_test_app(), &PONG_MODULE);
}

FourGame *get_four_game(void) {
    return app_get_state(get_test_app(), &FOUR_MODULE);
}

bool start(const char *flags) {
    static char text[512];
    char *words[32];
    int count = 0;
    // Small, because most tests never look at the picture.
    snprintf(text, sizeof text, "--size 96x54 %s", flags);
    for (char *word = strtok(text, " "); word; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    headless_close(&game);
    return headless_open(&game, count, words);
}

void play(const char *script) {
    char text[512];
    snprintf(text, sizeof text, "%s", script);
    for (char *line = strtok(text, ";"); line; line = strtok(NULL, ";")) {
        CHECK(headless_run(&game, line) == NULL);
    }
}

const char *state(void) {
    static char text[512];
    game_describe(&game.platform, text, sizeof text);
    return text;
}

bool state_has(const char *text) {
    return strstr(state(), text) != NULL;
}

void play_until(const char *text) {
    for (int i = 0; CHECK(i < 20000) && !state_has(text); i++) {
        play("wait 0.1 10");
    }
}

void win_ladder_match(int rung) {
    pong_start_match(get_test_app(), rung);
    Match *match = &get_pong_game()->local.pong.match;
    match_set_score(match, match->rules.points - 1, 0, RIGHT);
    match->serving = false;
    match->ball = body_at(match->rules.court_half.x - 0.01f, 0);
    match->ball.velocity.x = match->rules.serve_speed;
    play("wait 0.1");
}

float state_number(const char *name) {
    const char *found = strstr(state(), name);
    CHECK(found != NULL);
    return found ? strtof(found + strlen(name), NULL) : 0;
}

const Widget *widget(const char *text) {
    play("wait 0.01"); // A new screen makes its widgets on its first tick.
    for (int i = 0; i < get_test_app()->ui->state->widget_count; i++) {
        if (strcmp(get_test_app()->ui->state->widgets[i].text, text) == 0) {
            return &get_test_app()->ui->state->widgets[i];
        }
    }
    return NULL;
}

const Widget *find_widget_containing(const char *text) {
    play("wait 0.01");
    const UiState *ui = get_test_app()->ui->state;
    for (int i = 0; i < ui->widget_count; i++) {
        if (strstr(ui->widgets[i].text, text)) {
            return &ui->widgets[i];
        }
    }
    return nullptr;
}

void point_at(const char *text, float across) {
    const Widget *target = widget(text);
    CHECK(target != NULL);
    if (target) {
        Canvas canvas = canvas_fit(&game.frame, NULL, get_test_app()->kit->view_size);
        char line[64];
        snprintf(line, sizeof line, "mouse %.0f %.0f",
                 canvas.origin.x +
                     (target->box.center.x + across * target->box.half.x) * canvas.scale,
                 canvas.origin.y - target->box.center.y * canvas.scale);
        play(line);
    }
}

void click(const char *text) {
    point_at(text, 0);
    play("press; release");
}

void focus_on(const char *text) {
    for (int i = 0; CHECK(i < MAX_WIDGETS) && !(widget(text) && widget(text)->focused); i++) {
        play("tap down");
    }
}

void choose(const char *text) {
    focus_on(text);
    play("tap enter");
}

void put_file(const char *path, const void *bytes, size_t size) {
    files_init(&game.platform);
    CHECK(game.platform.write_file(path, bytes, size) == FILE_OK);
}

const char *file_text(const char *path) {
    static char text[128 * 1024];
    size_t size = 0;
    game.platform.read_file(path, text, sizeof text - 1, &size);
    text[size] = '\0';
    return text;
}

static void delete_from_data_folder(const FileInfo *entry, void *unused) {
    const char *name = entry->name;
    (void)unused;
    char path[512];
    snprintf(path, sizeof path, DATA_FOLDER "/%s", name);
    remove(path);
}

void empty_data_folder(void) {
    files_init(&game.platform);
    game.platform.list_files(DATA_FOLDER, delete_from_data_folder, NULL);
}

static int files_counted;

static void count_file(const FileInfo *entry, void *part) {
    const char *name = entry->name;
    // A lock file has the name of the file that it guards, so it counts only as ".lock".
    files_counted += strstr(name, part) && (name[0] != '.' || strcmp(part, ".lock") == 0);
}

int count_files(const char *part) {
    files_counted = 0;
    game.platform.list_files(DATA_FOLDER, count_file, (void *)part);
    return files_counted;
}
