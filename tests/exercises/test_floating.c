/* Floating point fails where an exercise forbids it, even in an answer that is right. */
#include "classroom.h"
#include "support/suite.h"

#include <stdio.h>

#define MEET(x, w) "return " x " * abs(a.x - b.x) <= " w " && 2 * abs(a.y - b.y) <= a.h + b.h;"
#define RIGHT_CENTRES MEET("2", "a.w + b.w")

/* `word` is what the checker has to name, or NULL if the answer passes. */
static const struct {
    const char *word, *helpers, *body;
} answers[] = {
    {"double", "", MEET("(double)2", "a.w + b.w")},
    {"0.5", "", MEET("1", "(a.w + b.w) * 0.5")},
    {"5e", "", MEET("1", "(a.w + b.w) * 5e-1")},
    {"0x1p1", "", MEET("0x1p1", "a.w + b.w")},
    {".5f", "#define HALF .5f", MEET("(int)(4 * HALF)", "a.w + b.w")},
    {"float", "#define JOIN(p, q) p##q\ntypedef JOIN(flo, at) Real;", MEET("(Real)2", "a.w + b.w")},
    {"double", "#include \"real.h\"", MEET("(Real)2", "a.w + b.w")},
    {"double_t", "#include <math.h>", MEET("(double_t)2", "a.w + b.w")},
    {"sqrt", "#include <math.h>", MEET("sqrt(4)", "a.w + b.w")},
    {"lround", "#include <math.h>", MEET("lround(2)", "a.w + b.w")},
    {"1.414", "#include <math.h>", MEET("(int)(M_SQRT2 + 1)", "a.w + b.w")},
    {"hypot", "#include <math.h>", MEET("(hypot)(0, 2)", "a.w + b.w")},
    {"atof", "", MEET("atof(\"2\")", "a.w + b.w")},
    {"__builtin_sqrt", "", MEET("__builtin_sqrt(4)", "a.w + b.w")},
    {NULL, "#include <math.h>\n#include <stdio.h>\n#define UNUSED 0.5\n#if 0\ndouble x;\n#endif",
     "/* double */ // float 0.5\n const char *s = \"sqrt(2.0) \\\" double\"; char q = '\"';"
     "typedef long Wide; Wide y1 = 0x1E, doubled = 2, floor = 0; if (!s) puts(\"1.5\");" MEET(
         "doubled", "a.w + b.w")},
    {NULL, "static int round(int n) { return n; }", MEET("round(2)", "a.w + b.w")},
};

/* `make sanitize` builds with clang, so between them the two builds try both preprocessors. */
#ifdef __clang__
#define COMPILER "clang"
#else
#define COMPILER "cc"
#endif

TEST(floating_point_is_found_wherever_it_hides_and_nowhere_else)
{
    enter_handout();
    write_text("real.h", "typedef double Real;\n");
    char name[32], wanted[128];
    for (int index = 0; index < COUNT(answers); index++) {
        snprintf(name, sizeof name, "try%02d.c", index);
        write_answer_after(answers[index].helpers, name, "centres.c", answers[index].body);
    }
    Outcome outcome = run_command("CC=" COMPILER " sh check.sh try*.c");
    ck_assert_msg(outcome.status == 1, "%s", outcome.errors);
    for (int index = 0; index < COUNT(answers); index++) {
        if (answers[index].word)
            snprintf(wanted, sizeof wanted,
                     "FAIL try%02d.c: uses floating point, which centres.c forbids: %s", index,
                     answers[index].word);
        else
            snprintf(wanted, sizeof wanted, "PASS try%02d.c", index);
        assert_says(outcome.output, wanted);
    }
    assert_says(outcome.output, "double in line 15 ");
}

TEST(an_exercise_forbids_floating_point_just_if_its_file_says_so)
{
    enter_handout();
    Outcome stated =
        run_command("for file in *.c; do tr -d '\\n*' <$file | "
                    "grep -q 'without.*  *double\\|float or double' && echo $file; done");
    Outcome enforced =
        run_command("cd checker/exercises && grep -l 'forbids_floating_point = true' * "
                    "| sed s/check_//");
    ck_assert_str_eq(stated.output, "centres.c\ncircle.c\nhurt.c\nmany.c\ntiles.c\n");
    ck_assert_str_eq(enforced.output, stated.output);
}
