/* The MIDlet's life cycle: create, start, pause and destroy, on a thread of the phone's own. */
#include "phone/phone.h"

#include <stdlib.h>

static MidpStatus run_callback(MidpMidlet *midlet, const char *name,
                               MidpStatus (*callback)(void *context))
{
    MidpPhone *phone = midlet->object.phone;
    MIDP_TRACE(phone, "%s", name);
    midp_pacing_reset(phone->scheduler->running);
    MidpStatus status = callback ? callback(midlet->context) : MIDP_OK;
    midp_monitors_give_up_all(phone);
    return status;
}

/* Any failure but a refusal is ignored, since the MIDlet is on its way out. */
static void destroy(MidpMidlet *midlet, bool unconditional)
{
    MidpStatus status = MIDP_OK;
    MIDP_TRACE(midlet->object.phone, "destroyApp %s", unconditional ? "true" : "false");
    midlet->destroyer = midlet->object.phone->scheduler->running;
    if (midlet->descriptor->destroy_app)
        status = midlet->descriptor->destroy_app(midlet->context, unconditional);
    midlet->destroyer = NULL;
    midlet->destroy_has_failed = status != MIDP_OK;
    if (unconditional || status != MIDP_MIDLET_STATE_CHANGE_EXCEPTION)
        midlet->state = MIDP_MIDLET_DESTROYED;
}

static void destroy_if_failed(MidpMidlet *midlet, MidpStatus status, const char *place)
{
    midp_report_uncaught(midlet->object.phone, status, place);
    if (status == MIDP_OK || midlet->state == MIDP_MIDLET_DESTROYED)
        return;
    midlet->must_end = true;
    if (!midlet->is_being_destroyed) {
        midlet->is_being_destroyed = true;
        destroy(midlet, true);
    }
}

static void create(MidpMidlet *midlet)
{
    MidpPhone *phone = midlet->object.phone;
    MidpStatus status = MIDP_OK;
    if (midlet->descriptor->create)
        status = midlet->descriptor->create(midlet->context, phone, midlet);
    midp_report_uncaught(phone, status, "the constructor");
    if (status != MIDP_OK)
        midlet->state = MIDP_MIDLET_DESTROYED;
    midlet->is_created = true;
}

static void start(MidpMidlet *midlet)
{
    midlet->wants_start = false;
    midlet->state = MIDP_MIDLET_ACTIVE;
    midp_display_set_covered(midlet->object.phone->display, false);
    MidpStatus status = run_callback(midlet, "startApp", midlet->descriptor->start_app);
    if (status != MIDP_MIDLET_STATE_CHANGE_EXCEPTION)
        destroy_if_failed(midlet, status, "startApp");
    else if (midlet->state == MIDP_MIDLET_ACTIVE)
        midlet->state = MIDP_MIDLET_PAUSED;
}

static void pause_if_active(MidpMidlet *midlet)
{
    midlet->wants_pause = false;
    if (midlet->state != MIDP_MIDLET_ACTIVE)
        return;
    midlet->state = MIDP_MIDLET_PAUSED;
    destroy_if_failed(midlet, run_callback(midlet, "pauseApp", midlet->descriptor->pause_app),
                      "pauseApp");
}

/* Returns false if there is nothing to do. */
static bool change_state(MidpMidlet *midlet)
{
    bool can_start = midlet->wants_start && midlet->state == MIDP_MIDLET_PAUSED && !midlet->in_call;
    if (midlet->is_being_destroyed || !(midlet->wants_pause || can_start))
        return false;
    if (midlet->wants_pause)
        pause_if_active(midlet);
    else
        start(midlet);
    return true;
}

static MidpStatus life_cycle_main(void *context)
{
    MidpPhone *phone = context;
    MidpMidlet *midlet = phone->midlet;
    midlet->has_begun = true;
    midp_events_changed(phone);
    create(midlet);
    /* The thread yields after each start or pause. Otherwise a start_app that pauses and asks to
     * resume would keep all other threads from running. */
    for (;;) {
        midlet->thread_is_idle = !change_state(midlet);
        midp_scheduler_block(phone, midlet->thread_is_idle ? MIDP_NEVER : phone->now);
    }
    return MIDP_OK;
}

static void wake(MidpMidlet *midlet)
{
    if (midlet->thread_is_idle)
        midp_scheduler_queue(midlet->thread, midlet->object.phone->now);
    midlet->thread_is_idle = false;
}

/* Of two properties with one name, the first counts. */
static bool index_properties(MidpMidlet *midlet)
{
    for (const MidpProperty *row = midlet->descriptor->properties; row && row->name; row++)
        if (!midp_table_get(&midlet->properties, row->name) &&
            !midp_table_put(&midlet->properties, NULL, row->name, (void *)row))
            return false;
    return true;
}

MidpStatus midp_midlet_set_up(MidpPhone *phone, const MidpMidletDescriptor *descriptor)
{
    static const MidpMidletDescriptor nothing = {.name = NULL};
    MidpMidlet *midlet = phone->midlet;
    *midlet = (MidpMidlet){.object.phone = phone,
                           .descriptor = descriptor ? descriptor : &nothing,
                           .wants_start = true};
    midlet->context =
        calloc(1, midlet->descriptor->context_size ? midlet->descriptor->context_size : 1);
    if (!midlet->context || !index_properties(midlet) ||
        !midp_resources_set_up(phone, midlet->descriptor->resources))
        return midp_fail_memory(phone);
    return midp_thread_start_system(phone, "the life-cycle thread", life_cycle_main,
                                    &midlet->thread);
}

