/* What a whole game uses that a device lacks. */
#ifndef TOOLS_MIDP_CHECK_NEEDS_H
#define TOOLS_MIDP_CHECK_NEEDS_H

#include "findings.h"

#include "vm/jar/jar.h"
#include "vm/machine/state.h"

/* It points into itself, so it is not to be copied. */
typedef struct {
    Vm vm;
    Findings findings;
} Needs;

/* A device of NULL leaves only MIDP 1.0 and CLDC 1.0. Returns NULL if the memory runs
 * out. The result must not outlive the JAR. */
Needs *needs_find(const VmJar *jar, const MidpDevice *device);

/* Ignores NULL. */
void needs_free(Needs *needs);

/* Lists needs that were found with no device. It then says of each maker's API, and of the media
 * API, on which device midp has it, and what is missing there. Returns false if the memory runs
 * out. */
bool needs_print(FILE *file, const VmJar *jar, const Needs *needs);

#endif
