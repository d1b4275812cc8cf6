/* The inside of a DateField. date_field.c keeps the value, and date_entry.c shows and edits it. */
#ifndef MIDP_SCREENS_DATE_FIELD_H
#define MIDP_SCREENS_DATE_FIELD_H

#include "screens/item.h"

#include <midp/date_field.h>

typedef enum {
    MIDP_PART_YEAR,
    MIDP_PART_MONTH,
    MIDP_PART_DAY,
    MIDP_PART_HOUR,
    MIDP_PART_MINUTE,
    MIDP_PART_COUNT,
} MidpDatePart;

struct MidpDateField {
    MidpItem item;
    int32_t mode, raw_offset;
    bool has_value;
    int64_t date;

    bool is_editing;
    MidpDatePart part;
    int32_t typed, digits_typed;                   /* into that part so far */
    MidpArea part_areas[MIDP_PART_COUNT], buttons; /* as of the last layout */
};

/* The value as a clock in the field's time zone reads it. Setting drops what the mode lacks. */
int64_t midp_date_field_local_time(const MidpDateField *field);
void midp_date_field_set_local_time(MidpDateField *field, int64_t time);

extern const MidpItemMethods midp_date_field_methods;

#endif
