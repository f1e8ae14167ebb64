#include "check.h"
#include "kit/random.h"
#include "kit/render/span.h"

#include <string.h>

TEST(both_span_paths_give_the_pixels_that_mix_gives) {
    enum { STRIDE = 80, ROWS = 3 };
    Random random = {1};
    for (int round = 0; round < 3000; round++) {
        uint32_t expected[STRIDE * ROWS], best[STRIDE * ROWS], baseline[STRIDE * ROWS];
        int left = round % 9;
        int width = (int)(random_next(&random) % 71);
        Color color = random_next(&random) & 0xFFFFFF;
        uint32_t weight = round % 4 == 0 ? FULL_WEIGHT : random_next(&random) % FULL_WEIGHT;
        for (int i = 0; i < STRIDE * ROWS; i++) {
            expected[i] = best[i] = baseline[i] = random_next(&random) & 0xFFFFFF;
            if (i < 2 * STRIDE && i % STRIDE >= left && i % STRIDE < left + width) {
                expected[i] = mix(expected[i], color, weight);
            }
        }
        spans_fill(&(Spans){best + left, width, 2, STRIDE}, color, weight);
        spans_fill_baseline(&(Spans){baseline + left, width, 2, STRIDE}, color, weight);
        CHECK(memcmp(best, expected, sizeof best) == 0 &&
              memcmp(baseline, expected, sizeof baseline) == 0);
    }
}

TEST(whole_rows_are_filled_up_to_their_last_pixel_and_no_further) {
    enum { WIDTH = 37, ROWS = 5 };
    uint32_t pixels[WIDTH * ROWS] = {0};
    spans_fill(&(Spans){pixels + WIDTH, WIDTH, ROWS - 2, WIDTH}, 0x123456, FULL_WEIGHT);
    for (int i = 0; i < WIDTH * ROWS; i++) {
        CHECK(pixels[i] == (i >= WIDTH && i < WIDTH * (ROWS - 1) ? 0x123456 : 0));
    }
}
