// The steps, which are commits in the project's history, and the files that each one has.
#pragma once

#include "running.h"

typedef struct {
    const char *commit, *parent, *number, *title;
    int lesson, place; // 5 and 2, for step 5.2.
} Step;

typedef struct {
    const char *project; // The full path of the clone.
    Step *steps;
    int count;
} History;

typedef struct {
    const char *path;
    Bytes content;
} File;

typedef struct {
    File *files; // In order of their paths, as git has them.
    int count;
} Tree;

History read_history(const char *project);
// The way to a file of the project from the current folder.
const char *in_project(const History *history, const char *path);
const Step *find_step(const History *history, const char *number);
Range steps_of_lesson(const History *history, const char *lesson);

// A commit's files, without what a reader's folder has no use for: prose, CI and this tool.
Tree tree_of(const History *history, const char *commit);
Tree tree_before(const History *history, const Step *step);
Lines paths_written_by(const History *history, const Step *step); // Of the same files.
const File *find_file(Tree tree, const char *path);
// Whether the tree lacks this file, or has another version.
bool is_new(const File *file, Tree before);
// Whether a reader types this file, or is given it.
bool is_typed(const char *path);
