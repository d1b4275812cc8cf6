#include "base/date.h"

#include <stdbool.h>

enum { DAYS_IN_400_YEARS = 400 * 365 + 97 };

int32_t midp_days_in_month(int32_t year, int32_t month)
{
    static const int32_t days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return days[month - 1] + (month == 2 && is_leap);
}

static int64_t days_before_year(int64_t year)
{
    int64_t past = year - 1;
    return 365 * past + midp_floor_divide(past, 4) - midp_floor_divide(past, 100) +
           midp_floor_divide(past, 400);
}

int64_t midp_day_number(MidpDay day)
{
    int64_t number = days_before_year(day.year) - days_before_year(1970) + day.day - 1;
    for (int32_t month = 1; month < day.month; month++)
        number += midp_days_in_month(day.year, month);
    return number;
}

MidpDay midp_day_from_number(int64_t number)
{
    /* Years of the average length give a guess that is off by one at most. */
    MidpDay day = {(int32_t)(1971 + midp_floor_divide(number * 400, DAYS_IN_400_YEARS)), 1, 1};
    while (midp_day_number(day) > number)
        day.year--;
    day.day += (int32_t)(number - midp_day_number(day));
    for (; day.day > midp_days_in_month(day.year, day.month); day.month++)
        day.day -= midp_days_in_month(day.year, day.month);
    return day;
}
