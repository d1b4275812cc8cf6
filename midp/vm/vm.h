/* The Java machine, from outside: it turns a suite (an unpacked JAR) into a MIDlet for any phone.
 *
 *     VmSettings settings = {.suite = &suite};
 *     MidpMidletDescriptor midlet = vm_midlet(&settings);
 *     return midp_main(argc, argv, &midlet);
 *
 * Each folder uses only those before it, and has one header of its own name:
 *
 *     classfile   reads class files and loads classes
 *     verifier    proves that a method keeps to the types
 *     machine     runs the code, and holds the heap; machine.h also has VmSettings
 *     library     CLDC's and MIDP's classes, as natives that call the core
 *     collisions  finds a game's collision tests, and follows them in a run
 *     jar         unpacks a JAR into a suite, and works out its handset
 *
 * docs/architecture.md describes how it works, and the order to read it in. */
#ifndef MIDP_VM_VM_H
#define MIDP_VM_VM_H

#include "vm/machine/cache.h"
#include "vm/machine/machine.h"

MidpMidletDescriptor vm_midlet(const VmSettings *settings);

/* Opens a loader on the suite and the class library, for studying a game without running it. A
 * device of NULL leaves only MIDP 1.0 and CLDC 1.0. Returns false if there is no memory; call
 * vm_loader_close even then. */
bool vm_open_classes(VmLoader *loader, const VmSuite *suite, const MidpDevice *device);

/* The same with every maker's classes, for when the handset is not known. */
bool vm_open_classes_of_any_device(VmLoader *loader, const VmSuite *suite);

/* Whether the game has each of the fields that a phone's `watch` setting names. */
bool vm_can_watch(const VmSuite *suite, const char *list, VmProblem *problem);

#endif
