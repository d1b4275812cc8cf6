/* java.util.Date, TimeZone and Calendar. */
#include "base/base.h"
#include "cldc/cldc.h"
#include "vm/library/util/util.h"

#include <midp/system.h>
#include <string.h>

/* ---- Date ---- */

typedef struct {
    VmObject object;
    int64_t time; /* milliseconds since 1970 */
} Date;

MidpStatus vm_new_date(VmThread *thread, int64_t time, void *result)
{
    Date *date;
    MIDP_TRY(vm_new(thread, "java/util/Date", &date));
    date->time = time;
    return vm_give(thread, date, result);
}

MidpStatus vm_date_time(VmThread *thread, void *date, int64_t *time)
{
    VmValue result;
    MIDP_TRY(vm_call(thread, date, "getTime", "()J", NULL, &result));
    *time = result.int64;
    return MIDP_OK;
}

DOES(construct_date, ((Date *)call->self)->time = midp_system_current_time_millis(call->phone))
GETS_LONG(get_date_time, ((Date *)call->self)->time)
DOES(set_date_time, ((Date *)call->self)->time = LONG(0))

static MidpStatus date_equals(VmCall *call)
{
    int64_t time, other;
    if (!vm_is_instance(call->thread, OBJECT(0), "java/util/Date"))
        return MIDP_OK;
    MIDP_TRY(vm_date_time(call->thread, call->self, &time));
    MIDP_TRY(vm_date_time(call->thread, OBJECT(0), &other));
    call->result.int32 = time == other;
    return MIDP_OK;
}

static MidpStatus hash_code(VmCall *call)
{
    int64_t time;
    MIDP_TRY(vm_date_time(call->thread, call->self, &time));
    call->result.int32 = (int32_t)((uint64_t)time ^ (uint64_t)time >> 32);
    return MIDP_OK;
}

static const VmMember date_members[] = {
    VM_CONSTRUCTOR("()V", construct_date),
    VM_CONSTRUCTOR("(J)V", set_date_time),
    VM_METHOD("equals", "(" VM_OBJECT_TYPE ")Z", date_equals),
    VM_METHOD("getTime", "()J", get_date_time),
    VM_METHOD("hashCode", "()I", hash_code),
    VM_METHOD("setTime", "(J)V", set_date_time),
    VM_END,
};

/* ---- TimeZone. The phone has one zone, under two names, wherever the computer is. ---- */

#define TIME_ZONE "java/util/TimeZone"
#define GREENWICH "java/util/GreenwichTimeZone"

typedef struct {
    VmObject object;
    VmReference id; /* null in a game's own zone */
} TimeZone;

/* Each zone is made once, and kept in the static field of its name. */
static MidpStatus find_zone(VmThread *thread, const char *id, void *result)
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

static MidpStatus default_zone(VmThread *thread, void *result)
{
    return find_zone(thread, "GMT", result);
}

MidpStatus vm_time_zone_raw_offset(VmThread *thread, void *zone, int32_t *offset)
{
    VmValue result = {.int32 = 0};
    if (zone)
        MIDP_TRY(vm_call(thread, zone, "getRawOffset", "()I", NULL, &result));
    *offset = result.int32;
    return MIDP_OK;
}

TRIES(get_default, default_zone(call->thread, &call->result.object))

static MidpStatus get_zone_by_id(VmCall *call)
{
    MIDP_TRY(vm_require(call->thread, OBJECT(0)));
    UTF8(id, 0);
    return find_zone(call->thread, strcmp(id, "UTC") == 0 ? "UTC" : "GMT", &call->result.object);
}

static MidpStatus get_available_ids(VmCall *call)
{
    VmString *gmt, *utc;
    MIDP_TRY(vm_literal(call->thread, "GMT", &gmt));
    MIDP_TRY(vm_literal(call->thread, "UTC", &utc));
    MIDP_TRY(vm_new_array(call->thread, "[" STRING, 2, &call->result.object));
    VmReference *ids = vm_elements(call->result.object);
    ids[0] = vm_reference(call->thread, gmt);
    ids[1] = vm_reference(call->thread, utc);
    return MIDP_OK;
}

