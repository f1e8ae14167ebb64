// A line-based parser for the sprite atlas's text format.
#include "kit/sprite_atlas.h"
#include "kit/lines.h"
#include "kit/parse.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const unsigned char FONT_TEXT[] = {
#embed "data/font.txt"
};
static const unsigned char WIDGETS_TEXT[] = {
#embed "data/widgets.txt"
};

constexpr Color NO_COLOR = 0xFD000000;

// Each of these three parses one line, and returns an error message or nullptr.

static const char *add_sprite(SpriteAtlas *atlas, const Lines *lines) {
    const char *name = lines->text + 1 + strspn(lines->text + 1, " \t");
    size_t length = strcspn(name, " \t");
    if (length == 0 || length >= sizeof atlas->sprites->name) {
        return "a name of 1 to 23 characters must follow =";
    }
    if (atlas->sprite_count == MAX_SPRITES) {
        return "the limit is 1024 sprites, including the font's glyphs";
    }
    Sprite *sprite = &atlas->sprites[atlas->sprite_count++];
    *sprite = (Sprite){.line = lines->number, .first_cell = atlas->cell_count};
    memcpy(sprite->name, name, length);
    return nullptr;
}

static const char *add_color(Color *colors, const char *text) {
    char digits[8] = "";
    char extra = 0;
    if (sscanf(text + 1, " = %7[0-9A-Fa-f] %c", digits, &extra) != 1 || strlen(digits) != 6 ||
        text[0] == '.' || text[0] == '#') {
        return "a colour is a letter and six hex digits, as in r = FF4040";
    }
    colors[(unsigned char)text[0]] = (Color)strtoul(digits, nullptr, 16);
    return nullptr;
}

static const char *add_row(SpriteAtlas *atlas, const Color *colors, const char *row) {
    Sprite *sprite = &atlas->sprites[atlas->sprite_count - 1];
    int width = (int)strlen(row);
    if (width > MAX_SPRITE_SIDE || sprite->height == MAX_SPRITE_SIDE) {
        return "a sprite is at most 256 by 256";
    }
    if (sprite->height > 0 && width != sprite->width) {
        return "this row is not as wide as the one above";
    }
    if (atlas->cell_count + width > MAX_ATLAS_CELLS) {
        return "all the sprites together must fit in 512 by 512";
    }
    for (; *row; row++) {
        if (colors[(unsigned char)*row] == NO_COLOR) {
            return "a row may hold only . and # and letters given a colour, as in r = FF4040";
        }
        atlas->cells[atlas->cell_count++] = colors[(unsigned char)*row];
    }
    sprite->width = width;
    sprite->height++;
    return nullptr;
}

bool atlas_add(SpriteAtlas *atlas, const char *path, const void *text, size_t size, char *error,
               size_t error_size) {
    Color colors[256]; // Indexed by the character in a row.
    for (int i = 0; i < 256; i++) {
        colors[i] = i == '.' ? CELL_EMPTY : i == '#' ? CELL_INK : NO_COLOR;
    }
    int first_new_sprite = atlas->sprite_count;
    char *decoded = text_decode(text, &size);
    Lines lines = {.at = decoded, .end = decoded ? decoded + size : nullptr};
    const char *cause = decoded ? nullptr : "this is not text";
    while (!cause && lines_next(&lines)) {
        if (strncmp(lines.text, "//", 2) == 0) {
            continue;
        }
        cause = lines.text[0] == '='                     ? add_sprite(atlas, &lines)
                : strchr(lines.text, '=')                ? add_color(colors, lines.text)
                : atlas->sprite_count > first_new_sprite ? add_row(atlas, colors, lines.text)
                                                         : "a sprite must start with = and a name";
    }
    free(decoded);
    if (cause) {
        snprintf(error, error_size, "%s:%d: %s", path, lines.number, cause);
    }
    return !cause;
}

bool atlas_load(SpriteAtlas *atlas, char *error, size_t error_size) {
    atlas->sprite_count = atlas->cell_count = 0;
    atlas->theme = DEFAULT_THEME;
    if (!atlas_add(atlas, "data/font.txt", FONT_TEXT, sizeof FONT_TEXT, error, error_size)) {
        return false;
    }
    for (int i = 0; i < GLYPH_COUNT; i++) {
        const Sprite *glyph = &atlas->sprites[max_int(0, min_int(i, atlas->sprite_count - 1))];
        if ((i > 0 && glyph->name[0] != ' ' + i) || glyph->width != GLYPH_WIDTH ||
            glyph->height < GLYPH_HEIGHT) {
            snprintf(error, error_size,
                     "data/font.txt:%d: glyphs run from space to ~, 5 wide and at least 7 high",
                     glyph->line);
            return false;
        }
    }
    return atlas_add(atlas, "data/widgets.txt", WIDGETS_TEXT, sizeof WIDGETS_TEXT, error,
                     error_size);
}

const Sprite *atlas_find(const SpriteAtlas *atlas, const char *name) {
    for (int i = atlas->sprite_count - 1; i >= GLYPH_COUNT; i--) {
        if (equals_ignoring_case(atlas->sprites[i].name, name)) {
            return &atlas->sprites[i];
        }
    }
    return &atlas->sprites['?' - ' '];
}
