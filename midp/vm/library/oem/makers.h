/* What handsets had beside MIDP 1.0: their makers' classes, and the media API. These are more parts
 * of the library's table, each of which a game finds only on a device that had it. */
#ifndef MIDP_VM_LIBRARY_OEM_MAKERS_H
#define MIDP_VM_LIBRARY_OEM_MAKERS_H

#include "vm/classfile/declaration.h"

#include <midp/device.h>

/* NULL if the device has no such class under its timing model, or is itself NULL. */
const VmDeclaration *vm_find_on_device(const MidpDevice *device, const char *name);

/* `maker` is a device's, and may be NULL. Returns NULL if that maker has no such class here. */
const VmDeclaration *vm_maker_find(const char *maker, const char *name);

/* The maker who has that class here; NULL if none has, as for a class of the media API. */
const char *vm_maker_of(const char *name);

/* Whether it is one of the media API's classes that are here. */
bool vm_is_media_class(const char *name);

/* The device of that timing model to suggest for the class: its maker's usual one, or the first
 * that has the media API. NULL if none has the class. */
const MidpDevice *vm_device_with(int32_t timing_model, const char *name);

/* Every maker's classes and the media API's, one after another; NULL past the end. */
const VmDeclaration *vm_maker_class_at(size_t index);

/* For tools that serve no one device: a class of the library's, or else of any part here. */
const VmDeclaration *vm_find_on_any_device(const char *name);

#endif
