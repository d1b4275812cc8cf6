/* The tool that turns a Java method into listings, and into C that records. */
#include "support/process.h"
#include "support/rig.h"

#include <stdio.h>

#define INSTRUMENT BUILD_FOLDER "/tools/instrument"

static Outcome instrument(const char *directives, const char *body)
{
    char source[512];
    snprintf(source, sizeof source,
             "class A {\n    %s\n    static boolean isIn(Box a, int n) {\n        %s\n    }\n}\n",
             directives, body);
    enter_scratch_folder();
    write_text("A.java", source);
    return run_command(INSTRUMENT " A.java");
}

#define NO_MARKS "mark_none(), mark_none())"

static const struct {
    const char *directives, *body, *copy;
} bodies[] = {
    {"", "return n + 1 < n * 2;", "return COMPARE(0, n + 1 , <, n * 2, " NO_MARKS ";"},
    {"", "return n<1 && n!=2;", "return COMPARE(0, n, <,1, " NO_MARKS " && COMPARE(1, n, !=,2, "},
    {"", "return (n & 1) != Math.max(n, 2);", "return COMPARE(0, (n & 1) , !=, max(n, 2), "},
    {"", "return n<<1>=2 ? x : y;", "return COMPARE(0, n<<1, >=,2, " NO_MARKS " ? x : y;"},
    {"", "/* a < b */ return g(\"<\", '>');", "/* a < b */ return g(\"<\", '>');"},
    {"", "for (int i = 0; i < n;) {}",
     "{SITE_QUIET, 1, \"<\", 0, {{{20, 5}, {{20, 1}, {24, 1}}}, "},
    {"", "long p = 1, qR = 2;",
     "int64_t p = 1, q_r = 2; VARIABLE(0, p, mark_none()); VARIABLE(1, q_r,"},
    {"", "return a.x + a.w < a.h;", "a->x + a->w , <, a->h, mark_column(a), mark_height(a))"},
    {"", "return isIn(a, n);", "CALL(0, traced_is_in(recording, a, n), mark_box(a), mark_none())"},
    {"//@ a.x: mark_box(a)", "return a.x + 1 < a.y;", "a->y, mark_box(a), mark_row(a))"},
    {"//@ n: mark_box(a)", "return n < next;", "next, mark_box(a), mark_none())"},
    {"//@ quiet", "return n < 1;", "{SITE_QUIET, 1, "},
    {"//@ test", "return true;", "return traced_is_in(recording, arguments->a, arguments->n);"},
};

TEST_EACH(each_site_is_wrapped_whole_with_its_marks, bodies)
{
    Outcome outcome = instrument(bodies[_i].directives, bodies[_i].body);
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_HAS(outcome.output, bodies[_i].copy);
}

TEST(the_listing_is_the_text_of_the_method_in_both_languages)
{
    Outcome outcome = instrument("// Not this.", "return a.isOn ? true : false;  // a.isOn");
    ASSERT_HAS(outcome.output,
               "\"static boolean isIn(Box a, int n) {\",\n"
               "    \"    return a.isOn \\? true : false;  // a.isOn\",\n    \"}\"}");
    ASSERT_HAS(outcome.output,
               "\"static bool is_in(Box *a, int n) {\",\n"
               "    \"    return a->is_on \\? true : false;  // a.isOn\",\n    \"}\"}");
    ASSERT_LACKS(outcome.output, "Not this");
}

static const struct {
    const char *body, *error;
} refusals[] = {
    {"return n++ < 1;", "isIn has a comparison with a side effect"},
    {"return isIn(a, n) == true;", "isIn has a comparison with a side effect or a call"},
    {"return n\n< 1;", "isIn has a comparison or a call that is not on one line"},
    {"} static int count; {", "count is static, but is no method"},
};

TEST_EACH(what_the_lab_could_not_show_is_refused, refusals)
{
    Outcome outcome = instrument("", refusals[_i].body);
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.errors, refusals[_i].error);
}

TEST(a_missing_file_is_named)
{
    enter_scratch_folder();
    Outcome outcome = run_command(INSTRUMENT " Absent.java");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.errors, "Absent.java: ");
}
