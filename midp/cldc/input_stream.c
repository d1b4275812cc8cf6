/* ByteArrayInputStream and DataInputStream as one type, which also reads resources. */
#include <midp/input_stream.h>

#include "base/base.h"
#include "cldc/cldc.h"
#include "cldc/sticky.h"

#include <stdlib.h>
#include <string.h>

enum { END = -1 };

struct MidpInputStream {
    MidpObject object;
    const uint8_t *bytes;
    int32_t array_length, position, mark, end;
    MidpSticky error;
};

static const MidpClass stream_class = {.size = sizeof(MidpInputStream)};

/* ---- Opening ---- */

MidpStatus midp_byte_array_input_stream_new_with_range(MidpPhone *phone, const int8_t *data,
                                                       int32_t data_length, int32_t offset,
                                                       int32_t length, MidpInputStream **stream)
{
    if (!data && data_length != 0)
        return midp_throw_null(phone);
    MidpInputStream *made = midp_object_new(phone, &stream_class);
    if (!made)
        return midp_fail_memory(phone);
    made->bytes = (const uint8_t *)data;
    made->array_length = data_length;
    made->position = made->mark = offset;
    made->end = (int32_t)midp_min(midp_int_add(offset, length), data_length);
    *stream = made;
    return MIDP_OK;
}

MidpStatus midp_byte_array_input_stream_new(MidpPhone *phone, const int8_t *data,
                                            int32_t data_length, MidpInputStream **stream)
{
    return midp_byte_array_input_stream_new_with_range(phone, data, data_length, 0, data_length,
                                                       stream);
}

MidpStatus midp_class_get_resource_as_stream_beside(MidpPhone *phone, const char *class_name,
                                                    const char *name, MidpInputStream **stream)
{
    if (!name)
        return midp_throw_null(phone);
    const MidpResource *resource = midp_resource_resolve(phone, class_name, name);
    if (resource) {
        midp_loading_note_file(phone, resource->name);
        return midp_byte_array_input_stream_new(phone, (const int8_t *)resource->bytes,
                                                midp_clamp((int64_t)resource->size, 0, INT32_MAX),
                                                stream);
    }
    /* Using the NULL stream gives a NullPointerException, but has no phone on which to set a
     * message. So the message is set now. */
    midp_throw(phone, MIDP_NULL_POINTER_EXCEPTION, "there is no resource %s", name);
    *stream = NULL;
    return MIDP_OK;
}

MidpStatus midp_class_get_resource_as_stream(MidpPhone *phone, const char *name,
                                             MidpInputStream **stream)
{
    return midp_class_get_resource_as_stream_beside(phone, NULL, name, stream);
}

/* ---- Errors ---- */

static bool is_good(const MidpInputStream *stream)
{
    return stream && stream->error.status == MIDP_OK;
}

MidpStatus midp_input_stream_check(const MidpInputStream *stream)
{
    return stream ? midp_sticky_check(&stream->error, stream->object.phone)
                  : MIDP_NULL_POINTER_EXCEPTION;
}

MidpStatus midp_input_stream_catch(MidpInputStream *stream)
{
    return stream ? midp_sticky_catch(&stream->error, stream->object.phone)
                  : MIDP_NULL_POINTER_EXCEPTION;
}

MidpStatus midp_input_stream_close(const MidpInputStream *stream)
{
    return midp_input_stream_check(stream);
}

/* ---- Bytes ---- */

static int64_t bytes_left(const MidpInputStream *stream)
{
    return is_good(stream) ? midp_max((int64_t)stream->end - stream->position, 0) : 0;
}

/* The next `count` bytes, at least one, or NULL. A read that fails at the end uses up the rest. */
static const uint8_t *take(MidpInputStream *stream, int32_t count)
{
    if (!is_good(stream))
        return NULL;
    int32_t left = (int32_t)midp_min(bytes_left(stream), count);
    if (left > 0 && stream->position < 0) {
        MidpPhone *phone = stream->object.phone;
        midp_sticky_keep(&stream->error, phone,
                         midp_check_range(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                                          stream->array_length, stream->position, left));
        return NULL;
    }
    stream->position += left;
    if (left == count)
        return stream->bytes + stream->position - count;
    midp_sticky_fail(&stream->error, MIDP_EOF_EXCEPTION, "the stream has ended");
    return NULL;
}

int32_t midp_input_stream_read(MidpInputStream *stream)
{
    const uint8_t *byte = bytes_left(stream) > 0 ? take(stream, 1) : NULL;
    return byte ? *byte : END;
}

