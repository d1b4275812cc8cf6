/* What phones did beyond the letter of MIDP, as a game in C sees it under each timing model. */
#include "base/base.h"
#include "support/rig.h"

#include <midp/nokia_ui.h>
#include <stdio.h>

/* ---- A paint that fails ---- */

static MidpStatus fail_when_asked(Rig *rig)
{
    if (rig->count == 0)
        return MIDP_OK;
    midp_monitor_enter(rig->lock);
    return midp_throw(rig->phone, MIDP_ARITHMETIC_EXCEPTION, "frame %d", rig->count);
}

static MidpStatus paint_100_times(Rig *rig)
{
    for (int frame = 1; frame <= 100; frame++) {
        MIDP_TRY(midp_thread_sleep(rig->phone, 100));
        rig->count = frame;
        midp_canvas_repaint(rig->canvas);
        rig->row += midp_canvas_service_repaints(rig->canvas) == MIDP_ARITHMETIC_EXCEPTION;
    }
    ASSERT_THROWS(midp_monitor_exit(rig->lock), ILLEGAL_MONITOR_STATE);
    return rig_note(rig, "done");
}

static const struct {
    const char *device;
    int32_t model;
    bool throws_to_caller;
} painters[] = {{"generic", 2, false},   {"sun", 2, false},        {"samsung-x100", 2, false},
                {"nokia-3410", 2, true}, {"siemens-m50", 2, true}, {"generic", 1, true}};

TEST_EACH(service_repaints_either_reports_a_failure_or_returns_it, painters)
{
    Rig *rig = rig_open((Scenario){.device = painters[_i].device,
                                   .timing_model = painters[_i].model,
                                   .shown = true,
                                   .paint = fail_when_asked,
                                   .threads = {paint_100_times}});
    rig_run(rig, 60000);
    bool throws = painters[_i].throws_to_caller;
    ASSERT_HAS(rig->log.text, "done");
    ck_assert_int_eq(rig->row, throws ? 100 : 0);
    ck_assert_int_eq(midp_phone_has_failed(rig->phone), !throws);
    ck_assert_int_eq(count_occurrences(rig->reports.text, "ArithmeticException in paint: frame "),
                     throws ? 0 : 5);
}

/* ---- A TimerTask that fails ---- */

static const struct {
    int32_t model;
    MidpStatus status;
    const char *log;
} tasks[] = {
    {2, MIDP_IO_EXCEPTION, "100 fails, 200 has the lock, 350 other"},
    {2, MIDP_OUT_OF_MEMORY_ERROR, "100 fails, 200 has the lock"},
    {1, MIDP_IO_EXCEPTION, "100 fails, 200 has the lock"},
};

static MidpStatus fail_with_lock(void *context)
{
    Rig *rig = context;
    midp_monitor_enter(rig->lock);
    rig_note(rig, "fails");
    return tasks[rig->row].status;
}

static MidpStatus note_other(void *rig)
{
    return rig_note(rig, "other");
}

static MidpStatus schedule_two(Rig *rig)
{
    MidpTimer *timer;
    MidpTimerTask *failing, *other;
    MIDP_TRY(midp_timer_new(rig->phone, &timer));
    MIDP_TRY(midp_timer_task_new(rig->phone, fail_with_lock, rig, &failing));
    MIDP_TRY(midp_timer_task_new(rig->phone, note_other, rig, &other));
    MIDP_TRY(midp_timer_schedule_repeating(timer, failing, 100, 100));
    MIDP_TRY(midp_timer_schedule(timer, other, 350));
    MIDP_TRY(midp_thread_sleep(rig->phone, 200));
    midp_monitor_enter(rig->lock);
    return rig_note(rig, "has the lock");
}

TEST_EACH(an_exception_cancels_its_task_and_an_error_ends_the_timer, tasks)
{
    Rig *rig = rig_open((Scenario){.timing_model = tasks[_i].model, .threads = {schedule_two}});
    rig->row = _i;
    ASSERT_LOG(rig, 1000, tasks[_i].log);
    ck_assert_int_eq(count_occurrences(rig->reports.text, " in a timer's task"), 1);
}

/* ---- The locale ---- */

static const struct {
    const char *device;
    int32_t model;
    const char *given, *seen;
} locales[] = {
    {"siemens-s55", 2, NULL, "en"},      {"siemens-m50", 2, "de-DE", "de"},
    {"siemens-s55", 2, "zh_CN", "zh"},   {"siemens-s55", 2, "ru", "ru"},
    {"nokia-7210", 2, "de-DE", "de-DE"}, {"siemens-s55", 1, "de-DE", "de-DE"},
};

