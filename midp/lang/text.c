#include "lang/text.h"

#include "lang/failure.h"
#include "lang/object.h"

#include <stdlib.h>
#include <string.h>

enum { REPLACEMENT = 0xFFFD, FIRST_PAIRED = 0x10000, LAST_CHARACTER = 0x10FFFF };

static int continuation_count(uint8_t lead)
{
    if (lead >= 0xF8)
        return 0;
    return (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
}

static uint32_t decode(const uint8_t **cursor)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, FIRST_PAIRED};
    uint8_t lead = *(*cursor)++;
    if (lead < 0x80)
        return lead;

    int count = continuation_count(lead);
    uint32_t character = lead & (0x3FU >> count);
    for (int index = 0; index < count; index++) {
        if (((*cursor)[index] & 0xC0) != 0x80)
            return REPLACEMENT;
        character = character << 6 | ((*cursor)[index] & 0x3F);
    }
    bool is_java_zero = count == 1 && character == 0;
    if (count == 0 || character > LAST_CHARACTER || (character < smallest[count] && !is_java_zero))
        return REPLACEMENT;
    *cursor += count;
    return character;
}

MidpText midp_text_from_string(const char *string)
{
    MidpText text = {.bytes = (const uint8_t *)string};
    for (const uint8_t *cursor = text.bytes; *cursor;)
        text.length += decode(&cursor) >= FIRST_PAIRED ? 2 : 1;
    return text;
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
    if (character < FIRST_PAIRED)
        return (uint16_t)character;
    text->second_half = (uint16_t)(0xDC00 | (character & 0x3FF));
    return (uint16_t)(0xD800 | (character - FIRST_PAIRED) >> 10);
}

static char *encode(char *end, uint32_t character)
{
    int count =
        (character == 0 || character >= 0x80) + (character >= 0x800) + (character >= FIRST_PAIRED);
    *end++ = (char)((count ? 0xFF80U >> count : 0) | character >> 6 * count);
    while (count-- > 0)
        *end++ = (char)(0x80 | (character >> 6 * count & 0x3F));
    return end;
}

char *midp_text_append_unit(const char *start, char *end, uint16_t unit)
{
    if ((unit & 0xFC00) == 0xDC00 && end - start >= 3 && (uint8_t)end[-3] == 0xED) {
        const uint8_t *last = (const uint8_t *)end - 3;
        uint32_t first_half = decode(&last);
        if ((first_half & 0xFC00) == 0xD800)
            return encode(end - 3, FIRST_PAIRED + ((first_half & 0x3FF) << 10 | (unit & 0x3FFU)));
    }
    return encode(end, unit);
}

/* With about what malloc and its place in a list take. */
static size_t memory_for(const char *string)
{
    return string ? strlen(string) + 48 : 0;
}

MidpStatus midp_text_replace(void *object, char **place, const char *string)
{
    MidpObject *owner = object;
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
    return string ? MIDP_OK : midp_fail_null(phone, "the string");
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
