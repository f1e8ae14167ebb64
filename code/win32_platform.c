// The Win32 platform layer: the window, the software framebuffer, key edge detection and the game
// loop.
//
// window_procedure turns each message into plain data in `input`. When a frame is due, run_frame
// passes that and the framebuffer to game_simulate, and copies the result to the window. Between
// frames, run_message_loop sleeps. Audio, gamepads, files and the rest are modules in win32/.
//
// To reuse it, take win32/, platform.h, input.h, buttons.h and kit/launch.c with its headers, and
// define the game_ functions in platform.h. Link with -municode -mwindows -limm32, and the
// libraries that each module names.
#include "kit/launch.h"
#include "platform.h"
#include "win32/audio.h"
#include "win32/clipboard.h"
#include "win32/console.h"
#include "win32/files.h"
#include "win32/frame_pacing.h"
#include "win32/gamepad.h"
#include "win32/gamepad_input.h"
#include "win32/keyboard.h"
#include "win32/mouse.h"
#include "win32/sockets.h"
#include "win32/threads.h"
#include "win32/utf16.h"
#include "win32/window.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <imm.h>

enum { MODAL_LOOP_TIMER_ID = 1, INACTIVITY_TIMER_ID };
enum {
    INACTIVITY_TIMEOUT_MILLISECONDS = 2 * 60 * 1000,
    IDLE_GAMEPAD_POLL_MILLISECONDS = 30,
    CURSOR_HIDE_DELAY_MICROSECONDS = 1'000'000,
    MAX_PEEK_INTERVAL_MICROSECONDS = 250'000,
    WAKE_DELTA_TIME_MICROSECONDS = 5000, // Enough for one tick, which sees the input.
};
enum { SYSTEM_COMMAND_MASK = 0xFFF0 }; // Windows uses the low four bits of an SC_ value itself.
enum { EXIT_STATUS_SYSTEM_FAILURE = 1 };

static Platform platform;
static Input input;
static Framebuffer framebuffer;
static int64_t last_frame_time, last_mouse_time, last_peek_time;
static bool has_recent_input; // Within INACTIVITY_TIMEOUT_MILLISECONDS.

// ---- Memory and errors. ----

static void show_error(const char *error) {
    console_show_message(platform.name, launch_format_error(&platform, error), true);
}

[[noreturn]] static void exit_with_error(const char *error) {
    show_error(error);
    ExitProcess(EXIT_STATUS_SYSTEM_FAILURE);
}

