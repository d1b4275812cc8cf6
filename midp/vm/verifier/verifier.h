/* Proves that a method keeps to the types, so that the interpreter need not check them.
 *
 * StackMap attributes are ignored, since they can be trusted no more than the code. */
#ifndef MIDP_VM_VERIFIER_VERIFIER_H
#define MIDP_VM_VERIFIER_VERIFIER_H

#include "vm/classfile/classfile.h"

/* A method's locals and stack together. */
enum { VM_MAX_FRAME_SLOTS = 16384 };

/* A limit on the work for all of a game's methods, so that many slow ones cannot freeze the phone.
 * The largest real games need a hundredth of it. */
enum { VM_MAX_VERIFIER_EFFORT = 64 << 20 };

/* Sets the method's `points` if it passes. */
bool vm_verify(VmMethod *method, VmProblem *problem);

#endif
