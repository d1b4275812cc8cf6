/* java.util.Calendar. The fields become a time only when one is read, so a game may set the 31st
 * while the month is still February, and then set the month. */
#include <midp/calendar.h>

#include "base/base.h"
#include "cldc/cldc.h"

#include <midp/system.h>

/* ---- Fields ---- */

enum { DAYS_FROM_SUNDAY_TO_1970 = 4 };

static bool field_exists(int32_t field)
{
    return field == MIDP_CALENDAR_YEAR || field == MIDP_CALENDAR_MONTH ||
           field == MIDP_CALENDAR_DAY_OF_MONTH || field == MIDP_CALENDAR_DAY_OF_WEEK ||
           (field >= MIDP_CALENDAR_AM_PM && field <= MIDP_CALENDAR_MILLISECOND);
}

MidpStatus midp_calendar_check_field(MidpPhone *phone, int32_t field)
{
    if (field_exists(field))
        return MIDP_OK;
    return midp_throw(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, "a Calendar has no field %d",
                      field);
}

MidpCalendarFields midp_calendar_fields_from_time(int64_t time)
{
    int64_t number = midp_floor_divide(time, MIDP_DAY);
    MidpDay day = midp_day_from_number(number);
    int32_t weekday = (int32_t)midp_floor_remainder(number + DAYS_FROM_SUNDAY_TO_1970, 7);
    int32_t millis = (int32_t)midp_floor_remainder(time, MIDP_DAY);
    int32_t hour = millis / MIDP_HOUR;
    return (MidpCalendarFields){.values = {
                                    [MIDP_CALENDAR_YEAR] = day.year,
                                    [MIDP_CALENDAR_MONTH] = day.month - 1,
                                    [MIDP_CALENDAR_DAY_OF_MONTH] = day.day,
                                    [MIDP_CALENDAR_DAY_OF_WEEK] = weekday + 1,
                                    [MIDP_CALENDAR_AM_PM] = hour / 12,
                                    [MIDP_CALENDAR_HOUR] = hour % 12,
                                    [MIDP_CALENDAR_HOUR_OF_DAY] = hour,
                                    [MIDP_CALENDAR_MINUTE] = millis / MIDP_MINUTE % 60,
                                    [MIDP_CALENDAR_SECOND] = millis / 1000 % 60,
                                    [MIDP_CALENDAR_MILLISECOND] = millis % 1000,
                                }};
}

void midp_calendar_fields_set(MidpCalendarFields *fields, int32_t field, int32_t value)
{
    fields->values[field] = value;
    if (field == MIDP_CALENDAR_AM_PM || field == MIDP_CALENDAR_HOUR ||
        field == MIDP_CALENDAR_HOUR_OF_DAY)
        fields->uses_am_pm = field != MIDP_CALENDAR_HOUR_OF_DAY;
}

static int64_t day_number(const int32_t *values)
{
    int32_t month = values[MIDP_CALENDAR_MONTH];
    MidpDay first = {
        midp_int_add(values[MIDP_CALENDAR_YEAR], (int32_t)midp_floor_divide(month, 12)),
        (int32_t)midp_floor_remainder(month, 12) + 1, 1};
    return midp_day_number(first) + values[MIDP_CALENDAR_DAY_OF_MONTH] - 1;
}

int64_t midp_calendar_fields_time(const MidpCalendarFields *fields)
{
    const int32_t *values = fields->values;
    int64_t hours = fields->uses_am_pm
                        ? (int64_t)values[MIDP_CALENDAR_AM_PM] * 12 + values[MIDP_CALENDAR_HOUR]
                        : values[MIDP_CALENDAR_HOUR_OF_DAY];
    int64_t seconds =
        (hours * 60 + values[MIDP_CALENDAR_MINUTE]) * 60 + values[MIDP_CALENDAR_SECOND];
    int64_t millis = seconds * 1000 + values[MIDP_CALENDAR_MILLISECOND];
    return (int64_t)((uint64_t)day_number(values) * MIDP_DAY + (uint64_t)millis);
}

/* ---- The object ---- */

struct MidpCalendar {
    MidpObject object;
    MidpCalendarFields fields;
};

static const MidpClass calendar_class = {.size = sizeof(MidpCalendar)};

MidpStatus midp_calendar_get_instance(MidpPhone *phone, MidpCalendar **calendar)
{
    MidpCalendar *made = midp_object_new(phone, &calendar_class);
    if (!made)
        return midp_fail_memory(phone);
    midp_calendar_set_time(made, midp_system_current_time_millis(phone));
    *calendar = made;
    return MIDP_OK;
}

int64_t midp_calendar_get_time(MidpCalendar *calendar)
{
    int64_t time = midp_calendar_fields_time(&calendar->fields);
    midp_calendar_set_time(calendar, time);
    return time;
}

void midp_calendar_set_time(MidpCalendar *calendar, int64_t time)
{
    calendar->fields = midp_calendar_fields_from_time(time);
}

MidpStatus midp_calendar_get(MidpCalendar *calendar, int32_t field, int32_t *value)
{
    MIDP_TRY(midp_calendar_check_field(calendar->object.phone, field));
    midp_calendar_get_time(calendar);
    *value = calendar->fields.values[field];
    return MIDP_OK;
}

MidpStatus midp_calendar_set(MidpCalendar *calendar, int32_t field, int32_t value)
{
    MIDP_TRY(midp_calendar_check_field(calendar->object.phone, field));
    midp_calendar_fields_set(&calendar->fields, field, value);
    return MIDP_OK;
}
