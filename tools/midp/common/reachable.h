/* Finds the methods of a JAR that something can call, without running it. No script can reach the
 * other methods, and they need no port.
 *
 * The answer errs on one side only: a method that is left out can never run, but one that is found
 * may still be behind a condition that never holds. */
#ifndef TOOLS_MIDP_COMMON_REACHABLE_H
#define TOOLS_MIDP_COMMON_REACHABLE_H

#include "vm/classfile/classfile.h"

/* Puts the vm_key of each reachable method that has code in `keys`, with itself as the value. The
 * table and its keys live in `arena`. `midlet` counts from 1, and 0 means any of the suite's.
 *
 * If a JAR would take far more work than any real game does, all its methods count as reachable.
 * Returns false if there is no memory. */
bool reachable_find(const VmSuite *suite, const MidpDevice *device, int32_t midlet,
                    MidpArena *arena, MidpTable *keys);

#endif
