/* Date and TimeZone, for the classes that are handed one. */
#ifndef MIDP_VM_LIBRARY_UTIL_DATE_H
#define MIDP_VM_LIBRARY_UTIL_DATE_H

#include "vm/native.h"

#define VM_DATE_TYPE "Ljava/util/Date;"
#define VM_TIME_ZONE_TYPE "Ljava/util/TimeZone;"

typedef struct {
    VmObject object;
    int64_t time; /* milliseconds since 1970 */
} VmDate;

static inline MidpStatus vm_new_date(VmThread *thread, int64_t time, void *result)
{
    VmDate *date;
    MIDP_TRY(vm_new(thread, "java/util/Date", &date));
    date->time = time;
    return vm_give(thread, date, result);
}

/* Asks getTime(), which a game may override. NullPointerException for null. */
static inline MidpStatus vm_date_time(VmThread *thread, void *date, int64_t *time)
{
    VmValue result;
    MIDP_TRY(vm_call(thread, date, "getTime", "()J", NULL, &result));
    *time = result.int64;
    return MIDP_OK;
}

/* In milliseconds, from getRawOffset(). Null stands for the default zone, which is GMT. */
static inline MidpStatus vm_time_zone_raw_offset(VmThread *thread, void *zone, int32_t *offset)
{
    VmValue result = {.int32 = 0};
    if (zone)
        MIDP_TRY(vm_call(thread, zone, "getRawOffset", "()I", NULL, &result));
    *offset = result.int32;
    return MIDP_OK;
}

/* time_zone.c: TimeZone.getDefault(). */
MidpStatus vm_default_time_zone(VmThread *thread, void *result);

#endif
