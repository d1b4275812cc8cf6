/* JARs that go wrong, in a real window. tests/jar/java has the MIDlets. */
#include "support/process.h"
#include "support/suite.h"
#include "window/desktop.h"

#include <signal.h>

#define RUN_SUITE                                                                                  \
    "'" BUILD_FOLDER "/bin/midp' run '" BUILD_FOLDER "/tests/jar/suite.jar' --saves . "

enum { GREEN = 0x00FF00, CYAN = 0x00FFFF };

TEST_TIMES(a_midlet_that_dies_leaves_its_window_to_say_why, 3)
{
    open_program(RUN_SUITE "--midlet 3", "generic");
    WAIT_UNTIL(shows_failure());
    ck_assert(!file_contains("errors", " ms, hash "));
    if (_i == 0)
        xdotool("keydown Escape");
    ck_assert_int_eq(_i == 0 ? await_probe() : _i == 1 ? close_probe() : signal_probe(SIGTERM), 1);
}

TEST(so_does_one_that_gives_up_before_its_first_screen)
{
    open_program(RUN_SUITE "--midlet 5", "generic");
    WAIT_UNTIL(shows_failure());
    ck_assert_int_eq(close_probe(), 0);
}

TEST(an_endless_loop_leaves_the_window_responsive)
{
    MidpLayout layout = open_program(RUN_SUITE "--midlet 6", "generic");
    WAIT_UNTIL(color_at(middle_of(layout.screen)) == GREEN);
    xdotool("key 5");
    WAIT_UNTIL(color_at(middle_of(layout.screen)) == CYAN);
    ck_assert_int_eq(close_probe(), 0);
}

static const struct {
    const char *command;
    int status;
} limited[] = {
    {RUN_SUITE "--midlet 6 --time 100", 0},
    {RUN_SUITE "--midlet 3 --time 100000000", 1},
};

TEST_EACH(a_run_with_a_limit_closes_its_own_window, limited)
{
    start_program(limited[_i].command, "generic");
    ck_assert_int_eq(await_probe(), limited[_i].status);
}
