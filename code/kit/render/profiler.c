// The profiler's overlay: a stacked bar graph of frame times, and a tint on each dirty rectangle.
#include "kit/render/profiler.h"

#include <stdio.h>

constexpr Color COLOR_TICK_PHASE = 0x7CE38B;
constexpr Color COLOR_DIRTY_RECT = 0xFF40C0;
static const char *const PHASE_NAMES[PHASE_COUNT] = {"tick", "draw", "present"};

static const Vec2 GRAPH_ORIGIN = {-28, -24}; // Its bottom left corner.
constexpr float BAR_WIDTH = 56.0f / PROFILER_FRAME_COUNT;
constexpr float GRAPH_HEIGHT = 20;
constexpr float GRAPH_MICROSECONDS = 25000;
static const Box PANEL = {{0, -24}, {30, 21}};

static void draw_bar(const Canvas *canvas, int index, int64_t from, int64_t to, Color color) {
    float bottom = GRAPH_HEIGHT * clamp((float)from / GRAPH_MICROSECONDS, 0, 1);
    float top = GRAPH_HEIGHT * clamp((float)to / GRAPH_MICROSECONDS, 0, 1);
    Vec2 center = {GRAPH_ORIGIN.x + ((float)index + 0.5f) * BAR_WIDTH,
                   GRAPH_ORIGIN.y + (bottom + top) / 2};
    draw_box(canvas, (Box){center, {BAR_WIDTH / 2, (top - bottom) / 2}}, color);
}

static void draw_mean(const Canvas *canvas, int line, const char *name, int64_t sum, Color color) {
    char text[48];
    snprintf(text, sizeof text, "%-8s%8.3f ms", name, (double)sum / PROFILER_FRAME_COUNT / 1000);
    draw_text_anchored(canvas, text,
                       (Vec2){GRAPH_ORIGIN.x, GRAPH_ORIGIN.y - 3.5f - 4.5f * (float)line}, 0,
                       TEXT_SMALL, color);
}

static void draw_graph(const Profiler *profiler, const Canvas *canvas) {
    const Theme *theme = &canvas->atlas->theme;
    const Color colors[PHASE_COUNT] = {COLOR_TICK_PHASE, theme->focus, theme->value};
    draw_box(canvas, PANEL, fade(0x000000, 0.85f));
    FrameTimes sum = {};
    for (int i = 0; i < PROFILER_FRAME_COUNT; i++) {
        const FrameTimes *times =
            &profiler->frames[(profiler->oldest_index + i) % PROFILER_FRAME_COUNT];
        draw_bar(canvas, i, 0, times->interval, theme->line);
        sum.interval += times->interval;
        int64_t stacked = 0;
        for (int phase = 0; phase < PHASE_COUNT; phase++) {
            draw_bar(canvas, i, stacked, stacked + times->phases[phase], colors[phase]);
            stacked += times->phases[phase];
            sum.phases[phase] += times->phases[phase];
        }
    }
    draw_mean(canvas, 0, "frame", sum.interval, theme->hint);
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        draw_mean(canvas, 1 + phase, PHASE_NAMES[phase], sum.phases[phase], colors[phase]);
    }
}

void profiler_draw(const Profiler *profiler, const Canvas *canvas) {
    const Framebuffer *game_frame = &profiler->game_frame;
    for (const Rect *rect = game_frame->dirty_rects;
         rect < game_frame->dirty_rects + game_frame->dirty_rect_count; rect++) {
        // Tinting the whole frame would add the most time to the slowest frames.
        if (rect->right - rect->left == game_frame->width &&
            rect->bottom - rect->top == game_frame->height) {
            draw_panel(canvas, "border", canvas_rect_to_box(canvas, *rect), COLOR_DIRTY_RECT);
        } else {
            draw_box(canvas, canvas_rect_to_box(canvas, *rect), fade(COLOR_DIRTY_RECT, 0.2f));
        }
    }
    // A large frame is drawn in strips. Skip the graph's 500 shapes in strips that miss it.
    const Framebuffer *frame = canvas->frame;
    Box rows = {PANEL.center, {INFINITY, PANEL.half.y + GLYPH_HEIGHT / canvas->scale}};
    if (canvas->dirty_grid || frame->dirty_rect_count > 1 ||
        boxes_overlap(rows, canvas_rect_to_box(canvas, frame->dirty_rects[0]))) {
        draw_graph(profiler, canvas);
    }
}
