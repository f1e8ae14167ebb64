// File I/O: atomic writes (write a temporary file, flush it, rename it), lock files, and directory
// listing. It fills in the file functions of Platform, and converts their UTF-8 paths to UTF-16.
//
// To reuse it, copy files.[ch], utf16.[ch] and the file types in platform.h, and link with
// -lole32 -lshell32.
#include "files.h"
#include "utf16.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <initguid.h> // Defines FOLDERID_SavedGames. libuuid would add thousands of other GUIDs.
#include <knownfolders.h>
#include <shlobj.h>

constexpr DWORD SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

static bool has_attribute(const WideText *path, DWORD attribute) {
    DWORD attributes = GetFileAttributesW(path->text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute);
}

// Shortens `path` to the directory that contains it.
static void remove_file_name(WideText *path) {
    size_t length = wcslen(path->text);
    while (length > 0 && path->text[length - 1] != '/' && path->text[length - 1] != '\\') {
        length--;
    }
    // The separator stays: without it, "C:" would mean that drive's current directory.
    wcscpy(path->text + length, length > 0 ? L"" : L".");
}

static bool is_parent_writable(WideText path) {
    remove_file_name(&path);
    HANDLE directory = CreateFileW(path.text, FILE_ADD_FILE, SHARE_ALL, nullptr, OPEN_EXISTING,
                                   FILE_FLAG_BACKUP_SEMANTICS, nullptr); // Opens a directory.
    return directory != INVALID_HANDLE_VALUE && CloseHandle(directory);
}

// Translates GetLastError after a call on `path` has failed.
static FileResult translate_error(const WideText *path) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return FILE_MISSING;
    case ERROR_ACCESS_DENIED:
        return has_attribute(path, FILE_ATTRIBUTE_DIRECTORY) ? FILE_IS_DIRECTORY : FILE_DENIED;
    case ERROR_WRITE_PROTECT:
        return FILE_DENIED;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
    case ERROR_DELETE_PENDING:
        return FILE_IN_USE;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return FILE_ALREADY_EXISTS;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_FILENAME_EXCED_RANGE:
        return FILE_BAD_NAME;
    default:
        return FILE_FAILED;
    }
}

// ERROR_ACCESS_DENIED also has two temporary causes: the file to be replaced is open, as in a virus
// scanner, or it is "delete pending", which lasts until its last handle is closed. They are what
// remains when neither the file nor its directory is read-only.
static FileResult translate_write_error(const WideText *path) {
    bool is_access_denied = GetLastError() == ERROR_ACCESS_DENIED;
    FileResult result = translate_error(path);
    bool is_temporary = is_access_denied && result == FILE_DENIED &&
                        !has_attribute(path, FILE_ATTRIBUTE_READONLY) && is_parent_writable(*path);
    return is_temporary ? FILE_IN_USE : result;
}

static FileResult read_file(const char *path, void *bytes, size_t capacity, size_t *size) {
    WideText wide = utf8_to_utf16(path, "");
    HANDLE file =
        CreateFileW(wide.text, GENERIC_READ, SHARE_ALL, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return translate_error(&wide);
    }
    LARGE_INTEGER file_size;
    DWORD bytes_read = 0;
    FileResult result = FILE_OK;
    if (GetFileSizeEx(file, &file_size) && (size_t)file_size.QuadPart > capacity) {
        result = FILE_TOO_LARGE;
    } else if (!ReadFile(file, bytes, (DWORD)capacity, &bytes_read, nullptr)) {
        result = translate_error(&wide);
    }
    CloseHandle(file);
    *size = result == FILE_TOO_LARGE ? (size_t)file_size.QuadPart : bytes_read;
    return result;
}

static void create_parent_directories(WideText path) {
    for (WCHAR *unit = path.text; *unit; unit++) {
        if (*unit == '/' || *unit == '\\') {
            *unit = '\0';
            CreateDirectoryW(path.text, nullptr);
            *unit = '\\';
        }
    }
}

