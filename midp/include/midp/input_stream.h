/* java.io.InputStream, ByteArrayInputStream and DataInputStream, which are one type here. So
 * `new DataInputStream(in)` is just `in`.
 *
 *     MidpInputStream *in;
 *     MIDP_TRY(midp_class_get_resource_as_stream(phone, "/level.bin", &in));
 *     int32_t width = midp_data_input_stream_read_unsigned_byte(in);
 *     const char *title = midp_data_input_stream_read_utf(in);
 *     MIDP_TRY(midp_input_stream_close(in));
 *
 * Errors are sticky. A read returns its value, and the stream keeps the first exception. From then
 * on nothing is read: values are 0 or "", and the `read` functions return -1, as at the end. So one
 * check stands for a whole `try` block. Java would have skipped the rest of that block, so check
 * before storing a value whose old one matters, and in a loop that waits for a certain value.
 *
 * The stream may be NULL, as that of a missing resource is. It has failed with
 * NullPointerException. */
#ifndef MIDP_INPUT_STREAM_H
#define MIDP_INPUT_STREAM_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

/* ---- Opening ---- */

/* Gives NULL, and succeeds, if there is no such resource. */
MidpStatus midp_class_get_resource_as_stream(MidpPhone *phone, const char *name,
                                             MidpInputStream **stream);
/* For a class in a package, such as "game/Main": a name with no leading slash is looked for beside
 * the class first. */
MidpStatus midp_class_get_resource_as_stream_beside(MidpPhone *phone, const char *class_name,
                                                    const char *name, MidpInputStream **stream);

/* As in Java, the bytes are not copied. They must last while the stream is read. */
MidpStatus midp_byte_array_input_stream_new(MidpPhone *phone, const int8_t *data,
                                            int32_t data_length, MidpInputStream **stream);
MidpStatus midp_byte_array_input_stream_new_with_range(MidpPhone *phone, const int8_t *data,
                                                       int32_t data_length, int32_t offset,
                                                       int32_t length, MidpInputStream **stream);

/* ---- Errors ---- */

/* The first exception, or MIDP_OK. */
MidpStatus midp_input_stream_check(const MidpInputStream *stream);
/* The same, and the stream forgets it and can be read again. */
MidpStatus midp_input_stream_catch(MidpInputStream *stream);
/* Only checks. On a phone a closed stream could still be read; midp_release frees it. */
MidpStatus midp_input_stream_close(const MidpInputStream *stream);

/* ---- Bytes ---- */

/* From 0 to 255, or -1 at the end. */
int32_t midp_input_stream_read(MidpInputStream *stream);
/* How many bytes were read, or -1 at the end. IndexOutOfBoundsException for a bad range. */
int32_t midp_input_stream_read_array(MidpInputStream *stream, int8_t *data, int32_t data_length);
int32_t midp_input_stream_read_range(MidpInputStream *stream, int8_t *data, int32_t data_length,
                                     int32_t offset, int32_t length);

/* How many bytes were skipped. */
int64_t midp_input_stream_skip(MidpInputStream *stream, int64_t count);
int32_t midp_input_stream_available(const MidpInputStream *stream);

/* `reset` goes back to the mark, which is at first the beginning. `limit` has no effect. */
void midp_input_stream_mark(MidpInputStream *stream, int32_t limit);
void midp_input_stream_reset(MidpInputStream *stream);

/* ---- Values: each read fails with EOFException if too few bytes are left ---- */

bool midp_data_input_stream_read_boolean(MidpInputStream *stream);
int8_t midp_data_input_stream_read_byte(MidpInputStream *stream);
int32_t midp_data_input_stream_read_unsigned_byte(MidpInputStream *stream);
int16_t midp_data_input_stream_read_short(MidpInputStream *stream);
int32_t midp_data_input_stream_read_unsigned_short(MidpInputStream *stream);
uint16_t midp_data_input_stream_read_char(MidpInputStream *stream);
int32_t midp_data_input_stream_read_int(MidpInputStream *stream);
int64_t midp_data_input_stream_read_long(MidpInputStream *stream);

/* Never NULL. The phone keeps the string, as it does those of string.h. UTFDataFormatException. */
const char *midp_data_input_stream_read_utf(MidpInputStream *stream);

void midp_data_input_stream_read_fully(MidpInputStream *stream, int8_t *data, int32_t data_length);
void midp_data_input_stream_read_fully_range(MidpInputStream *stream, int8_t *data,
                                             int32_t data_length, int32_t offset, int32_t length);

/* Stops at the end without failing, and returns how many bytes were skipped. */
int32_t midp_data_input_stream_skip_bytes(MidpInputStream *stream, int32_t count);

MIDP_END_DECLARATIONS

#endif
