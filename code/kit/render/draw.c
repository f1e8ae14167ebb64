// Immediate-mode drawing. Each call transforms a shape from world units to pixels and submits it,
// either to the rasterizer or to the dirty grid. Text is drawn with a bitmap font.
#include "kit/draw.h"
#include "kit/render/pixel_coverage.h"

#include <string.h>

Canvas canvas_fit(Framebuffer *frame, const SpriteAtlas *atlas, Vec2 view_size) {
    Vec2 size = {(float)frame->width, (float)frame->height};
    float scale = fminf(size.x / view_size.x, size.y / view_size.y);
    return (Canvas){.frame = frame,
                    .origin = {size.x / 2, size.y / 2},
                    .scale = scale,
                    .atlas = atlas,
                    .opacity = 1};
}

// Up is +y in the world, but rows of pixels count downward.
static Vec2 world_to_pixels(const Canvas *canvas, float x, float y) {
    return (Vec2){canvas->origin.x + x * canvas->scale, canvas->origin.y - y * canvas->scale};
}

Vec2 canvas_to_world(const Canvas *canvas, int x, int y) {
    return (Vec2){((float)x + 0.5f - canvas->origin.x) / canvas->scale,
                  (canvas->origin.y - (float)y - 0.5f) / canvas->scale};
}

Box canvas_rect_to_box(const Canvas *canvas, Rect rect) {
    Vec2 half = {(float)(rect.right - rect.left) / 2, (float)(rect.bottom - rect.top) / 2};
    return (Box){{((float)rect.left + half.x - canvas->origin.x) / canvas->scale,
                  (canvas->origin.y - (float)rect.top - half.y) / canvas->scale},
                 {half.x / canvas->scale, half.y / canvas->scale}};
}

static void submit_shape(const Canvas *canvas, Shape shape) {
    shape.color = fade(shape.color, canvas->opacity);
    if (canvas->dirty_grid) {
        dirty_grid_add(canvas->dirty_grid, &shape);
        return;
    }
    Rect bounds = get_shape_bounds(&shape);
    for (int i = 0; i < canvas->frame->dirty_rect_count; i++) {
        Rect clip = rect_overlap(bounds, canvas->frame->dirty_rects[i]);
        if (!is_rect_empty(clip)) {
            rasterize_shape(canvas->frame, clip, &shape);
        }
    }
}

static Edges rect_to_edges(Rect rect) {
    return (Edges){{(float)rect.left, (float)rect.top}, {(float)rect.right, (float)rect.bottom}};
}

void draw_pixel_rect(const Canvas *canvas, Rect rect, Color color) {
    Edges edges = rect_to_edges(rect);
    submit_shape(canvas, (Shape){SHAPE_BOX, color, edges.from, edges.to});
}

void draw_clear(const Canvas *canvas, Color color) {
    draw_pixel_rect(canvas, (Rect){0, 0, canvas->frame->width, canvas->frame->height}, color);
}

static Shape make_shape(const Canvas *canvas, ShapeKind kind, Box box, Color color) {
    Vec2 from = world_to_pixels(canvas, box.center.x - box.half.x, box.center.y + box.half.y);
    Vec2 to = world_to_pixels(canvas, box.center.x + box.half.x, box.center.y - box.half.y);
    return (Shape){.kind = kind, .color = color, .from = from, .to = to};
}

void draw_box(const Canvas *canvas, Box box, Color color) {
    submit_shape(canvas, make_shape(canvas, SHAPE_BOX, box, color));
}

void draw_ring(const Canvas *canvas, Vec2 center, float radius, float inner_radius, Color color) {
    Shape ring = make_shape(canvas, SHAPE_RING, (Box){center, {radius, radius}}, color);
    ring.inner_radius = inner_radius * canvas->scale;
    submit_shape(canvas, ring);
}

void draw_disc(const Canvas *canvas, Vec2 center, float radius, Color color) {
    draw_ring(canvas, center, radius, 0, color);
}

// Concentric discs, each smaller and lighter than the one before, approximate a radial gradient.
void draw_sphere(const Canvas *canvas, Vec2 center, float radius, Color color) {
    constexpr float RIM_DARKNESS = 0.35f;
    constexpr float HIGHLIGHT_DEPTH = 0.6f;   // Where it starts: 0 is the rim, 1 the center.
    constexpr float HIGHLIGHT_OFFSET = 0.38f; // Up and to the left, in radii.
    constexpr int MIN_LAYERS = 3;
    constexpr int MAX_LAYERS = 24;
    int layer_count = min_int(MAX_LAYERS, MIN_LAYERS + (int)(radius * canvas->scale / 2));
    for (int layer = 0; layer < layer_count; layer++) {
        float depth = (float)layer / (float)layer_count;
        Color shade =
            depth < HIGHLIGHT_DEPTH
                ? mix(color, 0x000000,
                      (uint32_t)(FULL_WEIGHT * RIM_DARKNESS * (1 - depth / HIGHLIGHT_DEPTH)))
                : mix(color, 0xFFFFFF,
                      (uint32_t)(FULL_WEIGHT * (depth - HIGHLIGHT_DEPTH) / (1 - HIGHLIGHT_DEPTH)));
        float shift = radius * depth * HIGHLIGHT_OFFSET;
        draw_disc(canvas, (Vec2){center.x - shift, center.y + shift}, radius * (1 - depth), shade);
    }
}

