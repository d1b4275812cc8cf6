/* <midp/calendar.h>. The fields become a time only when one is read, so a game may set the 31st
 * while the month is still February, and then set the month. */
#include "base/failure.h"
#include "base/object.h"
#include "cldc/calendar_fields.h"

#include <midp/calendar.h>
#include <midp/system.h>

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
