// The reader's tool. misc/tutorial/step.bat and step.sh build it, and start it in the reader's
// folder, with the project's folder as its first argument.
#include "check_pages.h"
#include "compare.h"
#include "folder.h"
#include "programs.h"
#include "show.h"
#include "sync.h"

#include <limits.h>
#include <stdio.h>

const char TOOL_NAME[] = "step";

static int start(const History *history, Lines words) {
    start_lesson(history, words.at[0].text, words.at[1].text);
    return 0;
}

static int solution(const History *history, Lines words) {
    start_solution(history, words.at[0].text, words.at[1].text);
    return 0;
}

static int build(const History *history, Lines words) {
    (void)words;
    return build_game(history);
}

static int diff(const History *history, Lines words) {
    const Step *step = find_step(history, words.at[0].text);
    // It only reads, so the project's own folder will do too.
    enter_code_folder(words.count > 1 ? words.at[1].text : ".");
    return !compare_with_step(history, step);
}

static int sync(const History *history, Lines words) {
    const Step *step = find_step(history, words.at[0].text);
    enter_readers_folder(words.count > 1 ? words.at[1].text : ".");
    sync_step(history, step);
    return 0;
}

static int show(const History *history, Lines words) {
    return show_step(history, find_step(history, words.at[0].text));
}

static int run_ours(const History *history, Lines words) {
    const Step *step = find_step(history, words.at[0].text);
    return play_step(history, step, slice(words, (Range){1, words.count}));
}

static int list(const History *history, Lines words) {
    (void)words;
    for (int i = 0; i < history->count; i++) {
        printf("%s\t%s\n", history->steps[i].number, history->steps[i].title);
    }
    return 0;
}

static int check(const History *history, Lines words) {
    if (!equal(words.at[0].text, "--pages")) {
        fail("the check that builds the steps is for Linux: misc/tutorial/step.sh check");
    }
    enter_folder(in_project(history, "."));
    int faults = check_pages(history, words.count > 1 ? words.at[1].text : NULL);
    printf("%d %s in the pages.\n", faults, faults == 1 ? "fault" : "faults");
    return faults > 0;
}

enum { ANY = INT_MAX };
typedef enum { ANYWHERE, IN_READERS_FOLDER } Where;

typedef struct {
    const char *name, *arguments, *purpose;
    int (*run)(const History *history, Lines words); // Gives the exit status.
    int fewest, most;
    Where where;
} Command;

static const Command COMMANDS[] = {
    {"start", "LESSON DIR", "make a new folder, as it stands before that lesson", start, 2, 2},
    {"play", "[flags]", "build what you have typed, and start it", play_game, 0, ANY,
     IN_READERS_FOLDER},
    {"build", "", "only build it", build, 0, 0, IN_READERS_FOLDER},
    {"diff", "STEP [DIR]", "show how your code differs from that step", diff, 1, 2},
    {"sync", "STEP [DIR]", "copy what that step does not ask you to type", sync, 1, 2},
    {"show", "STEP", "show that step's typed lines as a diff", show, 1, 1},
    {"run", "STEP [flags]", "start our copy of that step", run_ours, 1, ANY},
    {"script", "LINE... [-- flags]", "run your game with no window, by a script", run_script, 1,
     ANY, IN_READERS_FOLDER},
    {"test", "", "run the unit tests on your code", run_tests, 0, ANY, IN_READERS_FOLDER},
    {"solve", "POSITION... [flags]", "run your solver on positions, or a file of them", run_solver,
     0, ANY, IN_READERS_FOLDER},
    {"live", "[flags]", "play, and reload your code whenever you save", play_live, 0, ANY,
     IN_READERS_FOLDER},
    {"debug", "[flags]", "build for the debugger, and start gdb", debug_game, 0, ANY,
     IN_READERS_FOLDER},
    {"solution", "NAME DIR", "make a new folder with a solution, such as 05-keys", solution, 2, 2},
    {"list", "", "list the steps", list, 0, 0},
    {"check", "--pages [LESSON]", "check that the pages give the steps, for writers", check, 1, 2},
};

static void print_usage(FILE *stream, const Command *command) {
    fprintf(stream, "step %-26s %s\n", format("%s %s", command->name, command->arguments),
            command->purpose);
}

static const Command *find_command(const char *name) {
    for (int i = 0; i < COUNT(COMMANDS); i++) {
        if (equal(COMMANDS[i].name, name)) {
            return &COMMANDS[i];
        }
    }
    fail("there is no command '%s'. 'step help' shows them all.", name);
}

int main(int count, char **given) {
    Lines arguments = program_arguments(count, given);
    if (arguments.count < 3 || has(words_of("help --help -h /?"), arguments.at[2].text)) {
        for (int i = 0; i < COUNT(COMMANDS); i++) {
            print_usage(stdout, &COMMANDS[i]);
        }
        return 0;
    }
    const Command *command = find_command(arguments.at[2].text);
    Lines words = slice(arguments, (Range){3, arguments.count});
    if (words.count < command->fewest || words.count > command->most) {
        fputs("It goes like this:\n", stderr);
        print_usage(stderr, command);
        return 2;
    }
    History history = read_history(arguments.at[1].text);
    if (command->where == IN_READERS_FOLDER) {
        enter_readers_folder(".");
    }
    return command->run(&history, words);
}
