// Dirty rectangles in two passes. The first runs the game's drawing code but only hashes its
// shapes, to find what has changed. The second runs it again, clipped to the changed rectangles.
#include "kit/changes.h"

constexpr int PIXELS_PER_STRIP = 200'000;

static void draw_with_profiler(const Profiler *profiler, const Canvas *canvas, DrawFunction *draw,
                               const void *state) {
    draw(state, canvas);
    if (profiler->is_visible) {
        profiler_draw(profiler, canvas);
    }
}

void draw_changes(Renderer *renderer, Canvas canvas, DrawFunction *draw, const void *state) {
    Framebuffer *frame = canvas.frame;
    Profiler *profiler = &renderer->profiler;
    if (profiler->is_visible) { // It shows the dirty rectangles that the frame has without it.
        profiler->game_frame = *frame;
        canvas.dirty_grid = &profiler->game_grid;
        dirty_grid_begin(canvas.dirty_grid, frame);
        draw(state, &canvas);
        dirty_grid_end(canvas.dirty_grid, &profiler->game_frame);
    }
    canvas.dirty_grid = &renderer->dirty_grid;
    dirty_grid_begin(canvas.dirty_grid, frame);
    draw_with_profiler(profiler, &canvas, draw, state);
    dirty_grid_end(canvas.dirty_grid, frame);

    canvas.dirty_grid = nullptr;
    if (frame->dirty_rect_count > 1) {
        draw_with_profiler(profiler, &canvas, draw, state);
    } else if (frame->dirty_rect_count == 1) {
        // Cache blocking: a large rectangle does not fit in the processor's cache, so each layer
        // would fetch it from memory again. A strip fits, and gets all its layers while cached.
        Rect all = frame->dirty_rects[0];
        int row_count = PIXELS_PER_STRIP / max_int(1, all.right - all.left);
        for (int top = all.top; top < all.bottom; top += row_count) {
            Rect strip = {all.left, top, all.right, top + row_count};
            frame->dirty_rects[0] = rect_overlap(all, strip);
            draw_with_profiler(profiler, &canvas, draw, state);
        }
        frame->dirty_rects[0] = all;
    }
}

void draw_everything(Renderer *renderer, Canvas canvas, DrawFunction *draw, const void *state) {
    canvas.frame->pixels_valid = false; // The dirty grid's hashes no longer describe the pixels.
    draw_with_profiler(&renderer->profiler, &canvas, draw, state);
}
