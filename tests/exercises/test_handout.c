/* lab --exercises */
#include "classroom.h"
#include "support/suite.h"

TEST(the_handout_is_the_folder_of_the_source_tree)
{
    enter_handout();
    Outcome outcome =
        run_command("diff -r -x '.?*' . '" SOURCE_FOLDER "/tools/lab/exercises/handout'");
    ck_assert_msg(outcome.status == 0, "%.1500s", outcome.output);
}

TEST(writing_again_keeps_work_and_restores_what_is_missing)
{
    enter_handout();
    write_text("point.c", "my work");
    Outcome outcome = run_command("rm push.c && " LAB " --exercises .");
    ck_assert_int_eq(outcome.status, 0);
    assert_says(outcome.output, "Files written: 1.");
    ck_assert_str_eq(run_command("cat point.c").output, "my work");
    assert_says(run_command("cat push.c").output, "Move push_out(Box a, Box b)");
}

TEST(a_checker_from_another_release_is_put_aside_and_the_work_is_kept)
{
    enter_handout();
    write_text("point.c", "my work");
    write_text("check.sh", "an older script");
    write_text("checker/older.c", "an older part");
    Outcome outcome = expect_status(0, "rm checker/edition edges.c && " LAB " --exercises .");
    assert_says(outcome.output, "from another release. It is now in ./old-checker-");
    ck_assert_str_eq(
        run_command("cat point.c old-checker-*/check.sh old-checker-*/checker/older.c").output,
        "my workan older scriptan older part");
    expect_status(0, "diff -r -x '.?*' -x point.c -x 'old-checker-*' . '" SOURCE_FOLDER
                     "/tools/lab/exercises/handout'");
}

TEST(a_folder_that_cannot_be_written_is_named_with_the_cause)
{
    enter_scratch_folder();
    write_text("taken", "a file");
    Outcome outcome = run_command(LAB " --exercises taken");
    ck_assert_int_eq(outcome.status, 2);
    assert_says(outcome.errors, "cannot write \"taken/");
    assert_says(outcome.errors, "Not a directory");
    ck_assert_int_eq(run_command(LAB " --exercises ''").status, 2);
}
