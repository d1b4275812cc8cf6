/* java.lang.StringBuffer.
 *
 * Most StringBuffers in a JAR are the compiler's translation of + on strings, for which string.h
 * has midp_format. This is for the text that a game really edits.
 *
 * An index outside the text is a StringIndexOutOfBoundsException. If memory runs out in an append,
 * it reports an uncaught OutOfMemoryError and leaves the text as it was. */
#ifndef MIDP_STRING_BUFFER_H
#define MIDP_STRING_BUFFER_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

MidpStatus midp_string_buffer_new(MidpPhone *phone, MidpStringBuffer **buffer);
MidpStatus midp_string_buffer_new_from_string(MidpPhone *phone, const char *string,
                                              MidpStringBuffer **buffer);

/* The text, lent until the buffer changes. */
const char *midp_string_buffer_text(MidpStringBuffer *buffer);

/* A copy that the phone keeps (string.h). */
const char *midp_string_buffer_to_string(const MidpStringBuffer *buffer);

int32_t midp_string_buffer_length(const MidpStringBuffer *buffer);
MidpStatus midp_string_buffer_char_at(const MidpStringBuffer *buffer, int32_t index,
                                      uint16_t *character);

/* A NULL string is written as "null". */
void midp_string_buffer_append(MidpStringBuffer *buffer, const char *string);
void midp_string_buffer_append_char(MidpStringBuffer *buffer, uint16_t character);
void midp_string_buffer_append_number(MidpStringBuffer *buffer, int64_t number);
void midp_string_buffer_append_boolean(MidpStringBuffer *buffer, bool value);

MidpStatus midp_string_buffer_insert(MidpStringBuffer *buffer, int32_t offset, const char *string);
MidpStatus midp_string_buffer_insert_char(MidpStringBuffer *buffer, int32_t offset,
                                          uint16_t character);
MidpStatus midp_string_buffer_insert_number(MidpStringBuffer *buffer, int32_t offset,
                                            int64_t number);

/* `end` may lie beyond the text. */
MidpStatus midp_string_buffer_delete(MidpStringBuffer *buffer, int32_t start, int32_t end);
MidpStatus midp_string_buffer_delete_char_at(MidpStringBuffer *buffer, int32_t index);
MidpStatus midp_string_buffer_set_char_at(MidpStringBuffer *buffer, int32_t index,
                                          uint16_t character);

/* Cuts the text, or fills it out with U+0000. */
MidpStatus midp_string_buffer_set_length(MidpStringBuffer *buffer, int32_t length);
void midp_string_buffer_reverse(MidpStringBuffer *buffer);

MIDP_END_DECLARATIONS

#endif
