/* java.lang.Integer, Long and Character: numbers from and to text, and single characters. */
#ifndef MIDP_NUMBER_H
#define MIDP_NUMBER_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

/* An optional '-', then digits; CLDC takes no '+' and no spaces. NumberFormatException for anything
 * else, for NULL, for a value that does not fit, and for a radix outside 2 to 36. */
MidpStatus midp_integer_parse_int(MidpPhone *phone, const char *string, int32_t *value);
MidpStatus midp_integer_parse_int_radix(MidpPhone *phone, const char *string, int32_t radix,
                                        int32_t *value);
MidpStatus midp_long_parse_long(MidpPhone *phone, const char *string, int64_t *value);
MidpStatus midp_long_parse_long_radix(MidpPhone *phone, const char *string, int32_t radix,
                                      int64_t *value);

/* The phone keeps each result (string.h). A radix outside 2 to 36 counts as 10. */
const char *midp_integer_to_string(MidpPhone *phone, int32_t value);
const char *midp_integer_to_string_radix(MidpPhone *phone, int32_t value, int32_t radix);
const char *midp_long_to_string(MidpPhone *phone, int64_t value);
const char *midp_long_to_string_radix(MidpPhone *phone, int64_t value, int32_t radix);

/* The 32 bits, with no sign. */
const char *midp_integer_to_hex_string(MidpPhone *phone, int32_t value);
const char *midp_integer_to_octal_string(MidpPhone *phone, int32_t value);
const char *midp_integer_to_binary_string(MidpPhone *phone, int32_t value);

/* The value of an ASCII digit or letter; -1 if it has none in that radix. */
int32_t midp_character_digit(uint16_t character, int32_t radix);
bool midp_character_is_digit(uint16_t character);

/* In the Latin, Greek and Cyrillic alphabets. */
bool midp_character_is_lower_case(uint16_t character);
bool midp_character_is_upper_case(uint16_t character);
uint16_t midp_character_to_lower_case(uint16_t character);
uint16_t midp_character_to_upper_case(uint16_t character);

MIDP_END_DECLARATIONS

#endif
