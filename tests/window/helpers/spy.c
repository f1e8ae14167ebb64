// The spy is the unchanged game with these files linked in, by `ld --wrap`. A thread reads one
// command a line from standard input, and answers each with one line of name=value pairs.
#include "kit/log.h"
#include "pads.h"
#include "spy.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBERS = 5 };

static volatile bool die_in_next_write;
static Platform *spied_platform;
static char pasted[32];
static volatile UINT requested_inactivity_timeout, shortened_inactivity_timeout; // In milliseconds.
static UINT bracket_letter; // What the layout is to say is on the [ key, or 0.

static StandInPad *stand_in_pads(void) {
    HMODULE library = GetModuleHandleW(L"xinput1_4.dll");
    void *pads = library ? (void *)GetProcAddress(library, "pads") : nullptr;
    return pads;
}

static bool copy(const char *text) {
    return spied_platform->write_clipboard(text);
}

static bool paste(const char *unused) {
    (void)unused;
    return spied_platform->read_clipboard(pasted, sizeof pasted);
}

static bool quit_with_error(const char *text) {
    snprintf(spied_platform->message, sizeof spied_platform->message, "%s", text);
    spied_platform->exit_status = EXIT_STATUS_ERROR;
    spied_platform->quit = true;
    return true;
}

static bool obey(const char *verb, const char *rest, const long n[MOST_NUMBERS]) {
    HWND window = spied_window();
    if (strcmp(verb, "send") == 0) { // MESSAGE WPARAM LPARAM
        SendMessageW(window, (UINT)n[0], (WPARAM)n[1], n[2]);
    } else if (strcmp(verb, "post") == 0) {
        PostMessageW(window, (UINT)n[0], (WPARAM)n[1], n[2]);
    } else if (strcmp(verb, "dpi") == 0) { // DPI X Y WIDTH HEIGHT
        RECT suggested = {n[1], n[2], n[1] + n[3], n[2] + n[4]};
        SendMessageW(window, WM_DPICHANGED, MAKEWPARAM(n[0], n[0]), (LPARAM)&suggested);
    } else if (strcmp(verb, "move") == 0) { // X Y WIDTH HEIGHT
        MoveWindow(window, n[0], n[1], n[2], n[3], TRUE);
    } else if (strcmp(verb, "show") == 0) { // SW_...
        ShowWindow(window, n[0]);
    } else if (strcmp(verb, "uncover") == 0) {
        // Wine keeps a copy of every window, so covering one damages nothing. This does.
        HDC context = GetDC(window);
        PatBlt(context, 0, 0, INT16_MAX, INT16_MAX, WHITENESS);
        ReleaseDC(window, context);
        InvalidateRect(window, NULL, FALSE);
    } else if (strcmp(verb, "picture") == 0) { // PATH
        return call_on_game_thread(save_picture, rest);
    } else if (strcmp(verb, "pad") == 0 && stand_in_pads()) { // SLOT PLUGGED BUTTONS X Y
        StandInPad *pad = &stand_in_pads()[n[0]];
        pad->state = (XINPUT_GAMEPAD){
            .wButtons = (WORD)n[2], .sThumbLX = (SHORT)n[3], .sThumbLY = (SHORT)n[4]};
        pad->plugged = n[1];
    } else if (strcmp(verb, "pad_right") == 0 && stand_in_pads()) { // SLOT X Y TRIGGER TRIGGER
        XINPUT_GAMEPAD *state = &stand_in_pads()[n[0]].state;
        state->sThumbRX = (SHORT)n[1];
        state->sThumbRY = (SHORT)n[2];
        state->bLeftTrigger = (BYTE)n[3];
        state->bRightTrigger = (BYTE)n[4];
    } else if (strcmp(verb, "key") == 0) { // VIRTUAL_KEY, with no scan code
        keybd_event((BYTE)n[0], 0, 0, 0);
        keybd_event((BYTE)n[0], 0, KEYEVENTF_KEYUP, 0);
    } else if (strcmp(verb, "bracket_letter") == 0) { // UNICODE
        bracket_letter = (UINT)n[0];
        SendMessageW(window, WM_INPUTLANGCHANGE, 0, (LPARAM)GetKeyboardLayout(0));
    } else if (strcmp(verb, "copy") == 0) { // TEXT
        return call_on_game_thread(copy, rest);
    } else if (strcmp(verb, "paste") == 0) {
        call_on_game_thread(paste, NULL);
    } else if (strcmp(verb, "mute") == 0) { // 0 or 1
        pretend_muted = n[0];
    } else if (strcmp(verb, "always_audible") == 0) {
        is_always_audible = true;
    } else if (strcmp(verb, "inactivity_timeout") == 0) { // MILLISECONDS, from the next input on
        shortened_inactivity_timeout = (UINT)n[0];
    } else if (strcmp(verb, "quit_with_error") == 0) { // TEXT
        return call_on_game_thread(quit_with_error, rest);
    } else if (strcmp(verb, "log") == 0) { // TEXT
        log_message("log: %s", rest);
    } else if (strcmp(verb, "watch_sound_queue") == 0) {
        return watch_sound_queue();
    } else if (strcmp(verb, "hold_worker") == 0) { // 0 or 1
        hold_worker(n[0]);
    } else if (strcmp(verb, "die_in_next_write") == 0) {
        die_in_next_write = true;
    } else {
        return strcmp(verb, "look") == 0;
    }
    return true;
}

