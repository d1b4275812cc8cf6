/* Reads a game's classes as the machine would, and runs none of them. */
#ifndef TOOLS_MIDP_CHECK_SURVEY_H
#define TOOLS_MIDP_CHECK_SURVEY_H

#include "findings.h"

#include "vm/classfile/class.h"

/* The heading of the classes and methods that the machine would not run. */
#define SURVEY_REFUSED "Refused as malformed or unsafe"

/* The heading of the entries that cannot be unpacked. */
#define SURVEY_DAMAGED "Damaged in the JAR"

/* Adds what one class of the JAR uses and cannot have, and whatever is wrong with it. A name that
 * is only in its constant pool, or in code that nothing leads to, is no use. */
void survey_class(Vm *vm, const char *name, Findings *findings);

#endif
