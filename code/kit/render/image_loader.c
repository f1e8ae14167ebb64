// PNG loading: validates the file's chunks, has the platform decompress the pixels, and converts
// them to premultiplied alpha. The format is specified at https://www.w3.org/TR/png-3/.
//
// Decoders differ in which damage they report and in which metadata they apply. So the checks are
// made here, and the decoder is given only the chunks that define pixels: a file then gives the
// same texels or the same error on every platform.
#include "kit/hash.h"
#include "kit/image.h"

#include <stdlib.h>
#include <string.h>

// The signature is followed by chunks. Each is a length, a type, that many bytes of data, and a
// CRC of the type and the data. The first chunk is IHDR, whose data starts with width and height.
static const char PNG_SIGNATURE[] = "\x89PNG\r\n\x1A\n";
constexpr size_t SIGNATURE_SIZE = sizeof PNG_SIGNATURE - 1;
constexpr size_t FIELD_SIZE = 4; // Of a length, a type or a CRC.
constexpr size_t CHUNK_OVERHEAD = 3 * FIELD_SIZE;
constexpr size_t IHDR_DATA_OFFSET = SIGNATURE_SIZE + 2 * FIELD_SIZE;
constexpr size_t IHDR_DATA_SIZE = 13;
constexpr uint32_t CRC_POLYNOMIAL = 0xEDB88320;

static uint32_t read_big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

// CRC-32, a byte at a time through a lookup table.
static uint32_t compute_crc(const uint8_t *bytes, size_t size) {
    static uint32_t table[256];
    if (!table[255]) {
        for (uint32_t i = 0; i < 256; i++) {
            table[i] = i;
            for (int bit = 0; bit < 8; bit++) {
                table[i] = table[i] >> 1 ^ (table[i] & 1 ? CRC_POLYNOMIAL : 0);
            }
        }
    }
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc = table[(crc ^ bytes[i]) & 0xFF] ^ crc >> 8;
    }
    return ~crc;
}

static bool has_type(const uint8_t *chunk, const char *type) {
    return memcmp(chunk + FIELD_SIZE, type, FIELD_SIZE) == 0;
}

// Copies the file to `output` without metadata such as gAMA and iCCP. Returns an error or nullptr.
static const char *copy_pixel_chunks(const uint8_t *file, size_t size, uint8_t *output,
                                     size_t *output_size) {
    memcpy(output, file, SIGNATURE_SIZE);
    *output_size = SIGNATURE_SIZE;
    for (size_t offset = SIGNATURE_SIZE; size - offset >= CHUNK_OVERHEAD;) {
        const uint8_t *chunk = file + offset;
        size_t data_size = read_big_endian(chunk);
        if (data_size > size - offset - CHUNK_OVERHEAD) {
            break;
        }
        if (has_type(chunk, "IHDR") || has_type(chunk, "PLTE") || has_type(chunk, "tRNS") ||
            has_type(chunk, "IDAT") || has_type(chunk, "IEND")) {
            if (compute_crc(chunk + FIELD_SIZE, FIELD_SIZE + data_size) !=
                read_big_endian(chunk + 2 * FIELD_SIZE + data_size)) {
                return "damaged PNG file: a chunk has the wrong checksum";
            }
            memcpy(output + *output_size, chunk, CHUNK_OVERHEAD + data_size);
            *output_size += CHUNK_OVERHEAD + data_size;
        }
        if (has_type(chunk, "IEND")) {
            return nullptr;
        }
        offset += CHUNK_OVERHEAD + data_size;
    }
    return "damaged PNG file: it is truncated";
}

// From the decoder's 0xAARRGGBB to a Color, whose top byte is transparency: 255 - alpha.
static Color premultiply_alpha(uint32_t pixel) {
    uint32_t alpha = pixel >> 24;
    Color texel = (255 - alpha) << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        texel |= ((pixel >> shift & 0xFF) * alpha + 127) / 255 << shift;
    }
    return texel;
}

// `png` starts with a whole IHDR chunk.
static const Image *decode_texels(Assets *assets, const char *path, const uint8_t *png,
                                  size_t size) {
    uint32_t width = read_big_endian(png + IHDR_DATA_OFFSET);
    uint32_t height = read_big_endian(png + IHDR_DATA_OFFSET + FIELD_SIZE);
    if (width < 1 || width > MAX_IMAGE_SIDE || height < 1 || height > MAX_IMAGE_SIDE) {
        assets_fail(assets, path, "the image is %ux%u pixels; each side must be from 1 to %d",
                    width, height, MAX_IMAGE_SIDE);
        return &PLACEHOLDER_IMAGE;
    }
    size_t texel_count = (size_t)width * height;
    Image *image = assets_allocate(assets, path, 1, sizeof *image);
    Color *texels = assets_allocate(assets, path, texel_count, sizeof *texels);
    if (!image || !texels) {
        return &PLACEHOLDER_IMAGE;
    }
    const char *error = decode_png(png, size, (int)width, (int)height, texels);
    if (error) {
        assets_fail(assets, path, "%s", error);
        return &PLACEHOLDER_IMAGE;
    }
    *image = (Image){(int)width, (int)height, texels, .hash = width};
    for (size_t i = 0; i < texel_count; i++) {
        texels[i] = premultiply_alpha(texels[i]);
        image->hash = hash_add(image->hash, texels[i]);
    }
    return image;
}

const Image *image_decode(Assets *assets, const char *path, const void *bytes, size_t size) {
    if (size < SIGNATURE_SIZE || memcmp(bytes, PNG_SIGNATURE, SIGNATURE_SIZE) != 0) {
        assets_fail(assets, path, "not a PNG file; export it as PNG from an image editor");
        return &PLACEHOLDER_IMAGE;
    }
    uint8_t *png = malloc(size);
    size_t png_size = 0;
    const char *error = png ? copy_pixel_chunks(bytes, size, png, &png_size) : "out of memory";
    if (!error && (!has_type(png + SIGNATURE_SIZE, "IHDR") ||
                   read_big_endian(png + SIGNATURE_SIZE) != IHDR_DATA_SIZE)) {
        error = "damaged PNG file: it does not start with an IHDR chunk";
    }
    const Image *image = &PLACEHOLDER_IMAGE;
    if (error) {
        assets_fail(assets, path, "%s", error);
    } else {
        image = decode_texels(assets, path, png, png_size);
    }
    free(png);
    return image;
}

const Image *image_load(Assets *assets, const char *path) {
    size_t size;
    void *bytes = assets_read_temporary(assets, path, MAX_IMAGE_FILE_SIZE, &size);
    const Image *image = bytes ? image_decode(assets, path, bytes, size) : &PLACEHOLDER_IMAGE;
    free(bytes);
    return image;
}