static FileResult write_file(const char *path, const void *bytes, size_t size) {
    WideText target = utf8_to_utf16(path, "");
    WideText temporary = utf8_to_utf16(path, ".new");
    if (has_attribute(&target, FILE_ATTRIBUTE_READONLY)) {
        return FILE_DENIED;
    }
    create_parent_directories(target);
    HANDLE file = CreateFileW(temporary.text, GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return translate_write_error(&temporary);
    }
    DWORD bytes_written = 0;
    // Without the flush, a power failure could leave an empty file under the target's name.
    bool is_complete = WriteFile(file, bytes, (DWORD)size, &bytes_written, nullptr) &&
                       bytes_written == size && FlushFileBuffers(file);
    CloseHandle(file);
    FileResult result = is_complete ? FILE_OK : FILE_FAILED;
    if (is_complete && !MoveFileExW(temporary.text, target.text,
                                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        result = translate_write_error(&target);
    }
    if (result != FILE_OK) {
        DeleteFileW(temporary.text);
    }
    return result;
}

static FileResult move_file(const char *from, const char *to) {
    WideText source = utf8_to_utf16(from, "");
    WideText target = utf8_to_utf16(to, "");
    bool is_moved = MoveFileExW(source.text, target.text, MOVEFILE_WRITE_THROUGH);
    return is_moved ? FILE_OK : translate_write_error(&source);
}

static FileResult delete_file(const char *path) {
    WideText wide = utf8_to_utf16(path, "");
    return DeleteFileW(wide.text) ? FILE_OK : translate_write_error(&wide);
}

static FileResult list_files(const char *directory, FileVisitor *visit, void *data) {
    WideText pattern = utf8_to_utf16(directory, "/*");
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern.text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return translate_error(&pattern);
    }
    do {
        char name[3 * MAX_PATH]; // A UTF-16 code unit takes at most 3 bytes of UTF-8.
        if (!(entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) &&
            utf16_to_utf8(entry.cFileName, wcslen(entry.cFileName) + 1, name, sizeof name)) {
            SYSTEMTIME utc = {};
            SYSTEMTIME local = {};
            FileTimeToSystemTime(&entry.ftLastWriteTime, &utc);
            SystemTimeToTzSpecificLocalTime(nullptr, &utc, &local);
            int64_t size = (int64_t)entry.nFileSizeHigh << 32 | entry.nFileSizeLow;
            visit(&(FileInfo){name, size, local.wYear, local.wMonth, local.wDay}, data);
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return FILE_OK;
}

// The lock is a handle with share mode 0, so a second open fails with a sharing violation. Windows
// closes the handle, and so deletes the file, even if the process is killed.
static FileResult lock_file(const char *path, intptr_t *lock) {
    WideText wide = utf8_to_utf16(path, "");
    create_parent_directories(wide);
    HANDLE file = CreateFileW(wide.text, GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                              FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return translate_write_error(&wide);
    }
    *lock = (intptr_t)file;
    return FILE_OK;
}

static void unlock_file(const char *, intptr_t lock) {
    CloseHandle((HANDLE)lock);
}

static void find_program_directory(Platform *platform) {
    WideText path = {};
    GetModuleFileNameW(nullptr, path.text, ARRAYSIZE(path.text));
    WCHAR *separator = wcsrchr(path.text, '\\');
    size_t length = separator ? (size_t)(separator - path.text) : 0;
    char *directory = platform->program_directory;
    directory[utf16_to_utf8(path.text, length, directory, MAX_PATH_SIZE - 1)] = '\0';
}

void files_init(Platform *platform) {
    platform->read_file = read_file;
    platform->write_file = write_file;
    platform->move_file = move_file;
    platform->delete_file = delete_file;
    platform->list_files = list_files;
    platform->lock_file = lock_file;
    platform->unlock_file = unlock_file;
    find_program_directory(platform);
}

void files_find_saved_games_directory(Platform *platform) {
    PWSTR wide = nullptr;
    char *directory = platform->saved_games_directory;
    size_t capacity = MAX_PATH_SIZE - sizeof "/" - sizeof platform->name; // name_game appends them.
    if (FAILED(SHGetKnownFolderPath(&FOLDERID_SavedGames, KF_FLAG_CREATE, nullptr, &wide)) ||
        !utf16_to_utf8(wide, wcslen(wide) + 1, directory, capacity)) {
        directory[0] = '\0';
    }
    CoTaskMemFree(wide); // Required even after a failure.
}
