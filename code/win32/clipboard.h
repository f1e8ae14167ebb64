// Clipboard text, in UTF-8. See clipboard.c.
#pragma once

#include <stddef.h>

// If there is no text, or it needs more than `capacity` bytes, this gives false and "".
bool clipboard_read_text(char *text, size_t capacity);

// The calling thread must have an active window, which becomes the clipboard's owner.
bool clipboard_write_text(const char *text);
