// A fixed-resolution canvas for pixel art: an offscreen render target that is magnified to the
// window with integer scaling, and letterboxed. One world unit is one of its pixels.
//
//     static PixelCanvas *screen;
//     screen = pixel_canvas_create(kit->assets, 320, 180);  // In on_start.
//
//     Canvas canvas = pixel_canvas_begin(screen, window);   // In on_draw.
//     draw_clear(&canvas, COLOR_SKY);
//     pixel_canvas_end(screen, window);
//
// What is drawn on `window` after that, as the widgets are, has the window's full resolution.
#pragma once

#include "kit/assets.h"
#include "kit/draw.h"

constexpr int MAX_PIXEL_CANVAS_SIDE = 4096;

typedef struct {
    // A game may change these two.
    Color border_color; // Around the picture. Default: black.
    bool fills_window;  // Allow a fractional scale: less border, but pixels of unequal size.

    Framebuffer frame;
    Box window_box; // Where the picture was last drawn, in the window canvas's units.
} PixelCanvas;

// Never returns nullptr. An invalid size is recorded as a failure in `assets`.
[[nodiscard]] PixelCanvas *pixel_canvas_create(Assets *assets, int width, int height);

// Returns a canvas that is cleared to black, with (0, 0) in the center and y up.
[[nodiscard]] Canvas pixel_canvas_begin(PixelCanvas *pixel_canvas, const Canvas *window);

// Covers the whole window with the picture and its border.
void pixel_canvas_end(const PixelCanvas *pixel_canvas, const Canvas *window);

// Converts a point in the window canvas's units, such as kit->ui.pointer, to the pixel canvas's.
Vec2 pixel_canvas_from_window(const PixelCanvas *pixel_canvas, Vec2 point);
