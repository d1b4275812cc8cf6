/* java.lang.String. A string is a `const char *` in UTF-8, so a literal is one.
 *
 *     g.drawString("Score: " + score, ...)
 *     midp_graphics_draw_string(g, midp_format("Score: %d", score).text, ...)
 *
 *     title = "Level " + level
 *     game->title = midp_string_format(phone, "Level %d", level)
 *
 * Indices and lengths count UTF-16 units, as Java's do. U+0000 is the two bytes C0 80.
 *
 * A function that makes a string takes the phone, which keeps the result until it closes. It keeps
 * equal strings once, so cutting the same text into lines in every frame takes no more memory. If
 * a function has no status and memory runs out, it reports an uncaught OutOfMemoryError and
 * gives "".
 *
 * A NULL string is a NullPointerException where there is a status. Elsewhere it is not allowed. */
#ifndef MIDP_STRING_H
#define MIDP_STRING_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

/* ---- Joining, with printf in place of + ---- */

typedef struct {
    char text[4096];
} MidpFormatted;

/* For text that is used at once: it lasts to the end of the statement. A text of more than 4,095
 * bytes is replaced by an error message. Drawing that, putting it on a screen or turning it into
 * bytes is an IllegalArgumentException. */
MidpFormatted midp_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* For text that is kept, of any length. */
const char *midp_string_format(MidpPhone *phone, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

const char *midp_string_concat(MidpPhone *phone, const char *string, const char *other);

/* Optional, like midp_release: gives up one result of a function that made a string. It ignores
 * NULL, literals and any other string that is not the phone's. */
void midp_string_release(MidpPhone *phone, const char *string);

/* ---- Reading ---- */

int32_t midp_string_length(const char *string);
int32_t midp_string_hash_code(const char *string);

/* StringIndexOutOfBoundsException. In ASCII text, `string[index]` is the same character. */
MidpStatus midp_string_char_at(MidpPhone *phone, const char *string, int32_t index,
                               uint16_t *character);

/* ---- Comparing and searching. A search gives -1 if it finds nothing. ---- */

/* `other` may be NULL. */
bool midp_string_equals(const char *string, const char *other);
int32_t midp_string_compare_to(const char *string, const char *other);
bool midp_string_region_matches(const char *string, bool ignore_case, int32_t offset,
                                const char *other, int32_t other_offset, int32_t length);
bool midp_string_starts_with(const char *string, const char *prefix);
bool midp_string_starts_with_at(const char *string, const char *prefix, int32_t offset);
bool midp_string_ends_with(const char *string, const char *suffix);

int32_t midp_string_index_of(const char *string, const char *part);
int32_t midp_string_index_of_from(const char *string, const char *part, int32_t start);
int32_t midp_string_index_of_char(const char *string, int32_t character);
int32_t midp_string_index_of_char_from(const char *string, int32_t character, int32_t start);
int32_t midp_string_last_index_of(const char *string, int32_t character);
int32_t midp_string_last_index_of_from(const char *string, int32_t character, int32_t start);

/* ---- Strings from strings ---- */

/* A copy, for keeping a text that is only lent. */
const char *midp_string_new(MidpPhone *phone, const char *string);

const char *midp_string_trim(MidpPhone *phone, const char *string);
const char *midp_string_to_lower_case(MidpPhone *phone, const char *string);
const char *midp_string_to_upper_case(MidpPhone *phone, const char *string);
const char *midp_string_replace(MidpPhone *phone, const char *string, uint16_t old_character,
                                uint16_t new_character);

/* StringIndexOutOfBoundsException unless 0 <= start <= end <= length. */
MidpStatus midp_string_substring(MidpPhone *phone, const char *string, int32_t start, int32_t end,
                                 const char **part);
MidpStatus midp_string_substring_from(MidpPhone *phone, const char *string, int32_t start,
                                      const char **part);

/* ---- From and to characters and bytes ----
 *
 * A range outside the source is a StringIndexOutOfBoundsException, and a target that is too small
 * an ArrayIndexOutOfBoundsException. The encoding is ISO-8859-1, one byte to a character, unless
 * another is named; an unknown name is an UnsupportedEncodingException. */

const char *midp_string_value_of_char(MidpPhone *phone, uint16_t character);

MidpStatus midp_string_new_from_chars(MidpPhone *phone, const uint16_t *chars, int32_t chars_length,
                                      int32_t offset, int32_t length, const char **string);
MidpStatus midp_string_new_from_bytes(MidpPhone *phone, const int8_t *bytes, int32_t bytes_length,
                                      int32_t offset, int32_t length, const char **string);
MidpStatus midp_string_new_from_encoded(MidpPhone *phone, const int8_t *bytes, int32_t bytes_length,
                                        int32_t offset, int32_t length, const char *encoding,
                                        const char **string);

MidpStatus midp_string_get_chars(MidpPhone *phone, const char *string, int32_t start, int32_t end,
                                 uint16_t *chars, int32_t chars_length, int32_t offset);

/* These fill your array, and give the number of bytes. With NULL for the array they only count. */
MidpStatus midp_string_get_bytes(MidpPhone *phone, const char *string, int8_t *bytes,
                                 int32_t bytes_length, int32_t *count);
MidpStatus midp_string_get_bytes_encoded(MidpPhone *phone, const char *string, const char *encoding,
                                         int8_t *bytes, int32_t bytes_length, int32_t *count);

MIDP_END_DECLARATIONS

#endif