static void *allocate_memory(size_t size) {
    // VirtualAlloc refuses a size of 0.
    void *memory = VirtualAlloc(nullptr, max(size, 1), MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (!memory) {
        exit_with_error("out of memory");
    }
    return memory;
}

// ---- The frame. ----

// Returns false if there is not enough memory. The framebuffer then keeps its size.
static bool resize_framebuffer(HWND window) {
    RECT client;
    GetClientRect(window, &client);
    int width = min(client.right, MAX_FRAME_SIDE);
    int height = min(client.bottom, MAX_FRAME_SIDE);
    bool is_empty = width < 1 || height < 1; // A minimized window is 0 by 0.
    if (is_empty || (width == framebuffer.width && height == framebuffer.height)) {
        return true;
    }
    // Reserve address space for the largest size, and commit only what is used. A resize then
    // keeps the pages that it has: the page fault on a new one costs more than drawing it.
    static uint32_t *pixels;
    if (!pixels) {
        size_t max_size = (size_t)MAX_FRAME_SIDE * MAX_FRAME_SIDE * sizeof *pixels;
        pixels = VirtualAlloc(nullptr, max_size, MEM_RESERVE, PAGE_NOACCESS);
    }
    size_t size = (size_t)width * (size_t)height * sizeof *pixels;
    if (!pixels || !VirtualAlloc(pixels, size, MEM_COMMIT, PAGE_READWRITE)) {
        return false;
    }
    memset(pixels, 0, size);
    framebuffer = (Framebuffer){.pixels = pixels, .width = width, .height = height};
    return true;
}

static void present_framebuffer(HWND window) {
    static HDC context; // With CS_OWNDC it is valid for the life of the window.
    if (!context) {
        context = GetDC(window);
    }
    for (int i = 0; i < framebuffer.dirty_rect_count; i++) {
        Rect rect = framebuffer.dirty_rects[i];
        int width = rect.right - rect.left;
        int height = rect.bottom - rect.top;
        // The rectangle's rows are passed as a whole bitmap, because StretchDIBits measures the
        // source y of a partial bitmap from the bottom.
        const uint32_t *rows = framebuffer.pixels + (ptrdiff_t)rect.top * framebuffer.width;
        BITMAPINFO format = {.bmiHeader = {
                                 .biSize = sizeof format.bmiHeader,
                                 .biWidth = framebuffer.width,
                                 .biHeight = -height, // Negative means top-down.
                                 .biPlanes = 1,
                                 .biBitCount = 32,
                             }};
        StretchDIBits(context, rect.left, rect.top, width, height, rect.left, 0, width, height,
                      rows, &format, DIB_RGB_COLORS, SRCCOPY);
    }
}

static void restart_inactivity_timer(HWND window) {
    has_recent_input = true;
    SetTimer(window, INACTIVITY_TIMER_ID, INACTIVITY_TIMEOUT_MILLISECONDS, nullptr);
}

static void run_frame(HWND window) {
    int64_t now = get_monotonic_microseconds();
    input.microseconds = now - last_frame_time;
    last_frame_time = now;

    if (gamepad_input_poll(&input)) {
        restart_inactivity_timer(window);
    }
    mouse_poll_outside_window(&input, window, platform.playing);
    if (input.mouse_moved) {
        last_mouse_time = now;
    }
    resize_framebuffer(window);
    frame_mark_all_dirty(&framebuffer);
    game_simulate(&platform, &input, &framebuffer);
    if (platform.has_new_sound) {
        audio_wake();
    }
    int64_t present_start_time = get_monotonic_microseconds();
    present_framebuffer(window);
    input.present_microseconds = get_monotonic_microseconds() - present_start_time;

    window_keep_display_on(platform.playing);
    mouse_set_cursor_hidden(platform.playing &&
                            now - last_mouse_time > CURSOR_HIDE_DELAY_MICROSECONDS);
}

// ---- Messages. ----

static void handle_key(HWND window, WPARAM virtual_key, LPARAM lparam) {
    restart_inactivity_timer(window);
    input.pad_in_use = false;
    WORD flags = HIWORD(lparam);
    bool is_down = !(flags & KF_UP);
    bool is_repeat = is_down && (flags & KF_REPEAT); // KF_REPEAT is also set on every release.
    int key = keyboard_translate_key(virtual_key, flags);
    // A key with Alt is a window shortcut, and must not also press a button.
    if (is_down && (flags & KF_ALTDOWN) && virtual_key != VK_MENU) {
        if (virtual_key == VK_RETURN && !is_repeat) {
            button_tap(&input.buttons[KEY_F11]);
        }
        return;
    }
    keyboard_track_key(&input, key, virtual_key, is_down);
    if (key == KEY_PRINT_SCREEN && !is_down) {
        button_tap(&input.buttons[key]); // Windows reports only its release.
    } else if (!is_repeat) {             // Auto-repeat is not an edge: the key was already down.
        button_set(&input.buttons[key], is_down);
    }
}

static bool stop_game(HWND window) {
    bool is_maximized = false;
    RECT bounds = window_get_normal_bounds(window, &is_maximized);
    platform.placement = (WindowPlacement){bounds.left, bounds.top, bounds.right - bounds.left,
                                           bounds.bottom - bounds.top, is_maximized};
    return game_stop(&platform);
}

static LRESULT CALLBACK window_procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    platform.is_idle = false; // Any message may change what the game sees.
    if (message >= WM_MOUSEMOVE && message <= WM_MOUSEWHEEL) { // Includes the button messages.
        restart_inactivity_timer(window);
        mouse_handle_message(&input, window, message, wparam, lparam);
        return 0;
    }
    switch (message) {
    case WM_CHAR:
        keyboard_handle_char(&input, (WCHAR)wparam);
        return 0;
    case WM_KEYDOWN:
    case WM_KEYUP:
        handle_key(window, wparam, lparam);
        return 0;
    case WM_SYSKEYDOWN:
    case WM_SYSKEYUP:
        handle_key(window, wparam, lparam);
        break; // DefWindowProcW must see these too, or Alt+F4 stops working.
    case WM_SYSCOMMAND:
        // Alt or F10 would start a modal menu loop, or beep. Alt+Space opens the window menu.
        if ((wparam & SYSTEM_COMMAND_MASK) == SC_KEYMENU && lparam != ' ') {
            return 0;
        }
        // window_keep_display_on does not prevent the screen saver.
        if ((wparam & SYSTEM_COMMAND_MASK) == SC_SCREENSAVE && platform.playing) {
            return 0;
        }
        break;
    case WM_NCMOUSEMOVE: // Over the non-client area: the title bar or a border.
        last_mouse_time = get_monotonic_microseconds();
        break;
    case WM_CAPTURECHANGED:
        mouse_cancel(&input);
        return 0;
    case WM_DEVICECHANGE: // It may be a new gamepad, so scanning must resume.
        restart_inactivity_timer(window);
        break;
    case WM_SETFOCUS:
        input.focused = true;
        restart_inactivity_timer(window);
        keyboard_update_labels(&input);
        return 0;
    case WM_INPUTLANGCHANGE:
        keyboard_update_labels(&input);
        break;
    case WM_KILLFOCUS:
        input.focused = false;
        input_interrupt(&input);
        return 0;
    case WM_NCLBUTTONDOWN:
    case WM_NCRBUTTONDOWN:
        // DefWindowProcW blocks for as long as a button is held on the title bar.
        input_interrupt(&input);
        break;
    case WM_ENTERSIZEMOVE:
    case WM_ENTERMENULOOP:
        // DefWindowProcW now runs a modal loop. Ours is blocked, but WM_TIMER still arrives.
        input_interrupt(&input);
        SetTimer(window, MODAL_LOOP_TIMER_ID, USER_TIMER_MINIMUM, nullptr);
        return 0;
    case WM_EXITSIZEMOVE:
    case WM_EXITMENULOOP:
        KillTimer(window, MODAL_LOOP_TIMER_ID);
        return 0;
    case WM_TIMER:
        if (wparam == INACTIVITY_TIMER_ID) {
            KillTimer(window, INACTIVITY_TIMER_ID);
            has_recent_input = false;
        } else {
            run_frame(window);
        }
        return 0;
    case WM_DPICHANGED:
        window_handle_display_change(window, (const RECT *)lparam);
        return 0;
    case WM_MOVE:
        frame_pacing_invalidate_monitor();
        mouse_sync_position(&input, window);
        return 0;
    case WM_SIZE:
        window_handle_resize(window);
        return 0;
    case WM_DISPLAYCHANGE:
        frame_pacing_invalidate_monitor();
        window_handle_display_change(window, nullptr);
        return 0;
    case WM_GETMINMAXINFO:
        // By default, Windows would clamp --size to between the title bar's size and the desktop's.
        ((MINMAXINFO *)lparam)->ptMinTrackSize = (POINT){1, 1};
        ((MINMAXINFO *)lparam)->ptMaxTrackSize = (POINT){INT16_MAX, INT16_MAX};
        return 0;
    case WM_PAINT:
        ValidateRect(window, nullptr); // WM_PAINT repeats until the update region is validated.
        framebuffer.pixels_valid = false;
        run_frame(window);
        return 0;
    case WM_ENDSESSION:
        // Windows may terminate the process as soon as this returns, so save now.
        if (wparam) {
            stop_game(window);
            platform.quit = true; // An installer sends this too, and waits for the exit.
        }
        return 0;
    case WM_CLOSE:
        platform.quit = true;
        return 0;
    default:
        break;
    }
    return DefWindowProcW(window, message, wparam, lparam);
}

