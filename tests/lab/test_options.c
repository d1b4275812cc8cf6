/* The lab's command line. */
#include "support/process.h"
#include "support/rig.h"

#define LAB BUILD_FOLDER "/bin/lab --headless --frames 1 "

static const struct {
    const char *options, *error;
} refusals[] = {
    {"--lesson nothing", "there is no lesson \"nothing\""},
    {"--lesson ''", "  sweep     Tunnelling, and the sweep\n"},
    {"--test classic", "--test needs --lesson"},
    {"--lesson corners --test x",
     "the lesson \"corners\" has no test \"x\". Its tests are:\n  classic "},
    {"--case 1,2,3,4,5,6", "--case needs --lesson"},
    {"--lesson point --case 1,2",
     "2 is the wrong count of numbers. The lesson \"point\" takes ax,ay,aw,ah,px,py\n"},
};

TEST_EACH(a_bad_option_is_refused_with_its_cause, refusals)
{
    Outcome outcome = run_command(LAB "%s", refusals[_i].options);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.errors, refusals[_i].error);
}

TEST(the_options_choose_the_lesson_and_the_case)
{
    enter_scratch_folder();
    Outcome outcome =
        run_command(LAB "--lesson touching --test edges --case -1,2,3,4,2,6,7,8 --trace trace "
                        "&& grep drawString trace | cut -d'\"' -f2");
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_HAS(outcome.output, "4/16  Touching");
    ASSERT_HAS(outcome.output, "a: x=-1 y=2 w=3 h=4");
    ASSERT_HAS(outcome.output, "WRONG: A FALSE HIT");
}