void midp_midlet_free(MidpMidlet *midlet)
{
    if (midlet->context && midlet->descriptor->free)
        midlet->descriptor->free(midlet->context);
    free(midlet->context);
    midp_table_free(&midlet->properties);
}

/* ---- The host's requests: to end, and to take an incoming call ---- */

static MidpStatus destroy_on_request(void *context)
{
    MidpPhone *phone = context;
    MidpMidlet *midlet = phone->midlet;
    if (!midlet->is_created)
        midlet->state = MIDP_MIDLET_DESTROYED;
    if (midlet->state != MIDP_MIDLET_DESTROYED && !midlet->must_end)
        destroy(midlet, false);
    /* An unconditional request may have come while the conditional one was being refused. */
    if (midlet->state != MIDP_MIDLET_DESTROYED && midlet->must_end)
        destroy(midlet, true);
    midlet->is_being_destroyed = false;
    wake(midlet);
    return MIDP_OK;
}

/* destroy_app runs on a thread of its own, because a game may never return from start_app. */
void midp_phone_request_destroy(MidpPhone *phone, bool unconditional)
{
    MidpMidlet *midlet = phone->midlet;
    midlet->must_end |= unconditional;
    midp_events_changed(phone);
    if (midlet->state == MIDP_MIDLET_DESTROYED || midlet->is_being_destroyed)
        return;
    midlet->is_being_destroyed = true;
    MidpThread *thread;
    if (midp_thread_start_system(phone, "destroyApp", destroy_on_request, &thread) != MIDP_OK)
        midlet->state = MIDP_MIDLET_DESTROYED;
}

bool midp_midlet_is_in_destroy_app(const MidpMidlet *midlet)
{
    const MidpVmHooks *vm_hooks = &midlet->object.phone->failure.vm_hooks;
    return midlet->destroyer ||
           (vm_hooks->is_in_destroy_app && vm_hooks->is_in_destroy_app(vm_hooks->context));
}

void midp_midlet_end_input(MidpMidlet *midlet)
{
    midlet->must_end = true;
    midp_events_changed(midlet->object.phone);
}

void midp_midlet_run_past_end(MidpMidlet *midlet, int64_t time)
{
    midlet->is_being_destroyed = true; /* so that it is not started again */
    midlet->state = MIDP_MIDLET_PAUSED;
    midp_phone_run(midlet->object.phone, (MidpRunLimits){time, MIDP_NEVER, false});
    midlet->state = MIDP_MIDLET_DESTROYED;
}

void midp_midlet_begin_incoming_call(MidpMidlet *midlet)
{
    midlet->in_call = midlet->wants_pause = true;
    midp_display_set_covered(midlet->object.phone->display, true);
    wake(midlet);
}

void midp_midlet_end_incoming_call(MidpMidlet *midlet)
{
    midlet->in_call = false;
    midlet->wants_start = midlet->wants_pause || midlet->state == MIDP_MIDLET_PAUSED;
    /* A paused MIDlet may have dropped its images, so the screen stays covered until start_app is
     * called. But if an earlier start_app has not returned, no new call can come, so the screen is
     * uncovered now. */
    if (!midlet->thread_is_idle || !midlet->wants_start)
        midp_display_set_covered(midlet->object.phone->display, false);
    wake(midlet);
}

/* ---- The calls that a game makes, and inspection ---- */

void midp_midlet_notify_destroyed(MidpMidlet *midlet)
{
    MIDP_TRACE(midlet->object.phone, "notifyDestroyed");
    midlet->state = MIDP_MIDLET_DESTROYED;
}

void midp_midlet_notify_paused(MidpMidlet *midlet)
{
    if (midlet->state != MIDP_MIDLET_ACTIVE)
        return;
    MIDP_TRACE(midlet->object.phone, "notifyPaused");
    midlet->state = MIDP_MIDLET_PAUSED;
}

void midp_midlet_resume_request(MidpMidlet *midlet)
{
    if (midlet->state != MIDP_MIDLET_PAUSED)
        return;
    midlet->wants_start = true;
    wake(midlet);
}

MidpStatus midp_midlet_get_app_property(MidpMidlet *midlet, const char *key, const char **value)
{
    if (!key)
        return midp_fail_null(midlet->object.phone, "the key");
    const MidpProperty *property = midp_table_get(&midlet->properties, key);
    *value = property ? property->value : NULL;
    return MIDP_OK;
}

const MidpMidletDescriptor *midp_midlet_get_descriptor(const MidpMidlet *midlet)
{
    return midlet->descriptor;
}

MidpMidletState midp_inspect_midlet_state(const MidpPhone *phone)
{
    return phone->midlet->state;
}

void *midp_inspect_midlet_context(const MidpPhone *phone)
{
    return phone->midlet->context;
}

bool midp_inspect_is_blank(const MidpPhone *phone, char *clues, size_t size)
{
    const MidpVmHooks *vm_hooks = &phone->failure.vm_hooks;
    clues[0] = '\0';
    bool is_blank = !phone->display->current && !phone->display->requested;
    if (is_blank && vm_hooks->blank)
        vm_hooks->blank(vm_hooks->context, clues, size);
    return is_blank;
}
