/* Integer, Long and Character: numbers to and from text, and the kinds of character. */
#include <midp/number.h>

#include "base/base.h"
#include "cldc/cldc.h"

/* ---- Digits, for the Java library too ---- */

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

/* ---- From text ---- */

static MidpStatus parse(MidpPhone *phone, const char *string, int32_t radix, int64_t largest,
                        int64_t *value)
{
    if (!string)
        return midp_throw(phone, MIDP_NUMBER_FORMAT_EXCEPTION, "the string is null");
    if (midp_parse_number(midp_text_from_string(string), radix, largest, value))
        return MIDP_OK;
    return midp_throw(phone, MIDP_NUMBER_FORMAT_EXCEPTION, MIDP_BAD_NUMBER_MESSAGE, string, radix);
}

MidpStatus midp_integer_parse_int(MidpPhone *phone, const char *string, int32_t *value)
{
    return midp_integer_parse_int_radix(phone, string, 10, value);
}

MidpStatus midp_integer_parse_int_radix(MidpPhone *phone, const char *string, int32_t radix,
                                        int32_t *value)
{
    int64_t wide = 0;
    MIDP_TRY(parse(phone, string, radix, INT32_MAX, &wide));
    *value = (int32_t)wide;
    return MIDP_OK;
}

MidpStatus midp_long_parse_long(MidpPhone *phone, const char *string, int64_t *value)
{
    return midp_long_parse_long_radix(phone, string, 10, value);
}

MidpStatus midp_long_parse_long_radix(MidpPhone *phone, const char *string, int32_t radix,
                                      int64_t *value)
{
    return parse(phone, string, radix, INT64_MAX, value);
}

/* ---- To text ---- */

const char *midp_long_to_string_radix(MidpPhone *phone, int64_t value, int32_t radix)
{
    MidpDigits digits;
    return midp_string_kept(phone, midp_format_number(value, radix, &digits));
}

const char *midp_long_to_string(MidpPhone *phone, int64_t value)
{
    return midp_long_to_string_radix(phone, value, 10);
}

const char *midp_integer_to_string(MidpPhone *phone, int32_t value)
{
    return midp_long_to_string_radix(phone, value, 10);
}

const char *midp_integer_to_string_radix(MidpPhone *phone, int32_t value, int32_t radix)
{
    return midp_long_to_string_radix(phone, value, radix);
}

const char *midp_integer_to_hex_string(MidpPhone *phone, int32_t value)
{
    return midp_long_to_string_radix(phone, (uint32_t)value, 16);
}

const char *midp_integer_to_octal_string(MidpPhone *phone, int32_t value)
{
    return midp_long_to_string_radix(phone, (uint32_t)value, 8);
}

const char *midp_integer_to_binary_string(MidpPhone *phone, int32_t value)
{
    return midp_long_to_string_radix(phone, (uint32_t)value, 2);
}

/* ---- Character ---- */

int32_t midp_character_digit(uint16_t character, int32_t radix)
{
    return midp_digit(character, radix);
}

bool midp_character_is_digit(uint16_t character)
{
    return midp_digit(character, 10) >= 0;
}

bool midp_character_is_lower_case(uint16_t character)
{
    return midp_is_lower_case(character);
}

bool midp_character_is_upper_case(uint16_t character)
{
    return midp_is_upper_case(character);
}

uint16_t midp_character_to_lower_case(uint16_t character)
{
    return midp_to_lower_case(character);
}

uint16_t midp_character_to_upper_case(uint16_t character)
{
    return midp_to_upper_case(character);
}
