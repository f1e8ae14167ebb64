#include "monkey.h"
#include "play.h"

#include <stdlib.h>
#include <string.h>

static Runtime *get_runtime(void) {
    static_assert(offsetof(Runtime, kit) == 0);
    return (Runtime *)get_test_app()->kit;
}

static void think_never(Platform *platform) {
    (void)platform;
}

static int painted_area(void) {
    int area = 0;
    for (const Rect *at = game.frame.dirty_rects;
         at < game.frame.dirty_rects + game.frame.dirty_rect_count; at++) {
        area += (at->right - at->left) * (at->bottom - at->top);
    }
    return area;
}

TEST(painting_the_changes_gives_the_same_bytes_as_painting_everything) {
    const char *const starts[] = {"",
                                  "--play pong --p1 hard",
                                  "--play pong --rules board",
                                  "--play pong --rules serve",
                                  "--play pong --rules 1972",
                                  "--moves 112233 --p2 human"};
    static uint32_t partial[420 * 300];
    int partial_frames = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = {seed};
        start(starts[seed % 6]);
        game.platform.wake_worker = think_never; // A hard position would take minutes.
        play("size 400 260; wait 0.01");
        for (int action = 0; action < 250 && !game.platform.quit; action++) {
            bool *overlay = &get_runtime()->renderer.profiler.is_visible;
            *overlay = false; // It changes with every frame that it is in.
            monkey_act(&game, &random);
            if (*overlay || !game.frame.pixels_valid || game.platform.quit) {
                continue;
            }
            size_t size = (size_t)(game.frame.width * game.frame.height) * sizeof *partial;
            partial_frames +=
                painted_area() > 0 && painted_area() < game.frame.width * game.frame.height;
            memcpy(partial, game.frame.pixels, size);
            memset(game.frame.pixels, 0x55, size);
            game.frame.pixels_valid = false;
            game.input.microseconds = 0;
            game_simulate(&game.platform, &game.input, &game.frame);
            CHECK(memcmp(partial, game.frame.pixels, size) == 0);
        }
    }
    CHECK(partial_frames > 300);
}

static void draw_one_box(const void *box, const Canvas *canvas) {
    draw_clear(canvas, 0x102030);
    draw_box(canvas, *(const Box *)box, 0xFFC040);
}

// A unit is a pixel, and the origin is the top left corner.
static void redraw_box(Box box) {
    Canvas canvas = {&game.frame, .scale = 1, .atlas = &get_runtime()->atlas, .opacity = 1};
    draw_changes(&get_runtime()->renderer, canvas, draw_one_box, &box);
}

TEST(of_a_box_that_slides_only_the_ends_are_painted) {
    start("--size 640x640");
    redraw_box((Box){{48, -300}, {10, 200}});
    redraw_box((Box){{48, -303}, {10, 200}});
    CHECK(painted_area() == 2 * MIN_GRID_TILE_SIZE * MIN_GRID_TILE_SIZE);
}

TEST(no_move_of_an_edge_is_missed_at_the_border_of_a_tile_or_of_the_picture) {
    static const float PLACES[] = {-40, -0.5f, 0, 0.5f, 31, 31.5f, 32, 32.5f, 64, 99.5f, 100, 140};
    static uint32_t partial[100 * 100];
    start("--size 100x100");
    Random random = {1};
    float edges[4] = {0};
    for (int move = 0; move < 5000; move++) {
        edges[random_below(&random, 4)] = PLACES[random_below(&random, 12)];
        Box box = {{(edges[0] + edges[1]) / 2, -(edges[2] + edges[3]) / 2},
                   {fabsf(edges[1] - edges[0]) / 2, fabsf(edges[3] - edges[2]) / 2}};
        redraw_box(box);
        memcpy(partial, game.frame.pixels, sizeof partial);
        game.frame.pixels_valid = false;
        redraw_box(box);
        CHECK(memcmp(partial, game.frame.pixels, sizeof partial) == 0);
    }
}

TEST(a_picture_of_any_size_has_tiles_that_cover_it) {
    static DirtyGrid grid;
    for (int side = 1; side <= MAX_FRAME_SIDE; side += 127) {
        dirty_grid_begin(&grid, &(Framebuffer){.width = MAX_FRAME_SIDE, .height = side});
        CHECK(grid.column_count * grid.row_count <= MAX_GRID_TILES &&
              grid.row_count * grid.tile_size >= side &&
              grid.column_count * grid.tile_size >= MAX_FRAME_SIDE);
    }
}

TEST(a_rally_repaints_little_and_a_pause_nothing) {
    start("--play pong --p1 hard --size 1920x1080");
    play("wait 2.5 10; wait 0.05");
    CHECK(painted_area() > 0 && painted_area() < 1920 * 1080 / 10);
    play("tap escape; wait 0.4 10");
    CHECK(painted_area() == 0);
}

TEST(the_game_rests_on_every_still_screen_and_on_no_other) {
    start("");
    play("wait 1");
    CHECK(!game.platform.is_idle);
    choose("Options");
    play("wait 0.05");
    CHECK(!game.platform.is_idle);
    play("wait 0.2");
    CHECK(game.platform.is_idle);

    start("--play pong");
    play("wait 2; tap escape; wait 0.3");
    CHECK(game.platform.is_idle);
    play("tap escape; down w; wait 120 10");
    CHECK(state_has("screen=over") && game.platform.is_idle);

    start("--play four");
    play("tap 4; wait 0.45");
    CHECK(!game.platform.is_idle);
    play("wait 2");
    CHECK(game.platform.is_idle);
}
