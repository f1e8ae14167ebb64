#include "paths.h"

#include "system.h"

#include <string.h>

#define SLASHES (ON_WINDOWS ? "/\\" : "/")

const char *name_of(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr(SLASHES, name[-1])) {
        name--;
    }
    return name;
}

const char *folder_of(const char *path) {
    const char *name = name_of(path);
    return name > path ? copy_of(path, (size_t)(name - 1 - path)) : ".";
}

const char *tidy_path(const char *path) {
    size_t slashes = strspn(path, SLASHES); // On Windows two mean a server, as in \\server\folder.
    const char *root = slashes == 0 ? "" : slashes == 2 && ON_WINDOWS ? "//" : "/";
    Lines kept = {0};
    while (*(path += strspn(path, SLASHES))) {
        const char *name = copy_of(path, strcspn(path, SLASHES));
        path += strlen(name);
        if (equal(name, "..") && kept.count > 0 && !equal(kept.at[kept.count - 1].text, "..")) {
            kept.count--;
        } else if (!equal(name, ".")) {
            add(&kept, name);
        }
    }
    return *root && kept.count == 0 ? root : format("%s%s", root, folder_of(joined(kept, "/")));
}

const char *full_path(const char *path) {
    return tidy_path(system_full_path(path));
}

const char *path_from(const char *folder, const char *path) {
    const char *up = "";
    while (!equal(folder, ".") && !starts_with(path, format("%s/", folder))) {
        if (!strchr(folder, '/') && (strchr(folder, ':') || path[0] == '/')) {
            return path; // It is on another drive, or has nothing else in common.
        }
        folder = folder_of(folder);
        up = format("%s../", up);
    }
    return format("%s%s", up, equal(folder, ".") ? path : path + strlen(folder) + 1);
}
