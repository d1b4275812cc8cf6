/* A time as the fields of java.util.Calendar. Times are in milliseconds since 1970, and local: the
 * caller adds the zone's offset. The year before 1 is 0. */
#ifndef MIDP_CLDC_CALENDAR_FIELDS_H
#define MIDP_CLDC_CALENDAR_FIELDS_H

#include <midp/calendar.h>

/* A field is known by its MIDP_CALENDAR_ number. The gaps are fields that CLDC lacks. */
enum { MIDP_FIELD_COUNT = MIDP_CALENDAR_MILLISECOND + 1 };

typedef struct {
    int32_t values[MIDP_FIELD_COUNT];
    bool uses_am_pm; /* the hour can be told in two ways, and the one set last counts */
} MidpCalendarFields;

/* ArrayIndexOutOfBoundsException unless the field exists. */
MidpStatus midp_calendar_check_field(MidpPhone *phone, int32_t field);

MidpCalendarFields midp_calendar_fields_from_time(int64_t time);

/* The field must exist. The value may be anything. */
void midp_calendar_fields_set(MidpCalendarFields *fields, int32_t field, int32_t value);

/* A value that is out of range carries over, so 32 January is 1 February. The day of the week plays
 * no part. A time that does not fit wraps, as Java's long does. */
int64_t midp_calendar_fields_time(const MidpCalendarFields *fields);

#endif