static void print_window(HWND window) {
    RECT outer = {0};
    POINT corner = {0};
    CURSORINFO cursor = {.cbSize = sizeof cursor};
    GetWindowRect(window, &outer);
    ClientToScreen(window, &corner);
    GetCursorInfo(&cursor);
    printf("outside=%ld,%ld,%ld,%ld left=%ld top=%ld ", outer.left, outer.top,
           outer.right - outer.left, outer.bottom - outer.top, corner.x, corner.y);
    printf("caption=%d minimised=%d maximised=%d focused=%d pointer=%d ",
           (GetWindowLongW(window, GWL_STYLE) & WS_CAPTION) != 0, IsIconic(window) != 0,
           IsZoomed(window) != 0, window && GetForegroundWindow() == window,
           (cursor.flags & CURSOR_SHOWING) && cursor.hCursor);
    // With no flags this changes nothing, and returns what was asked for last.
    printf("icon=%d display_on=%d ", GetClassLongPtrW(window, GCLP_HICON) != 0,
           (SetThreadExecutionState(0) & ES_DISPLAY_REQUIRED) != 0);
}

static void print_pads(const StandInPad *pads) {
    for (int slot = 0; pads && slot < XUSER_MAX_COUNT; slot++) {
        printf("reads%d=%d misses%d=%d miss_gap%d=%lu miss_on_game_thread%d=%d ", slot,
               pads[slot].reads, slot, pads[slot].misses, slot, pads[slot].shortest_gap, slot,
               pads[slot].last_misser == GetWindowThreadProcessId(spied_window(), NULL));
    }
}

// Not fgets: it would hold a lock that the C library needs in order to exit.
static bool read_line(char *line, int capacity) {
    DWORD got = 0;
    for (int i = 0; i < capacity; i++) {
        if (!ReadFile(GetStdHandle(STD_INPUT_HANDLE), &line[i], 1, &got, NULL) || got == 0) {
            break;
        }
        if (line[i] == '\n') {
            line[i] = '\0';
            return true;
        }
    }
    return false;
}

static DWORD WINAPI serve(void *unused) {
    (void)unused;
    char line[MAX_PATH_SIZE];
    while (read_line(line, sizeof line)) {
        char *rest = line + strcspn(line, " ");
        if (*rest) {
            *rest++ = '\0';
        }
        long numbers[MOST_NUMBERS];
        char *at = rest;
        for (int i = 0; i < MOST_NUMBERS; i++) {
            numbers[i] = strtol(at, &at, 0);
        }
        printf("obeyed=%d ", obey(line, rest, numbers));
        printf("pasted=%s inactivity_timeout=%u ", pasted, requested_inactivity_timeout);
        print_window(spied_window());
        print_pads(stand_in_pads());
        print_sound();
        print_worker();
        print_game();
        printf("\n");
        fflush(stdout);
    }
    return 0;
}

bool __real_game_start(Platform *platform, int flag_count, char **words);

bool __wrap_game_start(Platform *platform, int flag_count, char **words) {
    static char buffer[4096];
    spied_platform = platform;
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    CloseHandle(CreateThread(NULL, 0, serve, NULL, 0, NULL));
    return __real_game_start(platform, flag_count, words);
}

// A function in a DLL is called through a pointer named __imp_NAME, so that is what to wrap.
typedef BOOL WINAPI Write(HANDLE, LPCVOID, DWORD, LPDWORD, LPOVERLAPPED);
extern Write *__real___imp_WriteFile;

static BOOL WINAPI write_or_die(HANDLE file, LPCVOID bytes, DWORD size, LPDWORD written,
                                LPOVERLAPPED overlapped) {
    bool dying = die_in_next_write;
    BOOL done = __real___imp_WriteFile(file, bytes, dying ? size / 2 : size, written, overlapped);
    if (dying) {
        TerminateProcess(GetCurrentProcess(), KILLED_STATUS);
    }
    return done;
}

Write *__wrap___imp_WriteFile = write_or_die;

typedef UINT_PTR WINAPI SetTimerFunction(HWND, UINT_PTR, UINT, TIMERPROC);
extern SetTimerFunction *__real___imp_SetTimer;

static UINT_PTR WINAPI set_shortened_timer(HWND window, UINT_PTR id, UINT timeout,
                                           TIMERPROC callback) {
    if (timeout > USER_TIMER_MINIMUM) { // Not the modal loop's timer.
        requested_inactivity_timeout = timeout;
        timeout = shortened_inactivity_timeout ? shortened_inactivity_timeout : timeout;
    }
    return __real___imp_SetTimer(window, id, timeout, callback);
}

SetTimerFunction *__wrap___imp_SetTimer = set_shortened_timer;

typedef UINT WINAPI Map(UINT, UINT);
extern Map *__real___imp_MapVirtualKeyW;

static UINT WINAPI map_or_pretend(UINT code, UINT type) {
    bool pretending = bracket_letter && code == VK_OEM_4 && type == MAPVK_VK_TO_CHAR;
    return pretending ? bracket_letter : __real___imp_MapVirtualKeyW(code, type);
}

Map *__wrap___imp_MapVirtualKeyW = map_or_pretend;
