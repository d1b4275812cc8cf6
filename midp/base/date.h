/* Arithmetic on dates of the Gregorian calendar, with no time zone, for Calendar and DateField. */
#ifndef MIDP_BASE_DATE_H
#define MIDP_BASE_DATE_H

#include <stdint.h>

enum { MIDP_MINUTE = 60 * 1000, MIDP_HOUR = 60 * MIDP_MINUTE, MIDP_DAY = 24 * MIDP_HOUR };

typedef struct {
    int32_t year, month, day; /* January is 1 */
} MidpDay;

/* Days count from 1 January 1970. A day of the month that is out of range carries over. */
MidpDay midp_day_from_number(int64_t number);
int64_t midp_day_number(MidpDay day);

int32_t midp_days_in_month(int32_t year, int32_t month);

/* Division that rounds down, and its remainder, for the times before 1970. */
static inline int64_t midp_floor_divide(int64_t value, int64_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline int64_t midp_floor_remainder(int64_t value, int64_t divisor)
{
    return value % divisor + (value % divisor < 0 ? divisor : 0);
}

#endif
