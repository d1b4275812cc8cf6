/* Reads text as Java sees it, one UTF-16 unit at a time, without copying it.
 *
 *     for (MidpText text = midp_text_from_string("Привет"); text.length > 0;)
 *         use(midp_text_next(&text));
 *
 * Strings are UTF-8 or Java's modified UTF-8. A byte that is neither reads as U+FFFD. */
#ifndef MIDP_BASE_TEXT_H
#define MIDP_BASE_TEXT_H

#include <midp/status.h>
#include <stdarg.h>
#include <string.h>

typedef struct {
    int64_t length;         /* the units that are left */
    const uint16_t *units;  /* the text is either UTF-16, */
    const uint8_t *bytes;   /* or UTF-8, if this is not NULL */
    uint16_t low_surrogate; /* the next unit, if the last one read was a high surrogate */
} MidpText;

MidpText midp_text_from_string(const char *string);
MidpText midp_text_from_units(const uint16_t *units, int32_t length);

/* The UTF-8 half of midp_text_next, which is inline so that a Java string's units cost no call. */
uint16_t midp_text_decode_next(MidpText *text);

static inline uint16_t midp_text_next(MidpText *text)
{
    text->length--;
    return text->units ? *text->units++ : midp_text_decode_next(text);
}

/* String.hashCode. */
int32_t midp_text_hash(MidpText text);

/* The difference of the first units that differ, or else of the lengths. */
int32_t midp_text_compare(MidpText first, MidpText second);

/* False if a byte of the string is not valid in either form of UTF-8, as in Latin-1 or another of
 * Windows' code pages. */
bool midp_text_is_utf8(const char *string);

/* Writes a unit at `end`, the end of the string that begins at `start`, and returns the new end.
 * It takes three bytes at most. The halves of a surrogate pair join into one character. */
char *midp_text_append_unit(const char *start, char *end, uint16_t unit);

/* midp_text_write stores the text as UTF-8, with a final zero. midp_text_size bytes are enough. */
size_t midp_text_size(MidpText text);
void midp_text_write(MidpText text, char *string);

/* Frees the object's string at `place`, and puts there a copy of `string`, which may be NULL. */
MidpStatus midp_text_replace(void *object, char **place, const char *string);

/* The three ways in which MIDP takes text, each with the exceptions that it specifies. */
MidpStatus midp_text_of_string(MidpPhone *phone, const char *string, MidpText *text);
MidpStatus midp_text_of_substring(MidpPhone *phone, const char *string, int32_t offset,
                                  int32_t length, MidpText *text);
MidpStatus midp_text_of_chars(MidpPhone *phone, const uint16_t *data, int32_t data_length,
                              int32_t offset, int32_t length, MidpText *text);

/* ---- Formatting as by printf, without losing the end of a text unnoticed ---- */

/* The whole text, for the caller to free. NULL if there is no memory. */
char *midp_format_allocated(const char *format, va_list arguments)
    __attribute__((format(printf, 1, 0)));

/* For a report in an array of that size: if it fills the array, it is made to end in "...". */
void midp_mark_if_full(char *text, size_t size);

/* IllegalArgumentException if the string holds the error that midp_format gives for a text that is
 * too long. Whatever shows or stores a game's text calls this. The string may be NULL. */
MidpStatus midp_check_formatted(MidpPhone *phone, const char *string);

/* ---- Names with slashes in them ---- */

/* A file's name without its folders, or a class's without its package. */
static inline const char *midp_path_last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

#endif
