/* Making names that C accepts, out of any text. */
#ifndef TOOLS_MIDP_TRANSLATE_NAMES_H
#define TOOLS_MIDP_TRANSLATE_NAMES_H

#include "code.h"

/* For a field or a variable: frameCount is frame_count, and MAX_LIVES stays as it is. What C or the
 * headers have a use for gets a final underscore. */
const char *member_word(Program *program, const char *name);

/* The word if it is not in the table, and otherwise the word with a number. It is then taken. */
const char *unique_name(Program *program, MidpTable *taken, const char *word);

/* The name of one of a library method's wrappers, which library.c will then have. */
const char *wrapper_name(Method *method, WrapperKind kind);

#endif
