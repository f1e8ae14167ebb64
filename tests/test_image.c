// draw_image, the camera and the pixel canvas.
#include "check.h"
#include "frame_helpers.h"
#include "kit/camera.h"
#include "kit/changes.h"
#include "kit/image.h"
#include "kit/vector.h"
#include "kit/pixel_canvas.h"
#include "kit/random.h"
#include "kit/render/blitter.h"
#include "kit/render/pixel_coverage.h"

#include <stdlib.h>
#include <string.h>

static bool have_same_pixels(const Framebuffer *a, const Framebuffer *b) {
    return memcmp(a->pixels, b->pixels, (size_t)(a->width * a->height) * sizeof *a->pixels) == 0;
}

static Canvas create_unit_canvas(Framebuffer *frame) {
    return canvas_fit(frame, nullptr, (Vec2){(float)frame->width, (float)frame->height});
}

// Draws the image "abc" over "def" in a 6x6 frame, and compares the rows with `expected`.
static bool draws_as(ImageOptions options, Vec2 position, const char *expected) {
    const Image letters = {3, 2, (const Color[]){'a', 'b', 'c', 'd', 'e', 'f'}};
    Framebuffer frame = create_frame(6, 6);
    Canvas canvas = create_unit_canvas(&frame);
    draw_clear(&canvas, '.');
    draw_image(&canvas, &letters, position, options);
    bool matches = true;
    for (int i = 0; i < 6 * 6; i++) {
        matches &= frame.pixels[i] == (Color)expected[i / 6 * 7 + i % 6];
    }
    free(frame.pixels);
    return matches;
}

TEST(image_options_select_flip_scale_and_rotate) {
    Vec2 at = {0.5f, 0};
    CHECK(draws_as((ImageOptions){}, at, "...... ...... ..abc. ..def. ...... ......"));
    CHECK(
        draws_as((ImageOptions){.flip_x = true}, at, "...... ...... ..cba. ..fed. ...... ......"));
    CHECK(
        draws_as((ImageOptions){.flip_y = true}, at, "...... ...... ..def. ..abc. ...... ......"));
    CHECK(
        draws_as((ImageOptions){.rotation = PI}, at, "...... ...... ..fed. ..cba. ...... ......"));
    CHECK(draws_as((ImageOptions){.origin = {-1, 1}}, at,
                   "...... ...... ...... ...abc ...def ......"));
    at = (Vec2){};
    CHECK(draws_as((ImageOptions){.source = {1, 0, 2, 2}}, at,
                   "...... ...... ..bc.. ..ef.. ...... ......"));
    CHECK(draws_as((ImageOptions){.scale = 2}, at, "...... aabbcc aabbcc ddeeff ddeeff ......"));
    CHECK(
        draws_as((ImageOptions){.size = {6, 2}}, at, "...... ...... aabbcc ddeeff ...... ......"));
    CHECK(draws_as((ImageOptions){.rotation = PI / 2, .origin = {-1.5f, 0}}, at,
                   "..cf.. ..be.. ..ad.. ...... ...... ......"));
}

// Premultiplied: a third opaque, a third transparent, and a third translucent.
static Image create_random_image(Random *random, int width, int height, bool is_opaque) {
    Color *texels = calloc((size_t)width * (size_t)height, sizeof *texels);
    for (int i = 0; i < width * height; i++) {
        int kind = is_opaque ? 0 : random_below(random, 3);
        int alpha = kind == 0 ? 255 : kind == 1 ? 0 : random_below(random, 256);
        texels[i] = (Color)(255 - alpha);
        for (int channel = 0; channel < 3; channel++) {
            texels[i] = texels[i] << 8 | (Color)random_below(random, alpha + 1);
        }
    }
    return (Image){width, height, texels, random_next(random)};
}