GETS_OBJECT(get_id, vm_load(call->thread, ((TimeZone *)call->self)->id))

static MidpStatus check_range(VmCall *call, const char *name, int32_t value, int32_t low,
                              int32_t high)
{
    if (value >= low && value <= high)
        return MIDP_OK;
    return midp_throw(call->phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                      "the %s is %d, not from %d to %d", name, value, low, high);
}

/* The offset is always 0, so this only checks that the day exists. */
static MidpStatus get_offset(VmCall *call)
{
    int32_t year = INT(1), month = INT(2);
    MIDP_TRY(check_range(call, "era", INT(0), 0, 1));
    MIDP_TRY(check_range(call, "month", month, 0, 11));
    if (INT(0) == 0)
        year = midp_int_subtract(1, year);
    MIDP_TRY(check_range(call, "day", INT(3), 1, midp_days_in_month(year, month + 1)));
    MIDP_TRY(check_range(call, "day of the week", INT(4), 1, 7));
    return check_range(call, "time of day", INT(5), 0, MIDP_DAY - 1);
}

static const VmMember time_zone_members[] = {
    VM_HIDDEN_REFERENCE(TimeZone, id),
    VM_CONSTRUCTOR("()V", vm_do_nothing),
    VM_STATIC_METHOD("getAvailableIDs", "()[" STRING, get_available_ids),
    VM_STATIC_SYNCHRONIZED_METHOD("getDefault", "()" VM_TIME_ZONE_TYPE, get_default),
    VM_STATIC_SYNCHRONIZED_METHOD("getTimeZone", "(" STRING ")" VM_TIME_ZONE_TYPE, get_zone_by_id),
    VM_METHOD("getID", "()" STRING, get_id),
    VM_ABSTRACT_METHOD("getOffset", "(IIIIII)I", NULL),
    VM_ABSTRACT_METHOD("getRawOffset", "()I", NULL),
    VM_ABSTRACT_METHOD("useDaylightTime", "()Z", NULL),
    VM_END,
};

static const VmMember greenwich_members[] = {
    VM_STATIC_FIELD(VM_PRIVATE, "GMT", VM_TIME_ZONE_TYPE),
    VM_STATIC_FIELD(VM_PRIVATE, "UTC", VM_TIME_ZONE_TYPE),
    VM_METHOD("getOffset", "(IIIIII)I", get_offset),
    VM_METHOD("getRawOffset", "()I", vm_do_nothing),
    VM_METHOD("useDaylightTime", "()Z", vm_do_nothing),
    VM_END,
};

/* ---- Calendar ---- */

#define CALENDAR "java/util/Calendar"
#define PHONE_CALENDAR "java/util/PhoneCalendar"

/* A Calendar holds a time, or fields, or both, and computes one from the other only when asked. So
 * a game may set the 31st while the month is still February, and then set the month. */
typedef struct {
    VmObject object;
    int64_t time;
    VmReference zone;
    MidpCalendarFields fields;
    bool has_time, has_fields;
} Calendar;

static int64_t add_wrapping(int64_t time, int64_t offset)
{
    return (int64_t)((uint64_t)time + (uint64_t)offset);
}

/* The zone's offset, daylight saving included, at a local standard time. */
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

static MidpStatus compute_time(VmThread *thread, Calendar *self)
{
    if (self->has_time)
        return MIDP_OK;
    int64_t local_time = midp_calendar_fields_time(&self->fields), offset;
    MIDP_TRY(offset_at(thread, vm_load(thread, self->zone), local_time, &offset));
    keep_time(self, add_wrapping(local_time, -offset));
    return MIDP_OK;
}

