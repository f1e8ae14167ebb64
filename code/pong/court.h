// Drawing a match.
#pragma once

#include "kit/draw.h"
#include "pong/pong.h"

// The view's units in one of the court's. They differ across and up only in a portrait view.
Vec2 court_get_scale(const Pong *pong, bool is_portrait);

// `blend` is the interpolation factor, from the previous tick to this one.
void court_draw(const Canvas *canvas, const Pong *pong, float blend);

// The score, the length of the rally, and the countdown to a serve.
void court_draw_text(const Canvas *canvas, const Pong *pong);
