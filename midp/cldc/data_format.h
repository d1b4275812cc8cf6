/* How DataOutputStream lays values out as bytes: numbers with their highest byte first, and text
 * in modified UTF-8, where U+0000 takes two bytes and each half of a surrogate pair takes three. */
#ifndef MIDP_CLDC_DATA_FORMAT_H
#define MIDP_CLDC_DATA_FORMAT_H

#include "base/base.h"

enum { MIDP_LONGEST_UTF = 65535 }; /* in bytes, after a count of two bytes */

/* `size` is from 1 to 8. Reading does not extend the sign. */
uint64_t midp_big_endian_read(const uint8_t *bytes, int32_t size);
void midp_big_endian_write(uint64_t value, uint8_t *bytes, int32_t size);

int64_t midp_modified_utf8_size(MidpText text);
void midp_modified_utf8_encode(MidpText text, uint8_t *bytes);

/* Returns the number of units, or -1 if the bytes are malformed. With NULL it only counts. */
int32_t midp_modified_utf8_decode(const uint8_t *bytes, int32_t size, uint16_t *units);

#endif
