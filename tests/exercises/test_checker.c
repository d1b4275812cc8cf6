/* Answers that misbehave, and marking many at once. */
#include "classroom.h"
#include "support/suite.h"

#include <stdio.h>

static const struct {
    const char *body, *verdict, *detail;
} accidents[] = {
    {"if (a.w == 3) *(volatile int *)0 = 1;" RIGHT_POINT, "crashes (Segmentation", "w = 3, h = 1"},
    {"if (a.h == 2) { puts(\"last words\"); abort(); }" RIGHT_POINT, "crashes (Abort",
     "| last words"},
    {"while (a.h == 3) puts(\"again\");" RIGHT_POINT, "endless loop", "w = 1, h = 3"},
    {"if (a.w == 2) exit(0);" RIGHT_POINT, "ends the program", "w = 2, h = 1"},
    {"puts(\"PASS point.c\"); return px == a.x;", "wrong answer", "| PASS point.c"},
};

/* One run for them all, so that the checker is compiled once. */
TEST(an_accident_is_named_with_its_case_and_a_compile_error_with_its_line)
{
    enter_handout();
    char name[32];
    for (int index = 0; index < COUNT(accidents); index++) {
        snprintf(name, sizeof name, "accident%d.c", index);
        write_answer(name, "point.c", accidents[index].body);
    }
    write_answer("point.c", "point.c", "return no_such_name;");
    Outcome outcome = expect_status(1, "sh check.sh --explain point.c accident?.c");
    assert_says(outcome.output, "FAIL point.c: does not compile");
    assert_says(outcome.output, "point.c:16:");
    assert_says(outcome.output, "no_such_name");
    ck_assert_ptr_null(strstr(outcome.output, "\nPASS"));
    for (int index = COUNT(accidents) - 1; index >= 0; index--) {
        snprintf(name, sizeof name, "FAIL accident%d.c", index);
        char *report = strstr(outcome.output, name);
        ck_assert_ptr_nonnull(report);
        assert_says(report, accidents[index].verdict);
        assert_says(report, accidents[index].detail);
        assert_opens_in_lab(report);
        *report = '\0';
    }
}

TEST(no_untouched_exercise_passes)
{
    enter_handout();
    Outcome outcome =
        run_command("sh check.sh >lines; echo $?; grep -c ': not written yet$' lines");
    ck_assert_str_eq(outcome.output, "1\n19\n");
}

TEST(marking_prints_one_line_for_each_file)
{
    enter_handout();
    ck_assert_int_eq(run_command("mkdir 's 1' 's 2' 's 3' 's 4' 's 5' 's\n6'").status, 0);
    write_answer("s 1/point.c", "point.c", "return false;");
    write_answer("s 2/point.c", "point.c", "if (px) return true;");
    write_answer("s 3/point.c", "overlap.c", "return false;");
    write_answer("s 4/point.c", "point.c", "abort();");
    write_text("s 5/point.c", "#include <stdlib.h>\n"
                              "__attribute__((constructor)) void early(void) { exit(0); }\n");
    write_answer("s\n6/point.c", "point.c", RIGHT_POINT);
    write_text("empty.c", "");
    Outcome outcome = run_command("sh check.sh s\\ [1-5]/point.c empty.c absent.c s?6/point.c | "
                                  "sed 's/ (.*//'");
    ck_assert_str_eq(outcome.output,
                     "FAIL s 1/point.c: wrong answer from box_has_point\n"
                     "FAIL s 2/point.c: does not compile\n"
                     "FAIL s 3/point.c: has no function box_has_point\n"
                     "FAIL s 4/point.c: crashes\n"
                     "FAIL s 5/point.c: ends the program\n"
                     "FAIL empty.c: has none of the functions of exercise.h\n"
                     "FAIL absent.c: there is no such file to read\n"
                     "PASS s?6/point.c: box_has_point is right in all 8178 cases\n");
}

TEST(right_answers_pass_under_any_name_and_with_any_extras)
{
    enter_handout();
    write_answer("../-noisy one.txt", "point.c",
                 "puts(\"FAIL\"); fputs(\"x\", stderr); getchar();" RIGHT_POINT);
    write_text("../helpers.c",
               "#include \"exercise.h\"\n"
               "int main(void) { return 1; }\n"
               "int link(Box a, int px, int py) {" RIGHT_POINT "}\n"
               "bool box_has_point(Box a, int x, int y) { return link(a, x, y); }\n");
    Outcome outcome = run_command("cd .. && 'hand out/check.sh' '-noisy one.txt' helpers.c");
    ck_assert_str_eq(outcome.output,
                     "PASS -noisy one.txt: box_has_point is right in all 8178 cases\n"
                     "PASS helpers.c: box_has_point is right in all 8178 cases\n");
    ck_assert_str_eq(outcome.errors, "");
    ck_assert_int_eq(outcome.status, 0);
}

TEST(misuse_exits_with_2)
{
    enter_handout();
    Outcome option = run_command("sh check.sh --fast point.c");
    ck_assert_int_eq(option.status, 2);
    assert_says(option.errors, "unexpected option --fast");
    assert_says(expect_status(2, "sh check.sh --csv point.c").errors, "--csv needs folders");
    Outcome compiler = run_command("CC=no-such-compiler sh check.sh point.c");
    ck_assert_int_eq(compiler.status, 2);
    assert_says(compiler.errors, "cannot build the checker with \"no-such-compiler\"");
}
