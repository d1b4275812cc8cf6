#include "screens/date_field.h"

#include "base/failure.h"
#include "cldc/calendar.h"

/* Some 146 million years. It leaves room for any zone's offset. */
#define FARTHEST_DATE (INT64_MAX / 2)

static const MidpClass date_field_class = {.size = sizeof(MidpDateField), .free = midp_item_free};

MidpStatus midp_date_field_new(MidpPhone *phone, const char *label, int32_t mode,
                               MidpDateField **field)
{
    return midp_date_field_new_with_time_zone(phone, label, mode, 0, field);
}

MidpStatus midp_date_field_new_with_time_zone(MidpPhone *phone, const char *label, int32_t mode,
                                              int32_t raw_offset, MidpDateField **field)
{
    MidpDateField *made = midp_item_new(phone, &date_field_class, &midp_date_field_methods, label);
    if (!made)
        return midp_latest_failure(phone);
    made->raw_offset = raw_offset;
    MIDP_TRY(midp_object_check(made, midp_date_field_set_input_mode(made, mode)));
    *field = made;
    return MIDP_OK;
}

MidpItem *midp_date_field_as_item(MidpDateField *field)
{
    return (MidpItem *)field;
}

MidpDateField *midp_item_as_date_field(MidpItem *item)
{
    return midp_item_cast(item, MIDP_ITEM_KIND_DATE_FIELD);
}

int64_t midp_date_field_local_time(const MidpDateField *field)
{
    return field->date + field->raw_offset;
}

void midp_date_field_set_local_time(MidpDateField *field, int64_t time)
{
    if (field->mode == MIDP_DATE_FIELD_TIME)
        time = midp_floor_remainder(time, MIDP_DAY);
    time -=
        midp_floor_remainder(time, field->mode == MIDP_DATE_FIELD_DATE ? MIDP_DAY : MIDP_MINUTE);
    field->date = time - field->raw_offset;
    field->has_value = true;
}

void midp_date_field_set_date(MidpDateField *field, const int64_t *date)
{
    int64_t time =
        date ? midp_larger(-FARTHEST_DATE, midp_smaller(*date, FARTHEST_DATE)) + field->raw_offset
             : 0;
    midp_date_field_set_local_time(field, time);
    field->has_value =
        date && (field->mode != MIDP_DATE_FIELD_TIME || (0 <= time && time < MIDP_DAY));
    field->is_editing &= field->has_value;
    midp_item_changed(&field->item);
}

const int64_t *midp_date_field_get_date(const MidpDateField *field)
{
    return field->has_value ? &field->date : NULL;
}

MidpStatus midp_date_field_set_input_mode(MidpDateField *field, int32_t mode)
{
    if (mode < MIDP_DATE_FIELD_DATE || mode > MIDP_DATE_FIELD_DATE_TIME)
        return midp_fail(field->item.object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "%d is not an input mode", mode);
    field->mode = mode;
    field->is_editing = false;
    if (field->has_value)
        midp_date_field_set_local_time(field, midp_date_field_local_time(field));
    midp_item_changed(&field->item);
    return MIDP_OK;
}

int32_t midp_date_field_get_input_mode(const MidpDateField *field)
{
    return field->mode;
}
