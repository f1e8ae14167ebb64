// A platformer: a tile map, sprite animation, a camera with parallax scrolling, music, a pause menu
// and a saved best time. Under `live`, a change to this file or to one in data/ shows at once.
#include "kit/camera.h"
#include "kit/image.h"
#include "kit/pixel_canvas.h"
#include "kit/simple.h"
#include "kit/tile_map.h"

#include <stdio.h>

const char GAME_NAME[] = "@NAME@";

// Lengths are in pixels of the canvas, and times are in seconds or ticks.
enum { WIDTH = 320, HEIGHT = 180, TILE = 16, MAX_COLUMNS = 512, MAX_ROWS = 64 };
enum { JUMP_GRACE_TICKS = TICKS_PER_SECOND / 10, RESPAWN_TICKS = TICKS_PER_SECOND / 2 };
enum { TICKS_PER_ANIMATION_FRAME = TICKS_PER_SECOND / 12 };
static const float RUN_SPEED = 120, JUMP_SPEED = 300, MAX_FALL_SPEED = 320;
static const float ACCELERATION = 1100, RISE_GRAVITY = 850, FALL_GRAVITY = 1500;
static const float CAMERA_SECONDS = 0.2f; // The time constant of its exponential smoothing.
static const Vec2 PLAYER_HALF = {4, 6}, SPIKE_HITBOX_HALF = {5, 2};

// In data/level.txt: ground, spikes, coin, lantern (a checkpoint), player, flag, bush and flowers.
static const TileMapFormat LEVEL_FORMAT = {"#^oLPF*,", TILE, MAX_COLUMNS, MAX_ROWS};

// The cells of data/sprites.png, 8 to a row. An animation's frames are consecutive.
enum { IDLE, RUN = 2, RISE = 6, FALL, COIN, FLAG = 12, GROUND = 16 };
enum { SPIKES = 32, BUSH, FLOWERS, LANTERN };

typedef enum { TITLE, PLAYING, PAUSED, FINISHED } Screen;

typedef struct {
    Body body;
    Vec2 checkpoint;
    int coyote_ticks, jump_buffer_ticks, respawn_ticks, elapsed_ticks, coin_count;
    bool faces_left;
    bool has_touched[MAX_ROWS][MAX_COLUMNS];
} Player;

struct State {
    Screen screen;
    Player player;
    float camera_y;
    int32_t best_ticks; // 0 until the level has been finished.
};

// Assets are outside the State, so that a hot reload replaces them.
static const Image *sprites, *background;
static const Sound *music, *jump_sound, *coin_sound, *hurt_sound, *goal_sound;
static TileMap level;
static Vec2 start;
static PixelCanvas *pixel_canvas;

size_t game_state_size() {
    return sizeof(State);
}

static Save get_best_save(State *state) {
    return (Save){"best.save", 1, &state->best_ticks, sizeof state->best_ticks};
}

void on_start(State *state, Kit *kit) {
    sprites = image_load(kit->assets, "data/sprites.png");
    background = image_load(kit->assets, "data/background.png");
    music = sound_load(kit->assets, "data/music.wav");
    jump_sound = sound_load(kit->assets, "data/jump.wav");
    coin_sound = sound_load(kit->assets, "data/coin.wav");
    hurt_sound = sound_load(kit->assets, "data/hurt.wav");
    goal_sound = sound_load(kit->assets, "data/goal.wav");
    level = tile_map_load(kit->assets, "data/level.txt", LEVEL_FORMAT);
    if (!tile_map_find(&level, 'P', &start)) {
        assets_fail(kit->assets, "data/level.txt", "the level has no start tile, P");
    }
    pixel_canvas = pixel_canvas_create(kit->assets, WIDTH, HEIGHT);
    pixel_canvas->fills_window = true;
    save_read(kit->platform, &kit->notice, get_best_save(state));
    state->player.body.position = start;
    state->camera_y = start.y;
}

