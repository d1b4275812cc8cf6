/* Changes of screen, callSerially, and the order of events. */
#include "support/rig.h"

static MidpStatus other_shown(void *context)
{
    return rig_note(context, "other shown");
}

static MidpDisplayable *other_screen(Rig *rig)
{
    MidpCanvas *canvas;
    ASSERT_OK(midp_canvas_new(rig->phone, &(MidpCanvasCallbacks){.show_notify = other_shown}, rig,
                              &canvas));
    return midp_canvas_as_displayable(canvas);
}

static MidpStatus note_current(Rig *rig)
{
    MidpDisplayable *current = midp_display_get_current(rig->display);
    return rig_note(rig, "%s%s",
                    current == rig->screen ? "own"
                    : current              ? "other"
                                           : "none",
                    midp_displayable_is_shown(rig->screen) ? " on show" : "");
}

TEST(the_first_screen_appears_after_start_app_and_is_painted)
{
    Rig *rig = rig_open((Scenario){
        .shown = true, .notes = NOTE_EVENTS, .start = note_current, .paint = note_current});
    ASSERT_LOG(rig, 1000, "0 none, 0 show, 0 paint, 0 own on show");
    ck_assert_ptr_eq(midp_display_get_display(rig->phone, rig->midlet), rig->display);
    ck_assert_int_eq(midp_displayable_get_kind(rig->screen), MIDP_DISPLAYABLE_KIND_CANVAS);
    ck_assert_ptr_eq(midp_displayable_as_canvas(rig->screen), rig->canvas);
}

static MidpStatus leave(Rig *rig)
{
    midp_canvas_repaint(rig->canvas);
    midp_display_set_current(rig->display, other_screen(rig));
    midp_display_set_current(rig->display, other_screen(rig));
    MIDP_TRY(midp_thread_sleep(rig->phone, 100));
    return note_current(rig);
}

TEST(the_screen_changes_between_events_and_the_last_request_wins)
{
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_EVENTS, .press = leave});
    rig_tap(rig, 5, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000,
               "0 show, 0 paint, 5 press 53, 105 own on show, 105 hide, 105 other shown");
    ck_assert(!midp_displayable_is_shown(rig->screen));
    ck_assert_int_eq(midp_inspect_frame_count(rig->phone), 2);
}

static MidpStatus ask_for_the_background(Rig *rig)
{
    midp_display_set_current(rig->display, NULL);
    return MIDP_OK;
}

static MidpStatus leave_and_return(Rig *rig)
{
    midp_display_set_current(rig->display, other_screen(rig));
    midp_display_set_current(rig->display, rig->screen);
    return MIDP_OK;
}

TEST_TIMES(asking_for_null_or_the_current_screen_changes_nothing, 2)
{
    Rig *rig = rig_open((Scenario){.shown = true,
                                   .notes = NOTE_SHOW,
                                   .press = _i ? ask_for_the_background : leave_and_return});
    rig_tap(rig, 5, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000, "0 show");
    ck_assert_ptr_eq(midp_display_get_current(rig->display), rig->screen);
}

TEST(asking_for_null_does_not_cancel_a_change)
{
    Rig *rig =
        rig_open((Scenario){.shown = true, .notes = NOTE_SHOW, .start = ask_for_the_background});
    ASSERT_LOG(rig, 1000, "0 show");
}

static MidpStatus go_elsewhere(Rig *rig)
{
    midp_display_set_current(rig->display, other_screen(rig));
    return MIDP_OK;
}

TEST(show_notify_may_change_the_screen_again)
{
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_SHOW, .show = go_elsewhere});
    ASSERT_LOG(rig, 1000, "0 show, 0 hide, 0 other shown");
}

static MidpStatus paint_now(Rig *rig)
{
    midp_canvas_repaint(rig->canvas);
    return midp_canvas_service_repaints(rig->canvas);
}

TEST(there_is_no_paint_inside_hide_notify)
{
    Rig *rig = rig_open((Scenario){
        .shown = true, .notes = NOTE_SHOW | NOTE_PAINT, .press = go_elsewhere, .hide = paint_now});
    rig_tap(rig, 5, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000, "0 show, 0 paint, 5 hide, 5 other shown");
}

static MidpStatus first(Rig *rig)
{
    return rig_note(rig, "first");
}

static MidpStatus second(Rig *rig)
{
    return rig_note(rig, "second");
}

static MidpStatus queue_calls(Rig *rig)
{
    MIDP_TRY(rig_call_serially(rig, first));
    MIDP_TRY(rig_call_serially(rig, second));
    MIDP_TRY(rig_call_serially(rig, first));
    return rig_note(rig, "queued");
}

TEST(serial_calls_run_once_later_and_in_order_even_with_no_screen)
{
    Rig *rig = rig_open((Scenario){.threads = {queue_calls}});
    ASSERT_LOG(rig, 1000, "0 queued, 0 first, 0 second, 0 first");
    ASSERT_THROWS(midp_display_call_serially(rig->display, NULL, NULL), NULL_POINTER);
}

static MidpStatus queue_everything(Rig *rig)
{
    MIDP_TRY(rig_call_serially(rig, first));
    midp_canvas_repaint(rig->canvas);
    return MIDP_OK;
}

TEST(a_paint_comes_before_input_and_input_before_a_serial_call)
{
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_EVENTS, .press = queue_everything});
    rig_send(rig, 5, MIDP_INPUT_PRESS, MIDP_KEY_5);
    rig_send(rig, 5, MIDP_INPUT_RELEASE, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000, "0 show, 0 paint, 5 press 53, 5 paint, 5 release 53, 5 first");
}

static MidpStatus repaint_then_call(Rig *rig)
{
    if (rig->count++)
        return MIDP_OK;
    midp_canvas_repaint(rig->canvas);
    return rig_call_serially(rig, first);
}

TEST(a_serial_call_waits_for_a_paint_that_is_being_paced)
{
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_PAINT, .paint = repaint_then_call});
    ASSERT_LOG(rig, 1000, "0 paint, 26 paint, 26 first");
}

static MidpStatus dawdle(Rig *rig)
{
    MIDP_TRY(midp_thread_sleep(rig->phone, 100));
    return rig_note(rig, "over");
}

TEST(events_never_overlap_even_when_they_sleep)
{
    Rig *rig = rig_open((Scenario){
        .shown = true, .notes = NOTE_EVENTS, .show = dawdle, .paint = dawdle, .press = dawdle});
    rig_tap(rig, 5, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000,
               "0 show, 100 over, 100 paint, 200 over, 200 press 53, 300 over, 300 release 53");
}

static MidpStatus tally(Rig *rig)
{
    rig->count++;
    return MIDP_OK;
}

static MidpStatus fill_the_queue(Rig *rig)
{
    for (int call = 0; call < 65536; call++)
        MIDP_TRY(rig_call_serially(rig, tally));
    return rig_note(rig, "%s", midp_status_name(rig_call_serially(rig, tally)));
}

TEST(the_queue_of_serial_calls_has_an_end)
{
    Rig *rig = rig_open((Scenario){.start = fill_the_queue, .untraced = true});
    ASSERT_LOG(rig, 2000, "0 java.lang.OutOfMemoryError");
    ck_assert_int_eq(rig->count, 65536);
}
