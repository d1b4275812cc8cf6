/* A time as the fields of java.util.Calendar. Times are in milliseconds since 1970, and local: the
 * caller adds the zone's offset. The year before 1 is 0. */
#ifndef MIDP_LANG_CALENDAR_FIELDS_H
#define MIDP_LANG_CALENDAR_FIELDS_H

#include <midp/calendar.h>

/* Java's numbers. The gaps are fields that CLDC lacks. */
enum {
    MIDP_FIELD_YEAR = MIDP_CALENDAR_YEAR,
    MIDP_FIELD_MONTH = MIDP_CALENDAR_MONTH, /* January is 0 */
    MIDP_FIELD_DAY_OF_MONTH = MIDP_CALENDAR_DAY_OF_MONTH,
    MIDP_FIELD_DAY_OF_WEEK = MIDP_CALENDAR_DAY_OF_WEEK, /* Sunday is 1 */
    MIDP_FIELD_AM_PM = MIDP_CALENDAR_AM_PM,
    MIDP_FIELD_HOUR = MIDP_CALENDAR_HOUR,
    MIDP_FIELD_HOUR_OF_DAY = MIDP_CALENDAR_HOUR_OF_DAY,
    MIDP_FIELD_MINUTE = MIDP_CALENDAR_MINUTE,
    MIDP_FIELD_SECOND = MIDP_CALENDAR_SECOND,
    MIDP_FIELD_MILLISECOND = MIDP_CALENDAR_MILLISECOND,
    MIDP_FIELD_COUNT
};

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
