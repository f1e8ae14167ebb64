// Whole files, and folders.
#pragma once

#include "paths.h"
#include "system.h"

// There is always a zero after the last byte, so that text can be used as a string.
typedef struct {
    const char *bytes;
    size_t size;
} Bytes;

Bytes bytes_of(const char *text);
bool is_text(Bytes content); // It has no zero in it.
// Without a byte-order mark, or the zeros of UTF-16, which PowerShell writes.
const char *plain_text(Bytes content);
bool same_bytes(Bytes a, Bytes b);

Bytes read_all(FILE *file);        // And closes it.
Bytes read_file(const char *path); // No bytes, if there is no such file.
// Makes its folder, if need be. Nobody ever sees half of the file.
void write_file(const char *path, Bytes content);
// A name beside `path` that no other running tool is using.
const char *scratch_name(const char *path);

bool exists(const char *path);
bool is_folder(const char *path);
// Whether something can be made there: it is an empty folder, or nothing yet.
bool is_vacant(const char *path);
void make_folder(const char *path);
void enter_folder(const char *path);
Lines names_in(const char *folder); // Sorted.
// The files in a folder and in its folders, each starting with `folder`. Not the hidden ones.
Lines files_under(const char *folder);
