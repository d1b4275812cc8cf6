#include "base/text.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/object.h"
#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

static uint32_t decode(const uint8_t **cursor)
{
    uint8_t lead = *(*cursor)++;
    if (lead < 0x80)
        return lead;

    int count = midp_utf8_continuations(lead);
    uint32_t character = lead & (0x3FU >> count);
    for (int index = 0; index < count; index++) {
        if (((*cursor)[index] & 0xC0) != 0x80)
            return MIDP_REPLACEMENT;
        character = character << 6 | ((*cursor)[index] & 0x3F);
    }
    if (count == 0 || !midp_utf8_is_valid(character, count))
        return MIDP_REPLACEMENT;
    *cursor += count;
    return character;
}

MidpText midp_text_from_string(const char *string)
{
    MidpText text = {.bytes = (const uint8_t *)string};
    for (const uint8_t *cursor = text.bytes; *cursor;)
        text.length += decode(&cursor) >= MIDP_FIRST_PAIRED ? 2 : 1;
    return text;
}

bool midp_text_is_utf8(const char *string)
{
    for (const uint8_t *cursor = (const uint8_t *)string; *cursor;) {
        const uint8_t *start = cursor;
        if (decode(&cursor) == MIDP_REPLACEMENT && cursor == start + 1)
            return false;
    }
    return true;
}

MidpText midp_text_from_units(const uint16_t *units, int32_t length)
{
    return (MidpText){.units = units, .length = length};
}

uint16_t midp_text_next(MidpText *text)
{
    text->length--;
    if (!text->bytes)
        return *text->units++;
    if (text->second_half) {
        uint16_t unit = text->second_half;
        text->second_half = 0;
        return unit;
    }
    uint32_t character = decode(&text->bytes);
    if (character < MIDP_FIRST_PAIRED)
        return (uint16_t)character;
    text->second_half = midp_second_half(character);
    return midp_first_half(character);
}

static char *encode(char *end, uint32_t character)
{
    return end + midp_utf8_write(character, (uint8_t *)end);
}

char *midp_text_append_unit(const char *start, char *end, uint16_t unit)
{
    if (midp_is_second_half(unit) && end - start >= 3 && (uint8_t)end[-3] == 0xED) {
        const uint8_t *last = (const uint8_t *)end - 3;
        uint32_t first_half = decode(&last);
        if (midp_is_first_half(first_half))
            return encode(end - 3, midp_join_halves(first_half, unit));
    }
    return encode(end, unit);
}

size_t midp_text_size(MidpText text)
{
    size_t size = 1;
    for (uint8_t bytes[4]; text.length > 0;)
        size += (size_t)midp_utf8_write(midp_text_next(&text), bytes);
    return size;
}

void midp_text_write(MidpText text, char *string)
{
    char *end = string;
    while (text.length > 0)
        end = midp_text_append_unit(string, end, midp_text_next(&text));
    *end = '\0';
}

/* With about what malloc and its place in a list take. */
static size_t memory_for(const char *string)
{
    return string ? strlen(string) + 48 : 0;
}

MidpStatus midp_text_replace(void *object, char **place, const char *string)
{
    MidpObject *owner = object;
    MIDP_TRY(midp_check_formatted(owner->phone, string));
    char *copy = string ? strdup(string) : NULL;
    if (string && !copy)
        return midp_fail_memory(owner->phone);
    owner->extra_size += memory_for(copy) - memory_for(*place);
    free(*place);
    *place = copy;
    return MIDP_OK;
}

MidpStatus midp_text_of_string(MidpPhone *phone, const char *string, MidpText *text)
{
    *text = midp_text_from_string(string ? string : "");
    return string ? midp_check_formatted(phone, string) : midp_fail_null(phone, "the string");
}

MidpStatus midp_text_of_substring(MidpPhone *phone, const char *string, int32_t offset,
                                  int32_t length, MidpText *text)
{
    MIDP_TRY(midp_text_of_string(phone, string, text));
    MIDP_TRY(midp_check_range(phone, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, text->length,
                              offset, length));
    for (int32_t skipped = 0; skipped < offset; skipped++)
        midp_text_next(text);
    text->length = length;
    return MIDP_OK;
}

MidpStatus midp_text_of_chars(MidpPhone *phone, const uint16_t *data, int32_t data_length,
                              int32_t offset, int32_t length, MidpText *text)
{
    if (!data)
        return midp_fail_null(phone, "the array");
    MIDP_TRY(midp_check_range(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, data_length, offset,
                              length));
    *text = midp_text_from_units(data + offset, length);
    return MIDP_OK;
}
