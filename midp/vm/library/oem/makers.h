/* Handset makers' classes: more parts of the library's table, each of which a game finds only on
 * that maker's devices. */
#ifndef MIDP_VM_LIBRARY_OEM_MAKERS_H
#define MIDP_VM_LIBRARY_OEM_MAKERS_H

#include "vm/classes/declaration.h"

/* `maker` is a device's, and may be NULL. Returns NULL if that maker has no such class here. */
const VmDeclaration *vm_maker_find(const char *maker, const char *name);

/* The maker who has that class here; NULL if none has. */
const char *vm_maker_of(const char *name);

/* Every maker's classes, one after another; NULL past the end. */
const VmDeclaration *vm_maker_class_at(size_t index);

/* For tools that serve no one device: a class of the library's, or else of any maker's. */
const VmDeclaration *vm_find_on_any_device(const char *name);

#endif