void draw_line(const Canvas *canvas, Vec2 from, Vec2 to, float width, Color color) {
    submit_shape(canvas, (Shape){.kind = SHAPE_LINE,
                                 .color = color,
                                 .from = world_to_pixels(canvas, from.x, from.y),
                                 .to = world_to_pixels(canvas, to.x, to.y),
                                 .radius = width * canvas->scale / 2});
}

// Whole pixels keep all strokes equally thick. Rounding mostly down keeps text inside its layout.
static int get_cell_size(const Canvas *canvas, float size) {
    constexpr float ROUNDING_BIAS = 0.21f;
    return max_int(1, (int)(size * canvas->scale + ROUNDING_BIAS));
}

static void submit_sprite(const Canvas *canvas, const Sprite *sprite, Edges edges, int cell_size,
                          Color color) {
    submit_shape(canvas, (Shape){.kind = SHAPE_SPRITE,
                                 .color = color,
                                 .from = edges.from,
                                 .to = edges.to,
                                 .cell_size = cell_size,
                                 .sprite = sprite,
                                 .cells = canvas->atlas->cells + sprite->first_cell});
}

int text_line_length(const char *text, float width, float size) {
    int length = min_int((int)strlen(text), max_int(1, (int)(width / (GLYPH_ADVANCE * size))));
    for (int index = length; text[length] && index > 0; index--) {
        if (text[index] == ' ') {
            return index;
        }
    }
    return length;
}

void draw_text_anchored(const Canvas *canvas, const char *text, Vec2 point, float anchor,
                        float size, Color color) {
    // In half pixels. From 1 pixel to 2 is too large a step: hints would be half the size of rows.
    // At 1.5, a glyph's odd cells get 2 pixels and its even cells 1, so it stays symmetrical.
    int half_pixels = 2 * get_cell_size(canvas, size);
    half_pixels += half_pixels == 2 && size * canvas->scale >= 1.4f;
    int advance = GLYPH_ADVANCE * half_pixels / 2;
    Vec2 pixel = world_to_pixels(canvas, point.x, point.y);
    int width = (int)strlen(text) * advance - half_pixels / 2;
    int left = round_to_int(pixel.x - anchor * (float)width);
    int top = round_to_int(pixel.y) - GLYPH_HEIGHT * half_pixels / 4;
    for (; *text; text++, left += advance) {
        int code = *text >= ' ' && *text <= '~' ? *text : '?';
        const Sprite *glyph = &canvas->atlas->sprites[code - ' '];
        Rect rect = {left, top, left + (glyph->width * half_pixels + 1) / 2,
                     top + (glyph->height * half_pixels + 1) / 2};
        submit_sprite(canvas, glyph, rect_to_edges(rect), half_pixels % 2 ? 0 : half_pixels / 2,
                      color);
    }
}

void draw_text(const Canvas *canvas, const char *text, Vec2 center, float size, Color color) {
    draw_text_anchored(canvas, text, center, 0.5f, size, color);
}

void draw_icon(const Canvas *canvas, const char *name, Vec2 center, float size, Color color) {
    const Sprite *sprite = atlas_find(canvas->atlas, name);
    Box box = {center, {(float)sprite->width * size / 2, (float)sprite->height * size / 2}};
    submit_sprite(canvas, sprite, get_box_edges(box, canvas->origin, canvas->scale), 0, color);
}

void draw_symbol(const Canvas *canvas, const char *name, Vec2 center, float size, Color color) {
    const Sprite *sprite = atlas_find(canvas->atlas, name);
    int cell_size = get_cell_size(canvas, size);
    Vec2 middle = world_to_pixels(canvas, center.x, center.y);
    int left = round_to_int(middle.x) - sprite->width * cell_size / 2;
    int top = round_to_int(middle.y) - sprite->height * cell_size / 2;
    Rect rect = {left, top, left + sprite->width * cell_size, top + sprite->height * cell_size};
    submit_sprite(canvas, sprite, rect_to_edges(rect), cell_size, color);
}

void draw_panel(const Canvas *canvas, const char *name, Box box, Color color) {
    Shape exact = make_shape(canvas, SHAPE_BOX, box, color);
    Rect rect = {round_to_int(exact.from.x), round_to_int(exact.from.y), round_to_int(exact.to.x),
                 round_to_int(exact.to.y)};
    submit_sprite(canvas, atlas_find(canvas->atlas, name), rect_to_edges(rect),
                  get_cell_size(canvas, TEXT_SMALL), color);
}

// Includes one character's width of padding.
static float get_padded_width(const char *text) {
    return *text ? (float)(strlen(text) + 1) * GLYPH_ADVANCE * TEXT_SMALL : 0;
}

Box key_box(const char *label, const char *caption, Vec2 center) {
    return (Box){center, {(get_padded_width(label) + get_padded_width(caption)) / 2, 3.2f}};
}

void draw_key(const Canvas *canvas, const char *label, const char *caption, Vec2 center,
              Color color) {
    Box cap = key_box(label, "", (Vec2){center.x - get_padded_width(caption) / 2, center.y});
    draw_panel(canvas, "key", cap, fade(color, 0.6f));
    draw_text(canvas, label, (Vec2){cap.center.x, center.y + 0.3f}, TEXT_SMALL, color);
    Vec2 start = {cap.center.x + cap.half.x + 1.5f, center.y + 0.3f};
    draw_text_anchored(canvas, caption, start, 0, TEXT_SMALL, color);
}
