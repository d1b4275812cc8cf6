/* Text between double quotes, with Java's escapes: how any text fits on one line of a script. */
#ifndef MIDP_HOST_QUOTED_H
#define MIDP_HOST_QUOTED_H

#include "base/text.h"

#include <stdio.h>

/* From the opening quote to the closing one, or to the end of the string if there is none. */
size_t midp_quoted_length(const char *quoted);

/* Replaces a quoted word by the text that it stands for. Returns what is wrong with it, or NULL. */
const char *midp_quoted_read(char *word);

/* Writes nothing but printable ASCII. */
void midp_quoted_write(FILE *file, MidpText text);

#endif
