#include "lang/units.h"

#include "lang/integers.h"
#include "lang/unicode.h"

#include <string.h>

/* ---- Comparing ---- */

int32_t midp_units_hash(MidpText text)
{
    uint32_t hash = 0;
    for (int64_t index = 0; index < text.length; index++)
        hash = 31 * hash + text.units[index];
    return (int32_t)hash;
}

bool midp_units_equal(MidpText first, MidpText second)
{
    return first.length == second.length && midp_units_match(first, 0, second);
}

int32_t midp_units_compare(MidpText first, MidpText second)
{
    for (int64_t index = 0; index < first.length && index < second.length; index++)
        if (first.units[index] != second.units[index])
            return first.units[index] - second.units[index];
    return (int32_t)(first.length - second.length);
}

static bool has_region(MidpText text, int64_t offset, int64_t length)
{
    return offset >= 0 && offset + length <= text.length;
}

bool midp_units_match(MidpText text, int64_t offset, MidpText part)
{
    return has_region(text, offset, part.length) &&
           memcmp(text.units + offset, part.units, (size_t)part.length * sizeof *part.units) == 0;
}

/* By way of the capital, since several small letters may share one. */
static uint16_t without_case(uint16_t unit)
{
    return midp_to_lower_case(midp_to_upper_case(unit));
}

bool midp_units_regions_match(MidpText first, int32_t first_offset, MidpText second,
                              int32_t second_offset, int32_t length, bool ignore_case)
{
    if (!has_region(first, first_offset, length) || !has_region(second, second_offset, length))
        return false;
    for (int32_t index = 0; index < length; index++) {
        uint16_t one = first.units[first_offset + index];
        uint16_t other = second.units[second_offset + index];
        if (one != other && !(ignore_case && without_case(one) == without_case(other)))
            return false;
    }
    return true;
}

/* ---- Searching ---- */

int32_t midp_units_find(MidpText text, MidpText part, int32_t start)
{
    int32_t first = midp_clamp(start, 0, (int32_t)text.length);
    if (part.length == 0)
        return first;
    /* Looking at both ends first saves nearly every full comparison. */
    int64_t last = part.length - 1;
    for (int32_t index = first; index + last < text.length; index++)
        if (text.units[index] == part.units[0] && text.units[index + last] == part.units[last] &&
            midp_units_match(text, index, part))
            return index;
    return -1;
}

int32_t midp_units_find_unit(MidpText text, int32_t unit, int32_t start)
{
    for (int64_t index = midp_larger(start, 0); index < text.length; index++)
        if (text.units[index] == unit)
            return (int32_t)index;
    return -1;
}

int32_t midp_units_find_last_unit(MidpText text, int32_t unit, int32_t start)
{
    for (int64_t index = midp_smaller(start, text.length - 1); index >= 0; index--)
        if (text.units[index] == unit)
            return (int32_t)index;
    return -1;
}

/* ---- Changing ---- */

MidpText midp_units_trim(MidpText text)
{
    while (text.length > 0 && text.units[0] <= ' ')
        midp_text_next(&text);
    while (text.length > 0 && text.units[text.length - 1] <= ' ')
        text.length--;
    return text;
}

void midp_units_reverse(uint16_t *units, int32_t length)
{
    for (int32_t left = 0, right = length - 1; left < right; left++, right--) {
        uint16_t unit = units[left];
        units[left] = units[right];
        units[right] = unit;
    }
}

int64_t midp_units_grown_capacity(int32_t capacity, int64_t needed)
{
    return midp_larger(needed, 2 * (int64_t)capacity + 2);
}