static ImageOptions create_random_options(Random *random, const Image *image) {
    ImageOptions options = {
        .source = {random_below(random, image->width), random_below(random, image->height)}};
    options.source.width = 1 + random_below(random, image->width - options.source.x);
    options.source.height = 1 + random_below(random, image->height - options.source.y);
    options.scale = random_below(random, 3) ? expf(random_between(random, -2, 4)) : 1;
    options.flip_x = random_below(random, 4) == 0;
    options.flip_y = random_below(random, 4) == 0;
    options.rotation = random_below(random, 2) ? random_between(random, -7, 7) : 0;
    options.tint =
        random_below(random, 2) ? random_next(random) >> 8 * random_below(random, 2) : NO_TINT;
    return options;
}

// A reference renderer for one pixel, in floating point. `offset` is from the image's center, in
// pixels with y up. A pixel on the boundary between two texels may show either.
static bool is_expected_pixel(const Image *image, ImageOptions options, double offset_x,
                              double offset_y, Color background, Color actual) {
    double cosine = cosf(options.rotation), sine = sinf(options.rotation);
    double u = (offset_x * cosine + offset_y * sine) / options.scale * (options.flip_x ? -1 : 1);
    double v = (offset_x * sine - offset_y * cosine) / options.scale * (options.flip_y ? -1 : 1);
    u += options.source.width / 2.0;
    v += options.source.height / 2.0;
    if (fmin(fabs(u - round(u)), fabs(v - round(v))) * options.scale < 0.005) {
        return true;
    }
    if (u < 0 || u >= options.source.width || v < 0 || v >= options.source.height) {
        return actual == background;
    }
    Color texel =
        image->texels[(options.source.y + (int)v) * image->width + options.source.x + (int)u];
    double opacity = 1 - (options.tint >> 24) / 255.0;
    double alpha = (1 - (texel >> 24) / 255.0) * opacity;
    bool matches = actual >> 24 == 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double expected = (texel >> shift & 255) * (options.tint >> shift & 255) / 255.0 * opacity +
                          (background >> shift & 255) * (1 - alpha);
        matches &= fabs(expected - (actual >> shift & 255)) < (options.tint == NO_TINT ? 1 : 4);
    }
    return matches;
}

TEST(image_matches_a_reference_renderer_for_random_options) {
    Random random = {1};
    for (int i = 0; i < 600; i++) {
        Framebuffer frame = i % 10 ? create_frame(61, 47) : create_frame(1100, 6);
        Canvas canvas = create_unit_canvas(&frame);
        Image image = create_random_image(&random, 37, 29, i % 3 == 0);
        ImageOptions options = create_random_options(&random, &image);
        Vec2 position = {random_between(&random, -35, 35), random_between(&random, -25, 25)};
        Color background = i % 2 ? 0xFFFFFF : random_next(&random) & 0xFFFFFF;
        draw_clear(&canvas, background);
        draw_image(&canvas, &image, position, options);
        for (int y = 0; y < frame.height; y++) {
            for (int x = 0; x < frame.width; x++) {
                CHECK(is_expected_pixel(&image, options,
                                        (double)x + SAMPLE_OFFSET - canvas.origin.x - position.x,
                                        canvas.origin.y - position.y - (double)y - SAMPLE_OFFSET,
                                        background, frame.pixels[y * frame.width + x]));
            }
        }
        free((void *)image.texels);
        free(frame.pixels);
    }
}

TEST(image_blitter_gives_the_same_pixels_with_and_without_avx2) {
    Random random = {1};
    Framebuffer frame = create_frame(70, 9), baseline = create_frame(70, 9);
    for (int i = 0; i < 200; i++) {
        Image image = create_random_image(&random, 40, 20, i % 3 == 0);
        Blit blit = {image.texels,
                     40,
                     20,
                     40,
                     {i % 9, 0, 10 + i % 61, 9},
                     .u = {0, FIXED_ONE / (1 + i % 4), i % 5 ? 0 : FIXED_ONE / 3},
                     .v = {0, 0, FIXED_ONE / 2},
                     .tint = i % 7 ? NO_TINT : random_next(&random)};
        blit_image(&frame, &blit);
        blit_image_baseline(&baseline, &blit);
        CHECK(have_same_pixels(&frame, &baseline));
        free((void *)image.texels);
    }
    free(frame.pixels);
    free(baseline.pixels);
}