static MidpStatus compute_fields(VmThread *thread, Calendar *self)
{
    if (self->has_fields)
        return MIDP_OK;
    void *zone = vm_load(thread, self->zone);
    int32_t raw_offset;
    int64_t offset;
    MIDP_TRY(vm_time_zone_raw_offset(thread, zone, &raw_offset));
    MIDP_TRY(offset_at(thread, zone, add_wrapping(self->time, raw_offset), &offset));
    self->fields = midp_calendar_fields_from_time(add_wrapping(self->time, offset));
    self->has_fields = true;
    return MIDP_OK;
}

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
    MIDP_TRY(default_zone(call->thread, &zone));
    return start_now(call, call->self, zone);
}

static MidpStatus get_instance_in_zone(VmCall *call)
{
    MIDP_TRY(vm_new(call->thread, PHONE_CALENDAR, &call->result.object));
    return start_now(call, call->result.object, OBJECT(0));
}

static MidpStatus get_instance(VmCall *call)
{
    MIDP_TRY(default_zone(call->thread, &OBJECT(0)));
    return get_instance_in_zone(call);
}

static MidpStatus get(VmCall *call)
{
    Calendar *self = call->self;
    MIDP_TRY(midp_calendar_check_field(call->phone, INT(0)));
    MIDP_TRY(compute_time(call->thread, self));
    MIDP_TRY(compute_fields(call->thread, self));
    call->result.int32 = self->fields.values[INT(0)];
    return MIDP_OK;
}

static MidpStatus set(VmCall *call)
{
    Calendar *self = call->self;
    MIDP_TRY(midp_calendar_check_field(call->phone, INT(0)));
    MIDP_TRY(compute_fields(call->thread, self));
    midp_calendar_fields_set(&self->fields, INT(0), INT(1));
    self->has_time = false;
    return MIDP_OK;
}

static MidpStatus get_time_in_millis(VmCall *call)
{
    Calendar *self = call->self;
    MIDP_TRY(compute_time(call->thread, self));
    call->result.int64 = self->time;
    return MIDP_OK;
}

DOES(set_time_in_millis, keep_time(call->self, LONG(0)))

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
    MIDP_TRY(vm_date_time(call->thread, OBJECT(0), &time.int64));
    return vm_call(call->thread, call->self, "setTimeInMillis", "(J)V", &time, NULL);
}

GETS_OBJECT(get_time_zone, vm_load(call->thread, ((Calendar *)call->self)->zone))

/* The time stays, unless fields have just been set. Those are then read in the new zone. */
static MidpStatus set_time_zone(VmCall *call)
{
    Calendar *self = call->self;
    MIDP_TRY(vm_require(call->thread, OBJECT(0)));
    self->zone = vm_reference(call->thread, OBJECT(0));
    self->has_fields = !self->has_time;
    return MIDP_OK;
}

/* Returns whether the argument is a Calendar, and this one is earlier (-1), the same (0) or later
 * (1), as `order` asks. */
static MidpStatus compare(VmCall *call, int order)
{
    VmValue time, other;
    if (!vm_is_instance(call->thread, OBJECT(0), CALENDAR))
        return MIDP_OK;
    MIDP_TRY(ask_time(call->thread, call->self, &time));
    MIDP_TRY(ask_time(call->thread, OBJECT(0), &other));
    call->result.int32 = (time.int64 > other.int64) - (time.int64 < other.int64) == order;
    return MIDP_OK;
}

TRIES(before, compare(call, -1))
TRIES(after, compare(call, 1))

static MidpStatus equals(VmCall *call)
{
    const Calendar *self = call->self, *other = OBJECT(0);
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
    VM_CLASS("java/util/Date", VM_OBJECT, .members = date_members, .size = sizeof(Date)),
    VM_ABSTRACT_CLASS(TIME_ZONE, VM_OBJECT, .members = time_zone_members, .size = sizeof(TimeZone)),
    VM_HIDDEN_CLASS(GREENWICH, TIME_ZONE, .members = greenwich_members),
    VM_ABSTRACT_CLASS(CALENDAR, VM_OBJECT, .members = calendar_members, .size = sizeof(Calendar)),
    VM_HIDDEN_CLASS(PHONE_CALENDAR, CALENDAR),
    VM_END,
};
