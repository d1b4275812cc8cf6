/* ByteArrayOutputStream and DataOutputStream as one type. */
#include <midp/output_stream.h>

#include "base/base.h"
#include "cldc/cldc.h"
#include "cldc/sticky.h"

#include <stdlib.h>
#include <string.h>

enum { MIN_CAPACITY = 32 };

struct MidpOutputStream {
    MidpObject object;
    uint8_t *bytes;
    int32_t size, capacity;
    MidpSticky error;
};

static void free_stream(void *object)
{
    free(((MidpOutputStream *)object)->bytes);
}

static const MidpClass stream_class = {.size = sizeof(MidpOutputStream), .free = free_stream};

MidpStatus midp_byte_array_output_stream_new(MidpPhone *phone, MidpOutputStream **stream)
{
    MidpOutputStream *made = midp_object_new(phone, &stream_class);
    if (!made)
        return midp_fail_memory(phone);
    *stream = made;
    return MIDP_OK;
}

/* A game cannot see the capacity, so memory is taken when it is needed. */
MidpStatus midp_byte_array_output_stream_new_with_capacity(MidpPhone *phone, int32_t capacity,
                                                           MidpOutputStream **stream)
{
    if (capacity < 0)
        return midp_throw(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the size %d is negative",
                          capacity);
    return midp_byte_array_output_stream_new(phone, stream);
}

MidpStatus midp_byte_array_output_stream_to_byte_array(const MidpOutputStream *stream,
                                                       int8_t **data, int32_t *length)
{
    MIDP_TRY(midp_output_stream_check(stream));
    MIDP_TRY(MIDP_NEW_ARRAY(stream->object.phone, stream->size, data));
    if (stream->size > 0)
        memcpy(*data, stream->bytes, (size_t)stream->size);
    *length = stream->size;
    return MIDP_OK;
}

int32_t midp_byte_array_output_stream_size(const MidpOutputStream *stream)
{
    return stream->size;
}

void midp_byte_array_output_stream_reset(MidpOutputStream *stream)
{
    if (stream->error.status == MIDP_OK)
        stream->size = 0;
}

/* ---- Errors ---- */

MidpStatus midp_output_stream_check(const MidpOutputStream *stream)
{
    return midp_sticky_check(&stream->error, stream->object.phone);
}

MidpStatus midp_output_stream_catch(MidpOutputStream *stream)
{
    return midp_sticky_catch(&stream->error, stream->object.phone);
}

MidpStatus midp_output_stream_flush(const MidpOutputStream *stream)
{
    return midp_output_stream_check(stream);
}

MidpStatus midp_output_stream_close(const MidpOutputStream *stream)
{
    return midp_output_stream_check(stream);
}

/* ---- Bytes ---- */

static bool grow(MidpOutputStream *stream, int64_t needed)
{
    int32_t capacity = midp_clamp(2 * needed, MIN_CAPACITY, INT32_MAX);
    uint8_t *bytes = needed <= capacity ? realloc(stream->bytes, (size_t)capacity) : NULL;
    if (!bytes) {
        midp_sticky_fail(&stream->error, MIDP_OUT_OF_MEMORY_ERROR, "out of memory");
        return false;
    }
    stream->bytes = bytes;
    stream->capacity = capacity;
    return true;
}

/* The place for `count` more bytes, at least one, or NULL if the stream has failed. */
static uint8_t *extend(MidpOutputStream *stream, int32_t count)
{
    int64_t needed = (int64_t)stream->size + count;
    if (stream->error.status != MIDP_OK || (needed > stream->capacity && !grow(stream, needed)))
        return NULL;
    stream->size += count;
    return stream->bytes + stream->size - count;
}

static void write_number(MidpOutputStream *stream, int64_t value, int32_t size)
{
    uint8_t *place = extend(stream, size);
    if (place)
        midp_big_endian_write((uint64_t)value, place, size);
}

void midp_output_stream_write(MidpOutputStream *stream, int32_t byte)
{
    write_number(stream, byte, 1);
}

void midp_output_stream_write_range(MidpOutputStream *stream, const int8_t *data,
                                    int32_t data_length, int32_t offset, int32_t length)
{
    if (!midp_sticky_check_range(&stream->error, stream->object.phone, data, data_length, offset,
                                 length) ||
        length == 0)
        return;
    uint8_t *place = extend(stream, length);
    if (place)
        memcpy(place, data + offset, (size_t)length);
}

void midp_output_stream_write_array(MidpOutputStream *stream, const int8_t *data,
                                    int32_t data_length)
{
    midp_output_stream_write_range(stream, data, data_length, 0, data_length);
}

/* ---- Values ---- */

void midp_data_output_stream_write_boolean(MidpOutputStream *stream, bool value)
{
    write_number(stream, value, 1);
}

void midp_data_output_stream_write_byte(MidpOutputStream *stream, int32_t value)
{
    write_number(stream, value, 1);
}

void midp_data_output_stream_write_short(MidpOutputStream *stream, int32_t value)
{
    write_number(stream, value, 2);
}

void midp_data_output_stream_write_char(MidpOutputStream *stream, int32_t value)
{
    write_number(stream, value, 2);
}

void midp_data_output_stream_write_int(MidpOutputStream *stream, int32_t value)
{
    write_number(stream, value, 4);
}

void midp_data_output_stream_write_long(MidpOutputStream *stream, int64_t value)
{
    write_number(stream, value, 8);
}

static MidpText text_to_write(MidpOutputStream *stream, const char *string)
{
    MidpPhone *phone = stream->object.phone;
    if (stream->error.status == MIDP_OK)
        midp_sticky_keep(&stream->error, phone,
                         string ? midp_check_formatted(phone, string) : midp_throw_null(phone));
    return midp_text_from_string(string ? string : "");
}

void midp_data_output_stream_write_chars(MidpOutputStream *stream, const char *string)
{
    for (MidpText text = text_to_write(stream, string); text.length > 0;)
        write_number(stream, midp_text_next(&text), 2);
}

void midp_data_output_stream_write_utf(MidpOutputStream *stream, const char *string)
{
    MidpText text = text_to_write(stream, string);
    int64_t size = midp_modified_utf8_size(text);
    if (size > MIDP_LONGEST_UTF) {
        midp_sticky_fail(&stream->error, MIDP_UTF_DATA_FORMAT_EXCEPTION,
                         "the string takes more than %d bytes", MIDP_LONGEST_UTF);
        return;
    }
    uint8_t *place = extend(stream, 2 + (int32_t)size);
    if (!place)
        return;
    midp_big_endian_write((uint64_t)size, place, 2);
    midp_modified_utf8_encode(text, place + 2);
}
