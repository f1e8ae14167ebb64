// A 2D camera, as a view transform: a second canvas on the same framebuffer with another origin
// and scale. Draw the scrolling world on it, and the score on the first canvas, which stays still.
//
//     Canvas world = camera_apply(state->camera, canvas);
#pragma once

#include "kit/draw.h"
#include "kit/vector.h"

// It holds no pointers, so it can be part of a game's State.
typedef struct {
    Vec2 target; // The point of the world that appears at the canvas's (0, 0).
    float zoom;  // 2 doubles the size of everything. Default, for 0: 1.
} Camera;

static inline float camera_get_zoom(Camera camera) {
    return camera.zoom > 0 ? camera.zoom : 1;
}

// Centers on `point`, but stops where a view of `view_size` would show beyond `world`.
static inline Camera camera_follow(Camera camera, Vec2 point, Vec2 view_size, Box world) {
    Vec2 range = vec2_subtract(world.half, vec2_scale(view_size, 0.5f / camera_get_zoom(camera)));
    camera.target =
        vec2_clamp_to_box(point, (Box){world.center, {fmaxf(range.x, 0), fmaxf(range.y, 0)}});
    return camera;
}

static inline Canvas camera_apply(Camera camera, const Canvas *canvas) {
    Canvas world = *canvas;
    world.scale *= camera_get_zoom(camera);
    world.origin.x -= camera.target.x * world.scale;
    world.origin.y += camera.target.y * world.scale; // Rows count downward.
    return world;
}

// The point of the world under `point`, which is in the first canvas's units, as the mouse is.
static inline Vec2 camera_screen_to_world(Camera camera, Vec2 point) {
    float zoom = camera_get_zoom(camera);
    return (Vec2){camera.target.x + point.x / zoom, camera.target.y + point.y / zoom};
}

// The inverse, for a label that follows something in the world but keeps its size.
static inline Vec2 camera_world_to_screen(Camera camera, Vec2 point) {
    float zoom = camera_get_zoom(camera);
    return (Vec2){(point.x - camera.target.x) * zoom, (point.y - camera.target.y) * zoom};
}

// All that a canvas shows, in its own units. Skipping what lies outside is called culling.
static inline Box canvas_get_visible_box(const Canvas *canvas) {
    return canvas_rect_to_box(canvas, (Rect){0, 0, canvas->frame->width, canvas->frame->height});
}
