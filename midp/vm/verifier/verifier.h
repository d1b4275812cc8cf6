/* Proves that a method keeps to the types, so that the interpreter need not check them.
 *
 * It follows every path through the code with types in place of values, until the types settle.
 * StackMap attributes are ignored: they come from the same stranger as the code. */
#ifndef MIDP_VM_VERIFIER_VERIFIER_H
#define MIDP_VM_VERIFIER_VERIFIER_H

#include "vm/classfile/class.h"

/* A method's locals and stack together. */
enum { VM_MAX_FRAME_SLOTS = 16384 };

/* Sets the method's `points` if it passes. */
bool vm_verify(VmMethod *method, VmProblem *problem);

#endif
