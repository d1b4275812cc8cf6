/* java.util.Calendar.
 *
 * It holds a time, or fields, or both, and works out one from the other only when it is asked for.
 * So a game may set the 31st while the month is still February, and then set the month. */
#include "cldc/calendar.h"
#include "cldc/calendar_fields.h"
#include "vm/library/util/collection.h"
#include "vm/library/util/date.h"

#include <midp/system.h>

#define CALENDAR "java/util/Calendar"
#define PHONE_CALENDAR "java/util/PhoneCalendar"

typedef struct {
    VmObject object;
    int64_t time;
    VmReference zone;
    MidpCalendarFields fields;
    bool has_time, has_fields;
} Calendar;

/* ---- Between the time and the fields ---- */

static int64_t shift(int64_t time, int64_t offset)
{
    return (int64_t)((uint64_t)time + (uint64_t)offset);
}

/* With daylight saving, at a local time that is without it. */
static MidpStatus offset_at(VmThread *thread, void *zone, int64_t standard_time, int64_t *offset)
{
    MidpCalendarFields fields = midp_calendar_fields_from_time(standard_time);
    int32_t year = fields.values[MIDP_CALENDAR_YEAR];
    VmValue result, arguments[] = {
                        {.int32 = year > 0},
                        {.int32 = year > 0 ? year : 1 - year},
                        {.int32 = fields.values[MIDP_CALENDAR_MONTH]},
                        {.int32 = fields.values[MIDP_CALENDAR_DAY_OF_MONTH]},
                        {.int32 = fields.values[MIDP_CALENDAR_DAY_OF_WEEK]},
                        {.int32 = (int32_t)midp_floor_remainder(standard_time, MIDP_DAY)},
                    };
    MIDP_TRY(vm_call(thread, zone, "getOffset", "(IIIIII)I", arguments, &result));
    *offset = result.int32;
    return MIDP_OK;
}

static void keep_time(Calendar *self, int64_t time)
{
    self->time = time;
    self->has_time = true;
    self->has_fields = false;
}

static MidpStatus work_out_time(VmThread *thread, Calendar *self)
{
    if (self->has_time)
        return MIDP_OK;
    int64_t local_time = midp_calendar_fields_time(&self->fields), offset;
    MIDP_TRY(offset_at(thread, vm_load(thread, self->zone), local_time, &offset));
    keep_time(self, shift(local_time, -offset));
    return MIDP_OK;
}

static MidpStatus work_out_fields(VmThread *thread, Calendar *self)
{
    if (self->has_fields)
        return MIDP_OK;
    void *zone = vm_load(thread, self->zone);
    int32_t raw_offset;
    int64_t offset;
    MIDP_TRY(vm_time_zone_raw_offset(thread, zone, &raw_offset));
    MIDP_TRY(offset_at(thread, zone, shift(self->time, raw_offset), &offset));
    self->fields = midp_calendar_fields_from_time(shift(self->time, offset));
    self->has_fields = true;
    return MIDP_OK;
}

/* ---- Making one ---- */

static MidpStatus start_now(VmCall *call, Calendar *self, void *zone)
{
    MIDP_TRY(vm_require(call->thread, zone));
    self->zone = vm_reference(call->thread, zone);
    keep_time(self, midp_system_current_time_millis(call->phone));
    return MIDP_OK;
}

static MidpStatus construct(VmCall *call)
{
    void *zone;
    MIDP_TRY(vm_default_time_zone(call->thread, &zone));
    return start_now(call, call->self, zone);
}

static MidpStatus get_instance_in_zone(VmCall *call)
{
    MIDP_TRY(vm_new(call->thread, PHONE_CALENDAR, &call->result.object));
    return start_now(call, call->result.object, call->arguments[0].object);
}

static MidpStatus get_instance(VmCall *call)
{
    MIDP_TRY(vm_default_time_zone(call->thread, &call->arguments[0].object));
    return get_instance_in_zone(call);
}

/* ---- The fields ---- */

static MidpStatus get(VmCall *call)
{
    Calendar *self = call->self;
    MIDP_TRY(midp_calendar_check_field(call->phone, call->arguments[0].int32));
    MIDP_TRY(work_out_time(call->thread, self));
    MIDP_TRY(work_out_fields(call->thread, self));
    call->result.int32 = self->fields.values[call->arguments[0].int32];
    return MIDP_OK;
}

static MidpStatus set(VmCall *call)
{
    Calendar *self = call->self;
    MIDP_TRY(midp_calendar_check_field(call->phone, call->arguments[0].int32));
    MIDP_TRY(work_out_fields(call->thread, self));
    midp_calendar_fields_set(&self->fields, call->arguments[0].int32, call->arguments[1].int32);
    self->has_time = false;
    return MIDP_OK;
}

/* ---- The time and the zone ---- */

static MidpStatus get_time_in_millis(VmCall *call)
{
    Calendar *self = call->self;
    MIDP_TRY(work_out_time(call->thread, self));
    call->result.int64 = self->time;
    return MIDP_OK;
}

static MidpStatus set_time_in_millis(VmCall *call)
{
    keep_time(call->self, call->arguments[0].int64);
    return MIDP_OK;
}

static MidpStatus ask_time(VmThread *thread, void *calendar, VmValue *time)
{
    return vm_call(thread, calendar, "getTimeInMillis", "()J", NULL, time);
}

static MidpStatus get_time(VmCall *call)
{
    VmValue time;
    MIDP_TRY(ask_time(call->thread, call->self, &time));
    return vm_new_date(call->thread, time.int64, &call->result.object);
}

