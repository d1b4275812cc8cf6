/* A time as the fields of java.util.Calendar. Times are in milliseconds since 1970, and local: the
 * caller adds the zone's offset. The year before 1 is 0. */
#ifndef MIDP_LANG_CALENDAR_FIELDS_H
#define MIDP_LANG_CALENDAR_FIELDS_H

#include <stdbool.h>
#include <stdint.h>

/* Java's numbers. The gaps are fields that CLDC lacks. */
enum {
    MIDP_FIELD_YEAR = 1,
    MIDP_FIELD_MONTH = 2, /* January is 0 */
    MIDP_FIELD_DAY_OF_MONTH = 5,
    MIDP_FIELD_DAY_OF_WEEK = 7, /* Sunday is 1 */
    MIDP_FIELD_AM_PM = 9,
    MIDP_FIELD_HOUR = 10,
    MIDP_FIELD_HOUR_OF_DAY = 11,
    MIDP_FIELD_MINUTE = 12,
    MIDP_FIELD_SECOND = 13,
    MIDP_FIELD_MILLISECOND = 14,
    MIDP_FIELD_COUNT
};

typedef struct {
    int32_t values[MIDP_FIELD_COUNT];
    bool uses_am_pm; /* the hour can be told in two ways, and the one set last counts */
} MidpCalendarFields;

bool midp_calendar_field_exists(int32_t field);

MidpCalendarFields midp_calendar_fields_from_time(int64_t time);

/* The field must exist. The value may be anything. */
void midp_calendar_fields_set(MidpCalendarFields *fields, int32_t field, int32_t value);

/* A value that is out of range carries over, so 32 January is 1 February. The day of the week plays
 * no part. A time that does not fit wraps, as Java's long does. */
int64_t midp_calendar_fields_time(const MidpCalendarFields *fields);

#endif
