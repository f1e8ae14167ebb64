#include "system.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#define _X86INTRIN_H_INCLUDED // As in code/win32/win32.h: it saves most of a second.
#include <windows.h>
#include <shellapi.h>

#include <direct.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_COMMAND = 32768, LONGEST_PATH = 1024 };

static DWORD start_error;

static wchar_t *widen(const char *text, wchar_t *wide, int capacity) {
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, capacity)) {
        wide[0] = 0;
    }
    return wide;
}
// On the stack, since a live build asks about every file many times a second.
#define WIDE(path) widen(path, (wchar_t[LONGEST_PATH]){0}, LONGEST_PATH)

static char *narrow(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = allocate((size_t)size);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

// main's own have lost every letter that the system's code page lacks.
Lines program_arguments(int count, char **words) {
    (void)words;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    Lines arguments = {0};
    for (int i = 0; i < count; i++) {
        add(&arguments, narrow(wide[i]));
    }
    return arguments;
}

// This does not open the file, which would keep an editor from replacing it.
Status status_of(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA file;
    if (!GetFileAttributesExW(WIDE(path), GetFileExInfoStandard, &file)) {
        return (Status){0};
    }
    FILETIME time = file.ftLastWriteTime;
    return (Status){true, (file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0,
                    file.nFileSizeLow, (int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime};
}

FILE *open_file(const char *path, const char *mode) {
    return _wfopen(WIDE(path), WIDE(mode));
}

bool replace_file(const char *from, const char *to) {
    // A virus scanner holds a new file for a moment.
    for (int tries = 0; tries < 40; tries++, Sleep(50)) {
        if (MoveFileExW(WIDE(from), WIDE(to), MOVEFILE_REPLACE_EXISTING)) {
            return true;
        }
    }
    return false;
}

void remove_file(const char *path) {
    DeleteFileW(WIDE(path));
}

void let_run(const char *script) {
    (void)script; // Windows goes by the name.
}

bool system_make_folder(const char *path) {
    return _wmkdir(WIDE(path)) == 0;
}

bool system_enter_folder(const char *path) {
    return _wchdir(WIDE(path)) == 0;
}

Lines system_names_in(const char *folder) {
    Lines names = {0};
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(WIDE(format("%s/*", folder)), &found);
    if (search != INVALID_HANDLE_VALUE) {
        do {
            add(&names, narrow(found.cFileName));
        } while (FindNextFileW(search, &found));
        FindClose(search);
    }
    return names;
}

const char *system_full_path(const char *path) {
    wchar_t full[LONGEST_PATH];
    return _wfullpath(full, WIDE(path), LONGEST_PATH) ? narrow(full) : path;
}

// Windows passes one line, which the program splits again. Backslashes are plain there, except
// before a quote.
static const char *quoted(const char *word) {
    if (*word && !strpbrk(word, " \t\"*?")) {
        return word;
    }
    char *text = allocate(2 * strlen(word));
    for (char *end = text; *word; *end++ = *word++) {
        char after_slashes = word[strspn(word, "\\")];
        if (after_slashes == '"' || after_slashes == '\0') {
            *end++ = '\\';
        }
    }
    return format("\"%s\"", text);
}

static HANDLE handle_for_child(FILE *stream, DWORD ours) {
    if (!stream) {
        return GetStdHandle(ours);
    }
    HANDLE handle = (HANDLE)_get_osfhandle(_fileno(stream));
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle;
}

Process process_start(Lines command, Streams streams) {
    static wchar_t line[LONGEST_COMMAND];
    Lines words = {0};
    for (int i = 0; i < command.count; i++) {
        add(&words, quoted(command.at[i].text));
    }
    widen(trimmed(joined(words, " ")), line, LONGEST_COMMAND);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = handle_for_child(streams.input, STD_INPUT_HANDLE),
                          .hStdOutput = handle_for_child(streams.output, STD_OUTPUT_HANDLE),
                          .hStdError = handle_for_child(streams.errors, STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process = {0};
    if (CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &process)) {
        CloseHandle(process.hThread);
    }
    start_error = GetLastError();
    return (Process)process.hProcess;
}

const char *process_get_start_error(void) {
    wchar_t text[LONGEST_PATH] = L"";
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, start_error,
                   0, text, LONGEST_PATH, nullptr);
    return trimmed(narrow(text));
}

bool process_has_ended(Process process) {
    return WaitForSingleObject((HANDLE)process, 0) != WAIT_TIMEOUT;
}

int process_finish(Process process) {
    DWORD status = 1;
    WaitForSingleObject((HANDLE)process, INFINITE);
    GetExitCodeProcess((HANDLE)process, &status);
    CloseHandle((HANDLE)process);
    return status > 255 ? CRASHED : (int)status;
}

bool open_pipe(FILE **reading, FILE **writing) {
    int ends[2];
    return _pipe(ends, 1 << 16, _O_BINARY | _O_NOINHERIT) == 0 &&
           (*reading = _fdopen(ends[0], "rb")) && (*writing = _fdopen(ends[1], "wb"));
}

unsigned own_process_id(void) {
    return GetCurrentProcessId();
}

int core_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

void sleep_milliseconds(int milliseconds) {
    Sleep((DWORD)milliseconds);
}
#endif
