// project new DIRECTORY [EXAMPLE]: creates a project from the layer, misc/template/ and an example.
// project upgrade DIRECTORY: replaces a project's layer with this checkout's.
// DIRECTORY is absolute, and the current directory is the root of this checkout.
#include "layer.h"

#include <ctype.h>
#include <string.h>

#define EXAMPLES_DIRECTORY "misc/examples"

const char TOOL_NAME[] = "build";

static char *to_lowercase(const char *text) {
    char *lowercase = format("%s", text);
    for (char *character = lowercase; *character; character++) {
        *character = (char)tolower((unsigned char)*character);
    }
    return lowercase;
}

// Windows treats these as devices in every directory, in any case and with any extension.
static bool is_reserved_name(const char *name) {
    const char *stem = trimmed(to_lowercase(copy_of(name, strcspn(name, "."))));
    bool is_port = (starts_with(stem, "com") || starts_with(stem, "lpt")) &&
                   has(words_of("0 1 2 3 4 5 6 7 8 9 ¹ ² ³"), stem + 3);
    return is_port || has(words_of("con prn aux nul conin$ conout$"), stem);
}

// Replaces the characters that have a meaning in a C string literal.
static char *get_title(const char *name) {
    char *title = format("%s", name);
    for (char *character = title; *character; character++) {
        if (strchr("\"\\?", *character) || iscntrl((unsigned char)*character)) {
            *character = '-';
        }
    }
    return title;
}

// Keeps only the characters that gcc, make, cmd and bash all take literally.
static const char *get_exe_name(const char *name) {
    char *exe_name = allocate(strlen(name) + 1);
    for (char *end = exe_name; *name; name++) {
        if (isalnum((unsigned char)*name) || (end > exe_name && strchr(" _-.", *name))) {
            *end++ = *name;
        }
    }
    // The build's own programs have these names, and Windows ignores case.
    bool is_taken = has(words_of("headless tests"), to_lowercase(exe_name));
    return !*exe_name || is_taken || is_reserved_name(exe_name) ? "game" : trimmed(exe_name);
}

static Bytes read_required_file(const char *path) {
    Bytes content = read_file(path);
    if (!content.bytes) {
        fail("cannot read %s.", path);
    }
    return content;
}

// Copies `paths`, which are below `source_directory`, and fills in @NAME@ and @EXE@.
static void copy_template(const char *source_directory, Lines paths, const char *directory) {
    for (int i = 0; i < paths.count; i++) {
        Bytes content = read_required_file(paths.at[i].text);
        if (is_text(content)) {
            const char *text = replaced(content.bytes, "@EXE@", get_exe_name(name_of(directory)));
            content = bytes_of(replaced(text, "@NAME@", get_title(name_of(directory))));
        }
        write_file(format("%s%s", directory, paths.at[i].text + strlen(source_directory)), content);
    }
}

static Lines list_examples(void) {
    Lines names = names_in(EXAMPLES_DIRECTORY);
    Lines examples = {};
    for (int i = 0; i < names.count; i++) {
        if (is_folder(format(EXAMPLES_DIRECTORY "/%s/code", names.at[i].text))) {
            add(&examples, names.at[i].text);
        }
    }
    return examples;
}

static void create_project(const char *directory, const char *example) {
    if (example && !has(list_examples(), example)) {
        fail("there is no example '%s'. The examples: %s\nA directory name that has a space needs "
             "quotes.",
             example, trimmed(joined(list_examples(), " ")));
    }
    if (is_reserved_name(name_of(directory))) {
        fail("Windows reserves the name '%s' for a device. Choose another.", name_of(directory));
    }
    if (!*directory || !is_vacant(directory)) {
        fail("%s is %s, so nothing was created. Name a new directory, or an empty one.", directory,
             is_folder(directory) ? "not empty" : "not a directory");
    }
    Lines files = layer_list_files();
    for (int i = 0; i < files.count; i++) {
        const char *path = files.at[i].text;
        write_file(format("%s/%s", directory, path), read_required_file(path));
    }
    layer_write_record(directory);
    files = plus(files_under(TEMPLATE_DIRECTORY), LIST(TEMPLATE_DIRECTORY "/.gitignore"));
    copy_template(TEMPLATE_DIRECTORY, files, directory);
    Lines overlays = words_of(example ? "code data tests" : "");
    for (int i = 0; i < overlays.count; i++) {
        const char *source = format(EXAMPLES_DIRECTORY "/%s", example);
        copy_template(source, files_under(format("%s/%s", source, overlays.at[i].text)), directory);
    }
    const char *script = ON_WINDOWS ? ".\\build.bat" : "./build.sh";
    printf("Created %s. The game is code/game.c. In that directory, try:\n"
           "    %s run\n    %s live\n    %s test\n",
           directory, script, script, script);
}

int main(int argument_count, char **raw_arguments) {
    Lines arguments = program_arguments(argument_count, raw_arguments);
    if (arguments.count < 3 || arguments.count > 4) {
        fail("usage: project new DIRECTORY [EXAMPLE], or project upgrade DIRECTORY");
    }
    char *directory = format("%s", arguments.at[2].text);
    while (ends_with(directory, "\\.") || ends_with(directory, "\\")) { // As build.bat passes it.
        directory[strlen(directory) - 1] = '\0';
    }
    if (equal(arguments.at[1].text, "upgrade")) {
        return layer_upgrade(directory) > 0;
    }
    create_project(directory, arguments.count == 4 ? to_lowercase(arguments.at[3].text) : nullptr);
}
