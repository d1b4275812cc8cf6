/* What a porter writes in C for each member of MIDP 1.0, CLDC 1.0 and the makers' classes. */
#ifndef TOOLS_MIDP_NEW_COUNTERPARTS_H
#define TOOLS_MIDP_NEW_COUNTERPARTS_H

#include <stdbool.h>
#include <stddef.h>

enum { COUNTERPART_SIZE = 256 }; /* room for any answer */

/* Writes a C name, such as "midp_graphics_draw_line", or an idiom on one line. `class_name` is the
 * library class that declares the member, as in "java/lang/String", and `descriptor` is a method's
 * or a field's. False, with an empty text, if C has nothing for it. */
bool counterpart_of(const char *class_name, const char *name, const char *descriptor, char *text,
                    size_t size);

#endif
