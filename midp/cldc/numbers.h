/* Integers to and from text, as Integer and Long do it. */
#ifndef MIDP_CLDC_NUMBERS_H
#define MIDP_CLDC_NUMBERS_H

#include "base/text.h"

enum { MIDP_MIN_RADIX = 2, MIDP_MAX_RADIX = 36 };

/* Room for a sign and 64 binary digits. */
typedef struct {
    uint16_t units[65];
} MidpDigits;

/* The text lies in `digits`. A radix out of range counts as 10. */
MidpText midp_format_number(int64_t value, int32_t radix, MidpDigits *digits);

/* An optional '-', then one digit or more; CLDC takes no '+'. False for anything else, for a radix
 * out of range, and for a value outside -largest - 1 to largest. */
bool midp_parse_number(MidpText text, int32_t radix, int64_t largest, int64_t *value);

/* For a NumberFormatException: takes the string and the radix. */
#define MIDP_BAD_NUMBER_MESSAGE "\"%s\" is no number in radix %d, or is out of range"

/* The value of an ASCII digit or letter; -1 if it has none in that radix. */
int32_t midp_digit(uint16_t unit, int32_t radix);

#endif
