/* The tool that turns a function into a listing and a copy that records. */
#include "support/process.h"
#include "support/rig.h"

#include <stdio.h>

#define INSTRUMENT BUILD_FOLDER "/tools/instrument"

static Outcome instrument(const char *source, const char *names)
{
    enter_scratch_folder();
    write_text("source.c", source);
    return run_command(INSTRUMENT " source.c '%s'", names);
}

static const struct {
    const char *body, *copy;
} bodies[] = {
    {"return a + 1 < b * 2;", "return COMPARE(0, a + 1 , <, b * 2);"},
    {"return a<b && b!=c;", "return COMPARE(0, a, <,b) && COMPARE(1, b, !=,c);"},
    {"return (a & b) != g(a, b);", "return COMPARE(0, (a & b) , !=, g(a, b));"},
    {"return p->a<<1>=b ? a : b;", "return COMPARE(0, p->a<<1, >=,b) ? a : b;"},
    {"bool x = g(a, b);", "bool x = VALUE(0, g(a, b));"},
    {"/* a < b */ return f(\"<\", '>');", "/* a < b */ return traced_f(recording, \"<\", '>');"},
    {"for (; a < b;) if (a > c) g();", "{0, 23, 5, \"<\", 0, 1},\n    {0, 35, 5, \">\", 0, 0},"},
};

TEST_EACH(each_comparison_is_wrapped_whole, bodies)
{
    char source[256];
    snprintf(source, sizeof source, "bool f(int a) { %s }\n", bodies[_i].body);
    Outcome outcome = instrument(source, "f");
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_HAS(outcome.output, bodies[_i].copy);
}

TEST(the_listing_is_the_text_of_the_function)
{
    Outcome outcome =
        instrument("/* Not this. */\nint f(int a)\n{\n    return a ? \"\\n\"[0] : 0;\n}\n"
                   "int other(void)\n{\n    return 1;\n}\n",
                   "f");
    ASSERT_HAS(outcome.output, "\"int f(int a)\",\n    \"{\",\n"
                               "    \"    return a \\? \\\"\\\\n\\\"[0] : 0;\",\n    \"}\"}, 4,");
    ASSERT_LACKS(outcome.output, "other");
}

TEST(a_comparison_with_a_side_effect_is_refused)
{
    Outcome outcome = instrument("bool f(int a) { return a++ < 1; }", "f");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.errors, "source.c: f has a comparison with a side effect");
}

TEST(a_missing_file_is_named)
{
    enter_scratch_folder();
    Outcome outcome = run_command(INSTRUMENT " absent.c f");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.errors, "absent.c: ");
}
