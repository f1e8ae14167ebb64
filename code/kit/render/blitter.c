// Image blitting, a row at a time in three stages: sample texels into a row buffer, tint them, and
// composite them over the framebuffer with the Porter-Duff "over" operator.
#include "kit/render/blitter.h"
#include "kit/render/simd.h"

#include <assert.h>
#include <stdlib.h>

// Wider images are drawn in several parts, so that the row buffer is small and stays in the cache.
constexpr int MAX_ROW_LENGTH = 512;
constexpr int PREFETCH_ROW_COUNT = 8;
constexpr int PIXELS_PER_CACHE_LINE = 16;
constexpr Color TRANSPARENCY_MASK = 0xFF000000;

// The processor predicts sequential access, but not the jump from one short row to the next. A
// prefetch never faults, so the address may be past the framebuffer; it is computed as an integer
// because pointer arithmetic past the end is undefined.
ALWAYS_INLINE void prefetch_below(const uint32_t *pixel, size_t stride) {
    __builtin_prefetch((void *)((uintptr_t)pixel + PREFETCH_ROW_COUNT * stride * sizeof *pixel));
}

// With premultiplied alpha, "over" is texel + pixel * transparency. The weight is the transparency
// plus 1, out of 256, so that 0 and 255 give exact results and no channel can overflow.
static inline uint32_t blend_pixel(uint32_t pixel, Color texel) {
    return (texel & ~TRANSPARENCY_MASK) + mix(0, pixel, (texel >> 24) + 1);
}

// The same for a vector. They are passed by address because AVX2 and SSE2 pass values differently.
ALWAYS_INLINE void blend_vector(uint32_t *output, const void *pixels, const Color *texels) {
    PixelVector over = *(const PixelVector *)texels;
    ChannelVector under = *(const ChannelVector *)pixels;
    ChannelVector weight = (ChannelVector)(over >> 24 | over >> 24 << 16) + 1;
    ChannelVector scaled = (under & 0xFF) * weight >> 8 | ((under >> 8) * weight & 0xFF00);
    *(PixelVector *)output = (over & ~TRANSPARENCY_MASK) + (PixelVector)scaled;
}

ALWAYS_INLINE void blend_row(uint32_t *pixels, size_t stride, const Color *texels, int length) {
    prefetch_below(pixels + length - 1, stride);
    if (length < LANE_COUNT) {
        for (int x = 0; x < length; x++) {
            pixels[x] = blend_pixel(pixels[x], texels[x]);
        }
        return;
    }
    // The last vector may overlap the one before. It is read first, so no pixel is blended twice.
    int last = length - LANE_COUNT;
    PixelVector last_pixels = *(PixelVector *)(pixels + last);
    for (int x = 0; x < last; x += LANE_COUNT) {
        prefetch_below(pixels + x, stride);
        blend_vector(pixels + x, pixels + x, texels + x);
    }
    blend_vector(pixels + last, &last_pixels, texels + last);
}

// Copies opaque texels to `row_count` rows. `length` is at least LANE_COUNT.
ALWAYS_INLINE void copy_rows(uint32_t *pixels, size_t stride, int row_count, const Color *texels,
                             int length) {
    for (int i = 0; i < length; i += LANE_COUNT) {
        int x = min_int(i, length - LANE_COUNT); // The last vector may overlap the one before.
        PixelVector vector = *(const PixelVector *)(texels + x);
        uint32_t *pixel = pixels + x;
        for (int row = 0; row < row_count; row++, pixel += stride) {
            prefetch_below(pixel, stride);
            *(PixelVector *)pixel = vector;
        }
    }
}

