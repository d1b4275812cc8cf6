/* Turns the bytes of a text file into UTF-8. Key scripts, config files, names files, manifests and
 * JADs all come through here. */
#ifndef MIDP_BASE_TEXT_FILE_H
#define MIDP_BASE_TEXT_FILE_H

#include <stddef.h>

/* A file that begins with UTF-16's byte-order mark is converted, and any other is copied as it is.
 * Returns the text with a zero after it, for the caller to free, and sets `size` to its length.
 * On failure it returns NULL, and `fault` gets the cause. */
char *midp_text_file_decode(const void *bytes, size_t *size, const char **fault);

#endif
