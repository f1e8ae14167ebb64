#include "check.h"
#include "frame_helpers.h"
#include "kit/draw.h"
#include "kit/palette.h"
#include "kit/random.h"
#include "pong/court_theme.h"

#include <stdlib.h>
#include <stdio.h>
#include <string.h>

TEST(a_box_covers_its_own_pixels_and_up_is_up) {
    Framebuffer frame = create_frame(20, 10);
    Canvas canvas = canvas_fit(&frame, NULL, (Vec2){20, 10});
    draw_box(&canvas, (Box){{-8, 4}, {2, 1}}, 0xFFFFFF);
    CHECK(count_pixels(&frame, 0xFFFFFF) == 8);
    CHECK(frame.pixels[0] == 0xFFFFFF);
    free(frame.pixels);
}

static float ink_area(const Framebuffer *frame) {
    int sum = 0;
    for (int i = 0; i < frame->width * frame->height; i++) {
        sum += (int)(frame->pixels[i] & 255);
    }
    return (float)sum / 255;
}

TEST(half_of_a_colour_is_the_average) {
    CHECK(mix(0x204060, 0x60C0A0, FULL_WEIGHT / 2) == 0x408080);
    CHECK(mix(0x123456, 0xFFFFFF, 0) == 0x123456 &&
          mix(0x123456, 0xFFFFFF, FULL_WEIGHT) == 0xFFFFFF);
}

TEST(a_slow_box_keeps_its_ink_and_moves_a_little_every_time) {
    uint32_t before = 0;
    for (int tenth = 1; tenth < 10; tenth++) {
        Framebuffer frame = create_frame(20, 10);
        Canvas canvas = canvas_fit(&frame, NULL, (Vec2){20, 10});
        draw_box(&canvas, (Box){{(float)tenth / 10, 0.3f}, {2, 2}}, 0xFFFFFF);
        CHECK(fabsf(ink_area(&frame) - 16) < 0.1f);
        CHECK(frame.pixels[5 * 20 + 12] > before);
        before = frame.pixels[5 * 20 + 12];
        free(frame.pixels);
    }
}

TEST(a_ring_has_the_area_of_a_ring_wherever_it_lies) {
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        Framebuffer frame = create_frame(60, 60);
        Canvas canvas = canvas_fit(&frame, NULL, (Vec2){60, 60});
        float radius = random_between(&random, 3, 25);
        float hole = i % 2 ? random_between(&random, 2, radius) : 0;
        Vec2 center = {random_between(&random, -3, 3), random_between(&random, -3, 3)};
        draw_ring(&canvas, center, radius, hole, 0xFFFFFF);
        CHECK(fabsf(ink_area(&frame) - 3.14159f * (radius * radius - hole * hole)) < 2);
        draw_ring(&canvas, (Vec2){center.x * 15, center.y * 15}, radius, hole, 0xFFFFFF);
        free(frame.pixels);
    }
}

TEST(a_line_has_its_area_at_any_width_and_slant) {
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        Framebuffer frame = create_frame(80, 80);
        Canvas canvas = canvas_fit(&frame, NULL, (Vec2){80, 80});
        float width = i % 3 ? random_between(&random, 1, 20) : random_between(&random, 0.2f, 1);
        Vec2 from = {random_between(&random, -28, 28), random_between(&random, -28, 28)};
        Vec2 to = {random_between(&random, -28, 28), random_between(&random, -28, 28)};
        to.y = i % 5 ? to.y : from.y;
        to.x = i % 7 ? to.x : from.x;
        draw_line(&canvas, from, to, width, 0xFFFFFF);
        float area = width * (hypotf(to.x - from.x, to.y - from.y) + 3.14159f * width / 4);
        // A diagonal line thinner than a pixel can fall between the pixels' centres.
        CHECK(fabsf(ink_area(&frame) - area) < 1 + area * (width < 3 ? 0.2f : 0.03f));
        draw_line(&canvas, (Vec2){from.x * 9, from.y * 9}, to, width, 0xFFFFFF);
        free(frame.pixels);
    }
}

