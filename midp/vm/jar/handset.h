/* Works out which handset a game was made for: first the size that it draws on, and then a device
 * that has the classes that it uses. docs/devices.md gives the rules. */
#ifndef MIDP_VM_JAR_HANDSET_H
#define MIDP_VM_JAR_HANDSET_H

#include "vm/jar/jar.h"
#include "vm/jar/screen_sizes.h"

#include <midp/device.h>

typedef struct {
    const MidpDevice *device; /* a row of the table */
    /* What the game draws on: the screen for Nokia's FullCanvas, and otherwise the Canvas. */
    VmSize size;
    bool is_resized;    /* whether that differs from the device's own */
    MidpDevice resized; /* the device at that size */
    char title[48];     /* such as "nokia-7210" or "generic at 240x320" */
    char reason[160];   /* empty for `generic`, when nothing points elsewhere */

    /* What the JAR itself shows, with no guess. Each is NULL, empty or 0 if it shows nothing. */
    const char *maker; /* whose classes it uses */
    char model[16];    /* a word from a device's `models` */
    VmSize screen;
} VmHandset;

VmHandset vm_jar_handset(const VmJar *jar);

#endif
