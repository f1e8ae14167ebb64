// PNG loading. These tests run on Linux with libpng and on Windows with WIC, and expect the same
// texels from both. Most fixtures come from the small encoder below.
#include "check.h"
#include "headless/headless.h"
#include "kit/image.h"
#include "kit/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GRAY = 0, RGB = 2, PALETTE = 3, GRAY_ALPHA = 4, RGBA = 6 }; // PNG color types.
constexpr int WIDTH = 13;
constexpr int HEIGHT = 11;

typedef struct {
    int color_type, bit_depth;
    bool is_interlaced, has_transparency_chunk, has_metadata;
} Format;

typedef struct {
    uint8_t bytes[4096];
    size_t size;
} Buffer;

static void append_integer(Buffer *buffer, uint32_t value, int byte_count) {
    while (byte_count-- > 0) {
        buffer->bytes[buffer->size++] = (uint8_t)(value >> 8 * byte_count);
    }
}

static void append_bytes(Buffer *buffer, const void *bytes, size_t size) {
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
}

static void append_chunk(Buffer *file, const char *type, const void *data, size_t size) {
    append_integer(file, (uint32_t)size, 4);
    size_t start = file->size;
    append_bytes(file, type, 4);
    append_bytes(file, data, size);
    uint32_t crc = UINT32_MAX;
    for (size_t bit = start * 8; bit < file->size * 8; bit++) {
        crc = crc >> 1 ^ ((crc ^ (uint32_t)file->bytes[bit / 8] >> bit % 8) & 1 ? 0xEDB88320 : 0);
    }
    append_integer(file, ~crc, 4);
}

// A zlib stream of one stored (uncompressed) block.
static void append_zlib_stream(Buffer *output, const Buffer *input) {
    const uint16_t lengths[] = {(uint16_t)input->size, (uint16_t)~input->size};
    append_bytes(output, "\x78\x01\x01", 3);
    append_bytes(output, lengths, sizeof lengths);
    append_bytes(output, input->bytes, input->size);
    uint32_t low = 1, high = 0; // Adler-32.
    for (size_t i = 0; i < input->size; i++) {
        low = (low + input->bytes[i]) % 65521;
        high = (high + low) % 65521;
    }
    append_integer(output, high << 16 | low, 4);
}

static void start_file(Buffer *file, uint32_t width, uint32_t height, Format format) {
    Buffer header = {};
    append_integer(&header, width, 4);
    append_integer(&header, height, 4);
    append_integer(&header, (uint32_t)format.bit_depth, 1);
    append_integer(&header, (uint32_t)format.color_type, 1);
    append_integer(&header, format.is_interlaced, 3);
    file->size = 0;
    append_bytes(file, "\x89PNG\r\n\x1A\n", 8);
    append_chunk(file, "IHDR", header.bytes, header.size);
}

static int get_channel_count(Format format) {
    return (const int[]){
        [GRAY] = 1, [RGB] = 3, [PALETTE] = 1, [GRAY_ALPHA] = 2, [RGBA] = 4}[format.color_type];
}

// Pseudorandom. The pixels on the diagonal all have the color key, the color that tRNS names.
static uint32_t get_sample(Format format, int x, int y, int channel) {
    Random random = {(uint64_t)((x == y ? 0 : y * WIDTH + x) * 4 + channel)};
    return random_next(&random) & ((1U << format.bit_depth) - 1);
}

static uint32_t get_palette_channel(uint32_t index, int channel) {
    return (index * 37 + (uint32_t)channel * 85) & 0xFF;
}

static void append_scanlines(Buffer *output, Format format) {
    // The first x, the first y and their steps: for Adam7's passes, and then for no interlacing.
    static const int PASSES[8][4] = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                     {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}, {0, 0, 1, 1}};
    for (int i = format.is_interlaced ? 0 : 7; i < (format.is_interlaced ? 7 : 8); i++) {
        for (int y = PASSES[i][1]; y < HEIGHT; y += PASSES[i][3]) {
            size_t position = (output->size + 1) * 8; // In bits, after a filter type of 0.
            for (int x = PASSES[i][0]; x < WIDTH; x += PASSES[i][2]) {
                for (int channel = 0; channel < get_channel_count(format); channel++) {
                    for (int bit = format.bit_depth - 1; bit >= 0; bit--, position++) {
                        uint32_t value = get_sample(format, x, y, channel) >> bit & 1;
                        output->bytes[position / 8] |= (uint8_t)(value << (7 - position % 8));
                    }
                }
            }
            output->size = (position + 7) / 8;
        }
    }
}

