/* Exceptions as statuses: their names and messages. */
#include "support/rig.h"

/* In the order of their numbers, which never change. */
static const char *const names[] = {
    "java.lang.Exception",
    "java.lang.RuntimeException",
    "java.lang.ArithmeticException",
    "java.lang.ArrayIndexOutOfBoundsException",
    "java.lang.IllegalArgumentException",
    "java.lang.IllegalMonitorStateException",
    "java.lang.IllegalStateException",
    "java.lang.IllegalThreadStateException",
    "java.lang.IndexOutOfBoundsException",
    "java.io.IOException",
    "javax.microedition.midlet.MIDletStateChangeException",
    "java.lang.NullPointerException",
    "java.lang.OutOfMemoryError",
    "java.lang.StringIndexOutOfBoundsException",
};

TEST(each_status_is_named_after_its_java_class)
{
    for (int index = 0; index < COUNT(names); index++)
        ck_assert_str_eq(midp_status_name((MidpStatus)(index + 1)), names[index]);
    ck_assert_ptr_nonnull(midp_status_name((MidpStatus)999));
    ck_assert_ptr_nonnull(midp_status_name((MidpStatus)-1));
}

TEST(an_array_index_is_checked_as_java_checks_it)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    ASSERT_OK(midp_check_array_index(phone, 0, 1));
    ASSERT_THROWS(midp_check_array_index(phone, 1, 1), ARRAY_INDEX_OUT_OF_BOUNDS);
    ASSERT_THROWS(midp_check_array_index(phone, -1, 256), ARRAY_INDEX_OUT_OF_BOUNDS);
    ck_assert_str_eq(midp_status_message(phone), "Index -1 out of bounds for length 256");
}

TEST(a_message_lasts_until_the_next_failure_on_its_own_phone)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone, *other = rig_open((Scenario){0})->phone;
    ASSERT_THROWS(midp_throw(phone, MIDP_IO_EXCEPTION, "level %d", 3), IO);
    ASSERT_THROWS(midp_throw(other, MIDP_IO_EXCEPTION, "elsewhere"), IO);
    MidpMonitor *monitor;
    ASSERT_OK(midp_monitor_new(phone, &monitor));
    ck_assert_str_eq(midp_status_message(phone), "level 3");
    ck_assert(!midp_phone_has_failed(phone));
}

TEST(a_message_may_quote_the_one_before)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    midp_throw(phone, MIDP_IO_EXCEPTION, "no such file");
    midp_throw(phone, MIDP_RUNTIME_EXCEPTION, "loading: %s", midp_status_message(phone));
    ck_assert_str_eq(midp_status_message(phone), "loading: no such file");
}

TEST(a_very_long_message_is_whole_even_when_it_is_quoted)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    midp_throw(phone, MIDP_IO_EXCEPTION, "%100000s", "end");
    midp_throw(phone, MIDP_IO_EXCEPTION, "begin%s", midp_status_message(phone));
    ck_assert_uint_eq(strlen(midp_status_message(phone)), 100005);
    ck_assert_str_eq(midp_status_message(phone) + 100002, "end");
    midp_throw(phone, MIDP_IO_EXCEPTION, "short");
    ck_assert_str_eq(midp_status_message(phone), "short");
}

static MidpStatus throw_more_than_a_report_holds(Rig *rig)
{
    return midp_throw(rig->phone, MIDP_IO_EXCEPTION, "%9000s", "end");
}

TEST(a_report_that_is_cut_short_shows_it)
{
    Rig *rig = rig_open((Scenario){.threads = {throw_more_than_a_report_holds}});
    rig_run(rig, 1);
    ASSERT_HAS(rig->reports.text, " ...\n");
}

static MidpStatus catch_one_and_return_another(Rig *rig)
{
    midp_throw(rig->phone, MIDP_IO_EXCEPTION, "caught long ago");
    return MIDP_ARITHMETIC_EXCEPTION;
}

TEST(a_bare_status_is_not_reported_with_an_older_message)
{
    Rig *rig = rig_open((Scenario){.threads = {catch_one_and_return_another}});
    rig_run(rig, 1);
    ASSERT_HAS(rig->reports.text, "java.lang.ArithmeticException");
    ASSERT_LACKS(rig->reports.text, "caught long ago");
}
