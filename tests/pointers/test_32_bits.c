/* Runs each check of probe/probe.c, which is built with 32-bit pointers. */
#include "support/process.h"
#include "support/suite.h"

static const char *const checks[] = {"boxes", "keys", "buffer", "array", "alignment", "threads"};

TEST_EACH(the_library_is_right_with_32_bit_pointers, checks)
{
    enter_scratch_folder();
    Outcome outcome = run_command("'%s/tests/pointers/probe' %s", BUILD_FOLDER, checks[_i]);
    ck_assert_msg(outcome.status == 0, "%s ended with %d: %.900s", checks[_i], outcome.status,
                  outcome.errors);
}