// ---- The loop. ----

static void dispatch_messages(void) {
    last_peek_time = get_monotonic_microseconds();
    MSG message;
    while (PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE)) {
        TranslateMessage(&message); // Posts WM_CHAR, and the WM_SYSCHAR that Alt+Space needs.
        DispatchMessageW(&message);
    }
}

static void wait_for_input(void) {
    // A minimized game gets no frame in which to undo these.
    window_keep_display_on(false);
    mouse_set_cursor_hidden(false);
    // A gamepad sends no messages, so it is polled, but only while the window has the focus.
    bool has_gamepad = input.focused && (gamepad_is_connected(0) || gamepad_is_connected(1));
    DWORD timeout = has_gamepad ? IDLE_GAMEPAD_POLL_MILLISECONDS : INFINITE;
    bool has_input = false;
    while (!has_input) {
        DWORD result =
            MsgWaitForMultipleObjectsEx(0, nullptr, timeout, QS_ALLINPUT, MWMO_INPUTAVAILABLE);
        has_input = result != WAIT_TIMEOUT || gamepad_input_poll(&input);
    }
    platform.is_idle = false;
    // The time spent waiting is not simulated.
    last_frame_time = get_monotonic_microseconds() - WAKE_DELTA_TIME_MICROSECONDS;
}

// The silent audio stream and the gamepad scan run only while someone is at the window.
static void update_power_saving(void) {
    bool is_user_present = input.focused && has_recent_input;
    gamepad_enable_scanning(is_user_present);
    audio_set_idle_policy(platform.muted    ? AUDIO_IDLE_CLOSE
                          : is_user_present ? AUDIO_IDLE_PLAY_SILENCE
                                            : AUDIO_IDLE_STOP);
}

