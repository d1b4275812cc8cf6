/* Works out which handset a game was made for.
 *
 * The makers' classes that it uses narrow the choice to one maker. Among that maker's devices, a
 * model's number in the file's name or the manifest decides, or else the size of the pictures. */
#ifndef MIDP_VM_JAR_HANDSET_H
#define MIDP_VM_JAR_HANDSET_H

#include "vm/jar/jar.h"

#include <midp/device.h>

typedef struct {
    const MidpDevice *device;
    char reason[160]; /* empty for `generic`, when nothing points elsewhere */
} VmHandset;

VmHandset vm_jar_handset(const VmJar *jar);

#endif
