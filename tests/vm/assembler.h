/* Makes class files from text, and checks nothing, so that they can be as wrong as a test likes.
 *
 *     final class Point extends Shape implements Runnable
 *         private field x I
 *         static method twice (I)I stack 2 locals 1
 *             line 7 from: iload_0 dup iadd to: ireturn
 *             catch from to handler java/lang/Error        `any` catches everything
 *
 * Whatever is not `private` or `package` is public. A method has 8 locals and 8 places on the stack
 * unless it says otherwise. Operands are words:
 *
 *     getfield Point x I       ldc 7       ldc 'text       ldc float       ldc2_w 7
 *     goto label       goto +2       wide iinc 300 1000       byte 186
 *     tableswitch DEFAULT LOW COUNT LABEL...       lookupswitch DEFAULT COUNT VALUE LABEL... */
#ifndef TESTS_VM_ASSEMBLER_H
#define TESTS_VM_ASSEMBLER_H

#include <midp/midlet.h>

/* The array ends with a NULL name. */
MidpResource *assemble(const char *source);
void free_classes(MidpResource *classes);

#endif
