/* java.io.OutputStream, ByteArrayOutputStream and DataOutputStream, which are one type here. So
 * `new DataOutputStream(out)` is just `out`.
 *
 *     MidpOutputStream *out;
 *     MIDP_TRY(midp_byte_array_output_stream_new(phone, &out));
 *     midp_data_output_stream_write_int(out, score);
 *     midp_data_output_stream_write_utf(out, name);
 *
 *     int8_t *bytes;
 *     int32_t size;
 *     MIDP_TRY(midp_byte_array_output_stream_to_byte_array(out, &bytes, &size));
 *     MIDP_TRY(midp_record_store_add_record(store, bytes, size, 0, size, NULL));
 *
 * Errors are sticky: the stream keeps the first exception, and writes nothing after it. */
#ifndef MIDP_OUTPUT_STREAM_H
#define MIDP_OUTPUT_STREAM_H

#include <midp/memory.h>

MIDP_BEGIN_DECLARATIONS

MidpStatus midp_byte_array_output_stream_new(MidpPhone *phone, MidpOutputStream **stream);
/* IllegalArgumentException if the capacity is negative. */
MidpStatus midp_byte_array_output_stream_new_with_capacity(MidpPhone *phone, int32_t capacity,
                                                           MidpOutputStream **stream);

/* A copy, which lasts as long as the phone, or until midp_free. It fails if the stream has failed,
 * so that half a save is never stored. */
MidpStatus midp_byte_array_output_stream_to_byte_array(const MidpOutputStream *stream,
                                                       int8_t **data, int32_t *length);
int32_t midp_byte_array_output_stream_size(const MidpOutputStream *stream);
/* Empties it. */
void midp_byte_array_output_stream_reset(MidpOutputStream *stream);

/* ---- Errors ---- */

/* The first exception, or MIDP_OK. */
MidpStatus midp_output_stream_check(const MidpOutputStream *stream);
/* The same, and the stream forgets it and can be written again. */
MidpStatus midp_output_stream_catch(MidpOutputStream *stream);
/* These two only check. midp_release frees the stream. */
MidpStatus midp_output_stream_flush(const MidpOutputStream *stream);
MidpStatus midp_output_stream_close(const MidpOutputStream *stream);

/* ---- Bytes ---- */

/* The lowest 8 bits. */
void midp_output_stream_write(MidpOutputStream *stream, int32_t byte);
void midp_output_stream_write_array(MidpOutputStream *stream, const int8_t *data,
                                    int32_t data_length);
/* IndexOutOfBoundsException. */
void midp_output_stream_write_range(MidpOutputStream *stream, const int8_t *data,
                                    int32_t data_length, int32_t offset, int32_t length);

/* ---- Values: bits that do not fit are dropped ---- */

void midp_data_output_stream_write_boolean(MidpOutputStream *stream, bool value);
void midp_data_output_stream_write_byte(MidpOutputStream *stream, int32_t value);
void midp_data_output_stream_write_short(MidpOutputStream *stream, int32_t value);
void midp_data_output_stream_write_char(MidpOutputStream *stream, int32_t value);
void midp_data_output_stream_write_int(MidpOutputStream *stream, int32_t value);
void midp_data_output_stream_write_long(MidpOutputStream *stream, int64_t value);
void midp_data_output_stream_write_chars(MidpOutputStream *stream, const char *string);
/* UTFDataFormatException if it takes more than 65535 bytes. */
void midp_data_output_stream_write_utf(MidpOutputStream *stream, const char *string);

MIDP_END_DECLARATIONS

#endif
