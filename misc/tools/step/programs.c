#include "programs.h"

#include "folder.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WINDOWS_COMPILER (ON_WINDOWS ? "gcc" : "x86_64-w64-mingw32-gcc")
#define EXE (ON_WINDOWS ? ".exe" : "")

static const char *required(const char *path, const char *advice) {
    if (!exists(path)) {
        fail("your folder has no %s. %s", path, advice);
    }
    return path;
}

// The builder does only the part of a gcc command that is out of date: see misc/tools/build/.
static int build(const History *history, const char *compiler, Lines words) {
    required("misc/flags/common.txt", "Step 1.1 brings it.");
    // Most of the time that windows.h takes goes on this one header, which no step uses.
    const char *shortcut = "-D_X86INTRIN_H_INCLUDED=";
    const char *builder = in_project(history, format("build/builder%s", EXE));
    return run(plus(LIST(builder, compiler, "@misc/flags/common.txt", shortcut), words), NULL);
}

static Lines to_start(const char *exe, Lines flags) {
    return plus(ON_WINDOWS ? LIST(replaced(exe, "/", "\\")) : LIST("wine", exe), flags);
}

static bool has_display(void) {
    const char *display = getenv("DISPLAY");
    return ON_WINDOWS || (display && *display);
}

static void require_display(const char *command) {
    if (!has_display()) {
        fail("'step %s' needs a display for the game's window, and DISPLAY is not set. Without "
             "one,\n'step play' saves a screenshot, and from lesson 5 'step script' runs the game.",
             command);
    }
}

static int start_game(const History *history, const char *folder, Lines flags) {
    const char *exe = format("%s/build/pong.exe", folder);
    if (has_display()) {
        return run(to_start(exe, flags), NULL);
    }
    const char *picture = full_path(format("%s/build/screenshot.png", folder));
    const char *script = in_project(history, "misc/tools/step/screenshot.sh");
    return run(plus(LIST(script, picture, exe), flags), NULL);
}

int build_game(const History *history) {
    return build(history, WINDOWS_COMPILER, words_of("@misc/flags/win32.txt -o build/pong.exe"));
}

int play_game(const History *history, Lines flags) {
    int status = build_game(history);
    return status ? status : start_game(history, ".", flags);
}

int play_step(const History *history, const Step *step, Lines flags) {
    const char *caller = full_path("."), *place = format("build/steps/%s", step->number);
    Tree tree = tree_of(history, step->commit);
    make_folder(in_project(history, place));
    enter_folder(in_project(history, place));
    write_tree(tree);
    int status = build_game(history);
    enter_folder(path_from(full_path("."), caller)); // So that paths in flags mean what was meant.
    return status ? status : start_game(history, in_project(history, place), flags);
}

// A list's words, and those of the lists that it names, without the -s that strips an exe of all
// that a debugger needs.
static Lines unstripped(const char *list, int depth) {
    enum { DEEPEST = 16 };
    Lines all = {0},
          words = arguments_of(plain_text(read_file(required(list, "A list names it."))));
    for (int i = 0; i < words.count; i++) {
        const char *word = words.at[i].text;
        if (word[0] == '@' && depth < DEEPEST) {
            add_all(&all, unstripped(word + 1, depth + 1));
        } else if (!equal(word, "-s")) {
            add(&all, word);
        }
    }
    return all;
}

// In gdb, Ctrl+C pauses the game. We get it too, and must not end.
static void outlive_interrupt(int number) {
    signal(number, outlive_interrupt);
}

int debug_game(const History *history, Lines flags) {
    require_display("debug");
    const char *exe = "build/debug/pong.exe";
    Lines words = plus(unstripped("misc/flags/win32.txt", 0), LIST("-g", "-O0", "-o", exe));
    int status = build(history, WINDOWS_COMPILER, words);
    if (status == 0 && !ON_WINDOWS) {
        puts("Wine starts the game for gdb, and holds it. Where a page says run, type continue.");
    }
    outlive_interrupt(SIGINT);
    Lines gdb = words_of(ON_WINDOWS ? "gdb --quiet --args" : "wine winedbg --gdb");
    return status ? status : run(plus(plus(gdb, LIST(exe)), flags), NULL);
}

