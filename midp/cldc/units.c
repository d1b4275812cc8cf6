/* The work on UTF-16 units that String and StringBuffer share, in C and in Java. */
#include "cldc/cldc.h"

#include "base/base.h"

#include <inttypes.h>
#include <string.h>

/* ---- Reading ---- */

static MidpText skip(MidpText text, int64_t count)
{
    if (!text.bytes && count > 0)
        return midp_text_from_units(text.units + count, (int32_t)(text.length - count));
    for (; count > 0; count--)
        midp_text_next(&text);
    return text;
}

static MidpText region(MidpText text, int64_t offset, int64_t length)
{
    text = skip(text, offset);
    text.length = length;
    return text;
}

MidpStatus midp_units_check_index(MidpPhone *phone, int32_t index, int64_t length)
{
    if (index >= 0 && index < length)
        return MIDP_OK;
    return midp_throw(phone, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                      "index %d is outside a text of length %" PRId64, index, length);
}

MidpStatus midp_units_check_length(MidpPhone *phone, int32_t length)
{
    if (length >= 0)
        return MIDP_OK;
    return midp_throw(phone, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, "the length %d is negative",
                      length);
}

MidpStatus midp_units_at(MidpPhone *phone, MidpText text, int32_t index, uint16_t *unit)
{
    MIDP_TRY(midp_units_check_index(phone, index, text.length));
    text = skip(text, index);
    *unit = midp_text_next(&text);
    return MIDP_OK;
}

MidpStatus midp_units_slice(MidpPhone *phone, int32_t start, int32_t end, MidpText *text)
{
    if (start < 0 || start > end || end > text->length)
        return midp_throw(phone, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                          "%d to %d is no part of a text of length %" PRId64, start, end,
                          text->length);
    *text = region(*text, start, end - start);
    return MIDP_OK;
}

void midp_units_copy(MidpText text, uint16_t *units)
{
    while (text.length > 0)
        *units++ = midp_text_next(&text);
}

/* ---- Comparing ---- */

bool midp_units_equal(MidpText first, MidpText second)
{
    return first.length == second.length && midp_text_compare(first, second) == 0;
}

static bool has_region(MidpText text, int64_t offset, int64_t length)
{
    return offset >= 0 && offset + length <= text.length;
}

bool midp_units_match(MidpText text, int64_t offset, MidpText part)
{
    if (!has_region(text, offset, part.length))
        return false;
    text = region(text, offset, part.length);
    if (text.bytes || part.bytes)
        return midp_text_compare(text, part) == 0;
    return memcmp(text.units, part.units, (size_t)part.length * sizeof *part.units) == 0;
}

/* Converts to upper case first, since several small letters may share one. */
static uint16_t without_case(uint16_t unit)
{
    return midp_to_lower_case(midp_to_upper_case(unit));
}

bool midp_units_regions_match(MidpText first, int32_t first_offset, MidpText second,
                              int32_t second_offset, int32_t length, bool ignore_case)
{
    if (!has_region(first, first_offset, length) || !has_region(second, second_offset, length))
        return false;
    if (length <= 0)
        return true;
    first = region(first, first_offset, length);
    second = region(second, second_offset, length);
    while (first.length > 0) {
        uint16_t one = midp_text_next(&first), other = midp_text_next(&second);
        if (one != other && !(ignore_case && without_case(one) == without_case(other)))
            return false;
    }
    return true;
}

/* ---- Searching ---- */

int32_t midp_units_find(MidpText text, MidpText part, int32_t start)
{
    int32_t index = midp_clamp(start, 0, (int32_t)text.length);
    if (part.length == 0)
        return index;
    if (index + part.length > text.length)
        return -1;
    /* Looking at both ends first saves nearly every full comparison. */
    MidpText rest = part, end = skip(part, part.length - 1);
    uint16_t first = midp_text_next(&rest), last = midp_text_next(&end);
    text = skip(text, index);
    for (end = skip(text, part.length - 1); end.length > 0; index++) {
        uint16_t head = midp_text_next(&text), tail = midp_text_next(&end);
        if (head == first && tail == last && midp_units_match(text, 0, rest))
            return index;
    }
    return -1;
}

int32_t midp_units_find_unit(MidpText text, int32_t unit, int32_t start)
{
    int32_t index = midp_clamp(start, 0, (int32_t)text.length);
    for (text = skip(text, index); text.length > 0; index++)
        if (midp_text_next(&text) == unit)
            return index;
    return -1;
}

int32_t midp_units_find_last_unit(MidpText text, int32_t unit, int32_t start)
{
    int32_t found = -1;
    for (int32_t index = 0; index <= start && text.length > 0; index++)
        if (midp_text_next(&text) == unit)
            found = index;
    return found;
}

/* ---- Changing ---- */

MidpText midp_units_trim(MidpText text)
{
    int64_t start = 0, end = 0;
    for (MidpText rest = text; rest.length > 0;)
        if (midp_text_next(&rest) > ' ') {
            if (end == 0)
                start = text.length - rest.length - 1;
            end = text.length - rest.length;
        }
    return region(text, start, end - start);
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
    return midp_max(needed, 2 * (int64_t)capacity + 2);
}