// Multiplies all four channels. `texels` is a row buffer, so it has room for whole vectors.
ALWAYS_INLINE void tint_row(Color *texels, int length, Color tint) {
    if (tint == NO_TINT) {
        return;
    }
    // The tint's own opacity multiplies the colors too, which keeps them premultiplied.
    uint32_t opacity = byte_to_weight(255 - (tint >> 24));
    uint32_t red = byte_to_weight(tint >> 16 & 0xFF) * opacity / FULL_WEIGHT;
    uint32_t green = byte_to_weight(tint >> 8 & 0xFF) * opacity / FULL_WEIGHT;
    uint32_t blue = byte_to_weight(tint & 0xFF) * opacity / FULL_WEIGHT;
    ChannelVector low_weights = (ChannelVector)((PixelVector){} + (red << 16 | blue));
    ChannelVector high_weights = (ChannelVector)((PixelVector){} + (opacity << 16 | green));
    for (int x = 0; x < length; x += LANE_COUNT) {
        PixelVector *vector = (PixelVector *)(texels + x);
        // Inverting the top byte converts transparency to opacity, and back.
        ChannelVector channels = (ChannelVector)(*vector ^ TRANSPARENCY_MASK);
        channels = (channels & 0xFF) * low_weights >> 8 | ((channels >> 8) * high_weights & 0xFF00);
        *vector = (PixelVector)channels ^ TRANSPARENCY_MASK;
    }
}

static inline int64_t get_coordinate(const Blit *blit, const TextureCoordinate *coordinate, int x,
                                     int y) {
    return coordinate->start + (x - blit->bounds.left) * coordinate->step_x +
           (y - blit->bounds.top) * coordinate->step_y;
}

// Clamping to the edge keeps the neighboring tile in a sprite sheet from bleeding in.
static inline int clamp_to_texel(int64_t coordinate, int texel_count) {
    return max_int(0, min_int((int)(coordinate >> FRACTION_BITS), texel_count - 1));
}

// Sets output[x] to source[columns[x]], in whole vectors. Returns true if all of them are opaque.
ALWAYS_INLINE bool sample_row(Color *output, const Color *source, const int *columns, int length,
                              const Blit *blit) {
    // Unless the image is reduced, the texels of one vector are neighbors in the source. Then one
    // load and one shuffle replace a load for each lane.
    bool can_shuffle = llabs(blit->u.step_x) <= FIXED_ONE && blit->width >= LANE_COUNT;
    int lowest_lane = blit->u.step_x < 0 ? LANE_COUNT - 1 : 0;
    int last_load = blit->width - LANE_COUNT;
    PixelVector all_bits = {};
    for (int x = 0; x < length; x += LANE_COUNT) {
        PixelVector texels = {};
        if (can_shuffle) {
            int first = min_int(columns[x + lowest_lane], last_load);
            texels = SHUFFLE_LANES(*(const PixelVector *)(source + first),
                                   *(const PixelVector *)(columns + x) - (uint32_t)first);
        } else {
#pragma GCC unroll 8
            for (int lane = 0; lane < LANE_COUNT; lane++) {
                texels[lane] = source[columns[x + lane]];
            }
        }
        *(PixelVector *)(output + x) = texels;
        all_bits |= texels;
    }
    Color bits = 0;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        bits |= all_bits[lane];
    }
    return !(bits & TRANSPARENCY_MASK);
}

// Without rotation, every row samples the same columns, so they are computed once. A magnified
// image repeats each row of texels, so that is sampled once for all the rows of pixels it covers.
ALWAYS_INLINE void blit_axis_aligned(Framebuffer *frame, Rect clip, const Blit *blit) {
    int length = clip.right - clip.left;
    int columns[MAX_ROW_LENGTH];
    int64_t u = get_coordinate(blit, &blit->u, clip.left, clip.top);
    assert(length > 0 && length <= MAX_ROW_LENGTH);
    for (int x = 0; x < length || x % LANE_COUNT != 0; x++, u += blit->u.step_x) { // Whole vectors.
        columns[x] = clamp_to_texel(u, blit->width);
    }
    // At one texel per pixel, the source row needs no sampling.
    bool is_direct = blit->tint == NO_TINT && blit->u.step_x <= FIXED_ONE &&
                     columns[length - 1] - columns[0] == length - 1;
    bool can_copy = !(blit->tint & TRANSPARENCY_MASK) && length >= LANE_COUNT;

    Color buffer[MAX_ROW_LENGTH];
    size_t stride = (size_t)frame->width;
    int64_t v = get_coordinate(blit, &blit->v, clip.left, clip.top);
    for (int y = clip.top; y < clip.bottom;) {
        uint32_t *pixels = frame->pixels + y * frame->width + clip.left;
        const Color *source = blit->texels + clamp_to_texel(v, blit->height) * blit->stride;
        int row_count = 0;
        for (int64_t row = v >> FRACTION_BITS; y < clip.bottom && v >> FRACTION_BITS == row; y++) {
            v += blit->v.step_y;
            row_count++;
        }
        if (!is_direct) {
            bool is_opaque = sample_row(buffer, source, columns, length, blit);
            tint_row(buffer, length, blit->tint);
            if (is_opaque && can_copy) {
                copy_rows(pixels, stride, row_count, buffer, length);
                continue;
            }
        }
        for (; row_count > 0; row_count--, pixels += stride) {
            blend_row(pixels, stride, is_direct ? source + columns[0] : buffer, length);
        }
    }
}