static void encode_png(Buffer *file, Format format) {
    start_file(file, WIDTH, HEIGHT, format);
    if (format.has_metadata) {
        append_chunk(file, "gAMA", "\x00\x01\x86\xA0", 4); // A gamma of 1.
        append_chunk(file, "iCCP", "name\0\0not a profile", 19);
        append_chunk(file, "tEXt", "Comment\0text", 12);
    }
    Buffer palette = {}, transparency = {}, scanlines = {}, stream = {};
    if (format.color_type == PALETTE) {
        for (uint32_t index = 0; index < 1U << format.bit_depth; index++) {
            for (int channel = 0; channel < 4; channel++) {
                append_integer(channel < 3 ? &palette : &transparency,
                               get_palette_channel(index, channel), 1);
            }
        }
        transparency.size /= 2; // The entries that it leaves out are opaque.
        append_chunk(file, "PLTE", palette.bytes, palette.size);
    } else {
        for (int channel = 0; channel < get_channel_count(format); channel++) {
            append_integer(&transparency, get_sample(format, 0, 0, channel), 2);
        }
    }
    if (format.has_transparency_chunk) {
        append_chunk(file, "tRNS", transparency.bytes, transparency.size);
    }
    append_scanlines(&scanlines, format);
    append_zlib_stream(&stream, &scanlines);
    append_chunk(file, "IDAT", stream.bytes, 10);
    append_chunk(file, "IDAT", stream.bytes + 10, stream.size - 10);
    append_chunk(file, "IEND", "", 0);
}

static Color make_texel(const uint32_t rgba[4]) {
    Color texel = 255 - rgba[3];
    for (int channel = 0; channel < 3; channel++) {
        texel = texel << 8 | (uint32_t)lround(rgba[channel] * rgba[3] / 255.0);
    }
    return texel;
}

static Color get_expected_texel(Format format, int x, int y) {
    uint32_t rgba[4] = {0, 0, 0, 255};
    if (format.color_type == PALETTE) {
        uint32_t index = get_sample(format, x, y, 0);
        bool has_alpha = format.has_transparency_chunk && index < 1U << (format.bit_depth - 1);
        for (int channel = 0; channel < 3 + has_alpha; channel++) {
            rgba[channel] = get_palette_channel(index, channel);
        }
        return make_texel(rgba);
    }
    bool is_color_key = format.has_transparency_chunk;
    for (int channel = 0; channel < get_channel_count(format); channel++) {
        uint32_t sample = get_sample(format, x, y, channel);
        is_color_key &= sample == get_sample(format, 0, 0, channel);
        rgba[format.color_type == GRAY_ALPHA ? 3 * channel : channel] =
            format.bit_depth == 16 ? sample >> 8 : sample * 255 / ((1U << format.bit_depth) - 1);
    }
    if (get_channel_count(format) < 3) {
        rgba[1] = rgba[2] = rgba[0];
    }
    return is_color_key ? 0xFF000000 : make_texel(rgba);
}

// The result lasts until the next call.
static Assets *reset_assets(void) {
    static Headless host;
    static Assets assets;
    if (!assets.platform) {
        CHECK(headless_open(&host, 0, nullptr));
        assets = (Assets){&host.platform, {host.platform.allocate_memory}};
    }
    arena_reset(&assets.arena);
    assets.error[0] = '\0';
    return &assets;
}

static void check_format(Format format) {
    Buffer file;
    encode_png(&file, format);
    Assets *assets = reset_assets();
    const Image *image = image_decode(assets, "test.png", file.bytes, file.size);
    bool matches = image->width == WIDTH && image->height == HEIGHT;
    for (int i = 0; matches && i < WIDTH * HEIGHT; i++) {
        matches = image->texels[i] == get_expected_texel(format, i % WIDTH, i / WIDTH);
    }
    if (!CHECK(matches)) {
        printf("color type %d, bit depth %d, interlaced %d, tRNS %d, metadata %d: %s\n",
               format.color_type, format.bit_depth, format.is_interlaced,
               format.has_transparency_chunk, format.has_metadata, assets->error);
    }
}

