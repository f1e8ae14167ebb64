// Runs every test, or only those whose name contains the first argument.
#include "check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TESTS = 512, MOST_REPORTS_PER_TEST = 5 };

static struct {
    const char *name;
    void (*run)(void);
} tests[MOST_TESTS];
static int test_count;
static int failed_checks;

void test_register(const char *name, void (*run)(void)) {
    if (test_count == MOST_TESTS) {
        abort();
    }
    tests[test_count].name = name;
    tests[test_count++].run = run;
}

bool test_check(bool passed, const char *condition, const char *file, int line) {
    if (!passed && failed_checks++ < MOST_REPORTS_PER_TEST) {
        printf("%s:%d: not true: %s\n", file, line, condition);
    }
    return passed;
}

int main(int argc, char **argv) {
    int passed = 0;
    int failed = 0;
    for (int i = 0; i < test_count; i++) {
        if (argc > 1 && !strstr(tests[i].name, argv[1])) {
            continue;
        }
        failed_checks = 0;
        tests[i].run();
        if (failed_checks > 0) {
            printf("FAILED %s\n", tests[i].name);
            failed++;
        } else {
            passed++;
        }
    }
    printf("%d passed, %d failed\n", passed, failed);
    return failed > 0 || passed == 0;
}
