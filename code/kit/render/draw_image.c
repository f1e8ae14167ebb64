// Sprite transforms: turns a position, a scale, flips and a rotation in world units into the
// inverse affine transform that the blitter needs, from pixels back to texels.
#include "kit/hash.h"
#include "kit/image.h"
#include "kit/render/blitter.h"
#include "kit/render/pixel_coverage.h"

// These limits keep the blitter's fixed-point numbers from overflowing. An image that is thinner or
// further away is skipped.
constexpr double MIN_SIZE_IN_PIXELS = 1.0 / 16;
constexpr double MAX_DISTANCE_IN_PIXELS = 1e9;
constexpr double MAX_TEXEL_DISTANCE = 1e10;

constexpr Color MAGENTA = 0xFF00FF;
static const Color PLACEHOLDER_TEXELS[] = {MAGENTA, 0, 0, MAGENTA};
const Image PLACEHOLDER_IMAGE = {2, 2, PLACEHOLDER_TEXELS};
constexpr float PLACEHOLDER_SIZE = 16; // In texels of the image that it stands for.

// The image's rectangle in the framebuffer before rotation, in pixels. A negative size means a
// flip.
typedef struct {
    double center_x, center_y, width, height;
} Quad;

// The coordinate that runs over `texel_count` texels along the quad's side of length `size`, whose
// direction is the unit vector (axis_x, axis_y). The dot product with that axis undoes the
// rotation.
static TextureCoordinate map_axis(const Quad *quad, Rect bounds, double axis_x, double axis_y,
                                  double size, int texel_count) {
    double step_x = axis_x * texel_count / size;
    double step_y = axis_y * texel_count / size;
    double start = texel_count / 2.0 + (bounds.left + SAMPLE_OFFSET - quad->center_x) * step_x +
                   (bounds.top + SAMPLE_OFFSET - quad->center_y) * step_y;
    // Only a very long, thin image is further out than this, and then it misses all of `bounds`.
    start = fabs(start) < MAX_TEXEL_DISTANCE ? start : MAX_TEXEL_DISTANCE;
    return (TextureCoordinate){(int64_t)(start * FIXED_ONE), (int64_t)(step_x * FIXED_ONE),
                               (int64_t)(step_y * FIXED_ONE)};
}

static void submit_blit(const Canvas *canvas, const Blit *blit, uint64_t source_hash) {
    if (canvas->dirty_grid) {
        const int64_t values[] = {blit->width,   blit->height,   blit->tint,
                                  blit->u.start, blit->u.step_x, blit->u.step_y,
                                  blit->v.start, blit->v.step_x, blit->v.step_y};
        uint64_t hash = source_hash;
        for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
            hash = hash_add(hash, (uint64_t)values[i]);
        }
        dirty_grid_add_rect(canvas->dirty_grid, blit->bounds, hash);
    } else {
        blit_image(canvas->frame, blit);
    }
}

static bool contains_rect(const Image *image, ImageRect rect) {
    return rect.x >= 0 && rect.width > 0 && rect.width <= image->width - rect.x && rect.y >= 0 &&
           rect.height > 0 && rect.height <= image->height - rect.y;
}

// `image` contains `options->source`, and `options->size` is set.
static void draw_source(const Canvas *canvas, const Image *image, Vec2 center,
                        const ImageOptions *options, float cosine, float sine) {
    double scale = canvas->scale;
    Vec2 half = {fabsf(options->size.x) / 2, fabsf(options->size.y) / 2};
    Quad quad = {canvas->origin.x + center.x * scale, canvas->origin.y - center.y * scale,
                 options->size.x * scale, options->size.y * scale};
    double extent =
        fabs(quad.center_x) + fabs(quad.center_y) + fabs(quad.width) + fabs(quad.height);
    if (!(extent < MAX_DISTANCE_IN_PIXELS) || // Written this way, it is also true for NaN.
        fabs(quad.width) < MIN_SIZE_IN_PIXELS || fabs(quad.height) < MIN_SIZE_IN_PIXELS) {
        return;
    }
    Box bounding_box = {center,
                        {fabsf(cosine) * half.x + fabsf(sine) * half.y,
                         fabsf(sine) * half.x + fabsf(cosine) * half.y}};
    Edges edges = get_box_edges(bounding_box, canvas->origin, scale);
    Rect bounds = {get_first_pixel(edges.from.x), get_first_pixel(edges.from.y),
                   min_int(get_first_pixel(edges.to.x), canvas->frame->width),
                   min_int(get_first_pixel(edges.to.y), canvas->frame->height)};
    if (is_rect_empty(bounds)) {
        return;
    }
    if (sine != 0) { // The blitter finds the edges itself, so they get their tolerance here.
        double margin = 2 * get_edge_tolerance((fabsf(center.x) + fabsf(center.y)) * scale);
        quad.width += copysign(margin, quad.width);
        quad.height += copysign(margin, quad.height);
    }
    ImageRect source = options->source;
    int first_texel = source.y * image->width + source.x;
    Blit blit = {.texels = image->texels + first_texel,
                 .width = source.width,
                 .height = source.height,
                 .stride = image->width,
                 .bounds = bounds,
                 .u = map_axis(&quad, bounds, cosine, -sine, quad.width, source.width),
                 .v = map_axis(&quad, bounds, sine, cosine, quad.height, source.height),
                 .tint = fade(options->tint ? options->tint : NO_TINT, canvas->opacity)};
    submit_blit(canvas, &blit, hash_add(image->hash, (uint64_t)first_texel));
}

void draw_image(const Canvas *canvas, const Image *image, Vec2 position, ImageOptions options) {
    image = image ? image : &PLACEHOLDER_IMAGE;
    ImageRect *source = &options.source;
    if (!source->x && !source->y && !source->width && !source->height) {
        *source = (ImageRect){0, 0, image->width, image->height};
    }
    Vec2 texel_count = {(float)source->width, (float)source->height};
    if (image == &PLACEHOLDER_IMAGE || !contains_rect(image, *source)) {
        image = &PLACEHOLDER_IMAGE;
        *source = (ImageRect){0, 0, image->width, image->height};
        texel_count = (Vec2){PLACEHOLDER_SIZE, PLACEHOLDER_SIZE};
    }
    if (options.size.x == 0 && options.size.y == 0) {
        float scale = options.scale != 0 ? options.scale : 1;
        options.size = (Vec2){texel_count.x * scale, texel_count.y * scale};
    }
    options.size.x *= options.flip_x ? -1 : 1;
    options.size.y *= options.flip_y ? -1 : 1;

    float cosine = options.rotation != 0 ? cosf(options.rotation) : 1;
    float sine = options.rotation != 0 ? sinf(options.rotation) : 0;
    Vec2 origin = {options.origin.x * options.size.x / texel_count.x,
                   options.origin.y * options.size.y / texel_count.y};
    Vec2 center = {position.x - (origin.x * cosine - origin.y * sine),
                   position.y - (origin.x * sine + origin.y * cosine)};
    draw_source(canvas, image, center, &options, cosine, sine);
}
