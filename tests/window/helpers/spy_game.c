// Watches the game's thread: what goes into game_simulate, and which messages the window gets.
#include "kit/input.h"
#include "spy.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUN_ERRAND = WM_APP + 0x3000, STALL_MICROSECONDS = 900000 };

static const char *const NAMES[BUTTON_COUNT] = {
    [KEY_W] = "w",
    [KEY_S] = "s",
    [KEY_ENTER] = "enter",
    [KEY_SPACE] = "space",
    [KEY_F6] = "f6",
    [KEY_HOME] = "home",
    [KEY_END] = "end",
    [KEY_INSERT] = "insert",
    [KEY_DELETE] = "delete",
    [KEY_LEFT_SHIFT] = "left_shift",
    [KEY_RIGHT_SHIFT] = "right_shift",
    [KEY_LEFT_CTRL] = "left_ctrl",
    [KEY_RIGHT_CTRL] = "right_ctrl",
    [KEY_UP] = "up",
    [KEY_NUM_8] = "keypad_8",
    [KEY_LEFT] = "left_arrow",
    [KEY_NUM_4] = "keypad_4",
    [BUTTON_MOUSE] = "mouse",
    [BUTTON_MOUSE_RIGHT] = "mouse_right",
    [BUTTON_MOUSE_MIDDLE] = "mouse_middle",
    [PAD_UP] = "pad_up",
    [PAD_A] = "pad_a",
};

typedef struct {
    int frames, presses[BUTTON_COUNT];
    int stalls, stall_moved; // How far the ball went across in the frame after the last stall.
    int repeats, beeps, modal;
    int wheel, ctrl_z, ctrl_y;
    char typed[64];
    Input input;
    Framebuffer frame;
    char description[512];
} Seen;

volatile bool pretend_muted;
static SRWLOCK lock = SRWLOCK_INIT;
static Seen seen;
static HWND volatile window;
static WNDPROC game_procedure;

HWND spied_window(void) {
    return window;
}

// As red, green and blue bytes, which is what ImageMagick's `import` writes.
bool save_picture(const char *path) {
    size_t count = (size_t)seen.frame.width * (size_t)seen.frame.height;
    uint8_t *bytes = malloc(3 * count);
    for (size_t i = 0; i < 3 * count; i++) {
        bytes[i] = (uint8_t)(seen.frame.pixels[i / 3] >> (16 - 8 * (i % 3)));
    }
    FILE *file = fopen(path, "wb");
    size_t written = file ? fwrite(bytes, 3, count, file) : 0;
    free(bytes);
    return file && fclose(file) == 0 && written == count;
}

bool call_on_game_thread(Errand *errand, const char *text) {
    return SendMessageW(window, RUN_ERRAND, (WPARAM)errand, (LPARAM)text);
}

static LRESULT CALLBACK watch_message(HWND target, UINT message, WPARAM wparam, LPARAM lparam) {
    if (message == RUN_ERRAND) {
        return ((Errand *)wparam)((const char *)lparam);
    }
    AcquireSRWLockExclusive(&lock);
    seen.repeats += message == WM_KEYDOWN && (HIWORD(lparam) & KF_REPEAT);
    seen.beeps += message == WM_MENUCHAR; // Windows beeps when this finds no menu item.
    seen.modal += message == WM_ENTERSIZEMOVE || message == WM_ENTERMENULOOP;
    seen.modal -= message == WM_EXITSIZEMOVE || message == WM_EXITMENULOOP;
    ReleaseSRWLockExclusive(&lock);
    LRESULT result = CallWindowProcW(game_procedure, target, message, wparam, lparam);
    if (message == WM_ENDSESSION && wparam) { // As Windows may.
        TerminateProcess(GetCurrentProcess(), KILLED_STATUS);
    }
    return result;
}

static BOOL CALLBACK adopt(HWND candidate, LPARAM unused) {
    (void)unused;
    if (GetWindowLongW(candidate, GWL_STYLE) & WS_SYSMENU) {
        game_procedure =
            (WNDPROC)SetWindowLongPtrW(candidate, GWLP_WNDPROC, (LONG_PTR)watch_message);
        window = candidate;
    }
    return window == NULL;
}

static double ball_x(const char *description) {
    const char *ball = strstr(description, "ball=");
    return ball ? strtod(ball + strlen("ball="), NULL) : 0;
}

void __real_game_simulate(Platform *platform, Input *input, Framebuffer *frame);

void __wrap_game_simulate(Platform *platform, Input *input, Framebuffer *frame) {
    if (!window) {
        EnumThreadWindows(GetCurrentThreadId(), adopt, 0);
    }
    Input before = *input;
    __real_game_simulate(platform, input, frame);
    platform->muted |= pretend_muted;

    AcquireSRWLockExclusive(&lock);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        // What a frame without a tick has left will be counted when it is used.
        seen.presses[button] += press_count(&before, button) - press_count(input, button);
    }
    seen.wheel += before.wheel - input->wheel;
    seen.ctrl_z += ctrl_presses(&before, 'Z') - ctrl_presses(input, 'Z');
    seen.ctrl_y += ctrl_presses(&before, 'Y') - ctrl_presses(input, 'Y');
    if (!input->typed[0]) {
        strncat(seen.typed, before.typed, sizeof seen.typed - 1 - strlen(seen.typed));
    }
    double old_x = ball_x(seen.description);
    game_describe(platform, seen.description, sizeof seen.description);
    if (before.microseconds > STALL_MICROSECONDS) {
        seen.stalls++;
        seen.stall_moved = abs((int)(ball_x(seen.description) - old_x));
    }
    seen.frames++;
    seen.input = *input;
    seen.frame = *frame;
    ReleaseSRWLockExclusive(&lock);
}

void print_game(void) {
    AcquireSRWLockExclusive(&lock);
    Seen now = seen;
    ReleaseSRWLockExclusive(&lock);
    int held = 0;
    for (int button = 0; button < pad_button(0, PAD_UP); button++) {
        held += button != KEY_F6 && is_down(&now.input, button); // F6 is the tests' own.
        if (NAMES[button]) {
            printf("%s=%d ", NAMES[button], now.presses[button]);
        }
    }
    printf("held=%d mouse_at=%d,%d label_w=%s stick0=%d stick1=%d ", held, now.input.mouse_x,
           now.input.mouse_y, now.input.key_labels[KEY_W], (int)(now.input.pads[0].left.y * 100),
           (int)(now.input.pads[1].left.y * 100));
    char *label = now.input.key_labels[KEY_LEFT_BRACKET];
    label[strcspn(label, " ")] = strchr(label, ' ') ? '_' : '\0';
    printf("label_bracket=%s ", label);
    const Pad *second = &now.input.pads[1];
    printf("wheel=%d ctrl_z=%d ctrl_y=%d typed=%s a_down=%d,%d ", now.wheel, now.ctrl_z, now.ctrl_y,
           now.typed, is_down(&now.input, pad_button(0, PAD_A)),
           is_down(&now.input, pad_button(1, PAD_A)));
    printf("second_pad=%.0f,%.0f,%.0f,%.0f,%.0f ", second->left.x * 100, second->right.x * 100,
           second->right.y * 100, second->left_trigger * 100, second->right_trigger * 100);
    printf("frames=%d size=%dx%d stalls=%d stall_moved=%d repeats=%d beeps=%d modal=%d %s",
           now.frames, now.frame.width, now.frame.height, now.stalls, now.stall_moved, now.repeats,
           now.beeps, now.modal, now.description);
}
