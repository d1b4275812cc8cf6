/* A game in Java leaves the trace that its port to C must leave. */
#include "support/process.h"
#include "support/suite.h"

#include <stdlib.h>

TEST(a_random_leaves_one_line_for_each_number_as_in_c)
{
    enter_scratch_folder();
    write_text("dice.jad", "MIDlet-1: Dice,,Dice\nMIDlet-Jar-URL: dice.jar\n");
    Outcome outcome = run_command("cp '%s' dice.jar && '%s' run dice.jad --headless --saves saves "
                                  "--brief-trace all.txt && grep -v '^#' all.txt >trace.txt",
                                  BUILD_FOLDER "/tests/java/phone.jar", BUILD_FOLDER "/bin/midp");
    ck_assert_msg(outcome.status == 0, "%.900s", outcome.errors);
    char *trace = read_file("trace.txt", NULL);
    ck_assert_str_eq(trace, "midp-trace 1\n"
                            "0 startApp\n"
                            "0 nextInt = -1170105035\n"
                            "0 nextLong = 1008396158678580193\n"
                            "0 notifyDestroyed\n");
    free(trace);
}
