/* java.util.Calendar, in the phone's time zone, which is GMT.
 *
 * A Date is an int64_t of milliseconds since 1970, and `new Date()` is
 * midp_system_current_time_millis. */
#ifndef MIDP_CALENDAR_H
#define MIDP_CALENDAR_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

enum {
    MIDP_CALENDAR_YEAR = 1,
    MIDP_CALENDAR_MONTH = 2,
    MIDP_CALENDAR_DATE = 5,
    MIDP_CALENDAR_DAY_OF_MONTH = 5,
    MIDP_CALENDAR_DAY_OF_WEEK = 7,
    MIDP_CALENDAR_AM_PM = 9,
    MIDP_CALENDAR_HOUR = 10,
    MIDP_CALENDAR_HOUR_OF_DAY = 11,
    MIDP_CALENDAR_MINUTE = 12,
    MIDP_CALENDAR_SECOND = 13,
    MIDP_CALENDAR_MILLISECOND = 14,
};

enum {
    MIDP_CALENDAR_SUNDAY = 1,
    MIDP_CALENDAR_MONDAY = 2,
    MIDP_CALENDAR_TUESDAY = 3,
    MIDP_CALENDAR_WEDNESDAY = 4,
    MIDP_CALENDAR_THURSDAY = 5,
    MIDP_CALENDAR_FRIDAY = 6,
    MIDP_CALENDAR_SATURDAY = 7,
};

enum {
    MIDP_CALENDAR_JANUARY = 0,
    MIDP_CALENDAR_FEBRUARY = 1,
    MIDP_CALENDAR_MARCH = 2,
    MIDP_CALENDAR_APRIL = 3,
    MIDP_CALENDAR_MAY = 4,
    MIDP_CALENDAR_JUNE = 5,
    MIDP_CALENDAR_JULY = 6,
    MIDP_CALENDAR_AUGUST = 7,
    MIDP_CALENDAR_SEPTEMBER = 8,
    MIDP_CALENDAR_OCTOBER = 9,
    MIDP_CALENDAR_NOVEMBER = 10,
    MIDP_CALENDAR_DECEMBER = 11,
};

enum { MIDP_CALENDAR_AM = 0, MIDP_CALENDAR_PM = 1 };

/* A new calendar, set to the present time, which counts as one read of the clock. */
MidpStatus midp_calendar_get_instance(MidpPhone *phone, MidpCalendar **calendar);

int64_t midp_calendar_get_time(MidpCalendar *calendar);
void midp_calendar_set_time(MidpCalendar *calendar, int64_t time);

/* ArrayIndexOutOfBoundsException for an unknown field. A value that is out of range carries over at
 * the next read, so 32 January is 1 February. */
MidpStatus midp_calendar_get(MidpCalendar *calendar, int32_t field, int32_t *value);
MidpStatus midp_calendar_set(MidpCalendar *calendar, int32_t field, int32_t value);

MIDP_END_DECLARATIONS

#endif
