// Render to texture: the game draws into a small framebuffer, which the blitter then magnifies.
//
// With dirty rectangles, a frame is drawn several times. The hashing pass draws the small picture
// whole and hashes its pixels. A pass that draws one strip of the window needs only the rows of the
// small picture that lie under it.
#include "kit/pixel_canvas.h"
#include "kit/hash.h"
#include "kit/render/blitter.h"

constexpr int HASH_BLOCK_SIZE = 8; // In pixels of the small picture.

PixelCanvas *pixel_canvas_create(Assets *assets, int width, int height) {
    static const char NAME[] = "pixel_canvas_create";
    PixelCanvas *pixel_canvas = nullptr;
    uint32_t *pixels = nullptr;
    if (min_int(width, height) < 1 || max_int(width, height) > MAX_PIXEL_CANVAS_SIDE) {
        assets_fail(assets, NAME, "the size is %dx%d; each side must be from 1 to %d", width,
                    height, MAX_PIXEL_CANVAS_SIDE);
    } else {
        pixel_canvas = assets_allocate(assets, NAME, 1, sizeof *pixel_canvas);
        pixels = assets_allocate(assets, NAME, (size_t)width * (size_t)height, sizeof *pixels);
    }
    if (!pixel_canvas || !pixels) {
        static uint32_t pixel;
        static PixelCanvas placeholder = {.frame = {&pixel, 1, 1}, .window_box.half = {1, 1}};
        return &placeholder;
    }
    pixel_canvas->frame = (Framebuffer){pixels, width, height};
    pixel_canvas->window_box.half = (Vec2){(float)width / 2, (float)height / 2};
    return pixel_canvas;
}

// The blit that centers the picture in the window. The steps are rounded down and the start is
// half a step, so every pixel of the bounds maps inside the picture.
static Blit get_window_blit(const PixelCanvas *pixel_canvas, const Framebuffer *window) {
    const Framebuffer *frame = &pixel_canvas->frame;
    double scale =
        fmin((double)window->width / frame->width, (double)window->height / frame->height);
    if (scale > 1 && !pixel_canvas->fills_window) {
        scale = floor(scale);
    }
    int width = max_int(1, (int)(frame->width * scale + 0.5));
    int height = max_int(1, (int)(frame->height * scale + 0.5));
    int left = (window->width - width) / 2;
    int top = (window->height - height) / 2;
    int64_t u_step = frame->width * FIXED_ONE / width;
    int64_t v_step = frame->height * FIXED_ONE / height;
    return (Blit){.texels = frame->pixels,
                  .width = frame->width,
                  .height = frame->height,
                  .stride = frame->width,
                  .bounds = {left, top, left + width, top + height},
                  .u = {.start = u_step / 2, .step_x = u_step},
                  .v = {.start = v_step / 2, .step_y = v_step},
                  .tint = NO_TINT};
}

// Maps `rect` by the scale and offset that map `from` onto `to`, rounding outward.
static Rect map_rect(Rect rect, Rect from, Rect to) {
    int from_width = from.right - from.left, from_height = from.bottom - from.top;
    int to_width = to.right - to.left, to_height = to.bottom - to.top;
    // One pixel of margin covers both the division's remainder and the blitter's rounding.
    Rect mapped = {to.left + (rect.left - from.left) * to_width / from_width - 1,
                   to.top + (rect.top - from.top) * to_height / from_height - 1,
                   to.left + (rect.right - from.left) * to_width / from_width + 1,
                   to.top + (rect.bottom - from.top) * to_height / from_height + 1};
    return rect_overlap(mapped, to);
}

Canvas pixel_canvas_begin(PixelCanvas *pixel_canvas, const Canvas *window) {
    Framebuffer *frame = &pixel_canvas->frame;
    Rect bounds = get_window_blit(pixel_canvas, window->frame).bounds;
    pixel_canvas->window_box = canvas_rect_to_box(window, bounds);
    frame_mark_all_dirty(frame);
    if (!window->dirty_grid && window->frame->dirty_rect_count == 1) {
        frame->dirty_rects[0] =
            map_rect(window->frame->dirty_rects[0], bounds, frame->dirty_rects[0]);
    }
    Vec2 size = {(float)frame->width, (float)frame->height};
    Canvas canvas = canvas_fit(frame, window->atlas, size);
    canvas.origin = (Vec2){floorf(size.x / 2), floorf(size.y / 2)}; // Whole, also for an odd size.
    draw_clear(&canvas, 0);
    return canvas;
}

static void hash_picture(const Framebuffer *frame, Rect bounds, DirtyGrid *grid) {
    Rect all = {0, 0, frame->width, frame->height};
    for (int top = 0; top < frame->height; top += HASH_BLOCK_SIZE) {
        for (int left = 0; left < frame->width; left += HASH_BLOCK_SIZE) {
            Rect block =
                rect_overlap(all, (Rect){left, top, left + HASH_BLOCK_SIZE, top + HASH_BLOCK_SIZE});
            uint64_t hash = 1;
            for (int y = block.top; y < block.bottom; y++) {
                for (int x = block.left; x < block.right; x++) {
                    hash = hash_add(hash, frame->pixels[y * frame->width + x]);
                }
            }
            dirty_grid_add_rect(grid, map_rect(block, all, bounds), hash);
        }
    }
}

void pixel_canvas_end(const PixelCanvas *pixel_canvas, const Canvas *window) {
    Framebuffer *target = window->frame;
    Blit blit = get_window_blit(pixel_canvas, target);
    Rect bounds = blit.bounds;
    const Rect borders[] = {{0, 0, target->width, bounds.top},
                            {0, bounds.bottom, target->width, target->height},
                            {0, bounds.top, bounds.left, bounds.bottom},
                            {bounds.right, bounds.top, target->width, bounds.bottom}};
    for (size_t i = 0; i < sizeof borders / sizeof *borders; i++) {
        draw_pixel_rect(window, borders[i], pixel_canvas->border_color);
    }
    if (window->dirty_grid) {
        hash_picture(&pixel_canvas->frame, bounds, window->dirty_grid);
        return;
    }
    blit_image(target, &blit);
}

Vec2 pixel_canvas_from_window(const PixelCanvas *pixel_canvas, Vec2 point) {
    Box box = pixel_canvas->window_box;
    Vec2 size = {(float)pixel_canvas->frame.width, (float)pixel_canvas->frame.height};
    // From 0 to 1 across and down the picture.
    float x = (point.x - box.center.x) / box.half.x / 2 + 0.5f;
    float y = (box.center.y - point.y) / box.half.y / 2 + 0.5f;
    return (Vec2){x * size.x - floorf(size.x / 2), floorf(size.y / 2) - y * size.y};
}
