// The layer: the files that a project copies from this checkout, and its record of them.
#pragma once

#include "../base/files.h"

#define TEMPLATE_DIRECTORY "misc/template"
#define RECORD_PATH "misc/layer.txt"

// The paths are relative to this checkout's root, which must be the current directory.
Lines layer_list_files(void);
// Writes the layer's version and the hash of each file to RECORD_PATH in the project.
void layer_write_record(const char *project_directory);
// Returns the number of files that have both a local edit and a change in this layer.
int layer_upgrade(const char *project_directory);