int32_t midp_input_stream_read_range(MidpInputStream *stream, int8_t *data, int32_t data_length,
                                     int32_t offset, int32_t length)
{
    if (!stream ||
        !midp_sticky_check_range(&stream->error, stream->object.phone, data, data_length, offset,
                                 length) ||
        bytes_left(stream) == 0)
        return END;
    int32_t count = (int32_t)midp_min(length, bytes_left(stream));
    if (count == 0)
        return 0;
    const uint8_t *bytes = take(stream, count);
    if (!bytes)
        return END;
    memmove(data + offset, bytes, (size_t)count);
    return count;
}

int32_t midp_input_stream_read_array(MidpInputStream *stream, int8_t *data, int32_t data_length)
{
    return midp_input_stream_read_range(stream, data, data_length, 0, data_length);
}

int64_t midp_input_stream_skip(MidpInputStream *stream, int64_t count)
{
    if (!stream)
        return 0;
    int64_t skipped = midp_min(midp_max(count, 0), bytes_left(stream));
    stream->position = (int32_t)(stream->position + skipped);
    return skipped;
}

int32_t midp_input_stream_available(const MidpInputStream *stream)
{
    return is_good(stream) ? midp_int_subtract(stream->end, stream->position) : 0;
}

void midp_input_stream_mark(MidpInputStream *stream, int32_t limit)
{
    (void)limit;
    if (is_good(stream))
        stream->mark = stream->position;
}

void midp_input_stream_reset(MidpInputStream *stream)
{
    if (is_good(stream))
        stream->position = stream->mark;
}

/* ---- Values ---- */

/* Java reads a number byte by byte, so a bad position fails with the message for one byte. */
static uint64_t read_number(MidpInputStream *stream, int32_t size)
{
    const uint8_t *bytes = take(stream, stream && stream->position < 0 ? 1 : size);
    return bytes ? midp_big_endian_read(bytes, size) : 0;
}

bool midp_data_input_stream_read_boolean(MidpInputStream *stream)
{
    return read_number(stream, 1) != 0;
}

int8_t midp_data_input_stream_read_byte(MidpInputStream *stream)
{
    return (int8_t)read_number(stream, 1);
}

int32_t midp_data_input_stream_read_unsigned_byte(MidpInputStream *stream)
{
    return (int32_t)read_number(stream, 1);
}

int16_t midp_data_input_stream_read_short(MidpInputStream *stream)
{
    return (int16_t)read_number(stream, 2);
}

int32_t midp_data_input_stream_read_unsigned_short(MidpInputStream *stream)
{
    return (int32_t)read_number(stream, 2);
}

uint16_t midp_data_input_stream_read_char(MidpInputStream *stream)
{
    return (uint16_t)read_number(stream, 2);
}

int32_t midp_data_input_stream_read_int(MidpInputStream *stream)
{
    return (int32_t)read_number(stream, 4);
}

int64_t midp_data_input_stream_read_long(MidpInputStream *stream)
{
    return (int64_t)read_number(stream, 8);
}

const char *midp_data_input_stream_read_utf(MidpInputStream *stream)
{
    int32_t size = midp_data_input_stream_read_unsigned_short(stream);
    const uint8_t *bytes = size > 0 ? take(stream, size) : NULL;
    if (!bytes)
        return "";
    const char *string = NULL;
    uint16_t *units = malloc((size_t)size * sizeof *units);
    int32_t length = midp_modified_utf8_decode(bytes, size, units);
    if (length < 0)
        midp_sticky_fail(&stream->error, MIDP_UTF_DATA_FORMAT_EXCEPTION,
                         "this is not modified UTF-8");
    else if (!units || midp_string_keep(stream->object.phone, midp_text_from_units(units, length),
                                        &string) != MIDP_OK)
        midp_sticky_fail(&stream->error, MIDP_OUT_OF_MEMORY_ERROR, "out of memory");
    free(units);
    return is_good(stream) ? string : "";
}

void midp_data_input_stream_read_fully_range(MidpInputStream *stream, int8_t *data,
                                             int32_t data_length, int32_t offset, int32_t length)
{
    int32_t count = midp_input_stream_read_range(stream, data, data_length, offset, length);
    if (length > 0 && count < length)
        take(stream, 1); /* no byte is left, so this throws */
}

void midp_data_input_stream_read_fully(MidpInputStream *stream, int8_t *data, int32_t data_length)
{
    midp_data_input_stream_read_fully_range(stream, data, data_length, 0, data_length);
}

int32_t midp_data_input_stream_skip_bytes(MidpInputStream *stream, int32_t count)
{
    return (int32_t)midp_input_stream_skip(stream, count);
}
