// The reader's folder: finding it, and making one.
#pragma once

#include "history.h"

// Both fail with advice if it is no such folder. Only the first takes the project's own.
void enter_code_folder(const char *folder);
void enter_readers_folder(const char *folder);
// Writes a commit's files into the current folder.
void write_tree(Tree tree);
void write_launcher(const History *history);

void start_lesson(const History *history, const char *lesson, const char *folder);
void start_solution(const History *history, const char *name, const char *folder);
