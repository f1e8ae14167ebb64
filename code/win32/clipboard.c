// Clipboard text. Windows stores it as CF_UNICODETEXT: UTF-16 in a block from GlobalAlloc.
//
// To reuse it, copy clipboard.c and clipboard.h. It needs no extra library.
#include "clipboard.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// Only one program can have it open, and clipboard managers open it whenever it changes.
static bool open_clipboard(void) {
    enum { MAX_ATTEMPTS = 10, RETRY_DELAY_MILLISECONDS = 5 };
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        if (OpenClipboard(GetActiveWindow())) {
            return true;
        }
        Sleep(RETRY_DELAY_MILLISECONDS);
    }
    return false;
}

bool clipboard_read_text(char *text, size_t capacity) {
    int size = 0;
    if (capacity > 0 && open_clipboard()) {
        HANDLE block = GetClipboardData(CF_UNICODETEXT);
        const WCHAR *wide = block ? GlobalLock(block) : nullptr;
        if (wide) {
            size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, (int)capacity, nullptr, nullptr);
            GlobalUnlock(block);
        }
        CloseClipboard();
    }
    if (size == 0 && capacity > 0) {
        text[0] = '\0';
    }
    return size > 0;
}

bool clipboard_write_text(const char *text) {
    int unit_count = MultiByteToWideChar(CP_UTF8, 0, text, -1, nullptr, 0);
    HANDLE block = GlobalAlloc(GMEM_MOVEABLE, (size_t)unit_count * sizeof(WCHAR));
    if (!block) {
        return false;
    }
    MultiByteToWideChar(CP_UTF8, 0, text, -1, GlobalLock(block), unit_count);
    GlobalUnlock(block);
    bool is_written = false;
    if (open_clipboard()) {
        is_written = EmptyClipboard() && SetClipboardData(CF_UNICODETEXT, block);
        CloseClipboard();
    }
    if (!is_written) {
        GlobalFree(block); // On success, Windows owns the block.
    }
    return is_written;
}