static MidpStatus set_time(VmCall *call)
{
    VmValue time;
    MIDP_TRY(vm_date_time(call->thread, call->arguments[0].object, &time.int64));
    return vm_call(call->thread, call->self, "setTimeInMillis", "(J)V", &time, NULL);
}

static MidpStatus get_time_zone(VmCall *call)
{
    call->result.object = vm_load(call->thread, ((Calendar *)call->self)->zone);
    return MIDP_OK;
}

/* The time stays, unless fields have just been set. Those are then read in the new zone. */
static MidpStatus set_time_zone(VmCall *call)
{
    Calendar *self = call->self;
    MIDP_TRY(vm_require(call->thread, call->arguments[0].object));
    self->zone = vm_reference(call->thread, call->arguments[0].object);
    self->has_fields = !self->has_time;
    return MIDP_OK;
}

/* ---- Comparing ---- */

/* Returns whether the argument is a Calendar, and this one is earlier (-1), the same (0) or later
 * (1), as `order` asks. */
static MidpStatus compare(VmCall *call, int order)
{
    VmValue time, other;
    if (!vm_is_instance(call->thread, call->arguments[0].object, CALENDAR))
        return MIDP_OK;
    MIDP_TRY(ask_time(call->thread, call->self, &time));
    MIDP_TRY(ask_time(call->thread, call->arguments[0].object, &other));
    call->result.int32 = (time.int64 > other.int64) - (time.int64 < other.int64) == order;
    return MIDP_OK;
}

static MidpStatus before(VmCall *call)
{
    return compare(call, -1);
}

static MidpStatus after(VmCall *call)
{
    return compare(call, 1);
}

static MidpStatus equals(VmCall *call)
{
    const Calendar *self = call->self, *other = call->arguments[0].object;
    bool is_equal = false;
    MIDP_TRY(compare(call, 0));
    if (call->result.int32)
        MIDP_TRY(vm_equals(call->thread, vm_load(call->thread, self->zone),
                           vm_load(call->thread, other->zone), &is_equal));
    call->result.int32 = is_equal;
    return MIDP_OK;
}

static const VmMember calendar_members[] = {
    VM_HIDDEN_REFERENCE(Calendar, zone),
    VM_INT("YEAR", MIDP_CALENDAR_YEAR),
    VM_INT("MONTH", MIDP_CALENDAR_MONTH),
    VM_INT("DATE", MIDP_CALENDAR_DAY_OF_MONTH),
    VM_INT("DAY_OF_MONTH", MIDP_CALENDAR_DAY_OF_MONTH),
    VM_INT("DAY_OF_WEEK", MIDP_CALENDAR_DAY_OF_WEEK),
    VM_INT("AM_PM", MIDP_CALENDAR_AM_PM),
    VM_INT("HOUR", MIDP_CALENDAR_HOUR),
    VM_INT("HOUR_OF_DAY", MIDP_CALENDAR_HOUR_OF_DAY),
    VM_INT("MINUTE", MIDP_CALENDAR_MINUTE),
    VM_INT("SECOND", MIDP_CALENDAR_SECOND),
    VM_INT("MILLISECOND", MIDP_CALENDAR_MILLISECOND),
    VM_INT("SUNDAY", 1),
    VM_INT("MONDAY", 2),
    VM_INT("TUESDAY", 3),
    VM_INT("WEDNESDAY", 4),
    VM_INT("THURSDAY", 5),
    VM_INT("FRIDAY", 6),
    VM_INT("SATURDAY", 7),
    VM_INT("JANUARY", 0),
    VM_INT("FEBRUARY", 1),
    VM_INT("MARCH", 2),
    VM_INT("APRIL", 3),
    VM_INT("MAY", 4),
    VM_INT("JUNE", 5),
    VM_INT("JULY", 6),
    VM_INT("AUGUST", 7),
    VM_INT("SEPTEMBER", 8),
    VM_INT("OCTOBER", 9),
    VM_INT("NOVEMBER", 10),
    VM_INT("DECEMBER", 11),
    VM_INT("AM", 0),
    VM_INT("PM", 1),
    VM_PROTECTED_METHOD("<init>", "()V", construct),
    VM_STATIC_SYNCHRONIZED_METHOD("getInstance", "()L" CALENDAR ";", get_instance),
    VM_STATIC_SYNCHRONIZED_METHOD("getInstance", "(" VM_TIME_ZONE_TYPE ")L" CALENDAR ";",
                                  get_instance_in_zone),
    VM_METHOD("after", "(" VM_OBJECT_TYPE ")Z", after),
    VM_METHOD("before", "(" VM_OBJECT_TYPE ")Z", before),
    VM_METHOD("equals", "(" VM_OBJECT_TYPE ")Z", equals),
    VM_FINAL_METHOD("get", "(I)I", get),
    VM_FINAL_METHOD("set", "(II)V", set),
    VM_FINAL_METHOD("getTime", "()" VM_DATE_TYPE, get_time),
    VM_FINAL_METHOD("setTime", "(" VM_DATE_TYPE ")V", set_time),
    VM_PROTECTED_METHOD("getTimeInMillis", "()J", get_time_in_millis),
    VM_PROTECTED_METHOD("setTimeInMillis", "(J)V", set_time_in_millis),
    VM_METHOD("getTimeZone", "()" VM_TIME_ZONE_TYPE, get_time_zone),
    VM_METHOD("setTimeZone", "(" VM_TIME_ZONE_TYPE ")V", set_time_zone),
    VM_END,
};

const VmDeclaration vm_calendar_classes[] = {
    VM_ABSTRACT_CLASS(CALENDAR, VM_OBJECT, .members = calendar_members, .size = sizeof(Calendar)),
    VM_HIDDEN_CLASS(PHONE_CALENDAR, CALENDAR),
    VM_END,
};