TEST(png_of_every_color_type_and_bit_depth_decodes_to_the_expected_texels) {
    static const Format FORMATS[] = {{GRAY, 1},        {GRAY, 2},    {GRAY, 4},    {GRAY, 8},
                                     {GRAY, 16},       {RGB, 8},     {RGB, 16},    {PALETTE, 1},
                                     {PALETTE, 2},     {PALETTE, 4}, {PALETTE, 8}, {GRAY_ALPHA, 8},
                                     {GRAY_ALPHA, 16}, {RGBA, 8},    {RGBA, 16}};
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++) {
        for (int flags = 0; flags < 8; flags++) {
            Format format = FORMATS[i];
            format.is_interlaced = flags & 1;
            format.has_metadata = flags & 2;
            format.has_transparency_chunk = flags & 4 && format.color_type < GRAY_ALPHA;
            check_format(format);
        }
    }
}

// The file is compressed, and uses all five filter types. Its pixel (x, y) is RGBA (8x, 8y, xy, 255
// - 4x).
TEST(png_file_loads_by_its_path) {
    const Image *image = image_load(reset_assets(), "tests/images/gradient.png");
    if (CHECK(image->width == 32 && image->height == 20)) {
        for (uint32_t i = 0; i < 32 * 20; i++) {
            uint32_t x = i % 32, y = i / 32;
            CHECK(image->texels[i] ==
                  make_texel((uint32_t[]){8 * x, 8 * y, x * y & 255, 255 - 4 * x}));
        }
    }
}

static bool fails_with(const void *bytes, size_t size, const char *expected_cause) {
    Assets *assets = reset_assets();
    return image_decode(assets, "data/a.png", bytes, size) == &PLACEHOLDER_IMAGE &&
           strncmp(assets->error, "data/a.png: ", 12) == 0 && strstr(assets->error, expected_cause);
}

TEST(png_that_is_missing_or_in_another_format_is_reported) {
    Assets *assets = reset_assets();
    CHECK(image_load(assets, "data/missing.png") == &PLACEHOLDER_IMAGE);
    CHECK(strncmp(assets->error, "data/missing.png: ", 18) == 0);
    CHECK(fails_with("", 0, "not a PNG file"));
    CHECK(fails_with("\xFF\xD8\xFF\xE0\0\x10JFIF", 10, "not a PNG file"));
}

TEST(png_that_is_truncated_or_has_a_flipped_bit_is_reported) {
    Buffer file;
    encode_png(&file, (Format){RGBA, 8});
    for (size_t i = 8; i < file.size; i++) {
        CHECK(fails_with(file.bytes, i, "truncated"));
        file.bytes[i] ^= 0x10;
        CHECK(fails_with(file.bytes, file.size, "damaged PNG file"));
        file.bytes[i] ^= 0x10;
    }
}

TEST(png_with_valid_checksums_and_invalid_contents_is_reported) {
    Buffer file;
    start_file(&file, 4, 4, (Format){RGB, 8});
    append_chunk(&file, "IDAT", "not a zlib stream", 17);
    append_chunk(&file, "IEND", "", 0);
    CHECK(fails_with(file.bytes, file.size, "pixel data is invalid"));
    start_file(&file, 4, 4, (Format){RGB, 3});
    append_chunk(&file, "IEND", "", 0);
    CHECK(fails_with(file.bytes, file.size, "pixel data is invalid"));
    file.size = 8;
    append_chunk(&file, "IEND", "", 0);
    CHECK(fails_with(file.bytes, file.size, "IHDR"));
}

TEST(png_past_the_size_limit_is_refused_before_allocation) {
    const uint32_t sizes[][2] = {{8193, 1}, {1, 8193}, {0, 5}, {UINT32_MAX, UINT32_MAX}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        Buffer file;
        start_file(&file, sizes[i][0], sizes[i][1], (Format){GRAY, 1});
        append_chunk(&file, "IEND", "", 0);
        CHECK(fails_with(file.bytes, file.size, "each side must be from 1 to 8192"));
    }
    Buffer file, scanline = {.size = 1 + MAX_IMAGE_SIDE / 8}, stream = {};
    start_file(&file, MAX_IMAGE_SIDE, 1, (Format){GRAY, 1});
    append_zlib_stream(&stream, &scanline);
    append_chunk(&file, "IDAT", stream.bytes, stream.size);
    append_chunk(&file, "IEND", "", 0);
    CHECK(image_decode(reset_assets(), "wide.png", file.bytes, file.size)->width == MAX_IMAGE_SIDE);
}
