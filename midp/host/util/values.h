/* The values that options and the lines of text files hold. Each reader that returns a bool gives
 * false for bad text. */
#ifndef MIDP_HOST_UTIL_VALUES_H
#define MIDP_HOST_UTIL_VALUES_H

#include "base/base.h"

#include <midp/types.h>
#include <stdio.h>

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

/* In milliseconds: over 30,000 years, and far from overflowing. */
#define MIDP_MAX_TIME INT64_C(1000000000000000)

/* ---- Text between double quotes, with Java's escapes ---- */

/* Text that is not UTF-8 cannot be decoded reliably, so it is allowed only in comments. */
#define MIDP_LINES_NOT_UNICODE "this line is not in UTF-8; save the file as UTF-8, not as ANSI"

/* From the opening quote to the closing one, or to the end of the string if there is none. */
size_t midp_quoted_length(const char *quoted);

/* Replaces a quoted word by the text that it stands for. Returns what is wrong with it, or NULL. */
const char *midp_quoted_read(char *word);

/* Writes nothing but printable ASCII. */
void midp_quoted_write(FILE *file, MidpText text);

#endif
