/* When make compiles an object again, and when a warning stops it. */
#include "support/process.h"
#include "support/suite.h"

#include <stdbool.h>
#include <string.h>

#define WARNING "CPPFLAGS=\"-include $PWD/warning.h\" "

/* Makes one small object in a build folder of its own, as a user would who has set nothing. */
static Outcome make(const char *settings)
{
    return run_command("env -u MAKEFLAGS -u WERROR -u V -u CC -u CFLAGS -u CPPFLAGS -u LDFLAGS "
                       "$(command -v gmake || command -v make) -C '" SOURCE_FOLDER "' "
                       "BUILD=\"$PWD/build\" \"$PWD/build/objects/game/actor/box.o\" %s",
                       settings);
}

static bool compiles(const char *settings)
{
    Outcome outcome = make(settings);
    ck_assert_msg(outcome.status == 0, "%s", outcome.errors);
    return strstr(outcome.output, "  CC ");
}

static const char *const changes[] = {"CC='cc -pipe'", "CFLAGS=-O0", "LDFLAGS=-s",
                                      "CPPFLAGS=\"-DTEXT='\\\"a  #b,\\\"'\""};

TEST_EACH(a_changed_flag_compiles_again_once, changes)
{
    enter_scratch_folder();
    ck_assert(compiles(""));
    ck_assert(!compiles(""));
    ck_assert(compiles(changes[_i]));
    ck_assert(!compiles(changes[_i]));
    ck_assert(compiles(""));
}

TEST(a_dry_run_with_other_flags_changes_nothing)
{
    enter_scratch_folder();
    ck_assert(compiles(""));
    ck_assert(compiles("-n CFLAGS=-O0"));
    ck_assert(!compiles(""));
}

TEST(a_warning_stops_ci_but_no_user_even_in_one_build_folder)
{
    enter_scratch_folder();
    write_text("warning.h", "static int never_used;\n");
    Outcome user = make(WARNING), ci = make(WARNING "WERROR=1");
    ck_assert_msg(user.status == 0 && strstr(user.errors, "never_used"), "%s", user.errors);
    ck_assert_msg(ci.status != 0 && strstr(ci.errors, "never_used"), "%s", ci.errors);
    ck_assert_int_eq(make(WARNING).status, 0);
    expect_status(0, "grep -x 'export WERROR=1' '" SOURCE_FOLDER "/.ci/run'");
}

TEST(ci_and_a_user_share_an_object_that_has_no_warning)
{
    enter_scratch_folder();
    ck_assert(compiles(""));
    ck_assert(!compiles("WERROR=1"));
    ck_assert(!compiles(""));
}
