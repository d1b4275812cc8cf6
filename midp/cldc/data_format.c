/* Big-endian numbers and modified UTF-8, as Java's data streams read and write them. */
#include "cldc/cldc.h"

uint64_t midp_big_endian_read(const uint8_t *bytes, int32_t size)
{
    uint64_t value = 0;
    for (int32_t index = 0; index < size; index++)
        value = value << 8 | bytes[index];
    return value;
}

void midp_big_endian_write(uint64_t value, uint8_t *bytes, int32_t size)
{
    for (int32_t index = size - 1; index >= 0; index--, value >>= 8)
        bytes[index] = (uint8_t)value;
}

/* A unit is 0xxxxxxx, or 110xxxxx 10xxxxxx, or 1110xxxx 10xxxxxx 10xxxxxx. */
static const uint8_t first_byte_tags[] = {[1] = 0x00, [2] = 0xC0, [3] = 0xE0};

static int32_t size_of_unit(uint16_t unit)
{
    if (unit >= 0x800)
        return 3;
    return unit == 0 || unit >= 0x80 ? 2 : 1;
}

/* 0 if no unit begins with that byte. */
static int32_t size_announced_by(uint8_t first)
{
    if (first < 0x80)
        return 1;
    if ((first & 0xE0) == 0xC0)
        return 2;
    return (first & 0xF0) == 0xE0 ? 3 : 0;
}

int64_t midp_modified_utf8_size(MidpText text)
{
    int64_t size = 0;
    while (text.length > 0)
        size += size_of_unit(midp_text_next(&text));
    return size;
}

void midp_modified_utf8_encode(MidpText text, uint8_t *bytes)
{
    while (text.length > 0) {
        uint16_t unit = midp_text_next(&text);
        int32_t size = size_of_unit(unit);
        for (int32_t index = size - 1; index > 0; index--, unit >>= 6)
            bytes[index] = 0x80 | (unit & 0x3F);
        bytes[0] = (uint8_t)(first_byte_tags[size] | unit);
        bytes += size;
    }
}

int32_t midp_modified_utf8_decode(const uint8_t *bytes, int32_t size, uint16_t *units)
{
    int32_t count = 0;
    for (int32_t at = 0; at < size; count++) {
        int32_t unit_size = size_announced_by(bytes[at]);
        if (unit_size == 0 || unit_size > size - at)
            return -1;
        uint32_t unit = bytes[at++] ^ first_byte_tags[unit_size];
        for (; unit_size > 1; unit_size--, at++) {
            if ((bytes[at] & 0xC0) != 0x80)
                return -1;
            unit = unit << 6 | (bytes[at] & 0x3F);
        }
        if (units)
            units[count] = (uint16_t)unit;
    }
    return count;
}
