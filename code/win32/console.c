// Console I/O for a GUI-subsystem program (-mwindows), which starts with no console of its own.
//
// To reuse it, copy console.[ch] and utf16.[ch], and link with -municode, which fills in __wargv.
#include "console.h"
#include "utf16.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdio.h>
#include <stdlib.h>

static char *allocate_utf8(const WCHAR *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, nullptr, 0, nullptr, nullptr);
    char *text = malloc((size_t)size);
    if (text) {
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, nullptr, nullptr);
    }
    return text;
}

char **console_get_arguments(int *argument_count) {
    WideText exe_path = {}; // __wargv[0] is only what the parent process chose to pass.
    GetModuleFileNameW(nullptr, exe_path.text, ARRAYSIZE(exe_path.text));
    // The C library has already split the command line at spaces and quotes.
    *argument_count = max(__argc, 1);
    static char **arguments;
    arguments = (char **)calloc((size_t)*argument_count + 1, sizeof *arguments);
    for (int i = 0; arguments && i < *argument_count; i++) {
        arguments[i] = allocate_utf8(i == 0 ? exe_path.text : __wargv[i]);
        if (!arguments[i]) {
            return nullptr;
        }
    }
    return arguments;
}

static bool write_to_redirected_stream(const char *text, bool is_error) {
    DWORD type = GetFileType(GetStdHandle(is_error ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE));
    FILE *stream = is_error ? stderr : stdout;
    return type != FILE_TYPE_UNKNOWN && fprintf(stream, "%s\n", text) > 0 && fflush(stream) == 0;
}

static bool write_to_parent_console(const WCHAR *text) {
    if (!AttachConsole(ATTACH_PARENT_PROCESS)) {
        return false;
    }
    HANDLE console = CreateFileW(L"CONOUT$", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr,
                                 OPEN_EXISTING, 0, nullptr);
    // A newline first: the shell does not wait for a GUI program, and has printed its prompt.
    bool is_written = WriteConsoleW(console, L"\n", 1, nullptr, nullptr) &&
                      WriteConsoleW(console, text, (DWORD)wcslen(text), nullptr, nullptr) &&
                      WriteConsoleW(console, L"\n", 1, nullptr, nullptr);
    CloseHandle(console);
    return is_written;
}

void console_show_message(const char *title, const char *text, bool is_error) {
    WideText wide_text = utf8_to_utf16(text, "");
    if (!write_to_redirected_stream(text, is_error) && !write_to_parent_console(wide_text.text)) {
        WideText wide_title = utf8_to_utf16(title, "");
        MessageBoxW(nullptr, wide_text.text, wide_title.text,
                    is_error ? MB_ICONERROR : MB_ICONINFORMATION);
    }
}
