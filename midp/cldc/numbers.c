#include "cldc/numbers.h"

static bool is_radix(int32_t radix)
{
    return radix >= MIDP_MIN_RADIX && radix <= MIDP_MAX_RADIX;
}

MidpText midp_format_number(int64_t value, int32_t radix, MidpDigits *digits)
{
    uint64_t base = is_radix(radix) ? (uint64_t)radix : 10;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    uint16_t *end = digits->units + sizeof digits->units / sizeof *digits->units, *start = end;
    do {
        *--start = (uint16_t) "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
        rest /= base;
    } while (rest > 0);
    if (value < 0)
        *--start = '-';
    return midp_text_from_units(start, (int32_t)(end - start));
}

bool midp_parse_number(MidpText text, int32_t radix, int64_t largest, int64_t *value)
{
    MidpText unsigned_part = text;
    bool is_negative = text.length > 0 && midp_text_next(&unsigned_part) == '-';
    if (is_negative)
        text = unsigned_part;
    if (text.length == 0)
        return false;

    uint64_t magnitude = 0, limit = (uint64_t)largest + is_negative;
    while (text.length > 0) {
        int32_t digit = midp_digit(midp_text_next(&text), radix);
        if (digit < 0 || magnitude > (limit - (uint64_t)digit) / (uint64_t)radix)
            return false;
        magnitude = magnitude * (uint64_t)radix + (uint64_t)digit;
    }
    *value = (int64_t)(is_negative ? 0 - magnitude : magnitude);
    return true;
}

int32_t midp_digit(uint16_t unit, int32_t radix)
{
    int32_t value = -1;
    if (unit >= '0' && unit <= '9')
        value = unit - '0';
    else if (unit >= 'a' && unit <= 'z')
        value = unit - 'a' + 10;
    else if (unit >= 'A' && unit <= 'Z')
        value = unit - 'A' + 10;
    return is_radix(radix) && value < radix ? value : -1;
}