TEST(image_with_invalid_arguments_draws_the_placeholder_or_nothing) {
    Framebuffer frame = create_frame(20, 20);
    Canvas canvas = create_unit_canvas(&frame);
    const Image white = {1, 1, &(Color){0xFFFFFF}};
    const float invalid_values[] = {NAN, INFINITY, -INFINITY, 1e30f};
    for (int i = 0; i < 4; i++) {
        draw_image(&canvas, &white, (Vec2){invalid_values[i], 0}, (ImageOptions){});
        draw_image(&canvas, &white, (Vec2){}, (ImageOptions){.scale = invalid_values[i]});
    }
    draw_image(&canvas, &white, (Vec2){}, (ImageOptions){.rotation = NAN});
    draw_image(&canvas, &white, (Vec2){}, (ImageOptions){.scale = 1e-30f});
    static const Color TALL_TEXELS[MAX_IMAGE_SIDE];
    draw_image(&canvas, &(Image){1, MAX_IMAGE_SIDE, TALL_TEXELS}, (Vec2){1e8f, -1e8f},
               (ImageOptions){.size = {5e8f, 0.1f}, .rotation = 0.8f});
    CHECK(count_pixels(&frame, 0) == 400);
    draw_image(&canvas, &white, (Vec2){}, (ImageOptions){.scale = 1e8f, .rotation = 1});
    CHECK(count_pixels(&frame, 0xFFFFFF) == 400);
    draw_image(&canvas, &white, (Vec2){}, (ImageOptions){.source = {1, 0, INT32_MAX, 1}});
    CHECK(count_pixels(&frame, 0xFF00FF) == 128);
    draw_clear(&canvas, 0);
    draw_image(&canvas, nullptr, (Vec2){}, (ImageOptions){});
    CHECK(count_pixels(&frame, 0xFF00FF) == 128);
    free(frame.pixels);
}

constexpr Color TILE_COLOR = 0x20C040;

// Covers the canvas with 16x16 tiles, from an atlas sprite or from the middle of a red sheet.
static void draw_tile_map(const Canvas *canvas, float scale, int variant) {
    static Color texels[18 * 18];
    for (int i = 0; i < 18 * 18; i++) {
        texels[i] = i % 18 % 17 && i / 18 % 17 ? TILE_COLOR : 0xFF0000;
    }
    float size = 16 * scale;
    Box view = canvas_get_visible_box(canvas);
    int last_row = floor_to_int((view.center.y + view.half.y) / size) + 1;
    int last_column = floor_to_int((view.center.x + view.half.x) / size) + 1;
    for (int row = floor_to_int((view.center.y - view.half.y) / size) - 1; row <= last_row; row++) {
        for (int column = floor_to_int((view.center.x - view.half.x) / size) - 1;
             column <= last_column; column++) {
            Vec2 center = {((float)column + 0.5f) * size, ((float)row + 0.5f) * size};
            if (variant == 0) {
                draw_icon(canvas, "tile", center, scale, TILE_COLOR);
                continue;
            }
            draw_image(canvas, &(Image){18, 18, texels}, center,
                       (ImageOptions){.source = {1, 1, 16, 16},
                                      .scale = scale,
                                      .flip_x = row & 1,
                                      .rotation = variant == 2 ? (float)(column & 3) * PI / 2 : 0});
        }
    }
}

static bool has_seamless_tiles(int width, int height, Camera camera, float scale, int variant) {
    static SpriteAtlas atlas;
    if (atlas.sprite_count == 0) {
        char text[7 + 16 * 17] = "= tile\n", error[128];
        for (int i = 0; i < 16 * 17; i++) {
            text[7 + i] = i % 17 < 16 ? '#' : '\n';
        }
        CHECK(atlas_load(&atlas, error, sizeof error) &&
              atlas_add(&atlas, "tile.txt", text, sizeof text, error, sizeof error));
    }
    Framebuffer frame = create_frame(width, height);
    Canvas window = canvas_fit(&frame, &atlas, VIEW_SIZE);
    Canvas world = camera_apply(camera, &window);
    draw_tile_map(&world, scale, variant);
    bool is_seamless = count_pixels(&frame, TILE_COLOR) == width * height;
    free(frame.pixels);
    return is_seamless;
}

