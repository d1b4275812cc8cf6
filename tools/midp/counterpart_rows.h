/* The members whose counterpart in C is not simply midp_CLASS_MEMBER or MIDP_CLASS_CONSTANT. */
#ifndef TOOLS_MIDP_COUNTERPART_ROWS_H
#define TOOLS_MIDP_COUNTERPART_ROWS_H

/* Classes are written without their packages, and lists have spaces between. A member is a name,
 * or a name and the start of its parameters, such as "indexOf(String;I", or "*" for any.
 *
 * In the text, @ stands for the mechanical name, and $ for the member's own part of it. NULL means
 * that C has nothing. */
typedef struct {
    const char *classes, *members, *text;
} CounterpartRow;

/* The first row that fits counts. The last has no classes. */
extern const CounterpartRow counterpart_rows[];

#endif
