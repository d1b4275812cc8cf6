/* Formatting as by printf, without losing the end of a text unnoticed. */
#ifndef MIDP_BASE_FORMAT_H
#define MIDP_BASE_FORMAT_H

#include <midp/status.h>

#include <stdarg.h>

/* The whole text, for the caller to free. NULL if there is no memory. */
char *midp_format_allocated(const char *format, va_list arguments)
    __attribute__((format(printf, 1, 0)));

/* For a report in an array of that size: if it fills the array, it is made to end in "...". */
void midp_mark_if_full(char *text, size_t size);

/* IllegalArgumentException if the string holds the error that midp_format gives for a text that is
 * too long. Whatever shows or stores a game's text calls this. The string may be NULL. */
MidpStatus midp_check_formatted(MidpPhone *phone, const char *string);

#endif