static void move_player(Player *player, const Input *input, Sounds *sounds) {
    Vec2 *position = &player->body.position, *velocity = &player->body.velocity;
    int direction = (is_down(input, KEY_RIGHT) || is_down(input, PAD_RIGHT)) -
                    (is_down(input, KEY_LEFT) || is_down(input, PAD_LEFT));
    float max_change = ACCELERATION * TICK_SECONDS;
    velocity->x += clamp((float)direction * RUN_SPEED - velocity->x, -max_change, max_change);
    player->faces_left = direction ? direction < 0 : player->faces_left;

    // A jump works just after leaving a ledge (coyote time) or just before landing (buffering).
    bool is_pressed = just_pressed(input, KEY_SPACE) || just_pressed(input, PAD_A);
    Box below = {{position->x, position->y - 1}, PLAYER_HALF};
    bool is_grounded = velocity->y <= 0 && tile_map_overlaps(&level, below, '#');
    player->coyote_ticks = is_grounded ? JUMP_GRACE_TICKS : player->coyote_ticks - 1;
    player->jump_buffer_ticks = is_pressed ? JUMP_GRACE_TICKS : player->jump_buffer_ticks - 1;
    if (player->coyote_ticks > 0 && player->jump_buffer_ticks > 0) {
        velocity->y = JUMP_SPEED;
        player->coyote_ticks = player->jump_buffer_ticks = 0;
        sounds_play(sounds, jump_sound, 0.4f, 0, 1);
    }
    // Releasing the button early makes a lower jump.
    bool is_rising = velocity->y > 0 && (is_down(input, KEY_SPACE) || is_down(input, PAD_A));
    velocity->y -= (is_rising ? RISE_GRAVITY : FALL_GRAVITY) * TICK_SECONDS;
    velocity->y = fmaxf(velocity->y, -MAX_FALL_SPEED);
    tile_map_move(&level, &player->body, PLAYER_HALF, '#');
    position->x = clamp(position->x, TILE, (float)((level.column_count - 1) * TILE));
    if (tile_map_overlaps(&level, (Box){*position, PLAYER_HALF}, '#')) {
        position->y += 1; // An edit to the level has buried the player.
    }
}

static void touch_tile(Player *player, int column, int row, Sounds *sounds) {
    char tile = tile_map_get(&level, column, row);
    Vec2 center = tile_map_get_center(&level, column, row);
    Box spikes = {{center.x, center.y - (float)TILE / 2 + SPIKE_HITBOX_HALF.y}, SPIKE_HITBOX_HALF};
    if (tile == '^' && boxes_overlap((Box){player->body.position, PLAYER_HALF}, spikes)) {
        player->respawn_ticks = RESPAWN_TICKS;
    } else if (tile == 'o' && !player->has_touched[row][column]) {
        sounds_play(sounds, coin_sound, 0.5f, 0, 1 + 0.01f * (float)player->coin_count++);
    } else if (tile == 'L' && !player->has_touched[row][column]) {
        player->checkpoint = center;
        sounds_play(sounds, goal_sound, 0.4f, 0, 1.5f);
    }
    player->has_touched[row][column] = true;
}

static Screen tick_level(State *state, Kit *kit) {
    Player *player = &state->player;
    player->elapsed_ticks++;
    if (player->respawn_ticks == 0) {
        move_player(player, kit->input, &kit->sounds);
        Rect range = tile_map_get_range(&level, (Box){player->body.position, PLAYER_HALF});
        for (int row = range.top; row < range.bottom; row++) {
            for (int column = range.left; column < range.right; column++) {
                touch_tile(player, column, row, &kit->sounds);
            }
        }
        if (player->respawn_ticks > 0 || range.top == level.row_count) { // On spikes, or in a pit.
            player->respawn_ticks = RESPAWN_TICKS;
            sounds_play(&kit->sounds, hurt_sound, 0.6f, 0, 1);
        }
    } else if (--player->respawn_ticks == 0) {
        player->body = (Body){player->checkpoint};
    }
    if (tile_map_overlaps(&level, (Box){player->body.position, PLAYER_HALF}, 'F')) {
        if (state->best_ticks == 0 || player->elapsed_ticks < state->best_ticks) {
            state->best_ticks = player->elapsed_ticks;
            save_write(kit->platform, &kit->notice, get_best_save(state));
        }
        sounds_play(&kit->sounds, goal_sound, 0.7f, 0, 1);
        return FINISHED;
    }
    bool pauses = ui_shortcut(&kit->ui, (Vec2){76, 48}, KEY_ESCAPE, "Pause");
    return pauses || kit->input->interrupted ? PAUSED : PLAYING;
}

static Screen tick_menu(State *state, Kit *kit) {
    Ui *ui = &kit->ui;
    const char *titles[] = {[TITLE] = GAME_NAME, [PAUSED] = "Paused", [FINISHED] = "Finished!"};
    ui_box(ui, (Box){{0, 6}, {46, 34}}, fade(kit->theme.backdrop, 0.95f));
    ui_label(ui, (Vec2){0, 30}, TEXT_LARGE, kit->theme.text, "%s", titles[state->screen]);
    ui_label(ui, (Vec2){0, 19}, TEXT_NORMAL, kit->theme.value,
             state->best_ticks ? "Best time %.2f" : "Reach the flag",
             (float)state->best_ticks * TICK_SECONDS);
    ui_label(ui, (Vec2){0, -23}, TEXT_SMALL, kit->theme.hint, "Arrows: run   %s: jump",
             ui_key_label(kit->input, KEY_SPACE));
    ui_menu(ui, 12, 70);
    if (state->screen == PAUSED && (ui_button(ui, "", "Resume") || ui_presses(ui, KEY_ESCAPE))) {
        return PLAYING;
    }
    if (ui_button(ui, "", state->screen == TITLE ? "Play" : "Restart")) {
        state->player = (Player){.body = {start}, .checkpoint = start};
        return PLAYING;
    }
    kit->platform->quit |= ui_button(ui, "", "Exit");
    return state->screen;
}

