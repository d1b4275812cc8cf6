/* What String and StringBuffer do with their UTF-16 units. Any index may be given, as in
 * Java. */
#ifndef MIDP_CLDC_UNITS_H
#define MIDP_CLDC_UNITS_H

#include "base/base.h"

/* Each throws StringIndexOutOfBoundsException, untraced. A slice narrows the text. */
MidpStatus midp_units_check_index(MidpPhone *phone, int32_t index, int64_t length);
MidpStatus midp_units_check_length(MidpPhone *phone, int32_t length);
MidpStatus midp_units_at(MidpPhone *phone, MidpText text, int32_t index, uint16_t *unit);
MidpStatus midp_units_slice(MidpPhone *phone, int32_t start, int32_t end, MidpText *text);

void midp_units_copy(MidpText text, uint16_t *units);

bool midp_units_equal(MidpText first, MidpText second);

/* The difference of the first units that differ, or else of the lengths. */
int32_t midp_units_compare(MidpText first, MidpText second);

/* Whether `part` stands in `text` at that offset. */
bool midp_units_match(MidpText text, int64_t offset, MidpText part);

bool midp_units_regions_match(MidpText first, int32_t first_offset, MidpText second,
                              int32_t second_offset, int32_t length, bool ignore_case);

/* Each searches from `start` on, or from there back, and returns -1 if it finds nothing. */
int32_t midp_units_find(MidpText text, MidpText part, int32_t start);
int32_t midp_units_find_unit(MidpText text, int32_t unit, int32_t start);
int32_t midp_units_find_last_unit(MidpText text, int32_t unit, int32_t start);

/* Without the spaces and control characters at its ends. */
MidpText midp_units_trim(MidpText text);

/* CLDC knows no surrogate pairs, so their halves change places too. */
void midp_units_reverse(uint16_t *units, int32_t length);

/* A new StringBuffer's room beyond its text, and what its capacity becomes when it is too small. */
enum { MIDP_SPARE_CAPACITY = 16 };
int64_t midp_units_grown_capacity(int32_t capacity, int64_t needed);

#endif
