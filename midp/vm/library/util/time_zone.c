/* java.util.TimeZone. The phone has one zone, under two names, wherever the computer is. */
#include "base/integers.h"
#include "cldc/calendar.h"
#include "vm/library/library.h"
#include "vm/library/util/date.h"

#include <string.h>

#define TIME_ZONE "java/util/TimeZone"
#define GREENWICH "java/util/GreenwichTimeZone"

typedef struct {
    VmObject object;
    VmReference id; /* null in a game's own zone */
} TimeZone;

/* Each is made once, and kept in the static field of its name. */
static MidpStatus give_zone(VmThread *thread, const char *id, void *result)
{
    VmReference *field;
    MIDP_TRY(vm_static_field(thread, GREENWICH, id, &field));
    if (!*field) {
        TimeZone *zone;
        VmString *string;
        MIDP_TRY(vm_literal(thread, id, &string));
        MIDP_TRY(vm_new(thread, GREENWICH, &zone));
        zone->id = vm_reference(thread, string);
        *field = vm_reference(thread, zone);
    }
    return vm_give(thread, vm_load(thread, *field), result);
}

MidpStatus vm_default_time_zone(VmThread *thread, void *result)
{
    return give_zone(thread, "GMT", result);
}

static MidpStatus get_default(VmCall *call)
{
    return vm_default_time_zone(call->thread, &call->result.object);
}

static MidpStatus get_time_zone(VmCall *call)
{
    const char *id;
    MIDP_TRY(vm_require(call->thread, call->arguments[0].object));
    MIDP_TRY(vm_string_to_utf8(call->thread, call->arguments[0].object, &id));
    return give_zone(call->thread, strcmp(id, "UTC") == 0 ? "UTC" : "GMT", &call->result.object);
}

static MidpStatus get_available_ids(VmCall *call)
{
    VmString *gmt, *utc;
    MIDP_TRY(vm_literal(call->thread, "GMT", &gmt));
    MIDP_TRY(vm_literal(call->thread, "UTC", &utc));
    MIDP_TRY(vm_new_array(call->thread, "[" VM_STRING_TYPE, 2, &call->result.object));
    VmReference *ids = vm_elements(call->result.object);
    ids[0] = vm_reference(call->thread, gmt);
    ids[1] = vm_reference(call->thread, utc);
    return MIDP_OK;
}

static MidpStatus get_id(VmCall *call)
{
    call->result.object = vm_load(call->thread, ((TimeZone *)call->self)->id);
    return MIDP_OK;
}

static MidpStatus check_range(VmCall *call, const char *name, int32_t value, int32_t low,
                              int32_t high)
{
    if (value >= low && value <= high)
        return MIDP_OK;
    return midp_throw(call->phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                      "the %s is %d, not from %d to %d", name, value, low, high);
}

/* Always 0, for a day that exists. */
static MidpStatus get_offset(VmCall *call)
{
    const VmValue *arguments = call->arguments;
    int32_t year = arguments[1].int32, month = arguments[2].int32;
    MIDP_TRY(check_range(call, "era", arguments[0].int32, 0, 1));
    MIDP_TRY(check_range(call, "month", month, 0, 11));
    if (arguments[0].int32 == 0)
        year = midp_int_subtract(1, year);
    MIDP_TRY(check_range(call, "day", arguments[3].int32, 1, midp_days_in_month(year, month + 1)));
    MIDP_TRY(check_range(call, "day of the week", arguments[4].int32, 1, 7));
    return check_range(call, "time of day", arguments[5].int32, 0, MIDP_DAY - 1);
}

static const VmMember time_zone_members[] = {
    VM_HIDDEN_REFERENCE(TimeZone, id),
    VM_CONSTRUCTOR("()V", vm_do_nothing),
    VM_STATIC_METHOD("getAvailableIDs", "()[" VM_STRING_TYPE, get_available_ids),
    VM_STATIC_SYNCHRONIZED_METHOD("getDefault", "()" VM_TIME_ZONE_TYPE, get_default),
    VM_STATIC_SYNCHRONIZED_METHOD("getTimeZone", "(" VM_STRING_TYPE ")" VM_TIME_ZONE_TYPE,
                                  get_time_zone),
    VM_METHOD("getID", "()" VM_STRING_TYPE, get_id),
    VM_ABSTRACT_METHOD("getOffset", "(IIIIII)I", NULL),
    VM_ABSTRACT_METHOD("getRawOffset", "()I", NULL),
    VM_ABSTRACT_METHOD("useDaylightTime", "()Z", NULL),
    VM_END,
};

/* Doing nothing returns 0, or false. */
static const VmMember greenwich_members[] = {
    VM_STATIC_FIELD(VM_PRIVATE, "GMT", VM_TIME_ZONE_TYPE),
    VM_STATIC_FIELD(VM_PRIVATE, "UTC", VM_TIME_ZONE_TYPE),
    VM_METHOD("getOffset", "(IIIIII)I", get_offset),
    VM_METHOD("getRawOffset", "()I", vm_do_nothing),
    VM_METHOD("useDaylightTime", "()Z", vm_do_nothing),
    VM_END,
};

const VmDeclaration vm_time_zone_classes[] = {
    VM_ABSTRACT_CLASS(TIME_ZONE, VM_OBJECT, .members = time_zone_members, .size = sizeof(TimeZone)),
    VM_HIDDEN_CLASS(GREENWICH, TIME_ZONE, .members = greenwich_members),
    VM_END,
};
