// Measures a program from outside, through the kernel and the X server.
//   probe cpu SECONDS PID...   each process's share of a core, in per cent
//   probe gaps SECONDS WINDOW  the gaps between pictures, less 1/60 s: median, 99th, in ms
//   probe keys PRESSES WINDOW  from a press of W or S to a changed pixel: median, 90th, in ms
//   probe start COMMAND...     until the middle of the screen has a colour, in ms
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_SAMPLES = 4096, MOST_PROCESSES = 8, PATIENCE_MILLISECONDS = 10000 };

static Display *display;
static Damage damage;
static double samples[MOST_SAMPLES];
static int sample_count;

static _Noreturn void fail(const char *why) {
    fprintf(stderr, "probe: %s\n", why);
    exit(1);
}

static double milliseconds(clockid_t clock) {
    struct timespec now;
    if (clock_gettime(clock, &now) != 0) {
        fail("the process has ended");
    }
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double now(void) {
    return milliseconds(CLOCK_MONOTONIC);
}

static int ascending(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static void print_median_and(int percentile) {
    qsort(samples, (size_t)sample_count, sizeof *samples, ascending);
    printf("%.2f %.2f\n", samples[sample_count / 2], samples[sample_count * percentile / 100]);
}

static void measure_cpu(int seconds, int count, char **pids) {
    clockid_t clocks[MOST_PROCESSES];
    double before[MOST_PROCESSES];
    for (int i = 0; i < count; i++) {
        if (i == MOST_PROCESSES ||
            clock_getcpuclockid((pid_t)strtol(pids[i], NULL, 10), &clocks[i])) {
            fail("no such process");
        }
        before[i] = milliseconds(clocks[i]);
    }
    double began = now();
    sleep((unsigned)seconds);
    for (int i = 0; i < count; i++) {
        printf("%.3f%c", (milliseconds(clocks[i]) - before[i]) * 100 / (now() - began),
               i + 1 < count ? ' ' : '\n');
    }
}

// Returns false if nothing was drawn in that many milliseconds.
static bool wait_for_picture(int longest) {
    if (!XPending(display) &&
        poll(&(struct pollfd){ConnectionNumber(display), POLLIN}, 1, longest) < 1) {
        return false;
    }
    for (XEvent event; XPending(display);) {
        XNextEvent(display, &event);
    }
    XDamageSubtract(display, damage, None, None);
    XFlush(display);
    return true;
}

static void watch(Window window) {
    int unused = 0;
    XDamageQueryExtension(display, &unused, &unused);
    damage = XDamageCreate(display, window, XDamageReportNonEmpty);
    wait_for_picture(PATIENCE_MILLISECONDS); // A new watch starts with everything as drawn.
}

static void measure_gaps(int seconds) {
    wait_for_picture(PATIENCE_MILLISECONDS);
    double began = now();
    for (double last = began; last < began + seconds * 1000 && sample_count < MOST_SAMPLES;) {
        if (!wait_for_picture(PATIENCE_MILLISECONDS)) {
            fail("nothing is moving");
        }
        double time = now();
        samples[sample_count++] = fabs(time - last - 1000.0 / 60);
        last = time;
    }
    print_median_and(99);
}

// The game must be standing still, so that the next picture is the key's doing.
static void measure_keys(int presses) {
    while (sample_count < presses && sample_count < MOST_SAMPLES) {
        while (wait_for_picture(60)) {
        }
        // The presses are spread evenly over the frame.
        usleep((useconds_t)(1000000 / 60 * sample_count / presses));
        KeyCode key = XKeysymToKeycode(display, sample_count % 2 ? 'w' : 's');
        double began = now();
        XTestFakeKeyEvent(display, key, True, CurrentTime);
        bool drawn = wait_for_picture(PATIENCE_MILLISECONDS);
        samples[sample_count++] = now() - began;
        XTestFakeKeyEvent(display, key, False, CurrentTime);
        XSync(display, False);
        if (!drawn) {
            fail("the key changed nothing");
        }
    }
    print_median_and(90);
}

// The desktop, and a window that has not been painted, are black, white or grey.
static bool middle_has_colour(void) {
    XImage *image = XGetImage(display, DefaultRootWindow(display), DisplayWidth(display, 0) / 2,
                              DisplayHeight(display, 0) / 2, 1, 1, AllPlanes, ZPixmap);
    unsigned long pixel = XGetPixel(image, 0, 0);
    XDestroyImage(image);
    return (pixel & 0xFF) != (pixel >> 16 & 0xFF);
}

static void measure_start(char **command) {
    while (middle_has_colour()) {
        if (!wait_for_picture(PATIENCE_MILLISECONDS)) {
            fail("another window is in the way");
        }
    }
    double began = now();
    pid_t child = fork();
    if (child == 0) {
        execvp(command[0], command);
        _exit(127);
    }
    bool shown = false;
    while (child > 0 && !shown && wait_for_picture(PATIENCE_MILLISECONDS)) {
        shown = middle_has_colour();
    }
    printf("%.1f\n", now() - began);
    if (child < 0 || kill(child, SIGKILL) != 0 || waitpid(child, NULL, 0) < 0 || !shown) {
        fail("no picture came");
    }
}

int main(int count, char **words) {
    display = XOpenDisplay(NULL);
    if (count < 4 || !display) {
        fail("it needs a display, and the arguments that probe.c describes");
    }
    int amount = (int)strtol(words[2], NULL, 10);
    if (strcmp(words[1], "cpu") == 0) {
        measure_cpu(amount, count - 3, words + 3);
    } else if (strcmp(words[1], "start") == 0) {
        watch(DefaultRootWindow(display));
        measure_start(words + 2);
    } else {
        watch(strtoul(words[3], NULL, 10));
        (strcmp(words[1], "gaps") == 0 ? measure_gaps : measure_keys)(amount);
    }
}
