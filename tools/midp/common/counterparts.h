/* What a porter writes in C for each member of MIDP 1.0, CLDC 1.0 and the makers' classes. */
#ifndef TOOLS_MIDP_COMMON_COUNTERPARTS_H
#define TOOLS_MIDP_COMMON_COUNTERPARTS_H

#include "vm/classfile/classfile.h"

enum { COUNTERPART_SIZE = 256 }; /* room for any answer */

/* Writes a C name, such as "midp_graphics_draw_line", or an idiom on one line. `class_name` is the
 * library class that declares the member, as in "java/lang/String", and `descriptor` is a method's
 * or a field's. False, with an empty text, if C has nothing for it. */
bool counterpart_of(const char *class_name, const char *name, const char *descriptor, char *text,
                    size_t size);

/* Java's name as C writes it: readUTF is read_utf, and a constructor is `new`. */
void snake_case(const char *name, char *text, size_t size);

/* Whether the member is in a row of a table. Classes are written without their packages, and lists
 * have spaces between. A member is a name, or a name and the start of its parameters, such as
 * "indexOf(String;I". "*" is any member. */
bool member_is_among(const char *classes, const char *members, const char *class_name,
                     const VmMember *member);

#endif
