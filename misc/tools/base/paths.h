// Working with paths. Those that come out have forward slashes, if they have been tidied.
#pragma once

const char *name_of(const char *path);   // What follows the last slash.
const char *folder_of(const char *path); // What comes before it, or ".".
// Both take . and .. out of the path.
const char *tidy_path(const char *path);
const char *full_path(const char *path);
// The way from a folder to a path. Both must be tidy, and start from the same place.
const char *path_from(const char *folder, const char *path);
