// For `step` alone, whose steps list their sources in misc/flags/. The builder goes in front of a
// gcc command, and does only the part of it that is out of date:
//
//     builder gcc @misc/flags/common.txt @misc/flags/win32.txt -o build/game.exe
//
// Each source is compiled by itself, on every core at once. Beside each product lies a stamp: a
// hash of the compiler, the flags and the bytes of every file that went into it. If the stamp
// still matches, there is nothing to do.
#pragma once

#include "../base/files.h"

#define OBJECTS "build/objects/"

// hash.c
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_text(uint64_t hash, const char *text);
char *hex(uint64_t hash);

// sources.c
typedef struct File {
    const char *path;
    Status status;
    bool settled;  // It has been read since it last changed, and once more.
    Bytes content; // No bytes, if there is no such file.
    uint64_t hash;
    Lines names;  // Of what it includes or embeds,
    Lines beside; // and their paths if they lie beside it.
    int visit;
    struct File *next; // In its bucket.
} File;

// Reads it, the first time. From then on it is watched, even if it does not exist.
File *file_at(const char *path);
// Reads it again, if it has been written to. Returns true if it is different.
bool file_refresh(File *file);
bool files_refresh(void); // All of them.
// Nothing has written to these since they were read.
bool files_are_untouched(Lines paths);
// These files and all that they include or embed, however indirectly. Each comes once.
Lines files_used_by(Lines paths, Lines include_folders);

// plan.c
typedef struct {
    const char *compiler, *output;
    Lines words; // All the rest, with the lists opened.
    Lines sources, compile_flags, include_folders;
    Lines other_files; // That the words name, such as libraries.
    const char *error;
} Plan;

Plan plan_from(Lines command);

// make.c
#define CANNOT_REPLACE "cannot replace " // The one error that can pass by itself.
// Returns NULL, or a line that says what went wrong first. The whole story goes to stderr.
const char *make(const Plan *plan);

// layout.c
// A hash of the declarations that the game's state is made of.
uint64_t state_layout(const Plan *plan);
