/* Opening and closing a phone, and what the host may ask about it. */
#include "phone/state.h"
#include "phone/timer.h"

#include <stdlib.h>
#include <string.h>

static bool fits(int32_t start, int32_t size, int32_t screen_size)
{
    return start >= 0 && size > 0 && size <= MIDP_DEVICE_MAX_CANVAS_SIZE &&
           screen_size <= 2 * MIDP_DEVICE_MAX_CANVAS_SIZE && (int64_t)start + size <= screen_size;
}

static MidpStatus set_up(MidpPhone *phone, const MidpPhoneSettings *settings)
{
    phone->locale = strdup(settings->locale ? settings->locale : "en-US");
    if (!phone->locale)
        return MIDP_OUT_OF_MEMORY_ERROR;
    phone->start_date = settings->start_date ? settings->start_date : MIDP_DEFAULT_START_DATE;
    MIDP_TRY(midp_watches_set_up(&phone->watches, settings->watch));
    midp_fonts_set_up(phone);
    MIDP_TRY(midp_display_set_up(phone));
    MIDP_TRY(midp_events_set_up(phone));
    MIDP_TRY(midp_midlet_set_up(phone, settings->midlet));
    phone->host = settings->host;
    return MIDP_OK;
}

MidpStatus midp_phone_open(const MidpPhoneSettings *settings, MidpPhone **phone)
{
    const MidpDevice *device = settings->device ? settings->device : midp_device_at(0);
    const MidpModel *model = midp_model(device->timing_model);
    if (!model || !fits(device->canvas.x, device->canvas.width, device->screen_width) ||
        !fits(device->canvas.y, device->canvas.height, device->screen_height))
        return MIDP_ILLEGAL_ARGUMENT_EXCEPTION;

    MidpPhone *made = calloc(1, sizeof *made);
    if (!made)
        return MIDP_OUT_OF_MEMORY_ERROR;
    made->device = *device;
    made->model = model;
    MidpStatus status = set_up(made, settings);
    if (status == MIDP_OK)
        *phone = made;
    else
        midp_phone_close(made);
    return status;
}

void midp_phone_close(MidpPhone *phone)
{
    if (!phone)
        return;
    /* The MIDlet goes first, as it may still release its objects. */
    midp_midlet_free(&phone->midlet);
    midp_object_free_all(phone);
    midp_events_free(&phone->events);
    midp_display_free(&phone->display);
    midp_storage_free(&phone->storage);
    midp_queue_free(&phone->input.waiting);
    midp_watches_free(&phone->watches);
    free(phone->failure.long_message);
    free(phone->locale);
    free(phone);
}

int64_t midp_phone_date(const MidpPhone *phone)
{
    return (int64_t)((uint64_t)phone->start_date + (uint64_t)phone->scheduler.now);
}

bool midp_phone_has_failed(const MidpPhone *phone)
{
    return phone->failure.reported;
}

const MidpDevice *midp_phone_device(const MidpPhone *phone)
{
    return &phone->device;
}

int64_t midp_inspect_object_count(const MidpPhone *phone)
{
    int64_t count = 0;
    for (const MidpObject *object = phone->objects; object; object = object->next)
        count++;
    return count;
}

void midp_inspect_roots(const MidpPhone *phone, const MidpVisitor *visitor)
{
    for (MidpThread *thread = phone->scheduler.threads; thread; thread = thread->next)
        midp_visit_object(visitor, thread);
    midp_visit_context(visitor, phone->midlet.context);
    midp_display_visit(&phone->display, visitor);
    midp_events_visit(&phone->events, visitor);
    midp_effects_visit(&phone->effects, visitor);
    midp_storage_visit(&phone->storage, visitor);
    midp_timers_visit(phone, visitor);
}