TEST_EACH(a_siemens_gives_the_language_alone, locales)
{
    Rig *rig = rig_open((Scenario){.device = locales[_i].device,
                                   .timing_model = locales[_i].model,
                                   .settings.locale = locales[_i].given});
    const char *locale;
    ASSERT_OK(midp_system_get_property(rig->phone, "microedition.locale", &locale));
    ck_assert_str_eq(locale, locales[_i].seen);
}

/* ---- Rules that MIDP 2.0 relaxed ---- */

static void assert_report(Rig *rig, MidpStatus status, bool blames_midp_2)
{
    size_t start = rig->reports.length;
    char place[32];
    snprintf(place, sizeof place, "call %d", ++rig->count);
    ck_assert_msg(status != MIDP_OK, "%s did not fail", place);
    ASSERT_LACKS(midp_status_message(rig->phone), "MIDP 2.0");
    midp_report_uncaught(rig->phone, status, place);
    const char *report = rig->reports.text + start;
    ASSERT_HAS(report, place);
    ck_assert_msg(count_occurrences(report, "written for MIDP 2.0") == blames_midp_2, "%s", report);
}

TEST(a_mutable_image_on_any_screen_is_put_down_to_midp_2)
{
    Rig *rig = rig_open((Scenario){0});
    MidpPhone *phone = rig->phone;
    MidpImage *image;
    MidpImageItem *item;
    MidpAlert *alert;
    MidpList *list;
    MidpForm *form;
    ASSERT_OK(midp_image_create_image_with_size(phone, 1, 1, &image));
    ASSERT_OK(midp_list_new(phone, NULL, MIDP_CHOICE_IMPLICIT, &list));
    ASSERT_OK(midp_form_new(phone, NULL, &form));
    assert_report(rig, midp_image_item_new(phone, NULL, image, 0, NULL, &item), true);
    assert_report(
        rig, midp_alert_new_with_content(phone, NULL, NULL, image, MIDP_ALERT_TYPE_NONE, &alert),
        true);
    assert_report(rig, midp_list_append(list, "", image, NULL), true);
    assert_report(rig, midp_form_append_image(form, image, NULL), true);
    assert_report(rig, midp_form_append_image(form, NULL, NULL), false);
}

TEST(only_values_that_midp_2_takes_are_put_down_to_it)
{
    Rig *rig = rig_open((Scenario){0});
    MidpPhone *phone = rig->phone;
    MidpImageItem *item;
    MidpGauge *gauge;
    MidpChoiceGroup *group;
    MidpList *list;
    MidpTextField *field;
    MidpTextBox *box;
    assert_report(rig, midp_image_item_new(phone, NULL, NULL, 0x4033, NULL, &item), true);
    assert_report(rig, midp_image_item_new(phone, NULL, NULL, 0x4004, NULL, &item), false);
    assert_report(rig, midp_gauge_new(phone, NULL, false, -1, 2, &gauge), true);
    assert_report(rig, midp_gauge_new(phone, NULL, true, -1, 2, &gauge), false);
    assert_report(rig, midp_gauge_new(phone, NULL, false, 0, 0, &gauge), false);
    assert_report(rig, midp_choice_group_new(phone, NULL, 4, &group), true);
    assert_report(rig, midp_choice_group_new(phone, NULL, 5, &group), false);
    assert_report(rig, midp_list_new(phone, NULL, 4, &list), false);
    assert_report(rig, midp_text_field_new(phone, NULL, NULL, 9, 5, &field), true);
    assert_report(rig, midp_text_box_new(phone, NULL, NULL, 9, 0x20000, &box), true);
    assert_report(rig, midp_text_field_new(phone, NULL, NULL, 9, 6, &field), false);
    assert_report(rig, midp_text_field_new(phone, NULL, NULL, 9, 0x400000, &field), false);
    assert_report(rig, midp_text_field_new(phone, NULL, NULL, 9, -1, &field), false);
}

TEST(a_command_is_put_down_to_midp_2_on_an_alert_but_not_on_a_full_canvas)
{
    Rig *rig = rig_open((Scenario){0});
    MidpCommand *command;
    MidpAlert *alert;
    MidpCanvas *canvas;
    ASSERT_OK(midp_command_new(rig->phone, "OK", MIDP_COMMAND_OK, 1, &command));
    ASSERT_OK(midp_alert_new(rig->phone, NULL, &alert));
    ASSERT_OK(midp_full_canvas_new(rig->phone, &(MidpCanvasCallbacks){0}, NULL, &canvas));
    MidpDisplayable *screen = midp_alert_as_displayable(alert);
    assert_report(rig, midp_displayable_add_command(screen, command), true);
    assert_report(rig, midp_displayable_set_command_listener(screen, NULL, NULL), true);
    assert_report(rig, midp_displayable_add_command(midp_canvas_as_displayable(canvas), command),
                  false);
}