static void run_message_loop(HWND window) {
    while (!platform.quit) {
        window_set_fullscreen(window, platform.fullscreen);
        update_power_saving();
        bool has_messages = true;
        if ((platform.is_idle || IsIconic(window)) && !sockets_are_open()) {
            wait_for_input();
        } else if (frame_pacing_wait(window)) {
            run_frame(window);
            has_messages = false; // If there are any, they end the next wait at once.
        }
        // PeekMessageW has a cost, but a window that never calls it is marked "Not Responding".
        if (has_messages || last_frame_time - last_peek_time > MAX_PEEK_INTERVAL_MICROSECONDS) {
            dispatch_messages();
        }
        keyboard_restore_held_keys(&input);
    }
}

// ---- Start-up. ----

static_assert((int)SAMPLES_PER_SECOND == (int)AUDIO_FRAMES_PER_SECOND);

static bool mix_game_audio(int16_t *samples, int frame_count, void *data) {
    return game_mix(data, (Sample *)samples, frame_count);
}

static void run_game_think(void *data) {
    game_think(data);
}

static void wake_game_worker(Platform *data) {
    threads_wake_worker(run_game_think, data);
}

static void init_platform(void) {
    platform = (Platform){
        .seed = (uint64_t)get_monotonic_microseconds(),
        .read_clipboard = clipboard_read_text,
        .write_clipboard = clipboard_write_text,
        .wake_worker = wake_game_worker,
        .start_thread = threads_run_task,
        .sleep = threads_sleep,
        .allocate_memory = allocate_memory,
        .get_microseconds = get_monotonic_microseconds,
    };
    platform.memory = allocate_memory(game_memory_size());
    files_init(&platform);
    files_find_saved_games_directory(&platform);
    sockets_init(&platform);
}

static HWND create_window(HINSTANCE instance) {
    ImmDisableIME(0); // An input method editor would take W and S for the start of a word.
    WNDCLASSW window_class = {
        .style = CS_OWNDC | CS_HREDRAW | CS_VREDRAW, // The last two: WM_PAINT on shrinking too.
        .lpfnWndProc = window_procedure,
        .hInstance = instance,
        .hIcon = LoadIconW(instance, MAKEINTRESOURCEW(1)),
        .hCursor = LoadCursor(nullptr, IDC_ARROW),
        .lpszClassName = L"HandmadeWindow",
    };
    RegisterClassW(&window_class);

    WideText title = utf8_to_utf16(platform.name, "");
    HWND window = CreateWindowW(window_class.lpszClassName, title.text, WS_OVERLAPPEDWINDOW,
                                CW_USEDEFAULT, CW_USEDEFAULT, CW_USEDEFAULT, CW_USEDEFAULT, nullptr,
                                nullptr, instance, nullptr);
    if (!window) {
        exit_with_error("the window could not be created");
    }
    return window;
}

// Uses the size that the game asks for, or else the saved placement, or else the default.
static void show_window(HWND window, int show_command) {
    WindowPlacement saved = platform.placement;
    RECT bounds = {saved.x, saved.y, saved.x + saved.width, saved.y + saved.height};
    if (platform.width > 0 || !window_restore_bounds(window, bounds)) {
        window_center(window, platform.width, platform.height);
    } else if (saved.maximized) {
        show_command = SW_SHOWMAXIMIZED;
    }
    if (!resize_framebuffer(window)) {
        exit_with_error("there is not enough memory for a window of this size");
    }
    ShowWindow(window, show_command);
    mouse_sync_position(&input, window);
    UpdateWindow(window); // Draws the first frame now, before other threads start loading DLLs.
}

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE, PWSTR, int show_command) {
    init_platform();
    int argument_count = 0;
    char **arguments = console_get_arguments(&argument_count);
    if (!arguments) {
        exit_with_error("out of memory");
    }
    if (!launch_game(&platform, arguments[0], argument_count - 1, arguments + 1)) {
        if (platform.exit_status == 0) {
            console_show_message(platform.name, platform.message, false); // As for --help.
        } else {
            show_error(platform.message);
        }
        return platform.exit_status;
    }
    HWND window = create_window(instance);
    frame_pacing_init();
    last_frame_time = get_monotonic_microseconds();
    show_window(window, show_command);
    audio_start(mix_game_audio, &platform);
    gamepad_start();

    run_message_loop(window);

    if (!stop_game(window) || platform.exit_status != 0) {
        DestroyWindow(window);
        show_error(platform.message);
    }
    return platform.exit_status;
}
