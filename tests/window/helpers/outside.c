// Treats the real exe as Windows and its shell do, and prints what came of it.
//   outside.exe resources EXE      its manifest, icon and version
//   outside.exe console COMMAND    starts it from a console, and prints that console
//   outside.exe box COMMAND        starts it with no console, and prints its message box
//   outside.exe minimised COMMAND  starts it as a shortcut set to "Run: Minimized" does
//   outside.exe alt_f4 TITLE       types Alt+F4, once that window is in front
//   outside.exe clipboard TEXT     prints the clipboard's UTF-16, and puts this there instead
//   outside.exe hold FILE          keeps a file open, as an editor may, until it is killed
#include <windows.h>
#include <stdio.h>
#include <string.h>

enum { PATIENCE_MILLISECONDS = 30000, POLL_MILLISECONDS = 20, RUN_MILLISECONDS = 300 };

static void print_manifest(const char *exe) {
    ACTCTXA source = {.cbSize = sizeof source,
                      .dwFlags = ACTCTX_FLAG_RESOURCE_NAME_VALID,
                      .lpSource = exe,
                      .lpResourceName = MAKEINTRESOURCEA(1)};
    HANDLE context = CreateActCtxA(&source);
    WCHAR awareness[64] = L"";
    if (context != INVALID_HANDLE_VALUE) {
        QueryActCtxSettingsW(0, context, L"http://schemas.microsoft.com/SMI/2016/WindowsSettings",
                             L"dpiAwareness", awareness, ARRAYSIZE(awareness), NULL);
    }
    printf("awareness=%ls\n", awareness);
}

static void print_version(const char *exe) {
    static char block[8192];
    char *name = "";
    VS_FIXEDFILEINFO *fixed = NULL;
    UINT size = 0;
    if (GetFileVersionInfoA(exe, 0, sizeof block, block) &&
        VerQueryValueA(block, "\\", (void **)&fixed, &size) &&
        VerQueryValueA(block, "\\StringFileInfo\\040904B0\\ProductName", (void **)&name, &size)) {
        printf("version=%s %d.%d.%d\n", name, HIWORD(fixed->dwFileVersionMS),
               LOWORD(fixed->dwFileVersionMS), HIWORD(fixed->dwFileVersionLS));
    }
}

static PROCESS_INFORMATION start(char *command, WORD show) {
    // Detached, and with no handles: Wine would hand down a console and pipes, and Windows does
    // not.
    STARTUPINFOA startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESHOWWINDOW | STARTF_USESTDHANDLES,
                            .wShowWindow = show};
    PROCESS_INFORMATION game = {0};
    CreateProcessA(NULL, command, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &startup, &game);
    return game;
}

static BOOL CALLBACK take_if_visible(HWND window, LPARAM found) {
    *(HWND *)found = IsWindowVisible(window) ? window : NULL;
    return *(HWND *)found == NULL;
}

static HWND await_window(PROCESS_INFORMATION game) {
    HWND window = NULL;
    for (int waited = 0; !window && waited < PATIENCE_MILLISECONDS &&
                         WaitForSingleObject(game.hProcess, POLL_MILLISECONDS) == WAIT_TIMEOUT;
         waited += POLL_MILLISECONDS) {
        EnumThreadWindows(game.dwThreadId, take_if_visible, (LPARAM)&window);
    }
    return window;
}

static void print_status(PROCESS_INFORMATION game) {
    DWORD status = 1;
    WaitForSingleObject(game.hProcess, PATIENCE_MILLISECONDS);
    GetExitCodeProcess(game.hProcess, &status);
    TerminateProcess(game.hProcess, 1);
    printf("status=%lu\n", status);
}

static BOOL CALLBACK print_text(HWND control, LPARAM unused) {
    (void)unused;
    char text[2048] = "";
    SendMessageA(control, WM_GETTEXT, sizeof text, (LPARAM)text);
    printf("%s\n", text);
    return TRUE;
}

static void run_in_console(char *command) {
    AllocConsole();
    print_status(start(command, SW_SHOWNORMAL));
    HANDLE console = CreateFileA("CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                 FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    char text[2048] = "";
    DWORD got = 0;
    ReadConsoleOutputCharacterA(console, text, sizeof text - 1, (COORD){0, 0}, &got);
    printf("%s\n", text);
}

static void run_and_close(char *command, WORD show) {
    PROCESS_INFORMATION game = start(command, show);
    HWND window = await_window(game);
    if (window) {
        EnumChildWindows(window, print_text, 0);
        WaitForSingleObject(game.hProcess, RUN_MILLISECONDS);
        printf("minimised=%d\n", IsIconic(window) != 0);
        PostMessageA(window, WM_CLOSE, 0, 0);
    }
    print_status(game);
}

static void type_alt_f4(const char *title) {
    for (int waited = 0;
         GetForegroundWindow() != FindWindowA(NULL, title) && waited < PATIENCE_MILLISECONDS;
         waited += POLL_MILLISECONDS) {
        Sleep(POLL_MILLISECONDS);
    }
    keybd_event(VK_MENU, 0x38, 0, 0);
    keybd_event(VK_F4, 0x3E, 0, 0);
    keybd_event(VK_F4, 0x3E, KEYEVENTF_KEYUP, 0);
    keybd_event(VK_MENU, 0x38, KEYEVENTF_KEYUP, 0);
}

static void swap_clipboard(const char *text) {
    while (!OpenClipboard(NULL)) {
        Sleep(POLL_MILLISECONDS);
    }
    printf("clipboard=");
    for (const WCHAR *unit = GlobalLock(GetClipboardData(CF_UNICODETEXT)); unit && *unit; unit++) {
        printf("%x ", *unit);
    }
    HANDLE block = GlobalAlloc(GMEM_MOVEABLE, strlen(text) + 1);
    memcpy(GlobalLock(block), text, strlen(text) + 1);
    GlobalUnlock(block);
    EmptyClipboard();
    SetClipboardData(CF_TEXT, block);
    CloseClipboard();
}

int main(int argc, char **argv) {
    const char *mode = argc == 3 ? argv[1] : "";
    if (strcmp(mode, "resources") == 0) {
        print_manifest(argv[2]);
        print_version(argv[2]);
        printf("icons=%u\n", ExtractIconExA(argv[2], -1, NULL, NULL, 0));
    } else if (strcmp(mode, "console") == 0) {
        run_in_console(argv[2]);
    } else if (strcmp(mode, "box") == 0) {
        run_and_close(argv[2], SW_SHOWNORMAL);
    } else if (strcmp(mode, "minimised") == 0) {
        run_and_close(argv[2], SW_SHOWMINNOACTIVE);
    } else if (strcmp(mode, "alt_f4") == 0) {
        type_alt_f4(argv[2]);
    } else if (strcmp(mode, "clipboard") == 0) {
        swap_clipboard(argv[2]);
    } else if (strcmp(mode, "hold") == 0 && fopen(argv[2], "rb")) {
        printf("held\n"); // NOLINT(clang-analyzer-unix.Stream): open until the process is killed.
        fflush(stdout);
        Sleep(INFINITE);
    } else {
        fprintf(stderr, "usage: outside.exe MODE ARGUMENT\n");
        return 2;
    }
    return 0;
}
