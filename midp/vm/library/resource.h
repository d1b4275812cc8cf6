/* The check that a native method makes before it reads a resource of the JAR. */
#ifndef MIDP_VM_LIBRARY_RESOURCE_H
#define MIDP_VM_LIBRARY_RESOURCE_H

#include "vm/native.h"

/* Throws IOException if the resource is damaged. It also tells the user, because games swallow that
 * exception. NULL passes. */
MidpStatus vm_check_resource(VmThread *thread, const MidpResource *resource);

/* The same for a name as Image.createImage takes it. NULL and an unknown name pass. */
MidpStatus vm_check_resource_named(VmThread *thread, const char *name);

#endif
