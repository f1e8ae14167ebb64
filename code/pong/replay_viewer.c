// Seeking by keyframes: a replay can only be simulated forwards, so a seek restores the snapshot
// of the last point before its target, and simulates from there.
#include "pong/replay_viewer.h"
#include "frontend/flags.h"
#include "frontend/online.h"
#include "kit/hash.h"
#include "pong/court.h"
#include "pong/hud.h"
#include "pong/court_theme.h"
#include "pong/match_mode.h"
#include "pong/pong_module.h"
#include "pong/replay_files.h"

enum { NORMAL_SPEED = 4, MIN_SPEED = 1, MAX_SPEED = 8 * NORMAL_SPEED };
enum { SKIP_TICKS = 5 * TICKS_PER_SECOND };
enum { INDEXED_TICKS_PER_TICK = 100 * TICKS_PER_SECOND }; // All of a long replay would drop frames.

static Box get_timeline_box(bool is_portrait) {
    return is_portrait ? (Box){{0, -37}, {54, 3}} : (Box){{0, -34}, {68, 3}};
}

static void index_points(ReplayViewer *viewer) {
    Playback *cursor = &viewer->index_cursor;
    for (int i = 0; i < INDEXED_TICKS_PER_TICK && playback_step(cursor, &viewer->session.replay);
         i++) {
        if (cursor->match.events.scored && viewer->keyframe_count < MAX_KEYFRAMES) {
            viewer->keyframes[viewer->keyframe_count++] = *cursor;
        }
    }
}

static void seek(ReplayViewer *viewer, int tick) {
    Session *session = &viewer->session;
    Playback playback = playback_start(&session->replay);
    if ((int)session->cursor.tick <= tick) {
        playback = (Playback){session->pong.match, session->cursor};
    }
    for (int i = 0; i < viewer->keyframe_count && (int)viewer->keyframes[i].cursor.tick <= tick;
         i++) {
        if (viewer->keyframes[i].cursor.tick > playback.cursor.tick) {
            playback = viewer->keyframes[i];
        }
    }
    while ((int)playback.cursor.tick < tick && playback_step(&playback, &session->replay)) {
    }
    session->pong.match = playback.match;
    session->pong.effects = (Effects){};
    session->cursor = playback.cursor;
}

// Returns the tick at which the next rally starts, or the end.
static int find_next_point(const ReplayViewer *viewer) {
    for (int i = 0; i < viewer->keyframe_count; i++) {
        if (viewer->keyframes[i].cursor.tick > viewer->session.cursor.tick) {
            return (int)viewer->keyframes[i].cursor.tick;
        }
    }
    return MAX_REPLAY_TICKS;
}

// A grid of shortcuts, filled column by column: two rows in landscape, and four in portrait.
static bool add_control(Ui *ui, int index, int key, int pad, const char *caption) {
    static const float LANDSCAPE_X[] = {-67, -19, 23, 67}, LANDSCAPE_WIDTH[] = {46, 42, 42, 46};
    int row_count = page_is_portrait(ui) ? 4 : 2;
    int column = index / row_count;
    if (index % row_count == 0) {
        if (page_is_portrait(ui)) {
            ui_menu_at(ui, (Vec2){-28 + 56 * (float)column, -43}, 52);
        } else {
            ui_menu_at(ui, (Vec2){LANDSCAPE_X[column], -38}, LANDSCAPE_WIDTH[column]);
        }
        ui_set_row_height(ui, 6.4f);
    }
    return ui_key_row(ui, key, pad, caption);
}

