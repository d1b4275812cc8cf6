/* javax.microedition.lcdui.DateField: a date, a time of day or both, for the user to edit.
 *
 * Java's Date is here its milliseconds since 1970, and a TimeZone its milliseconds ahead of UTC. */
#ifndef MIDP_DATE_FIELD_H
#define MIDP_DATE_FIELD_H

#include <midp/item.h>

MIDP_BEGIN_DECLARATIONS

enum { MIDP_DATE_FIELD_DATE = 1, MIDP_DATE_FIELD_TIME = 2, MIDP_DATE_FIELD_DATE_TIME = 3 };

/* It starts with no value, and in UTC unless a zone is given. IllegalArgumentException, here and in
 * the setter, for an unknown mode. */
MidpStatus midp_date_field_new(MidpPhone *phone, const char *label, int32_t mode,
                               MidpDateField **field);
MidpStatus midp_date_field_new_with_time_zone(MidpPhone *phone, const char *label, int32_t mode,
                                              int32_t raw_offset, MidpDateField **field);

MidpItem *midp_date_field_as_item(MidpDateField *field);
MidpDateField *midp_item_as_date_field(MidpItem *item);

/* NULL is no value. The value is cut to whole minutes, and in DATE mode to midnight. In TIME mode
 * it lies on 1 January 1970, and any other day counts as no value. */
void midp_date_field_set_date(MidpDateField *field, const int64_t *date);
const int64_t *midp_date_field_get_date(const MidpDateField *field);

/* Drops the part of the value that the new mode lacks. */
MidpStatus midp_date_field_set_input_mode(MidpDateField *field, int32_t mode);
int32_t midp_date_field_get_input_mode(const MidpDateField *field);

MIDP_END_DECLARATIONS

#endif
