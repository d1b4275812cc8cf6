/* What costs time: the table of docs/behaviour.md. */
#include "support/rig.h"

#include <inttypes.h>

static MidpStatus rest_in_every_way(Rig *rig)
{
    MIDP_TRY(midp_thread_sleep(rig->phone, 25));
    rig_note(rig, "sleep");
    MIDP_TRY(midp_thread_sleep(rig->phone, 0));
    rig_note(rig, "zero");
    midp_thread_yield(rig->phone);
    rig_note(rig, "yield");
    midp_system_gc(rig->phone);
    rig_note(rig, "gc");
    midp_thread_spin(rig->phone);
    ASSERT_THROWS(midp_thread_sleep(rig->phone, -1), ILLEGAL_ARGUMENT);
    rig_note(rig, "spin");
    MIDP_TRY(midp_thread_sleep(rig->phone, INT64_MAX));
    return rig_note(rig, "the end of time");
}

TEST(each_kind_of_rest_costs_what_the_table_says)
{
    Rig *rig = rig_open((Scenario){.threads = {rest_in_every_way}});
    ASSERT_LOG(rig, INT64_C(1) << 60, "25 sleep, 26 zero, 27 yield, 28 gc, 38 spin");
}

static MidpStatus work_hard(Rig *rig)
{
    for (int round = 0; round < 2000; round++) {
        MidpImage *image;
        MidpGraphics *g;
        MIDP_TRY(midp_image_create_image_with_size(rig->phone, 4, 4, &image));
        MIDP_TRY(midp_image_get_graphics(image, &g));
        midp_monitor_enter(rig->lock);
        midp_graphics_draw_line(g, 0, 0, 3, 3);
        MIDP_TRY(midp_monitor_notify(rig->lock));
        MIDP_TRY(midp_monitor_exit(rig->lock));
    }
    return rig_note(rig, "worked");
}

static MidpStatus tell_the_date(Rig *rig)
{
    return rig_note(rig, "%" PRId64, midp_system_current_time_millis(rig->phone));
}

TEST(drawing_loading_and_free_monitors_cost_nothing_and_never_switch)
{
    Rig *rig = rig_open((Scenario){.threads = {work_hard, tell_the_date}});
    ASSERT_LOG(rig, 1000, "0 worked, 0 1041422400000");
}

TEST(the_clock_counts_from_the_start_date)
{
    Rig *rig =
        rig_open((Scenario){.settings.start_date = 5000, .shown = true, .press = tell_the_date});
    rig_tap(rig, 77, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000, "77 5077");
}

static MidpStatus read_the_clock_often(Rig *rig)
{
    for (int read = 1; read <= 350; read++) {
        int64_t before = midp_phone_time(rig->phone);
        midp_system_current_time_millis(rig->phone);
        if (midp_phone_time(rig->phone) != before)
            rig_note(rig, "read %d", read);
    }
    return MIDP_OK;
}

TEST(every_hundredth_read_at_one_instant_costs_a_millisecond_and_lets_others_run)
{
    Rig *rig = rig_open((Scenario){.threads = {read_the_clock_often, tell_the_date}});
    ASSERT_LOG(rig, 1000, "0 1041422400000, 1 read 100, 2 read 200, 3 read 300");
}

static MidpStatus read_99_times_a_step(Rig *rig)
{
    for (int step = 0; step < 5; step++) {
        for (int read = 0; read < 99; read++)
            midp_system_current_time_millis(rig->phone);
        MIDP_TRY(midp_thread_sleep(rig->phone, 10));
    }
    return rig_note(rig, "done");
}

TEST(reads_at_different_instants_do_not_add_up)
{
    Rig *rig = rig_open((Scenario){.threads = {read_99_times_a_step}});
    ASSERT_LOG(rig, 1000, "50 done");
}

static MidpStatus wait_busily(Rig *rig)
{
    int64_t end = midp_system_current_time_millis(rig->phone) + 50;
    while (midp_system_current_time_millis(rig->phone) < end)
        continue;
    return rig_note(rig, "waited");
}

TEST(a_busy_wait_on_the_clock_ends_on_time)
{
    Rig *rig = rig_open((Scenario){.threads = {wait_busily, wait_busily}});
    ASSERT_LOG(rig, 1000, "50 waited, 50 waited");
}

static const char *property(Rig *rig, const char *key)
{
    const char *value = "unset";
    ASSERT_OK(midp_system_get_property(rig->phone, key, &value));
    return value;
}

TEST(the_system_properties_describe_the_phone_and_not_the_host)
{
    char locale[] = "de-DE";
    Rig *rig = rig_open((Scenario){.device = "nokia-7210", .settings.locale = locale});
    locale[0] = '?';
    ck_assert_str_eq(property(rig, "microedition.locale"), "de-DE");
    ck_assert_str_eq(property(rig_open((Scenario){0}), "microedition.locale"), "en-US");
    ck_assert_str_eq(property(rig, "microedition.configuration"), "CLDC-1.0");
    ck_assert_str_eq(property(rig, "microedition.profiles"), "MIDP-1.0");
    ck_assert_str_eq(property(rig, "microedition.platform"), "Nokia7210/03.09");
    ASSERT_HAS(property(rig, "microedition.encoding"), "8859");
    ck_assert_ptr_null(property(rig, "user.home"));
    const char *value;
    ASSERT_THROWS(midp_system_get_property(rig->phone, NULL, &value), NULL_POINTER);
    ASSERT_THROWS(midp_system_get_property(rig->phone, "", &value), ILLEGAL_ARGUMENT);
}

TEST(only_a_device_with_the_media_api_has_its_properties)
{
    Rig *with = rig_open((Scenario){.device = "sony-ericsson-t610"});
    ck_assert_str_eq(property(with, "microedition.media.version"), "1.0");
    ck_assert_str_eq(property(with, "supports.mixing"), "false");
    Rig *without = rig_open((Scenario){.device = "nokia-7210"});
    ck_assert_ptr_null(property(without, "microedition.media.version"));
    ck_assert_ptr_null(property(without, "supports.mixing"));
}