static void add_transport_controls(ReplayViewer *viewer, Ui *ui) {
    int end = (int)viewer->session.replay.ticks, now = (int)viewer->session.cursor.tick;
    int target = now;
    if (add_control(ui, 0, KEY_SPACE, 0, viewer->is_paused ? "Play" : "Pause")) {
        viewer->is_paused = !viewer->is_paused;
        target = now == end ? 0 : now;
    }
    if (add_control(ui, 1, KEY_N, PAD_RIGHT_BUMPER, "Next point")) {
        target = find_next_point(viewer);
    }
    target -= add_control(ui, 2, KEY_LEFT, 0, "Back 5 s") * SKIP_TICKS;
    target += add_control(ui, 3, KEY_RIGHT, 0, "Skip 5 s") * SKIP_TICKS;
    if (add_control(ui, 4, KEY_UP, 0, "Faster")) {
        viewer->speed = min_int(MAX_SPEED, viewer->speed * 2);
    }
    if (add_control(ui, 5, KEY_DOWN, 0, "Slower")) {
        viewer->speed = max_int(MIN_SPEED, viewer->speed / 2);
    }
    Box timeline = get_timeline_box(page_is_portrait(ui));
    if (ui_area(ui, timeline)) {
        target = (int)((float)end * (ui->pointer.x / timeline.half.x + 1) / 2);
    }
    if (target != now) {
        seek(viewer, target);
    }
}

static void tick_viewer(void *state, App *app) {
    ReplayViewer *viewer = state;
    Session *session = &viewer->session;
    Ui *ui = app->ui;
    index_points(viewer);
    add_transport_controls(viewer, ui);
    viewer->accumulator += viewer->is_paused ? 0 : viewer->speed;
    for (; viewer->accumulator >= NORMAL_SPEED; viewer->accumulator -= NORMAL_SPEED) {
        if (session->cursor.tick < session->replay.ticks) {
            session_tick(session, app, &(Controls){});
        } else {
            viewer->is_paused = true;
            session->pong.effects = (Effects){};
        }
    }
    int now = (int)session->cursor.tick / TICKS_PER_SECOND;
    int end = (int)session->replay.ticks / TICKS_PER_SECOND;
    hud_show_caption(ui, "Replay   %d:%02d / %d:%02d   x%g", now / 60, now % 60, end / 60, end % 60,
                     (double)viewer->speed / NORMAL_SPEED);
    ui_disable_next(ui, viewer->is_kept || !app->platform->data_directory[0]);
    if (add_control(ui, 6, KEY_K, PAD_X, viewer->is_kept ? "Kept" : "Keep replay")) {
        replay_files_keep(app, &session->replay);
        viewer->is_kept = true;
    }
    if (add_control(ui, 7, KEY_ESCAPE, 0, "Back")) {
        app_pop_screen(app);
    }
}

static void draw_timeline(const ReplayViewer *viewer, const Canvas *canvas, Box line) {
    float tick_width = 2 * line.half.x / (float)max_int(1, (int)viewer->session.replay.ticks);
    Vec2 start = {-line.half.x, line.center.y};
    Vec2 now = {start.x + tick_width * (float)viewer->session.cursor.tick, start.y};
    draw_box(canvas, (Box){line.center, {line.half.x, 0.5f}}, COLOR_LINE);
    draw_box(canvas, (Box){{(start.x + now.x) / 2, start.y}, {(now.x - start.x) / 2, 0.5f}},
             COLOR_HINT);
    // The left player's points are above the line, and the right player's below it.
    for (int i = 0; i < viewer->keyframe_count; i++) {
        const Playback *point = &viewer->keyframes[i];
        int scorer = 1 - point->match.loser;
        Vec2 center = {start.x + tick_width * (float)point->cursor.tick,
                       start.y - get_side_sign(scorer) * 1.5f};
        draw_box(canvas, (Box){center, {0.4f, 1}}, scorer == LEFT ? COLOR_LEFT : COLOR_RIGHT);
    }
    draw_disc(canvas, now, 1.4f, COLOR_TEXT);
}

static void draw_viewer(const void *state, const App *app, const Canvas *canvas) {
    const ReplayViewer *viewer = state;
    bool is_portrait = app_is_portrait(app);
    Canvas court = *canvas; // Moved up, to make room for the timeline.
    court.origin.y -= (is_portrait ? 4 : 8) * canvas->scale;
    court.scale *= is_portrait ? 0.86f : 0.82f;
    // At any other speed, interpolation would jitter between the last two ticks.
    bool is_real_time = !viewer->is_paused && viewer->speed == NORMAL_SPEED;
    hud_draw_court(app, &court, &viewer->session.pong, is_real_time ? app->kit->blend : 1);
    court_draw_text(&court, &viewer->session.pong);
    draw_timeline(viewer, canvas, get_timeline_box(is_portrait));
}

