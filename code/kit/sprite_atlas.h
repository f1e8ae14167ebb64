// A sprite atlas: small bitmaps, written as ASCII art and embedded in the program. It holds the
// bitmap font too. data/widgets.txt explains the format. For PNG files, see kit/image.h.
#pragma once

#include "kit/theme.h"

constexpr int MAX_SPRITE_SIDE = 256;
constexpr int MAX_SPRITES = 1024;
constexpr int MAX_ATLAS_CELLS = 512 * 512;
constexpr int GLYPH_WIDTH = 5;
constexpr int GLYPH_HEIGHT = 7;
constexpr int GLYPH_COUNT = '~' - ' ' + 1;
constexpr int GLYPH_ADVANCE = GLYPH_WIDTH + 1; // In cells, from one character to the next.

// A cell is a pixel of a sprite: an opaque color, or one of these. CELL_INK is replaced by the
// color that the sprite is drawn in.
constexpr Color CELL_EMPTY = 0xFF000000;
constexpr Color CELL_INK = 0xFE000000;

typedef struct {
    char name[24];
    int line; // In its file, for error messages.
    int width, height;
    int first_cell; // An index into the atlas's cells. The others follow, row after row.
} Sprite;

typedef struct {
    Sprite sprites[MAX_SPRITES]; // The font comes first, from ' ' to '~'.
    Color cells[MAX_ATLAS_CELLS];
    int sprite_count, cell_count;
    Theme theme;
} SpriteAtlas;

// Resets the atlas to the font, the widgets' sprites and the default theme.
// If the text is malformed, both functions return false, with the file and line in `error`.
bool atlas_load(SpriteAtlas *atlas, char *error, size_t error_size);
// Adds a game's own sprites, from `size` bytes of text. `path` is only for the error message.
bool atlas_add(SpriteAtlas *atlas, const char *path, const void *text, size_t size, char *error,
               size_t error_size);

// Returns the last sprite with this name, so a game can replace the widgets' sprites. If there is
// none, it returns the question mark glyph, which makes a misspelled name visible.
const Sprite *atlas_find(const SpriteAtlas *atlas, const char *name);
