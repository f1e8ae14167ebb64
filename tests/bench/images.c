// draw_image beside pixman and SDL2's software blitters, on the same scenes in a 1080p framebuffer.
// All three use nearest-neighbor sampling. The peers' pixels are checked against ours.
#include "bench.h"
#include "kit/image.h"
#include "kit/random.h"

#include <SDL.h>
#include <pixman.h>

constexpr int WIDTH = 1920;
constexpr int HEIGHT = 1080;
constexpr int IMAGE_COUNT = 16;
constexpr int MAX_DRAW_COUNT = 10'000;
constexpr int MIN_ROUND_COUNT = 4;
constexpr double MICROSECONDS_PER_SCENE = 1e6;

typedef struct {
    const char *name;
    int side;         // Of each image, in texels.
    int drawn_side;   // In pixels.
    int sprite_count; // 0 for a screen of opaque tiles.
    bool is_rotated;
    bool is_prescaled; // The peers copy images that were scaled beforehand, outside the timing.
} Scene;

static const Scene SCENES[] = {
    {"Tiles, 16 to 96 pixels", 16, 96},
    {"10,000 sprites, 32 pixels", 32, 32, 10'000},
    {"Tiles, 16 to 96, scaled beforehand for the peers", 16, 96, .is_prescaled = true},
    {"Tiles, 16 to 68", 16, 68},
    {"Tiles, 8 to 24", 8, 24},
    {"Tiles, 64 to 64", 64, 64},
    {"Tiles, 128 to 75", 128, 75},
    {"10,000 sprites, 7 pixels", 7, 7, 10'000},
    {"10,000 sprites, 16 pixels", 16, 16, 10'000},
    {"10,000 sprites, 16 to 43", 16, 43, 10'000},
    {"2,000 sprites, 100 to 37", 100, 37, 2'000},
    {"200 sprites, 250 pixels", 250, 250, 200},
    {"2,000 rotated sprites, 32 pixels", 32, 32, 2'000, true},
    {"500 rotated sprites, 24 to 90", 24, 90, 500, true},
};

// One image in each library's preferred format.
typedef struct {
    Image ours;
    pixman_image_t *pixman;
    SDL_Surface *premultiplied; // Owns pixman's pixels.
    SDL_Surface *sdl, *sdl_rle;
    SDL_Texture *texture;
} SharedImage;

typedef struct {
    SharedImage *image;
    SDL_Rect rect;
    float rotation;
} Draw;

static const Scene *scene;
static SharedImage images[IMAGE_COUNT];
static Draw draws[MAX_DRAW_COUNT];
static int draw_count;
static alignas(4096) uint32_t pixels[WIDTH * HEIGHT];
static pixman_image_t *pixman_target;
static SDL_Surface *sdl_target;
static SDL_Renderer *sdl_renderer;

// 0xAARRGGBB, not premultiplied. A sprite is an opaque disc with a wide translucent edge.
static uint32_t get_texel(int image_index, int x, int y) {
    float radius = (float)scene->side / 2;
    float distance = hypotf((float)x + 0.5f - radius, (float)y + 0.5f - radius) / radius;
    uint32_t alpha = scene->sprite_count ? (uint32_t)(255 * clamp(3 - 3 * distance, 0, 1)) : 255;
    return alpha << 24 |
           (uint32_t)(image_index << 20 | y * 255 / scene->side << 8 | x * 255 / scene->side);
}

static SDL_Surface *create_surface(int side) {
    return SDL_CreateRGBSurfaceWithFormat(0, side, side, 32,
                                          scene->sprite_count ? SDL_PIXELFORMAT_ARGB8888
                                                              : SDL_PIXELFORMAT_XRGB8888);
}

static SharedImage create_image(int index) {
    int side = scene->side;
    int peer_side = scene->is_prescaled ? scene->drawn_side : side;
    Color *texels = calloc((size_t)side * (size_t)side, sizeof *texels);
    SharedImage image = {{side, side, texels},
                         .premultiplied = create_surface(peer_side),
                         .sdl = create_surface(peer_side)};
    for (int i = 0; i < peer_side * peer_side; i++) {
        int x = i % peer_side * side / peer_side, y = i / peer_side * side / peer_side;
        uint32_t texel = get_texel(index, x, y);
        uint32_t premultiplied = (texel & 0xFF000000) | mix(0, texel, byte_to_weight(texel >> 24));
        ((uint32_t *)image.sdl->pixels)[i] = texel;
        ((uint32_t *)image.premultiplied->pixels)[i] = premultiplied;
        texels[y * side + x] = premultiplied ^ 0xFF000000;
    }
    image.texture = SDL_CreateTextureFromSurface(sdl_renderer, image.sdl);
    image.sdl_rle = SDL_DuplicateSurface(image.sdl);
    SDL_SetSurfaceRLE(image.sdl_rle, true);
    image.pixman =
        pixman_image_create_bits(scene->sprite_count ? PIXMAN_a8r8g8b8 : PIXMAN_x8r8g8b8, peer_side,
                                 peer_side, image.premultiplied->pixels, 4 * peer_side);
    pixman_transform_t transform;
    pixman_fixed_t step = pixman_int_to_fixed(peer_side) / scene->drawn_side;
    pixman_transform_init_scale(&transform, step, step);
    pixman_image_set_transform(image.pixman, &transform);
    pixman_image_set_filter(image.pixman, PIXMAN_FILTER_NEAREST, nullptr, 0);
    return image;
}

static void destroy_image(const SharedImage *image) {
    free((void *)image->ours.texels);
    pixman_image_unref(image->pixman);
    SDL_DestroyTexture(image->texture);
    SDL_FreeSurface(image->premultiplied);
    SDL_FreeSurface(image->sdl);
    SDL_FreeSurface(image->sdl_rle);
}

static void create_draws(void) {
    Random random = {1};
    int side = scene->drawn_side;
    int column_count = WIDTH / side + 2;
    draw_count = scene->sprite_count ? scene->sprite_count : column_count * (HEIGHT / side + 2);
    for (int i = 0; i < draw_count; i++) {
        // Tiles are scrolled a little, so that their rows are not aligned in memory.
        int x =
            scene->sprite_count ? random_below(&random, WIDTH - side) : i % column_count * side - 5;
        int y = scene->sprite_count ? random_below(&random, HEIGHT - side)
                                    : i / column_count * side - 3;
        draws[i] = (Draw){&images[random_below(&random, IMAGE_COUNT)], {x, y, side, side}};
        draws[i].rotation = scene->is_rotated ? random_between(&random, 0.1f, 6.2f) : 0;
    }
}

static void draw_with_kit(const Draw *draw) {
    static Framebuffer frame = {pixels, WIDTH, HEIGHT, .dirty_rects = {{0, 0, WIDTH, HEIGHT}},
                                .dirty_rect_count = 1};
    static const Canvas CANVAS = {&frame, .scale = 1, .opacity = 1};
    float side = (float)draw->rect.w;
    Vec2 center = {(float)draw->rect.x + side / 2, -(float)draw->rect.y - side / 2};
    draw_image(&CANVAS, &draw->image->ours, center,
               (ImageOptions){.size = {side, side}, .rotation = draw->rotation});
}

static void draw_with_pixman(const Draw *draw) {
    SDL_Rect rect = draw->rect;
    if (draw->rotation != 0) {
        double cosine = cosf(draw->rotation), sine = sinf(draw->rotation);
        int margin = (int)ceil(rect.w * (fabs(cosine) + fabs(sine) - 1) / 2);
        rect =
            (SDL_Rect){rect.x - margin, rect.y - margin, rect.w + 2 * margin, rect.h + 2 * margin};
        double step = (double)scene->side / scene->drawn_side, half = scene->side / 2.0;
        pixman_f_transform_t exact = {
            {{cosine * step, -sine * step, half - (cosine - sine) * step * rect.w / 2},
             {sine * step, cosine * step, half - (sine + cosine) * step * rect.w / 2},
             {0, 0, 1}}};
        pixman_transform_t transform;
        pixman_transform_from_pixman_f_transform(&transform, &exact);
        pixman_image_set_transform(draw->image->pixman, &transform);
    }
    pixman_image_composite32(scene->sprite_count ? PIXMAN_OP_OVER : PIXMAN_OP_SRC,
                             draw->image->pixman, nullptr, pixman_target, 0, 0, 0, 0, rect.x,
                             rect.y, rect.w, rect.h);
}

static void draw_with_sdl_surface(const Draw *draw) {
    SDL_Rect rect = draw->rect;
    SDL_BlitScaled(draw->image->sdl, nullptr, sdl_target,
                   &rect); // Or SDL_BlitSurface, if unscaled.
}

static void draw_with_sdl_rle(const Draw *draw) {
    SDL_Rect rect = draw->rect;
    SDL_BlitScaled(draw->image->sdl_rle, nullptr, sdl_target, &rect);
}

static void draw_with_sdl_renderer(const Draw *draw) {
    SDL_RenderCopyEx(sdl_renderer, draw->image->texture, nullptr, &draw->rect,
                     -draw->rotation * 180 / M_PI, nullptr, SDL_FLIP_NONE);
}

typedef void Drawer(const Draw *draw);

// Returns milliseconds. The clear is not timed, and leaves the caches the same for every library.
static double time_scene(Drawer *drawer) {
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        pixels[i] = 0x203040;
    }
    double start_time = cpu_microseconds();
    for (int i = 0; i < draw_count; i++) {
        drawer(&draws[i]);
    }
    SDL_RenderFlush(sdl_renderer);
    return (cpu_microseconds() - start_time) / 1000;
}

// The libraries round differently, but a peer that drew another picture would prove nothing.
static void check_pixels(const uint32_t *expected) {
    constexpr double MAX_MEAN_ERROR = 6; // Of the green channel, out of 255.
    double error = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        error += abs((int)(pixels[i] >> 8 & 0xFF) - (int)(expected[i] >> 8 & 0xFF));
    }
    if (error / (WIDTH * HEIGHT) > MAX_MEAN_ERROR) {
        fprintf(stderr, "%s: a peer's mean error is %.1f\n", scene->name, error / (WIDTH * HEIGHT));
        exit(1);
    }
}

// Prints a row, and returns how many times longer the faster peer takes.
static double compare_scene(void) {
    static uint32_t expected[WIDTH * HEIGHT];
    for (int i = 0; i < IMAGE_COUNT; i++) {
        images[i] = create_image(i);
    }
    create_draws();
    // SDL2 is given the best of its three paths. Only its renderer can rotate.
    Drawer *drawers[] = {draw_with_kit, draw_with_pixman, draw_with_sdl_renderer,
                         draw_with_sdl_surface, draw_with_sdl_rle};
    double best[] = {INFINITY, INFINITY, INFINITY};
    // The libraries take turns, so that a busy period of the machine affects them all.
    double end_time = cpu_microseconds() + MICROSECONDS_PER_SCENE;
    for (int round = 0; round < MIN_ROUND_COUNT || cpu_microseconds() < end_time; round++) {
        for (int i = 0; i < (scene->is_rotated ? 3 : 5); i++) {
            best[min_int(i, 2)] = fmin(best[min_int(i, 2)], time_scene(drawers[i]));
            if (round == 0 && i == 0) {
                memcpy(expected, pixels, sizeof expected);
            } else if (round == 0) {
                check_pixels(expected);
            }
        }
    }
    for (int i = 0; i < IMAGE_COUNT; i++) {
        destroy_image(&images[i]);
    }
    printf("| %s | %.2f | %.2f (%.1fx) | %.2f (%.1fx) |\n", scene->name, best[0], best[1],
           best[1] / best[0], best[2], best[2] / best[0]);
    return fmin(best[1], best[2]) / best[0];
}

int main(void) {
    pixman_target = pixman_image_create_bits(PIXMAN_x8r8g8b8, WIDTH, HEIGHT, pixels, 4 * WIDTH);
    sdl_target = SDL_CreateRGBSurfaceWithFormatFrom(pixels, WIDTH, HEIGHT, 32, 4 * WIDTH,
                                                    SDL_PIXELFORMAT_XRGB8888);
    sdl_renderer = SDL_CreateSoftwareRenderer(sdl_target);
    puts("| 1080p scene, ms | Ours | pixman | SDL2 |\n|---|--:|--:|--:|");
    double speedups[sizeof SCENES / sizeof *SCENES];
    for (size_t i = 0; i < sizeof SCENES / sizeof *SCENES; i++) {
        scene = &SCENES[i];
        speedups[i] = compare_scene();
    }
    verdict(52, speedups[0] >= 4,
            "A screen of scaled tiles, against pixman and SDL2 | 4x faster | %.1fx", speedups[0]);
    verdict(53, speedups[1] >= 2,
            "10,000 alpha sprites, against pixman and SDL2 | 2x faster | %.1fx", speedups[1]);
}