TEST(a_box_is_cut_off_at_every_edge) {
    for (int x = -14; x <= 14; x++) {
        for (int y = -9; y <= 9; y++) {
            Framebuffer frame = create_frame(20, 10);
            Canvas canvas = canvas_fit(&frame, NULL, (Vec2){20, 10});
            draw_box(&canvas, (Box){{(float)x, (float)y}, {2, 2}}, 0xFFFFFF);
            int across = max_int(0, min_int(4, 12 - abs(x)));
            int down = max_int(0, min_int(4, 7 - abs(y)));
            CHECK(count_pixels(&frame, 0xFFFFFF) == across * down);
            free(frame.pixels);
        }
    }
}

TEST(the_whole_view_fits_any_window) {
    const int sizes[][2] = {{1280, 1024}, {768, 1024}, {3440, 1440}, {1, 1}};
    for (int i = 0; i < 4; i++) {
        Framebuffer frame = {.width = sizes[i][0], .height = sizes[i][1]};
        Canvas canvas = canvas_fit(&frame, NULL, VIEW_SIZE);
        float spare_x = (float)frame.width - VIEW_SIZE.x * canvas.scale;
        float spare_y = (float)frame.height - VIEW_SIZE.y * canvas.scale;
        CHECK(fabsf(fminf(spare_x, spare_y)) < 0.01f);
    }
}

static const SpriteAtlas *loaded_art(void) {
    static SpriteAtlas atlas;
    char error[128] = "";
    if (!CHECK(atlas_load(&atlas, error, sizeof error))) {
        printf("%s\n", error);
    }
    return &atlas;
}

TEST(any_byte_can_be_drawn_and_every_glyph_is_different) {
    Framebuffer frame = create_frame(8, 12);
    Canvas canvas = canvas_fit(&frame, loaded_art(), (Vec2){8, 12});
    static uint32_t pictures[256][8 * 12];
    for (int byte = 1; byte < 256; byte++) {
        draw_clear(&canvas, 0);
        draw_text(&canvas, (char[]){(char)byte, '\0'}, (Vec2){0, 0}, 1, 0xFFFFFF);
        memcpy(pictures[byte], frame.pixels, sizeof pictures[byte]);
    }
    for (int byte = 1; byte < 256; byte++) {
        int shown = byte >= ' ' && byte <= '~' ? byte : '?';
        for (int other = ' '; other <= '~'; other++) {
            bool same = memcmp(pictures[byte], pictures[other], sizeof pictures[byte]) == 0;
            CHECK(same == (other == shown));
        }
    }
    free(frame.pixels);
}

static char atlas_error[200];

// Adds text to the kit's own art. Returns the line at which that fails, or 0.
static int bad_line(SpriteAtlas *atlas, const char *text, size_t size) {
    CHECK(atlas_load(atlas, atlas_error, sizeof atlas_error));
    if (atlas_add(atlas, "mine.txt", text, size, atlas_error, sizeof atlas_error)) {
        return 0;
    }
    CHECK(strncmp(atlas_error, "mine.txt:", 9) == 0);
    return (int)strtol(atlas_error + 9, NULL, 10);
}
#define BAD_LINE(atlas, text) bad_line(atlas, text, sizeof(text) - 1)

TEST(malformed_art_is_refused_with_its_file_and_line) {
    static SpriteAtlas atlas;
    CHECK(BAD_LINE(&atlas, "= a\n#.\n\n#x\n") == 4 && strstr(atlas_error, "given a colour"));
    CHECK(BAD_LINE(&atlas, "= a\n#.\n#..\n") == 3);
    CHECK(BAD_LINE(&atlas, "// no name\n#.\n") == 2);
    CHECK(BAD_LINE(&atlas, "=\n") == 1);
    CHECK(BAD_LINE(&atlas, "= a_name_of_24_characters_\n") == 1);
    CHECK(BAD_LINE(&atlas, "r = FF404\n") == 1 && BAD_LINE(&atlas, "r = FF40400\n") == 1);
    CHECK(BAD_LINE(&atlas, "r = red\n") == 1 && BAD_LINE(&atlas, "red = FF4040\n") == 1);
    CHECK(BAD_LINE(&atlas, "# = FF4040\n") == 1);
}

// The same, for sprites that are all ink.
static int bad_line_in_blocks(int count, int width, int height) {
    static SpriteAtlas atlas;
    static char text[2 * MAX_ATLAS_CELLS];
    char *at = text;
    for (int i = 0; i < count; i++) {
        at += snprintf(at, 8, "= a\n");
        for (int y = 0; y < height; y++, at += width + 1) {
            memset(at, '#', (size_t)width);
            at[width] = '\n';
        }
    }
    return bad_line(&atlas, text, (size_t)(at - text));
}

