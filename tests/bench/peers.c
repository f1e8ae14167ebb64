// Each library is used in its quickest way. Masks for sprites, and for pixman's discs, are made
// once and kept, and pixman puts boxes and discs on whole pixels, which spares it their edges.
#include "peers.h"

#include <SDL.h>
#include <cairo.h>
#include <pixman.h>

enum { MAX_MASKS = 1024 };

typedef struct {
    Shape shape; // At the origin.
    cairo_surface_t *cairo;
    pixman_image_t *pixman;
} Mask;

static Mask masks[MAX_MASKS];
static int mask_count;
static Framebuffer *target;
static pixman_image_t *image;
static cairo_t *context;
static SDL_Surface *surface;
static SDL_Renderer *renderer;

void peers_use(Framebuffer *frame) {
    if (target) {
        pixman_image_unref(image);
        cairo_destroy(context);
        SDL_DestroyRenderer(renderer);
        SDL_FreeSurface(surface);
    }
    for (; mask_count > 0; mask_count--) {
        pixman_image_unref(masks[mask_count - 1].pixman);
        cairo_surface_destroy(masks[mask_count - 1].cairo);
    }
    target = frame;
    int width = frame->width;
    int height = frame->height;
    image = pixman_image_create_bits(PIXMAN_x8r8g8b8, width, height, frame->pixels, width * 4);
    cairo_surface_t *page = cairo_image_surface_create_for_data(
        (unsigned char *)frame->pixels, CAIRO_FORMAT_RGB24, width, height, width * 4);
    context = cairo_create(page);
    cairo_surface_destroy(page);
    surface = SDL_CreateRGBSurfaceWithFormatFrom(frame->pixels, width, height, 32, width * 4,
                                                 SDL_PIXELFORMAT_XRGB8888);
    renderer = SDL_CreateSoftwareRenderer(surface);
}

static Rect whole_pixels(const Shape *shape) {
    int left = round_to_int(shape->from.x);
    int top = round_to_int(shape->from.y);
    return (Rect){left, top, left + round_to_int(shape->to.x - shape->from.x),
                  top + round_to_int(shape->to.y - shape->from.y)};
}

static Mask make_mask(Shape shape, int width, int height) {
    Framebuffer white = {calloc((size_t)width * (size_t)height + 1, 4), width, height};
    rasterize_shape(&white, (Rect){0, 0, width, height}, &shape);
    cairo_surface_t *page = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
    unsigned char *bytes = cairo_image_surface_get_data(page);
    int stride = cairo_image_surface_get_stride(page);
    for (int i = 0; i < width * height; i++) {
        bytes[i / width * stride + i % width] = (unsigned char)white.pixels[i];
    }
    cairo_surface_mark_dirty(page);
    free(white.pixels);
    return (Mask){shape, page,
                  pixman_image_create_bits(PIXMAN_a8, width, height, (void *)bytes, stride)};
}

static const Mask *mask_of(const Shape *shape, Rect rect) {
    int width = rect.right - rect.left;
    int height = rect.bottom - rect.top;
    Shape key = *shape;
    key.color = 0xFFFFFF;
    key.from = (Vec2){0, 0};
    key.to = (Vec2){(float)width, (float)height};
    for (const Mask *mask = masks; mask < masks + mask_count; mask++) {
        if (mask->shape.sprite == key.sprite && mask->shape.to.x == key.to.x &&
            mask->shape.to.y == key.to.y && mask->shape.inner_radius == key.inner_radius) {
            return mask;
        }
    }
    if (mask_count == MAX_MASKS) {
        abort();
    }
    masks[mask_count] = make_mask(key, width, height);
    return &masks[mask_count++];
}

static uint8_t channel(Color color, int shift) {
    return (uint8_t)((color ^ 0xFF000000) >> shift);
}

static uint16_t premultiplied(Color color, int shift) {
    return (uint16_t)(channel(color, shift) * channel(color, 24) * 257 / 255);
}

void pixman_draw(const Shape *shape) {
    Color color = shape->color;
    pixman_color_t ink = {premultiplied(color, 16), premultiplied(color, 8),
                          premultiplied(color, 0), (uint16_t)(channel(color, 24) * 257)};
    Rect rect = whole_pixels(shape);
    if (shape->kind == SHAPE_BOX) {
        rect = rect_overlap(rect, (Rect){0, 0, target->width, target->height});
        if (rect.left < rect.right && rect.top < rect.bottom) {
            pixman_box32_t box = {rect.left, rect.top, rect.right, rect.bottom};
            pixman_image_fill_boxes(PIXMAN_OP_OVER, image, &ink, 1, &box);
        }
        return;
    }
    pixman_image_t *source = pixman_image_create_solid_fill(&ink);
    pixman_image_composite32(PIXMAN_OP_OVER, source, mask_of(shape, rect)->pixman, image, 0, 0, 0,
                             0, rect.left, rect.top, rect.right - rect.left,
                             rect.bottom - rect.top);
    pixman_image_unref(source);
}

void cairo_draw(const Shape *shape) {
    Color color = shape->color;
    cairo_set_source_rgba(context, channel(color, 16) / 255.0, channel(color, 8) / 255.0,
                          channel(color, 0) / 255.0, channel(color, 24) / 255.0);
    double width = shape->to.x - shape->from.x;
    if (shape->kind == SHAPE_SPRITE) {
        Rect rect = whole_pixels(shape);
        cairo_mask_surface(context, mask_of(shape, rect)->cairo, rect.left, rect.top);
        return;
    }
    if (shape->kind == SHAPE_BOX) {
        cairo_rectangle(context, shape->from.x, shape->from.y, width, shape->to.y - shape->from.y);
    } else { // Pong has discs, but no rings.
        cairo_arc(context, shape->from.x + width / 2, shape->from.y + width / 2, width / 2, 0,
                  2 * M_PI);
    }
    cairo_fill(context);
}

void sdl_draw(const Shape *shape) {
    Color color = shape->color;
    Rect rect = whole_pixels(shape);
    SDL_Rect box = {rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top};
    if (channel(color, 24) == 255) {
        SDL_FillRect(surface, &box, color);
        return;
    }
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, channel(color, 16), channel(color, 8), channel(color, 0),
                           channel(color, 24));
    SDL_RenderFillRect(renderer, &box);
    SDL_RenderFlush(renderer);
}
