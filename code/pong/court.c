// The painter's algorithm: back to front, the ground, the effects, the paddles and the ball.
#include "pong/court.h"
#include "pong/court_theme.h"

#include <stdio.h>

enum { MIN_SHOWN_RALLY = 2 };

// A canvas in the court's units. A wide court is stretched upwards to fill a portrait view.
typedef struct {
    Canvas canvas;
    float stretch;
    const CourtTheme *theme;
} CourtView;

static void draw_court_box(const CourtView *view, Box box, Color color) {
    box.center.y *= view->stretch;
    box.half.y *= view->stretch;
    draw_box(&view->canvas, box, color);
}

// Its position is stretched, but not its shape.
static void draw_ball(const CourtView *view, BallShape shape, Box box, Color color) {
    box.center.y *= view->stretch;
    if (shape == BALL_SHADED) {
        draw_sphere(&view->canvas, box.center, box.half.x, color);
    } else if (shape == BALL_ROUND) {
        draw_disc(&view->canvas, box.center, box.half.x, color);
    } else {
        draw_box(&view->canvas, box, color);
    }
}

static void draw_ground(const CourtView *view, Vec2 half) {
    const CourtTheme *theme = view->theme;
    draw_clear(&view->canvas, COLOR_BACKDROP);
    draw_court_box(view, (Box){{0, 0}, half}, theme->court);
    float wall = theme->wall_width / 2;
    for (int side = 0; side < SIDE_COUNT && wall > 0; side++) {
        float sign = get_side_sign(side);
        float length = half.x + (theme->is_outlined ? 2 * wall : 0);
        draw_court_box(view, (Box){{0, sign * (half.y + wall)}, {length, wall}}, theme->wall);
        if (theme->is_outlined) {
            draw_court_box(view, (Box){{sign * (half.x + wall), 0}, {wall, half.y + 2 * wall}},
                           theme->wall);
        }
    }
    if (theme->net_dashes == 0 && theme->net_width > 0) {
        draw_court_box(view, (Box){{0, 0}, {theme->net_width / 2, half.y}}, theme->net);
    }
    for (int dash = 0; dash < theme->net_dashes; dash++) {
        float pitch = 2 * half.y / (float)theme->net_dashes;
        Box box = {{0, ((float)dash + 0.5f) * pitch - half.y}, {theme->net_width / 2, pitch / 4}};
        draw_court_box(view, box, theme->net);
    }
}

static void draw_effects(const CourtView *view, const Effects *effects, const Rules *rules) {
    const CourtTheme *theme = view->theme;
    BallShape shape = theme->ball_shape == BALL_SQUARE ? BALL_SQUARE : BALL_ROUND;
    for (int age = 0; age < effects->trail_length; age += 2) {
        float life = 1 - (float)age / TRAIL_TICKS;
        float size = rules->ball_half.x * lerp(0.4f, 0.9f, life);
        draw_ball(view, shape, (Box){effects->trail[age], {size, size}},
                  fade(theme->ball, life * 0.25f));
    }
    float size = rules->court_half.y / 120;
    for (const Particle *particle = effects->particles;
         particle < effects->particles + MAX_PARTICLES; particle++) {
        if (particle->life > 0) {
            Color color = theme->paddles[get_side_at(particle->position.x)];
            draw_ball(view, BALL_SQUARE, (Box){particle->position, {size, size}},
                      fade(color, particle->life));
        }
    }
}

Vec2 court_get_scale(const Pong *pong, bool is_portrait) {
    Vec2 room = is_portrait ? (Vec2){56, 42} : (Vec2){88, 46}; // Half of what the HUD leaves.
    Vec2 half = pong->match.rules.court_half;
    float y = room.y / (half.y + COURT_THEMES[pong->rule_set].wall_width);
    float x = fminf(room.x / half.x, y);
    return (Vec2){x, is_portrait ? y : x};
}

void court_draw(const Canvas *canvas, const Pong *pong, float blend) {
    const Match *match = &pong->match;
    const Rules *rules = &match->rules;
    Vec2 scale = court_get_scale(pong, frame_is_tall(canvas->frame));
    CourtView view = {*canvas, scale.y / scale.x, &COURT_THEMES[pong->rule_set]};
    view.canvas.scale *= scale.x;
    float shake = pong->effects.shake;
    view.canvas.origin.x += canvas->scale * 1.5f * shake * shake * sinf(shake * 12);

    draw_ground(&view, rules->court_half);
    draw_effects(&view, &pong->effects, rules);
    RenderPositions positions = effects_get_render_positions(match, blend);
    for (int side = 0; side < SIDE_COUNT; side++) {
        Vec2 paddle = positions.paddles[side];
        float recoil = pong->effects.recoil[side];
        paddle.x += get_side_sign(side) * recoil * recoil * rules->court_half.y / 32;
        draw_court_box(&view, (Box){paddle, rules->paddle_half}, view.theme->paddles[side]);
    }
    draw_ball(&view, view.theme->ball_shape, (Box){positions.ball, rules->ball_half},
              view.theme->ball);
}

static void draw_number(const Canvas *canvas, int number, Vec2 point, float anchor, float size,
                        Color color) {
    char text[12];
    snprintf(text, sizeof text, "%d", number);
    draw_text_anchored(canvas, text, point, anchor, size, color);
}

void court_draw_text(const Canvas *canvas, const Pong *pong) {
    const Match *match = &pong->match;
    const CourtTheme *theme = &COURT_THEMES[pong->rule_set];
    bool is_portrait = frame_is_tall(canvas->frame); // Then there is room above the court.
    float size = is_portrait ? 2 * TEXT_LARGE : theme->score_size;
    Vec2 center = is_portrait ? (Vec2){30, 54} : (Vec2){8 + 7 * size, 41 - 4 * size};
    for (int side = 0; side < (pong->scores_hits ? 1 : SIDE_COUNT); side++) {
        draw_number(canvas, pong->scores_hits ? match_count_hits(match) : match->scores[side],
                    (Vec2){get_side_sign(side) * center.x, center.y}, 0.5f, size,
                    theme->paddles[side]);
    }
    if (match->rally >= MIN_SHOWN_RALLY && !pong->scores_hits) { // On either side of the net.
        Color color = match->rally == match->longest_rally ? COLOR_GOLD : COLOR_HINT;
        draw_text_anchored(canvas, "Rally", (Vec2){-3, -37}, 1, TEXT_NORMAL, COLOR_HINT);
        draw_number(canvas, match->rally, (Vec2){3, -37}, 0, TEXT_NORMAL, color);
    }
    if (match->serving && match->countdown > 0 && !match_is_over(match)) {
        int count = 1 + (match->countdown - 1) * 3 / match->rules.serve_ticks;
        draw_box(canvas, (Box){{0, 12}, {4, 7.5f}}, theme->court); // A gap in the net.
        draw_number(canvas, count, (Vec2){0, 12}, 0.5f, TEXT_LARGE, COLOR_TEXT);
    }
}