static void describe_viewer(const void *state, const App *, char *text, size_t size) {
    size_t length = (size_t)snprintf(text, size, "screen=replay");
    session_describe(&((const ReplayViewer *)state)->session, text + length, size - length);
}

static bool is_playing(const void *state) {
    return !((const ReplayViewer *)state)->is_paused;
}

static const Screen VIEWER_SCREEN = {"replay", tick_viewer, draw_viewer, describe_viewer,
                                     is_playing};

// For the replay that is in viewer->session.
static void start_viewer(ReplayViewer *viewer, App *app, bool is_kept) {
    memset(viewer, 0, offsetof(ReplayViewer, session));
    viewer->speed = NORMAL_SPEED;
    viewer->is_kept = is_kept;
    viewer->index_cursor = playback_start(&viewer->session.replay);
    const MatchMode *mode = find_match_mode(app, viewer->session.replay.challenge);
    session_start_playback(&viewer->session, mode && mode->scores_hits);
    app_push_screen(app, &VIEWER_SCREEN);
}

void replay_viewer_open(App *app, const Replay *replay, bool is_kept) {
    ReplayViewer *viewer = app_get_state(app, &REPLAY_VIEWER_MODULE);
    memcpy(&viewer->session.replay, replay, replay_get_size(replay));
    start_viewer(viewer, app, is_kept);
}

static void add_menu_rows(void *, App *app, const Screen *menu) {
    if (menu == &RESULT_SCREEN) {
        ui_disable_next(app->ui, online_is_awaiting_rematch(app));
        if (ui_button(app->ui, "film", "Watch replay")) {
            replay_viewer_open(app, &pong_get_session(app_get_state(app, &PONG_MODULE))->replay,
                               false);
        }
    }
}

// Returns an error, or nullptr.
static const char *read_replay_file(const Platform *platform, const char *path, Replay *replay) {
    size_t size = 0;
    FileResult result = platform->read_file(path, replay, sizeof *replay, &size);
    if (result != FILE_OK) {
        return result == FILE_TOO_LARGE ? "it is too large; a replay is at most 3 MB"
                                        : file_get_error_text(result);
    }
    const char *error = replay_decode(replay, size);
    if (error) {
        return error;
    }
    Playback playback = playback_start(replay);
    return playback_finish(&playback, replay);
}

static bool open_replay_file(App *app, const Launch *launch) {
    ReplayViewer *viewer = app_get_state(app, &REPLAY_VIEWER_MODULE);
    Platform *platform = app->platform;
    const char *error = read_replay_file(platform, launch->path, &viewer->session.replay);
    if (error) {
        snprintf(platform->message, sizeof platform->message, "--replay %s: %s", launch->path,
                 error);
    } else {
        start_viewer(viewer, app, false);
    }
    return !error;
}

static const char *parse_flag(void *, Launch *launch, Flag *flag) {
    bool is_bare_path = flag->name[0] != '-'; // As when a file is dropped on the exe.
    if (!is_bare_path && !flag_takes(flag, "--replay")) {
        return UNKNOWN_FLAG;
    }
    const char *path = is_bare_path ? flag->words[flag->next - 1] : flag->value;
    if (!*path || strlen(path) >= MAX_PATH_SIZE) {
        return "expected a file";
    }
    const char *error = launch_set_opener(launch, open_replay_file);
    launch->path = path;
    return error;
}

static uint64_t hash_state(const void *state) {
    const ReplayViewer *viewer = state;
    uint64_t hash = hash_add(session_hash(&viewer->session), viewer->index_cursor.cursor.tick);
    return hash_memory(hash, viewer, offsetof(ReplayViewer, index_cursor));
}

const Module REPLAY_VIEWER_MODULE = {
    .screens = (const Screen *const[]){&VIEWER_SCREEN, nullptr},
    .help = "  --replay FILE      watch a recorded match\n",
    .parse_flag = parse_flag,
    .add_menu_rows = add_menu_rows,
    .hash_state = hash_state,
};
