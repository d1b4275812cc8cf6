/* Tests that register themselves, so that none can be written and then forgotten.
 *
 *     TEST(a_line_inks_both_ends)
 *     {
 *         ck_assert(...);
 *     }
 *
 * TEST_EACH(name, table) runs once for each row of an array, with the row's index in `_i`.
 * Check runs each test in a process of its own; CK_FORK=no helps a debugger, and
 * CK_RUN_CASE=name picks one test. */
#ifndef TESTS_SUPPORT_SUITE_H
#define TESTS_SUPPORT_SUITE_H

#include <check.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

void suite_register(const TTest *test, int runs);

#define TEST_TIMES(name, runs)                                                                     \
    static void name##_body(int _i);                                                               \
    START_TEST(name)                                                                               \
    {                                                                                              \
        name##_body(_i);                                                                           \
    }                                                                                              \
    END_TEST                                                                                       \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        suite_register(name, runs);                                                                \
    }                                                                                              \
    static void name##_body(int _i __attribute__((unused)))

#define TEST(name) TEST_TIMES(name, 1)
#define TEST_EACH(name, table) TEST_TIMES(name, COUNT(table))

#endif
