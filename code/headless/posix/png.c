// PNG decoding with libpng, for headless builds on Linux. Link with -lpng.
#include "platform.h"

#include <png.h>
#include <string.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
} MemoryStream;

static void read_from_memory(png_structp png, png_bytep output, size_t size) {
    MemoryStream *stream = png_get_io_ptr(png);
    if (size > stream->size) {
        png_error(png, "truncated");
    }
    memcpy(output, stream->bytes, size);
    stream->bytes += size;
    stream->size -= size;
}

// libpng's error handler must not return. It jumps to the setjmp in decode_png.
static void handle_error(png_structp png, png_const_charp) {
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp, png_const_charp) {
}

static void read_pixels(png_structp png, png_infop info, int width, int height, uint32_t *pixels) {
    png_read_info(png, info);
    png_set_expand(png); // Palette indices become RGB, and a tRNS chunk becomes an alpha channel.
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    png_set_bgr(png); // The bytes B, G, R, A are 0xAARRGGBB on a little-endian processor.
    int pass_count = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < pass_count; pass++) {
        for (int y = 0; y < height; y++) {
            png_read_row(png, (png_bytep)(pixels + y * width), nullptr);
        }
    }
}

const char *decode_png(const void *bytes, size_t size, int width, int height, uint32_t *pixels) {
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, handle_error, ignore_warning);
    png_infop info = png_create_info_struct(png);
    if (!info) {
        png_destroy_read_struct(&png, nullptr, nullptr);
        return "libpng could not be initialized";
    }
    if (setjmp(png_jmpbuf(png))) {
        png_destroy_read_struct(&png, &info, nullptr);
        return "damaged PNG file: its pixel data is invalid";
    }
    MemoryStream stream = {bytes, size};
    png_set_read_fn(png, &stream, read_from_memory);
    read_pixels(png, info, width, height, pixels);
    png_destroy_read_struct(&png, &info, nullptr);
    return nullptr;
}
