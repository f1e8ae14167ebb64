// Our drawing beside pixman's, cairo's and SDL2's: single shapes, then the frames of a rally.
// Link with -Wl,--wrap=dirty_grid_add, which lets this file see every shape of a frame.
#include "bench.h"
#include "peers.h"
#include "kit/render/dirty_grid.h"
#include "pong/rules.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SHAPES = 1024, RALLY_FRAMES = 300, REPEATS = 3 };

typedef void Painter(const Shape *shape);

static Shape shapes[MAX_SHAPES];
static int shape_count;
static bool capturing;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names.
void __real_dirty_grid_add(DirtyGrid *grid, const Shape *shape);
void __wrap_dirty_grid_add(DirtyGrid *grid, const Shape *shape) {
    if (capturing && shape_count < MAX_SHAPES) {
        shapes[shape_count++] = *shape;
    }
    __real_dirty_grid_add(grid, shape);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static void our_draw(const Shape *shape) {
    Rect screen = {0, 0, game.frame.width, game.frame.height};
    rasterize_shape(&game.frame, rect_overlap(get_shape_bounds(shape), screen), shape);
}

// Prints a row, and returns how many times longer the quicker of pixman and cairo takes.
static double compare_shape(const char *name, Size size, Shape shape) {
    bool disc = shape.kind == SHAPE_RING; // Neither pixman nor SDL2 has one.
    Painter *painters[] = {our_draw, disc ? NULL : pixman_draw, cairo_draw, disc ? NULL : sdl_draw};
    double best[] = {INFINITY, INFINITY, INFINITY, INFINITY};
    int batch = disc ? 100 : 2;
    start("", size);
    peers_use(&game.frame);
    // In turns, so that a slow spell of the machine falls on all of them.
    for (int round = 0; round < 15; round++) {
        for (int who = 0; who < 4; who++) {
            // More than once: SDL2's fill leaves the caches empty for whoever comes next.
            for (int pass = 0; pass < 3 && painters[who]; pass++) {
                double began = cpu_microseconds();
                for (int i = 0; i < batch; i++) {
                    painters[who](&shape);
                }
                best[who] = fmin(best[who], (cpu_microseconds() - began) / batch);
            }
        }
    }
    printf("| %s | %.1f |", name, best[0]);
    for (int who = 1; who < 4; who++) {
        if (painters[who]) {
            printf(" %.1f (%.2fx)", best[who], best[who] / best[0]);
        }
        printf(" |");
    }
    puts("");
    return (disc ? best[2] : fmin(best[1], best[2])) / best[0];
}

static double compare_screen(const char *name, Size size, Color color) {
    Vec2 corner = {(float)size.width, (float)size.height};
    return compare_shape(name, size, (Shape){.kind = SHAPE_BOX, .color = color, .to = corner});
}

static double compare_disc(const char *name, float radius) {
    Vec2 from = {100.3f, 100.6f};
    Vec2 to = {from.x + 2 * radius, from.y + 2 * radius};
    return compare_shape(name, SIZES[FULL_HD], (Shape){SHAPE_RING, 0xD64700, from, to});
}

static void compare_shapes(void) {
    puts("| Shape, µs | Ours | pixman | cairo | SDL2 |\n|---|--:|--:|--:|--:|");
    double fill = compare_screen("Opaque fill, 1080p", SIZES[FULL_HD], 0x102030);
    double large_fill = compare_screen("Opaque fill, 4K", SIZES[ULTRA_HD], 0x102030);
    double blend = compare_screen("Blend, 1080p", SIZES[FULL_HD], 0x40102030);
    double large_blend = compare_screen("Blend, 4K", SIZES[ULTRA_HD], 0x40102030);
    compare_disc("Smooth disc, radius 10", 10);
    double disc = compare_disc("Smooth disc, radius 70", 70);
    compare_disc("Smooth disc, radius 280", 280);
    verdict(40, fmin(blend, large_blend) >= 2,
            "Blend, against pixman and cairo | 2x faster | %.1fx at 1080p, %.1fx at 4K", blend,
            large_blend);
    verdict(41, disc >= 2, "Smooth disc of radius 70, against cairo | 2x faster | %.1fx", disc);
    verdict(50, fmin(fill, large_fill) >= 1,
            "Opaque fill, against pixman and cairo | no slower | %.2fx at 1080p, %.2fx at 4K", fill,
            large_fill);
}

// A peer that drew some other picture would prove nothing. Edges may differ; little else may.
static void check_same_picture(const Framebuffer *theirs) {
    int count = theirs->width * theirs->height;
    int different = 0;
    for (int i = 0; i < count; i++) {
        int green = (int)(theirs->pixels[i] >> 8 & 0xFF);
        different += abs(green - (int)(game.frame.pixels[i] >> 8 & 0xFF)) > 4;
    }
    if (different > count / 100) {
        fprintf(stderr, "a peer's picture differs from ours in %d pixels\n", different);
        exit(1);
    }
}

static void start_rally(const char *rules, Size size) {
    char flags[64];
    snprintf(flags, sizeof flags, "--play pong --p1 hard --p2 hard --rules %s", rules);
    start(flags, size);
    play("wait 3 10");
}

// The mean frame: ours if there is no peer. A peer is timed on every tenth, and on drawing alone.
static double time_rally(const char *rules, Size size, Painter *peer) {
    start_rally(rules, size);
    Framebuffer theirs = game.frame;
    theirs.pixels = calloc((size_t)size.width * (size_t)size.height, sizeof *theirs.pixels);
    peers_use(&theirs);
    double total = 0;
    capturing = peer;
    for (int frame = 0; frame < RALLY_FRAMES; frame++) {
        shape_count = 0;
        double time = timed_frame();
        if (!peer) {
            total += time;
        } else if (frame % 10 == 0) {
            time = INFINITY;
            for (int pass = 0; pass < 2; pass++) { // The first fills the caches.
                double began = cpu_microseconds();
                for (int i = 0; i < shape_count; i++) {
                    peer(&shapes[i]);
                }
                time = fmin(time, cpu_microseconds() - began);
            }
            total += 10 * time;
        }
        if (peer && frame == RALLY_FRAMES / 2) {
            check_same_picture(&theirs);
        }
    }
    free(theirs.pixels);
    return total / RALLY_FRAMES;
}

// Returns the smallest lead in any rule set.
static double compare_rallies(Size size) {
    double least = INFINITY;
    for (int set = 0; set < RULE_SET_COUNT; set++) {
        Painter *peers[] = {NULL, pixman_draw, cairo_draw};
        double best[] = {INFINITY, INFINITY, INFINITY};
        for (int turn = 0; turn < 3 * REPEATS; turn++) {
            best[turn % 3] =
                fmin(best[turn % 3], time_rally(RULE_NAMES[set], size, peers[turn % 3]));
        }
        printf("| `%s`, %s | %.1f | %.0f (%.1fx) | %.0f (%.1fx) |\n", RULE_NAMES[set], size.name,
               best[0], best[1], best[1] / best[0], best[2], best[2] / best[0]);
        least = fmin(least, fmin(best[1], best[2]) / best[0]);
    }
    return least;
}

int main(void) {
    compare_shapes();
    puts("\n| Rally frame, µs | Ours | pixman, whole | cairo, whole |\n|---|--:|--:|--:|");
    double lead = compare_rallies(SIZES[FULL_HD]);
    double large_lead = compare_rallies(SIZES[ULTRA_HD]);
    verdict(30, fmin(lead, large_lead) >= 4,
            "Rally frame against the quicker of pixman and cairo, in our worst rule set | 4x "
            "faster | %.1fx at 1080p, %.1fx at 4K",
            lead, large_lead);
}
