#include "base/base.h"

#include <midp/string.h>
#include <stdio.h>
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
        text.length += decode(&cursor) >= MIDP_FIRST_SUPPLEMENTARY ? 2 : 1;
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

uint16_t midp_text_decode_next(MidpText *text)
{
    if (text->low_surrogate) {
        uint16_t unit = text->low_surrogate;
        text->low_surrogate = 0;
        return unit;
    }
    uint32_t character = decode(&text->bytes);
    if (character < MIDP_FIRST_SUPPLEMENTARY)
        return (uint16_t)character;
    text->low_surrogate = midp_low_surrogate(character);
    return midp_high_surrogate(character);
}

int32_t midp_text_hash(MidpText text)
{
    uint32_t hash = 0;
    while (text.length > 0)
        hash = 31 * hash + midp_text_next(&text);
    return (int32_t)hash;
}

int32_t midp_text_compare(MidpText first, MidpText second)
{
    while (first.length > 0 && second.length > 0) {
        int32_t difference = midp_text_next(&first) - midp_text_next(&second);
        if (difference != 0)
            return difference;
    }
    return (int32_t)(first.length - second.length);
}

static char *encode(char *end, uint32_t character)
{
    return end + midp_utf8_write(character, (uint8_t *)end);
}

char *midp_text_append_unit(const char *start, char *end, uint16_t unit)
{
    if (midp_is_low_surrogate(unit) && end - start >= 3 && (uint8_t)end[-3] == 0xED) {
        const uint8_t *last = (const uint8_t *)end - 3;
        uint32_t high_surrogate = decode(&last);
        if (midp_is_high_surrogate(high_surrogate))
            return encode(end - 3, midp_join_surrogates(high_surrogate, unit));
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

/* What a string counts towards the heap's limit: its bytes, and about what malloc adds. */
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

/* ---- Formatting ---- */

/* midp_format has no phone to throw on, so its error travels in the text. The error begins with
 * U+FFFF, which Unicode keeps out of real text, and ends with a full stop. */
#define NONCHARACTER "\xEF\xBF\xBF"
#define ERROR_START NONCHARACTER "midp_format cannot hold "

MidpFormatted midp_format(const char *format, ...)
{
    MidpFormatted formatted;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(formatted.text, sizeof formatted.text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= (int)sizeof formatted.text)
        snprintf(formatted.text, sizeof formatted.text,
                 ERROR_START "%d bytes; use midp_string_format.", length);
    return formatted;
}

MidpStatus midp_check_formatted(MidpPhone *phone, const char *string)
{
    const char *error = string ? strstr(string, ERROR_START) : NULL;
    if (!error)
        return MIDP_OK;
    error += strlen(NONCHARACTER);
    return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%.*s", (int)strcspn(error, "."),
                     error);
}

char *midp_format_allocated(const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (text)
        vsnprintf(text, (size_t)length + 1, format, again);
    va_end(again);
    return text;
}

void midp_mark_if_full(char *text, size_t size)
{
    if (strlen(text) < size - 1)
        return;
    char *mark = text + size - sizeof "...";
    while (mark > text && (*mark & 0xC0) == 0x80) /* back to the start of a UTF-8 character */
        mark--;
    memcpy(mark, "...", sizeof "...");
}
