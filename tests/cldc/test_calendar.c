#include "base/base.h"
#include "support/suite.h"

#include <time.h>

/* A step that is prime visits every day of the month, over some 11,000 years. */
TEST(days_agree_with_the_c_library)
{
    for (int64_t number = -1000000; number < 3000000; number += 13) {
        time_t seconds = (time_t)(number * 86400);
        struct tm expected;
        gmtime_r(&seconds, &expected);
        MidpDay day = midp_day_from_number(number);
        if (day.year != expected.tm_year + 1900 || day.month != expected.tm_mon + 1 ||
            day.day != expected.tm_mday || midp_day_number(day) != number)
            ck_abort_msg("day %d is not %d-%d-%d", (int)number, day.year, day.month, day.day);
    }
}

TEST(a_day_out_of_its_month_carries_over)
{
    ck_assert_int_eq(midp_day_number((MidpDay){1970, 1, 32}), 31);
    ck_assert_int_eq(midp_day_number((MidpDay){1970, 1, 0}), -1);
}
