// The same shapes, drawn by other libraries.
#pragma once

#include "kit/render/rasterizer.h"

// Points all the libraries at a framebuffer. Call it before the others.
void peers_use(Framebuffer *frame);

void pixman_draw(const Shape *shape);
void cairo_draw(const Shape *shape);
// Boxes on whole pixels only.
void sdl_draw(const Shape *shape);
