/* The values that both options and key scripts hold. Each reader returns false for bad text. */
#ifndef MIDP_HOST_VALUES_H
#define MIDP_HOST_VALUES_H

#include <midp/types.h>

/* Decimal digits, after a minus sign if `lowest` allows one. */
bool midp_value_number(const char *text, int64_t lowest, int64_t highest, int64_t *number);

/* What follows the word "code", and the message for when it is bad. */
bool midp_value_key_code(const char *text, int32_t *code);
#define MIDP_BAD_KEY_CODE "'code' needs a whole number other than 0, as in: code -11"

/* A Canvas size, such as 128x96. */
bool midp_value_size(const char *text, int32_t *width, int32_t *height);

/* Up to 35 letters, digits, hyphens and underscores. */
bool midp_value_is_locale(const char *text);

/* Words of printable ASCII, with commas between. */
bool midp_value_is_field_list(const char *text);

/* Over 30,000 years, and far from overflowing. */
#define MIDP_MAX_TIME INT64_C(1000000000000000)

#endif