int play_live(const History *history, Lines flags) {
    required("misc/flags/live_dll.txt", "The live build comes in lesson 39.");
    require_display("live");
    Lines library =
        words_of("@misc/flags/live_dll.txt -O0 -shared -static -o build/live/game.dll --live");
    int status = build(history, WINDOWS_COMPILER,
                       words_of("@misc/flags/live_exe.txt -o build/live/pong.exe"));
    return status ? status
                  : build(history, WINDOWS_COMPILER,
                          plus(library, to_start("build/live/pong.exe", flags)));
}

// Builds a program with no window for this system, and runs it.
static int build_and_run(const History *history, const char *name, Lines sources, Lines flags,
                         const char *input) {
    const char *program = format("build/%s%s", name, EXE);
    int status = build(history, "gcc", plus(sources, LIST("-lm", "-o", program)));
    if (status) {
        fputs(
            "step: if the fault is in tests/, that folder may be behind your code. Type step sync\n"
            "and the number of the last step that you have typed.\n",
            stderr);
        return status;
    }
    return run(plus(LIST(ON_WINDOWS ? replaced(program, "/", "\\") : program), flags), input);
}

static const char *headless_list(void) {
    const char *own = "misc/flags/headless_win32.txt", *shared = "misc/flags/headless.txt";
    const char *advice = "It comes in lesson 5. Type step sync and the number of your last step.";
    return format("@%s", ON_WINDOWS && exists(own) ? own : required(shared, advice));
}

// Some files have moved since the course ended, and a later lesson has them in the new place.
static const char *either(const char *later, const char *earlier) {
    return exists(later) ? later
                         : required(earlier, "Type step sync and the number of your last step.");
}

int run_script(const History *history, Lines lines_then_flags) {
    Lines lines = {0}, flags = {0};
    bool in_flags = false;
    for (int i = 0; i < lines_then_flags.count; i++) {
        const char *word = lines_then_flags.at[i].text;
        in_flags |= word[0] == '-';
        if (!equal(word, "--")) {
            add(in_flags ? &flags : &lines, word);
        }
    }
    const char *list = headless_list();
    write_file("build/script.txt", bytes_of(joined(lines, "\n")));
    return build_and_run(history, "headless",
                         LIST(list, either("code/headless/main.c", "tests/headless_main.c")), flags,
                         "build/script.txt");
}

int run_tests(const History *history, Lines names) {
    Lines sources = LIST(headless_list(), "tests/check.c"), files = files_under("tests");
    for (int i = 0; i < files.count; i++) {
        if (starts_with(files.at[i].text, "tests/test_") && ends_with(files.at[i].text, ".c")) {
            add(&sources, files.at[i].text);
        }
    }
    return build_and_run(history, "tests", sources, names, NULL);
}

int run_solver(const History *history, Lines positions_and_flags) {
    Lines positions = {0}, flags = {0};
    for (int i = 0; i < positions_and_flags.count; i++) {
        const char *word = positions_and_flags.at[i].text;
        if (strpbrk(word, "./\\")) {
            add(&positions,
                plain_text(read_file(required(word, "Give positions, or a file of them."))));
        } else {
            add(word[0] == '-' ? &flags : &positions, word);
        }
    }
    required("misc/flags/four.txt", "The solver comes in lesson 29.");
    write_file("build/positions.txt", bytes_of(joined(positions, "\n")));
    Lines sources =
        LIST("@misc/flags/four.txt", either("misc/tools/four_solve.c", "tests/four_solve.c"));
    return build_and_run(history, "four_solve", sources, flags,
                         positions.count ? "build/positions.txt" : NULL);
}
