/* Siemens' files from one run of the command to the next. Each run of SiemensFiles adds a byte to a
 * file at once and another after a second, and prints each new length. */
#include "support/process.h"
#include "support/suite.h"

#define RUN "'" BUILD_FOLDER "/bin/midp' run '" BUILD_FOLDER "/tests/oem/midlets.jar' --midlet 2 "
#define PLAY RUN "--headless --device siemens-s55 "

static void assert_prints(const char *command, const char *expected)
{
    Outcome outcome = run_command("%s", command);
    ck_assert_msg(outcome.status == 0, "%s: %.900s", command, outcome.errors);
    ck_assert_str_eq(outcome.output, expected);
}

TEST(files_last_in_the_saves_folder_and_nowhere_else)
{
    enter_scratch_folder();
    assert_prints(PLAY "--saves s", "1\n2\n");
    assert_prints(PLAY "--saves s", "3\n4\n");
    assert_prints(PLAY, "1\n2\n");
    assert_prints("find . -type f -name '*.rms' | wc -l | tr -d ' '", "1\n");
}

TEST(a_recording_carries_the_files_that_it_began_with)
{
    enter_scratch_folder();
    assert_prints(PLAY "--saves s", "1\n2\n");
    assert_prints(PLAY "--saves s --record r.keys", "3\n4\n");
    assert_prints(PLAY "--keys r.keys", "3\n4\n");
    assert_prints(RUN "--keys r.keys --extract-saves t", "");
    assert_prints(PLAY "--saves t", "3\n4\n");
}

TEST(an_earlier_state_takes_the_files_back_with_it)
{
    enter_scratch_folder();
    assert_prints(PLAY "--saves s --time 500 --save-state half.state", "1\n");
    assert_prints(PLAY "--saves s", "2\n3\n");
    assert_prints(PLAY "--saves s --resume half.state | tail -n 1", "2\n");
    assert_prints(PLAY "--saves s", "3\n4\n");
}
