/* The event thread.
 *
 * There is no one queue of events. The display, the input and the serial calls each say when their
 * next one is due, and the event thread sleeps until the earliest. */
#include "phone/phone.h"

enum { MAX_SERIAL_CALLS = 65536 };

/* ---- Serial calls ---- */

MidpStatus midp_display_call_serially(MidpDisplay *display, MidpRunnable run, void *context)
{
    MidpPhone *phone = display->object.phone;
    MidpEvents *events = phone->events;
    if (!run)
        return midp_fail_null(phone, "the runnable");
    if (events->calls.count == MAX_SERIAL_CALLS)
        return midp_fail(phone, MIDP_OUT_OF_MEMORY_ERROR, "%d serial calls are waiting already",
                         MAX_SERIAL_CALLS);
    MidpSerialCall *call = midp_queue_push(&events->calls, sizeof *call);
    if (!call)
        return midp_fail_memory(phone);
    *call =
        (MidpSerialCall){run, context, display->paints_begun + (display->paint_due != MIDP_NEVER)};
    midp_events_changed(phone);
    return MIDP_OK;
}

static int64_t serial_call_due(const MidpPhone *phone)
{
    const MidpEvents *events = phone->events;
    const MidpDisplay *display = phone->display;
    const MidpSerialCall *call = midp_queue_at(&events->calls, 0);
    if (!call || (display->paint_due != MIDP_NEVER && call->after_paint > display->paints_begun))
        return MIDP_NEVER;
    return events->calls_in_round > 0 ? 0 : events->next_round;
}

/* A serial call is a Runnable given to Display.callSerially, and a round is all those that were
 * waiting when the first of them began. A call that repaints is a step of a game's loop, so the
 * next round is paced. A call that only asks for another is polling, and must let the other threads
 * run. */
static void make_serial_call(MidpPhone *phone)
{
    MidpEvents *events = phone->events;
    if (events->calls_in_round == 0)
        events->calls_in_round = events->calls.count;
    events->calls_in_round--;
    MidpSerialCall call = *(MidpSerialCall *)midp_queue_pop(&events->calls);

    int64_t began = phone->now;
    size_t waiting = events->calls.count;
    MIDP_TRACE(phone, "callSerially");
    midp_report_uncaught(phone, call.run(call.context), "callSerially");
    if (events->thread->pace.has_repainted)
        events->next_round = midp_pacing_end_of_step(phone, began, phone->now);
    else if (events->calls.count > waiting)
        events->next_round =
            midp_max(events->next_round, midp_time_in(phone, phone->model->serial_call_delay));
}

/* ---- The loop ---- */

static int64_t tick_due(const MidpPhone *phone)
{
    const MidpDisplayable *shown = phone->display->shown;
    return shown && shown->methods->next_tick ? shown->methods->next_tick(shown) : MIDP_NEVER;
}

static int64_t next_due(const MidpPhone *phone)
{
    if (midp_display_has_change(phone->display))
        return phone->now;
    return midp_min(
        midp_min(phone->display->paint_due, tick_due(phone)),
        midp_min(midp_min(midp_input_due(phone), serial_call_due(phone)), midp_speaker_due(phone)));
}

static void deliver_one(MidpPhone *phone)
{
    int64_t now = phone->now;
    bool has_input = midp_input_due(phone) <= now, has_call = serial_call_due(phone) <= now;
    /* If a slow paint keeps calling repaint, a paint is always due. So input or a serial call that
     * is waiting goes first. */
    bool paint_gives_way = now < phone->events->paint_gives_way_until && (has_input || has_call);

    if (midp_display_has_change(phone->display)) {
        midp_display_change(phone->display);
    } else if (midp_speaker_due(phone) <= now) {
        midp_speaker_stop(phone);
    } else if (phone->display->paint_due <= now && !paint_gives_way) {
        midp_report_uncaught(phone, midp_display_paint(phone->display), "paint");
        phone->events->paint_gives_way_until = phone->now + 1;
        midp_scheduler_frame_painted(phone);
    } else if (tick_due(phone) <= now && phone->display->paint_due > now) {
        phone->display->shown->methods->tick(phone->display->shown);
    } else {
        phone->events->paint_gives_way_until = 0;
        if (has_input) {
            midp_pacing_skip_step(phone->events->thread);
            midp_input_deliver(phone);
        } else if (has_call) {
            make_serial_call(phone);
        }
    }
}

static MidpStatus deliver_for_ever(void *context)
{
    MidpPhone *phone = context;
    MidpEvents *events = phone->events;
    for (;;) {
        events->is_idle = false;
        midp_monitor_enter(events->lock);
        midp_pacing_reset(events->thread);
        deliver_one(phone);
        midp_monitors_give_up_all(phone);
        events->is_idle = true;
        midp_scheduler_block(phone, next_due(phone));
    }
    return MIDP_OK;
}

void midp_events_changed(MidpPhone *phone)
{
    if (phone->events->is_idle)
        phone->events->thread->due = next_due(phone);
}

/* ---- serviceRepaints, which paints on the caller's thread ---- */

static bool needs_paint(const MidpDisplayable *displayable)
{
    const MidpDisplay *display = displayable->object.phone->display;
    return display->shown == displayable && !midp_area_is_empty(display->dirty);
}

static MidpStatus paint_for_caller(MidpPhone *phone)
{
    midp_monitors_mark(phone);
    MidpStatus status = midp_display_paint(phone->display);
    if (status != MIDP_OK)
        midp_monitors_give_up_since_mark(phone);
    if (!phone->device.paint_throws_to_caller) {
        midp_report_uncaught(phone, status, "paint");
        status = MIDP_OK;
    }
    midp_events_changed(phone);
    midp_scheduler_frame_painted(phone);
    return status;
}

MidpStatus midp_events_paint_now(MidpDisplayable *displayable)
{
    MidpPhone *phone = displayable->object.phone;
    MidpDisplay *display = phone->display;
    MidpThread *thread = phone->scheduler->running;
    if (display->is_painting && (display->painter == thread || !thread))
        return MIDP_OK;

    MidpStatus status = MIDP_OK;
    /* A paint that another thread has begun is still to be waited for. */
    if (needs_paint(displayable) || (display->is_painting && display->shown == displayable)) {
        midp_retain(displayable);
        midp_monitor_enter(phone->events->lock);
        if (needs_paint(displayable))
            status = paint_for_caller(phone);
        if (thread)
            midp_monitor_exit(phone->events->lock);
        midp_release(displayable);
    }
    midp_pacing_after_service(phone);
    return status;
}

/* ---- Setting up and freeing ---- */

MidpStatus midp_events_set_up(MidpPhone *phone)
{
    MidpEvents *events = phone->events;
    MIDP_TRY(midp_monitor_new(phone, &events->lock));
    MIDP_TRY(
        midp_thread_start_system(phone, "the event thread", deliver_for_ever, &events->thread));
    events->is_idle = true;
    midp_events_changed(phone);
    return MIDP_OK;
}

void midp_events_free(MidpEvents *events)
{
    midp_queue_free(&events->calls);
}

void midp_events_visit(const MidpEvents *events, const MidpVisitor *visitor)
{
    midp_visit_object(visitor, events->lock);
    const MidpSerialCall *call;
    for (size_t index = 0; (call = midp_queue_at(&events->calls, index)); index++)
        midp_visit_context(visitor, call->context);
}