TEST(image_tiles_have_no_gap_or_bleeding_at_any_window_size_or_camera_position) {
    Random random = {1};
    for (int variant = 0; variant < 3; variant++) {
        CHECK(has_seamless_tiles(1366, 768, (Camera){}, 0.6f, variant));
        for (int i = 0; i < 120; i++) {
            float range = i % 2 ? 100 : 100'000; // Far from the origin, floats are coarse.
            Camera camera = {
                {random_between(&random, -range, range), random_between(&random, -range, range)},
                random_between(&random, 0.7f, 3)};
            CHECK(has_seamless_tiles(100 + random_below(&random, 200),
                                     60 + random_below(&random, 100), camera,
                                     i % 3 ? 0.6f : random_between(&random, 0.3f, 2), variant));
        }
    }
}

TEST(image_keeps_its_size_in_pixels_while_the_camera_scrolls) {
    Framebuffer frame = create_frame(12, 12);
    Canvas window = create_unit_canvas(&frame);
    const Image white = {1, 1, &(Color){0xFFFFFF}};
    for (int i = 0; i < 4000; i++) {
        Canvas world = camera_apply((Camera){{1000 + (float)i / 4000, (float)i / 3000}}, &window);
        draw_clear(&world, 0);
        draw_image(&world, &white, (Vec2){1000, 0}, (ImageOptions){.scale = 6});
        CHECK(count_pixels(&frame, 0xFFFFFF) == 36);
    }
    free(frame.pixels);
}

static bool is_near(Vec2 a, Vec2 b) {
    return fabsf(a.x - b.x) < 0.01f && fabsf(a.y - b.y) < 0.01f;
}

TEST(camera_conversions_agree_with_its_canvas) {
    Framebuffer frame = {.width = 1920, .height = 1200};
    Canvas window = canvas_fit(&frame, nullptr, VIEW_SIZE);
    Camera camera = {{500, -20}, 2};
    Canvas world = camera_apply(camera, &window);
    Vec2 pointer = canvas_to_world(&window, 100, 900);
    CHECK(is_near(camera_screen_to_world(camera, pointer), canvas_to_world(&world, 100, 900)));
    CHECK(is_near(camera_world_to_screen(camera, canvas_to_world(&world, 100, 900)), pointer));
    Box view = canvas_get_visible_box(&world);
    CHECK(is_near(view.center, camera.target) && is_near(view.half, (Vec2){48, 30}));
    CHECK(camera_apply((Camera){}, &window).scale == window.scale);
}

// The result lasts until the next call.
static PixelCanvas *create_pixel_canvas(int width, int height, const char *expected_error) {
    static Assets assets = {.arena = {malloc}};
    arena_reset(&assets.arena);
    assets.error[0] = '\0';
    PixelCanvas *pixel_canvas = pixel_canvas_create(&assets, width, height);
    CHECK(expected_error ? strstr(assets.error, expected_error) != nullptr : !assets.error[0]);
    return pixel_canvas;
}

TEST(pixel_canvas_has_square_pixels_a_border_and_a_matching_pointer) {
    PixelCanvas *screen = create_pixel_canvas(33, 18, nullptr);
    screen->border_color = 0x111111;
    Framebuffer frame = create_frame(141, 83);
    Canvas window = canvas_fit(&frame, nullptr, VIEW_SIZE);
    Canvas canvas = pixel_canvas_begin(screen, &window);
    Box box = {{10.5f, -3.5f}, {0.5f, 0.5f}};
    draw_box(&canvas, box, 0xFFFFFF);
    pixel_canvas_end(screen, &window);
    CHECK(count_pixels(&frame, 0xFFFFFF) == 4 * 4);
    CHECK(count_pixels(&frame, 0x111111) == 141 * 83 - 33 * 18 * 4 * 4);
    for (int i = 0; i < 141 * 83; i++) {
        Vec2 pointer = pixel_canvas_from_window(screen, canvas_to_world(&window, i % 141, i / 141));
        CHECK(box_contains(box, pointer) == (frame.pixels[i] == 0xFFFFFF));
    }
    screen->fills_window = true;
    pixel_canvas_end(screen, &window);
    CHECK(count_pixels(&frame, 0x111111) == 141 * (83 - 77));
    free(frame.pixels);
    CHECK(create_pixel_canvas(0, 180, "from 1 to 4096")->frame.width == 1);
    CHECK(create_pixel_canvas(320, 4097, "from 1 to 4096")->frame.width == 1);
}