void on_tick(State *state, Kit *kit) {
    const Player *player = &state->player;
    Screen next = state->screen == PLAYING ? tick_level(state, kit) : tick_menu(state, kit);
    ui_label_left(&kit->ui, (Vec2){-91, 48}, TEXT_NORMAL, kit->theme.text, "Coins %d   Time %.2f",
                  player->coin_count, (float)player->elapsed_ticks * TICK_SECONDS);
    if (next != state->screen) {
        ui_change_screen(&kit->ui, (int)state->screen, (int)next);
        state->screen = next;
    }
    kit->platform->playing = next == PLAYING;
    state->camera_y = lerp(state->camera_y, player->body.position.y, TICK_SECONDS / CAMERA_SECONDS);
    sounds_loop(&kit->sounds, music, next == PLAYING ? 0.7f : 0.3f, 0, 1);
}

static void draw_sprite(const Canvas *world, int sprite, Vec2 center, bool flip_x, Color tint) {
    ImageRect source = {sprite % 8 * TILE, sprite / 8 * TILE, TILE, TILE};
    draw_image(world, sprites, center, (ImageOptions){source, .flip_x = flip_x, .tint = tint});
}

static void draw_tile(const Canvas *world, int column, int row, bool is_touched, int frame) {
    static const uint8_t FIRST_SPRITES[128] = {['#'] = GROUND,  ['^'] = SPIKES, ['o'] = COIN,
                                               ['L'] = LANTERN, ['F'] = FLAG,   ['*'] = BUSH,
                                               [','] = FLOWERS};
    int sprite = FIRST_SPRITES[(int)tile_map_get(&level, column, row)];
    int variant = sprite == COIN || sprite == FLAG ? frame % 4 : sprite == LANTERN && is_touched;
    if (sprite == GROUND) { // Autotiling: a variant for each combination of sides that face air.
        variant = (tile_map_get(&level, column, row - 1) != '#') +
                  2 * (tile_map_get(&level, column + 1, row) != '#') +
                  4 * (tile_map_get(&level, column, row + 1) != '#') +
                  8 * (tile_map_get(&level, column - 1, row) != '#');
    }
    if (sprite && !(sprite == COIN && is_touched)) {
        draw_sprite(world, sprite + variant, tile_map_get_center(&level, column, row), false, 0);
    }
}

void on_draw(const State *state, const Canvas *window) {
    const Player *player = &state->player;
    Vec2 feet = {roundf(player->body.position.x), roundf(player->body.position.y - PLAYER_HALF.y)};
    Vec2 margin = {(WIDTH + TILE) / 2.0f, (HEIGHT + TILE) / 2.0f}; // It hides the level's edges.
    Vec2 target = {clamp(feet.x, margin.x, (float)(level.column_count * TILE) - margin.x),
                   fmaxf(roundf(state->camera_y), margin.y - (float)(level.row_count * TILE))};
    Canvas canvas = pixel_canvas_begin(pixel_canvas, window);
    for (int layer = 0; layer < 3; layer++) { // Parallax: a nearer layer scrolls faster.
        float x = (float)(-(int)target.x * layer * layer / 10 % WIDTH);
        ImageOptions options = {.source = {0, layer * HEIGHT, WIDTH, HEIGHT}};
        draw_image(&canvas, background, (Vec2){x, 0}, options);
        draw_image(&canvas, background, (Vec2){x + (float)WIDTH, 0}, options);
    }
    Canvas world = camera_apply((Camera){target}, &canvas);
    int frame = player->elapsed_ticks / TICKS_PER_ANIMATION_FRAME;
    Rect range = tile_map_get_range(&level, canvas_get_visible_box(&world));
    for (int row = range.top; row < range.bottom; row++) {
        for (int column = range.left; column < range.right; column++) {
            draw_tile(&world, column, row, player->has_touched[row][column], frame);
        }
    }
    Vec2 velocity = player->body.velocity;
    int ground_sprite = velocity.x != 0 ? RUN + frame % 4 : IDLE + frame / 4 % 2;
    int air_sprite = velocity.y > 0 ? RISE : FALL;
    draw_sprite(&world, velocity.y != 0 ? air_sprite : ground_sprite,
                (Vec2){feet.x, feet.y + (float)TILE / 2}, player->faces_left,
                player->respawn_ticks ? COLOR_BAD : 0);
    pixel_canvas_end(pixel_canvas, window);
}

void on_describe(const State *state, char *text, size_t size) {
    snprintf(text, size, "screen=%d column=%d coins=%d best=%d", (int)state->screen,
             (int)state->player.body.position.x / TILE, state->player.coin_count,
             state->best_ticks);
}