TEST(art_fits_up_to_the_limits_that_its_errors_state) {
    CHECK(bad_line_in_blocks(3, 256, 256) == 0 && bad_line_in_blocks(900, 8, 8) == 0);
    CHECK(bad_line_in_blocks(1, 257, 1) == 2 && strstr(atlas_error, "256 by 256"));
    CHECK(bad_line_in_blocks(1, 1, 257) == 258);
    CHECK(bad_line_in_blocks(4, 256, 256) > 0 && strstr(atlas_error, "512 by 512"));
    CHECK(bad_line_in_blocks(1024, 1, 1) > 0 && strstr(atlas_error, "1024 sprites"));
}

TEST(art_has_its_own_colours_and_takes_ink_and_fading_from_the_caller) {
    static SpriteAtlas atlas;
    CHECK(BAD_LINE(&atlas, "r = FF0000\n= panel\nk = 000000\nrrk#.\n") == 0);
    Framebuffer frame = create_frame(5, 1);
    Canvas canvas = canvas_fit(&frame, &atlas, (Vec2){5, 1});
    canvas.origin = (Vec2){2, 0};
    draw_clear(&canvas, 0x000080);
    draw_icon(&canvas, "Panel", (Vec2){0, 0}, 1, 0x00FF00);
    const uint32_t expected[] = {0xFF0000, 0xFF0000, 0x000000, 0x00FF00, 0x000080};
    CHECK(memcmp(frame.pixels, expected, sizeof expected) == 0);
    draw_clear(&canvas, 0);
    draw_icon(&canvas, "panel", (Vec2){0, 0}, 1, fade(0x00FF00, 0.5f));
    CHECK(frame.pixels[0] == 0x7E0000 && frame.pixels[3] == 0x007E00);
    CHECK(atlas_find(&atlas, "misspelt")->name[0] == '?');
    free(frame.pixels);
}

TEST(art_reads_the_same_however_it_was_saved) {
    static SpriteAtlas clean, saved;
    CHECK(BAD_LINE(&clean, "= a\nr = FF00AA\n#.\n.r\n") == 0);
    CHECK(BAD_LINE(&saved, "\xEF\xBB\xBF=a \r\nr=ff00aa\r\n\r\n  #.\t\r\n.r") == 0);
    CHECK(memcmp(&clean, &saved, sizeof clean) == 0);
    CHECK(BAD_LINE(&clean, "= a\n#.\n.#\n") == 0);
    CHECK(BAD_LINE(&saved, "\xFF\xFE=\0a\0\r\0\n\0#\0.\0\r\0\n\0.\0#\0") == 0);
    CHECK(memcmp(&clean, &saved, sizeof clean) == 0);
}

// As the Web Content Accessibility Guidelines define them.
static float luminance(Color color) {
    const float weights[] = {0.0722f, 0.7152f, 0.2126f};
    float sum = 0;
    for (int channel = 0; channel < 3; channel++) {
        float value = (float)(color >> 8 * channel & 255) / 255;
        sum += weights[channel] *
               (value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f));
    }
    return sum;
}

static bool stands_out(Color a, Color b) {
    float ratio = (luminance(a) + 0.05f) / (luminance(b) + 0.05f);
    return fmaxf(ratio, 1 / ratio) >= 4.5f;
}

TEST(the_palette_has_enough_contrast) {
    const Color inks[] = {COLOR_FOCUS, COLOR_VALUE, COLOR_TEXT, COLOR_HINT};
    for (size_t i = 0; i < sizeof inks / sizeof *inks; i++) {
        CHECK(stands_out(inks[i], COLOR_PANEL) && stands_out(inks[i], COLOR_BACKDROP));
    }
    CHECK(stands_out(COLOR_TEXT, COLOR_HOVER) && stands_out(COLOR_VALUE, COLOR_HOVER));
    for (const CourtTheme *look = COURT_THEMES; look < COURT_THEMES + RULE_SET_COUNT; look++) {
        CHECK(stands_out(look->ball, look->court) && stands_out(COLOR_TEXT, look->court));
        CHECK(stands_out(look->paddles[LEFT], look->court) &&
              stands_out(look->paddles[RIGHT], look->court));
        CHECK(stands_out(COLOR_HINT, COLOR_BACKDROP) && stands_out(COLOR_HINT, look->court));
    }
}