// Narrows [*first, *end) to the x for which start + x * step is inside `texel_count` texels.
static inline void clip_span(int64_t start, int64_t step, int texel_count, int *first, int *end) {
    int64_t limit = texel_count * FIXED_ONE;
    if (step < 0) { // Mirror the coordinate, so that it increases.
        start = limit - 1 - start;
        step = -step;
    }
    int64_t final = start + (*end - 1) * step;
    if (start >= limit || final < 0) {
        *end = 0;
        return;
    }
    if (start < 0) {
        *first = max_int(*first, (int)((step - 1 - start) / step)); // Rounded up.
    }
    if (final >= limit) {
        *end = (int)((limit - 1 - start) / step) + 1;
    }
}

// Affine texture mapping: a row of pixels crosses the source rectangle along a slanted line.
ALWAYS_INLINE void blit_rotated(Framebuffer *frame, Rect clip, const Blit *blit) {
    Color buffer[MAX_ROW_LENGTH];
    int64_t u_step = blit->u.step_x, v_step = blit->v.step_x, stride = blit->stride;
    for (int y = clip.top; y < clip.bottom; y++) {
        int64_t u = get_coordinate(blit, &blit->u, clip.left, y);
        int64_t v = get_coordinate(blit, &blit->v, clip.left, y);
        int first = 0, end = clip.right - clip.left;
        clip_span(u, u_step, blit->width, &first, &end);
        clip_span(v, v_step, blit->height, &first, &end);
        int length = end - first;
        if (length <= 0) {
            continue;
        }
        u += first * u_step;
        v += first * v_step;
        for (int x = 0; x < length; x++, u += u_step, v += v_step) {
            buffer[x] = blit->texels[(v >> FRACTION_BITS) * stride + (u >> FRACTION_BITS)];
        }
        tint_row(buffer, length, blit->tint);
        blend_row(frame->pixels + y * frame->width + clip.left + first, (size_t)frame->width,
                  buffer, length);
    }
}

// The rows that prefetch_below misses. Requested together, their cache misses overlap.
ALWAYS_INLINE void prefetch_first_rows(const Framebuffer *frame, Rect clip) {
    for (int y = clip.top; y < min_int(clip.top + PREFETCH_ROW_COUNT, clip.bottom); y++) {
        for (int x = clip.left; x < clip.right + PIXELS_PER_CACHE_LINE;
             x += PIXELS_PER_CACHE_LINE) {
            __builtin_prefetch(frame->pixels + y * frame->width + min_int(x, clip.right - 1));
        }
    }
}

ALWAYS_INLINE void blit_dirty_rects(Framebuffer *frame, const Blit *blit) {
    for (int i = 0; i < frame->dirty_rect_count; i++) {
        Rect clip = rect_overlap(blit->bounds, frame->dirty_rects[i]);
        for (; !is_rect_empty(clip); clip.left += MAX_ROW_LENGTH) {
            Rect part = clip;
            part.right = min_int(clip.left + MAX_ROW_LENGTH, clip.right);
            prefetch_first_rows(frame, part);
            if (blit->u.step_y == 0 && blit->v.step_x == 0) {
                blit_axis_aligned(frame, part, blit);
            } else {
                blit_rotated(frame, part, blit);
            }
        }
    }
}

void blit_image_baseline(Framebuffer *frame, const Blit *blit) {
    blit_dirty_rects(frame, blit);
}

TARGET_AVX2 static void blit_image_avx2(Framebuffer *frame, const Blit *blit) {
    blit_dirty_rects(frame, blit);
}

void blit_image(Framebuffer *frame, const Blit *blit) {
    (HAS_AVX2 ? blit_image_avx2 : blit_image_baseline)(frame, blit);
}
