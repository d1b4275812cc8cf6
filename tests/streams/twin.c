#include "streams/twin.h"

#include <inttypes.h>
#include <stdio.h>

static uint32_t state;
static FILE *said;
static Rig *rig;
static bool is_exact;

void must_succeed(MidpStatus status, int line)
{
    if (status != MIDP_OK)
        ck_abort_msg("%s at line %d", midp_status_name(status), line);
}

const char *word(int32_t index)
{
    static const char *const words[WORD_COUNT] = {"",
                                                  "a",
                                                  "Aa",
                                                  "BB",
                                                  "\xC0\x80",
                                                  "été",
                                                  "При",
                                                  "\U0001F600",
                                                  "\xED\xA0\x80!",
                                                  "\xEF\xBF\xBF"};
    return words[index];
}

static uint32_t next(void)
{
    return state = state * 1664525 + 1013904223;
}

int32_t pick(int32_t count)
{
    return (int32_t)(next() >> 8) % count;
}

int32_t number(void)
{
    static const int32_t edges[] = {0,   1,     -1,    127,   128,       255,
                                    256, 32767, 32768, 65535, INT32_MAX, INT32_MIN};
    return pick(2) == 0 ? edges[pick(COUNT(edges))] : (int32_t)next();
}

MidpPhone *twin_begin(void)
{
    enter_scratch_folder();
    state = 1;
    said = fopen("said", "w");
    ck_assert_ptr_nonnull(said);
    is_exact = false;
    rig = rig_open((Scenario){0});
    return rig->phone;
}

MidpPhone *twin_begin_exact(void)
{
    MidpPhone *phone = twin_begin();
    is_exact = true;
    return phone;
}

void say(int64_t value)
{
    fprintf(said, "%" PRId64 "\n", value);
}

void say_string(const char *string)
{
    say(midp_string_length(string));
    say(midp_string_hash_code(string));
}

void say_thrown(MidpStatus status)
{
    bool is_index = status == MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION ||
                    status == MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION;
    if (status != MIDP_OK && is_exact)
        fprintf(said, "%s: %s\n", midp_status_name(status), midp_status_message(rig->phone));
    else if (status != MIDP_OK)
        fprintf(said, "%s\n", is_index ? "index" : midp_status_name(status));
}

void say_outcome(MidpStatus status, int64_t value)
{
    if (status == MIDP_OK)
        say(value);
    say_thrown(status);
}

void assert_said(const char *command)
{
    ck_assert_int_eq(fclose(said), 0);
    Outcome outcome = run_command("%s >java && test -s java && diff java said", command);
    ck_assert_msg(outcome.status == 0, "%.400s%.400s", outcome.output, outcome.errors);
}

void assert_same_as_jar(int midlet)
{
    assert_said(midp_format("%s --midlet %d --trace jar.trace", RUN_TWIN, midlet).text);
    write_text("port.trace", rig->trace.text ? rig->trace.text : "");
    Outcome outcome = run_command("grep -o ' throw [[:graph:]]*' jar.trace >jar.thrown; "
                                  "grep -o ' throw [[:graph:]]*' port.trace | diff jar.thrown -");
    ck_assert_msg(outcome.status == 0, "the traces differ: %.400s", outcome.output);
}
