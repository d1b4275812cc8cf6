/* Matching the start of a text. */
#ifndef TOOLS_MIDP_COMMON_PREFIX_H
#define TOOLS_MIDP_COMMON_PREFIX_H

#include <string.h>

/* The rest of `text` after `prefix`, or NULL if the text begins otherwise. */
static inline const char *after(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

#endif
