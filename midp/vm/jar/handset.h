/* Works out which handset a game was made for.
 *
 * The makers' classes that it uses narrow the choice to those makers' devices. Then the first
 * clue that points at one of them decides: the file's name, the manifest, the pictures. */
#ifndef MIDP_VM_JAR_HANDSET_H
#define MIDP_VM_JAR_HANDSET_H

#include "vm/jar/jar.h"

#include <midp/device.h>

typedef struct {
    const MidpDevice *device;
    char reason[160]; /* empty for `generic`, when nothing points elsewhere */

    /* What the JAR itself shows, with no guess. Each is NULL or empty if it shows nothing. */
    const char *maker;        /* whose classes it uses */
    char model[16];           /* a word from a device's `models` */
    const MidpDevice *screen; /* a device that has the screen */
} VmHandset;

VmHandset vm_jar_handset(const VmJar *jar);

#endif
