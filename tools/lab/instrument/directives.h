/* The comments that begin with //@, which ../listings/README.md explains. */
#ifndef LAB_INSTRUMENT_DIRECTIVES_H
#define LAB_INSTRUMENT_DIRECTIVES_H

#include "methods.h"

/* Whether it has a directive that is this one word. */
bool method_is(const Method *method, const char *word);

/* Prints the C expression for what the stage shows of one operand of a site. The methods are the
 * same one, in Java and in C. */
void write_mark(const Method *java, const Method *c, int site, int operand);

#endif