constexpr int SPRITE_COUNT = 6;

typedef struct {
    PixelCanvas *screen; // Or nullptr, to draw at the window's resolution.
    Image images[2];
    struct {
        int image_index;
        Vec2 position;
        ImageOptions options;
    } sprites[SPRITE_COUNT];
} Scene;

static void draw_scene(const void *data, const Canvas *window) {
    const Scene *scene = data;
    Canvas canvas = scene->screen ? pixel_canvas_begin(scene->screen, window) : *window;
    draw_clear(&canvas, 0x203040);
    for (int i = 0; i < SPRITE_COUNT; i++) {
        draw_image(&canvas, &scene->images[scene->sprites[i].image_index],
                   scene->sprites[i].position, scene->sprites[i].options);
    }
    if (scene->screen) {
        pixel_canvas_end(scene->screen, window);
    }
    draw_disc(window, scene->sprites[0].position, 5, fade(0xFFFFFF, 0.5f)); // As a widget would.
}

static void change_one_property(Scene *scene, Random *random) {
    auto sprite = &scene->sprites[random_below(random, SPRITE_COUNT)];
    switch (random_below(random, 7)) {
    case 0:
        sprite->image_index ^= 1;
        break;
    case 1:
        sprite->position =
            (Vec2){(float)random_below(random, 200) - 100, (float)random_below(random, 120) - 60};
        break;
    case 2:
        sprite->options.source = (ImageRect){random_below(random, 4), 0, 16, 16};
        break;
    case 3:
        sprite->options.flip_x ^= true;
        break;
    case 4:
        sprite->options.tint = random_next(random);
        break;
    case 5:
        sprite->options.rotation = random_below(random, 2) ? random_between(random, 0, 7) : 0;
        break;
    default:
        sprite->options.scale = random_between(random, 0.3f, 3);
    }
}

TEST(image_dirty_rectangles_give_the_same_pixels_as_a_full_redraw) {
    static Renderer renderer, reference_renderer;
    const int sizes[][2] = {{384, 216}, {701, 403}, {130, 90}}; // The second is drawn in strips.
    Random random = {1};
    Scene scene = {.images = {create_random_image(&random, 20, 20, false),
                              create_random_image(&random, 20, 20, false)}};
    for (int variant = 0; variant < 9; variant++) {
        scene.screen = variant < 3 ? nullptr : create_pixel_canvas(161, 90, nullptr);
        if (variant >= 6) {
            scene.screen->fills_window = true;
        }
        Framebuffer frame = create_frame(sizes[variant % 3][0], sizes[variant % 3][1]);
        Framebuffer expected = create_frame(frame.width, frame.height);
        Canvas canvas = canvas_fit(&frame, nullptr, VIEW_SIZE);
        for (int i = 0; i < 40; i++) {
            change_one_property(&scene, &random);
            draw_changes(&renderer, canvas, draw_scene, &scene);
            draw_everything(&reference_renderer, canvas_fit(&expected, nullptr, VIEW_SIZE),
                            draw_scene, &scene);
            CHECK(have_same_pixels(&frame, &expected));
        }
        draw_changes(&renderer, canvas, draw_scene, &scene);
        CHECK(frame.dirty_rect_count == 0);
        free(frame.pixels);
        free(expected.pixels);
    }
    free((void *)scene.images[0].texels);
    free((void *)scene.images[1].texels);
}
