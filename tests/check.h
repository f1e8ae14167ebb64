// The whole test framework. TEST(name) { ... } in any tests/test_*.c registers itself.
#pragma once

#include <stdbool.h>

void test_register(const char *name, void (*run)(void));
bool test_check(bool passed, const char *condition, const char *file, int line);

#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void register_##name(void) {                               \
        test_register(#name, name);                                                                \
    }                                                                                              \
    static void name(void)

// Gives the condition back, so that a test can stop or say more when it fails.
#define CHECK(condition) test_check((condition), #condition, __FILE__, __LINE__)
