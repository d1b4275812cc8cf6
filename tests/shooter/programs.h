/* The programs that the shooter's tests run. */
#ifndef TESTS_SHOOTER_PROGRAMS_H
#define TESTS_SHOOTER_PROGRAMS_H

#include <check.h>
#include <stdbool.h>
#include <string.h>

#define MIDP_PATH BUILD_FOLDER "/bin/midp"
#define JAR_PATH BUILD_FOLDER "/shooter.jar"

/* As words for the shell. */
#define MIDP "'" MIDP_PATH "'"
#define JAR "'" JAR_PATH "'"
#define PORT "'" BUILD_FOLDER "/bin/shooter'"

/* Whether they were built for the sanitizers or for line coverage. */
static inline bool is_instrumented(void)
{
    return strstr(BUILD_CFLAGS, "-fsanitize") || strstr(BUILD_CFLAGS, "--coverage");
}

#define ASSERT_HAS(text, part)                                                                     \
    ck_assert_msg(strstr(text, part), "'%s' is not in:\n%.3000s", part, text)

#endif
