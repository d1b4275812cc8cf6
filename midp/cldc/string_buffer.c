/* java.lang.StringBuffer. */
#include <midp/string_buffer.h>

#include "base/base.h"
#include "cldc/cldc.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BYTES_PER_UNIT = 3 };

struct MidpStringBuffer {
    MidpObject object;
    uint16_t *units; /* and after `capacity` of them, room for the text in UTF-8 */
    int32_t length, capacity;
};

static void free_buffer(void *object)
{
    free(((MidpStringBuffer *)object)->units);
}

static const MidpClass buffer_class = {.size = sizeof(MidpStringBuffer), .free = free_buffer};

static MidpText own_text(const MidpStringBuffer *buffer)
{
    return midp_text_from_units(buffer->units, buffer->length);
}

static MidpText string_or_null(const char *string)
{
    return midp_text_from_string(string ? string : "null");
}

/* Moves the text to a larger block. The old one is the caller's to free, since what is about to be
 * inserted may lie in it. */
static bool grow(MidpStringBuffer *buffer, int64_t needed)
{
    int64_t capacity = midp_units_grown_capacity(buffer->capacity, needed);
    size_t unit_size = sizeof(uint16_t) + MAX_BYTES_PER_UNIT;
    uint16_t *units = capacity <= INT32_MAX ? calloc((size_t)capacity + 1, unit_size) : NULL;
    if (!units)
        return false;
    midp_units_copy(own_text(buffer), units);
    buffer->units = units;
    buffer->capacity = (int32_t)capacity;
    return true;
}

/* Puts `text` in place of the units from `start` to `end`, which lie inside the buffer. */
static bool splice(MidpStringBuffer *buffer, int32_t start, int32_t end, MidpText text)
{
    uint16_t *old = buffer->units;
    int32_t tail = buffer->length - end;
    int64_t length = start + text.length + tail;
    if (length > buffer->capacity && !grow(buffer, length))
        return false;
    memmove(buffer->units + start + text.length, buffer->units + end, (size_t)tail * sizeof *old);
    midp_units_copy(text, buffer->units + start);
    buffer->length = (int32_t)length;
    if (old != buffer->units)
        free(old);
    return true;
}

static MidpStatus replace(MidpStringBuffer *buffer, int32_t start, int32_t end, MidpText text)
{
    MidpText replaced = own_text(buffer);
    MIDP_TRY(midp_units_slice(buffer->object.phone, start, end, &replaced));
    return splice(buffer, start, end, text) ? MIDP_OK : midp_fail_memory(buffer->object.phone);
}

/* ---- Making and reading ---- */

MidpStatus midp_string_buffer_new(MidpPhone *phone, MidpStringBuffer **buffer)
{
    return midp_string_buffer_new_from_string(phone, "", buffer);
}

MidpStatus midp_string_buffer_new_from_string(MidpPhone *phone, const char *string,
                                              MidpStringBuffer **buffer)
{
    if (!string)
        return midp_throw_null(phone);
    MidpText text = midp_text_from_string(string);
    MidpStringBuffer *made = midp_object_new(phone, &buffer_class);
    if (!made || !grow(made, text.length + MIDP_SPARE_CAPACITY) || !splice(made, 0, 0, text))
        return midp_object_check(made, midp_fail_memory(phone));
    *buffer = made;
    return MIDP_OK;
}

const char *midp_string_buffer_text(MidpStringBuffer *buffer)
{
    char *string = (char *)(buffer->units + buffer->capacity);
    midp_text_write(own_text(buffer), string);
    return string;
}

const char *midp_string_buffer_to_string(const MidpStringBuffer *buffer)
{
    return midp_string_kept(buffer->object.phone, own_text(buffer));
}

int32_t midp_string_buffer_length(const MidpStringBuffer *buffer)
{
    return buffer->length;
}

MidpStatus midp_string_buffer_char_at(const MidpStringBuffer *buffer, int32_t index,
                                      uint16_t *character)
{
    return midp_units_at(buffer->object.phone, own_text(buffer), index, character);
}

/* ---- Adding ---- */

static void append(MidpStringBuffer *buffer, MidpText text)
{
    if (!splice(buffer, buffer->length, buffer->length, text))
        midp_string_lost(buffer->object.phone);
}

void midp_string_buffer_append(MidpStringBuffer *buffer, const char *string)
{
    append(buffer, string_or_null(string));
}

void midp_string_buffer_append_char(MidpStringBuffer *buffer, uint16_t character)
{
    append(buffer, midp_text_from_units(&character, 1));
}

void midp_string_buffer_append_number(MidpStringBuffer *buffer, int64_t number)
{
    MidpDigits digits;
    append(buffer, midp_format_number(number, 10, &digits));
}

void midp_string_buffer_append_boolean(MidpStringBuffer *buffer, bool value)
{
    midp_string_buffer_append(buffer, value ? "true" : "false");
}

MidpStatus midp_string_buffer_insert(MidpStringBuffer *buffer, int32_t offset, const char *string)
{
    return replace(buffer, offset, offset, string_or_null(string));
}

MidpStatus midp_string_buffer_insert_char(MidpStringBuffer *buffer, int32_t offset,
                                          uint16_t character)
{
    return replace(buffer, offset, offset, midp_text_from_units(&character, 1));
}

MidpStatus midp_string_buffer_insert_number(MidpStringBuffer *buffer, int32_t offset,
                                            int64_t number)
{
    MidpDigits digits;
    return replace(buffer, offset, offset, midp_format_number(number, 10, &digits));
}

/* ---- Changing ---- */

MidpStatus midp_string_buffer_delete(MidpStringBuffer *buffer, int32_t start, int32_t end)
{
    return replace(buffer, start, (int32_t)midp_min(end, buffer->length),
                   midp_text_from_string(""));
}

MidpStatus midp_string_buffer_delete_char_at(MidpStringBuffer *buffer, int32_t index)
{
    MIDP_TRY(midp_units_check_index(buffer->object.phone, index, buffer->length));
    return midp_string_buffer_delete(buffer, index, index + 1);
}

MidpStatus midp_string_buffer_set_char_at(MidpStringBuffer *buffer, int32_t index,
                                          uint16_t character)
{
    MIDP_TRY(midp_units_check_index(buffer->object.phone, index, buffer->length));
    buffer->units[index] = character;
    return MIDP_OK;
}

MidpStatus midp_string_buffer_set_length(MidpStringBuffer *buffer, int32_t length)
{
    MIDP_TRY(midp_units_check_length(buffer->object.phone, length));
    if (length <= buffer->length)
        return midp_string_buffer_delete(buffer, length, buffer->length);
    if (length > buffer->capacity) {
        uint16_t *old = buffer->units;
        if (!grow(buffer, length))
            return midp_fail_memory(buffer->object.phone);
        free(old);
    }
    while (buffer->length < length)
        buffer->units[buffer->length++] = 0;
    return MIDP_OK;
}

void midp_string_buffer_reverse(MidpStringBuffer *buffer)
{
    midp_units_reverse(buffer->units, buffer->length);
}
