/* Opening and closing a phone, and java.lang.System. */
#include "phone/phone.h"
#include "rms/rms.h"

#include <midp/system.h>
#include <stdlib.h>
#include <string.h>

/* A phone and the state that it points to, in one allocation. */
typedef struct {
    MidpPhone phone;
    MidpFont fonts[MIDP_FONT_COUNT];
    MidpStorage storage;
    MidpScheduler scheduler;
    MidpEvents events;
    MidpInputQueue input;
    MidpEffects effects;
    MidpWatches watches;
    MidpMidlet midlet;
    MidpDisplay display;
} WholePhone;

static MidpPhone *allocate_phone(void)
{
    WholePhone *whole = calloc(1, sizeof *whole);
    if (whole)
        whole->phone = (MidpPhone){.identity_hashes.keys_are_addresses = true,
                                   .fonts = whole->fonts,
                                   .storage = &whole->storage,
                                   .scheduler = &whole->scheduler,
                                   .events = &whole->events,
                                   .input = &whole->input,
                                   .effects = &whole->effects,
                                   .watches = &whole->watches,
                                   .midlet = &whole->midlet,
                                   .display = &whole->display};
    return (MidpPhone *)whole;
}

static bool fits(int32_t start, int32_t size, int32_t screen_size)
{
    return start >= 0 && size > 0 && size <= MIDP_DEVICE_MAX_CANVAS_SIZE &&
           screen_size <= 2 * MIDP_DEVICE_MAX_CANVAS_SIZE && (int64_t)start + size <= screen_size;
}

static MidpStatus set_up(MidpPhone *phone, const MidpPhoneSettings *settings)
{
    const char *locale = settings->locale ? settings->locale : "en-US";
    phone->locale = strdup(locale);
    /* Some makers gave the language alone: "de" for "de-DE". */
    phone->locale_property =
        strndup(locale, strcspn(locale, phone->device.has_short_locale ? "-_" : ""));
    if (!phone->locale || !phone->locale_property)
        return MIDP_OUT_OF_MEMORY_ERROR;
    phone->start_date = settings->start_date ? settings->start_date : MIDP_DEFAULT_START_DATE;
    MIDP_TRY(midp_watches_set_up(phone->watches, settings->watch));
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

    MidpPhone *made = allocate_phone();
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
    midp_midlet_free(phone->midlet);
    midp_object_free_all(phone);
    midp_events_free(phone->events);
    midp_display_free(phone->display);
    if (phone->storage->methods)
        phone->storage->methods->free(phone->storage);
    midp_queue_free(&phone->input->waiting);
    midp_watches_free(phone->watches);
    free(phone->scheduler->overdue.nodes);
    free(phone->scheduler->waiting.nodes);
    midp_table_free(&phone->identity_hashes);
    midp_table_free(&phone->resources);
    free(phone->failure.long_message);
    free(phone->locale_property);
    free(phone->locale);
    free(phone);
}

void midp_inspect_roots(const MidpPhone *phone, const MidpVisitor *visitor)
{
    for (MidpThread *thread = phone->scheduler->threads; thread; thread = thread->next)
        midp_visit_object(visitor, thread);
    midp_visit_context(visitor, phone->midlet->context);
    midp_display_visit(phone->display, visitor);
    midp_events_visit(phone->events, visitor);
    midp_effects_visit(phone->effects, visitor);
    if (phone->storage->methods)
        phone->storage->methods->visit(phone->storage, visitor);
    midp_timers_visit(phone, visitor);
}

/* ---- System ---- */

void midp_system_gc(MidpPhone *phone)
{
    MIDP_TRACE(phone, "gc");
    midp_pacing_rest(phone, 1);
}

MidpStatus midp_system_get_property(MidpPhone *phone, const char *key, const char **value)
{
    if (!key)
        return midp_fail_null(phone, "the key");
    if (!key[0])
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the key is empty");
    const char *media_lacks = phone->device.has_media_api ? "false" : NULL;
    const MidpProperty properties[] = {
        {"microedition.configuration", "CLDC-1.0"},
        {"microedition.profiles", "MIDP-1.0"},
        {"microedition.locale", phone->locale_property},
        {"microedition.platform", phone->device.platform},
        {"microedition.encoding", "ISO-8859-1"},
        {"microedition.media.version", phone->device.has_media_api ? "1.0" : NULL},
        {"supports.mixing", media_lacks},
        {"supports.audio.capture", media_lacks},
        {"supports.video.capture", media_lacks},
        {"supports.recording", media_lacks},
        {NULL, NULL},
    };
    const MidpProperty *property = properties;
    while (property->name && strcmp(property->name, key) != 0)
        property++;
    *value = property->value;
    return MIDP_OK;
}
