/* The programs that the shooter's tests run, as words for the shell. */
#ifndef TESTS_SHOOTER_PROGRAMS_H
#define TESTS_SHOOTER_PROGRAMS_H

#include <check.h>
#include <string.h>

#define MIDP "'" BUILD_FOLDER "/bin/midp'"
#define JAR "'" BUILD_FOLDER "/shooter.jar'"
#define PORT "'" BUILD_FOLDER "/bin/shooter'"

#define ASSERT_HAS(text, part)                                                                     \
    ck_assert_msg(strstr(text, part), "'%s' is not in:\n%.3000s", part, text)

#endif
