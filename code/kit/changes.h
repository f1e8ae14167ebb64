// Dirty rectangles: redraws only the parts of the framebuffer that differ from the previous frame.
// It is optional. It makes a frame in which little moves cost almost nothing.
#pragma once

#include "kit/render/profiler.h"

typedef struct {
    DirtyGrid dirty_grid;
    Profiler profiler;
} Renderer;

// Draws a whole frame. It may be called several times for one frame, so it must only read `state`.
typedef void DrawFunction(const void *state, const Canvas *canvas);

void draw_changes(Renderer *renderer, Canvas canvas, DrawFunction *draw, const void *state);

// Redraws every pixel, with one call to `draw`. Use it if `draw` writes to the framebuffer itself.
void draw_everything(Renderer *renderer, Canvas canvas, DrawFunction *draw, const void *state);
