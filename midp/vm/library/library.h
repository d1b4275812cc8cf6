/* The class library: one table that declares every class of CLDC 1.0 and MIDP 1.0, and those that
 * the handsets' makers added, with a C function for each method. The loader, `midp check` and
 * `midp stubs` all read it through this header.
 *
 * binding.h says how a class is written. Each folder uses binding.h and the folders before it:
 *
 *     io      java.io and javax.microedition.io
 *     lang    java.lang
 *     util    java.util
 *     midp    javax.microedition.lcdui, rms and midlet
 *     oem     the makers' classes and the media API
 *
 * library.c joins their tables, and missing.c explains what is not in them. */
#ifndef MIDP_VM_LIBRARY_LIBRARY_H
#define MIDP_VM_LIBRARY_LIBRARY_H

#include "vm/classfile/classfile.h"
#include "vm/machine/machine.h"

#include <midp/device.h>

#define VM_OBJECT "java/lang/Object"

/* The native of a constructor or a method that has nothing to do. It returns 0, false or null. */
MidpStatus vm_do_nothing(VmCall *call);

/* The library as a loader takes it. */
extern const VmLibrary vm_library;

/* ---- The classes that every phone has ---- */

/* NULL if no class has that name, or if the index is past the last class. */
const VmDeclaration *vm_library_find(const char *name);
const VmDeclaration *vm_library_at(size_t index);

/* ---- The makers' classes and the media API, which a game finds only on some devices ---- */

/* NULL if the device has no such class under its timing model, or is itself NULL. */
const VmDeclaration *vm_find_on_device(const MidpDevice *device, const char *name);

/* `maker` is a device's, and may be NULL. Returns NULL unless it is that maker's class. */
const VmDeclaration *vm_maker_find(const char *maker, const char *name);

/* The maker whose class it is; NULL if the library lacks it, or it is the media API's. */
const char *vm_maker_of(const char *name);

/* Whether the class belongs to the part of the media API that the library implements. */
bool vm_is_media_class(const char *name);

/* The device of that timing model to suggest for the class: its maker's usual one, or the first
 * that has the media API. NULL if none has the class. */
const MidpDevice *vm_device_with(int32_t timing_model, const char *name);

/* Every maker's classes and the media API's, one after another; NULL past the end. */
const VmDeclaration *vm_maker_class_at(size_t index);

/* For tools that serve no one device: a standard class, or else any maker's or the media API's. */
const VmDeclaration *vm_find_on_any_device(const char *name);

/* The class that every Graphics has on this phone. */
const char *vm_graphics_class_name(const MidpPhone *phone);

/* ---- What the phone lacks ---- */

/* The standard that a missing class comes from, such as "MIDP 2.0", or a missing member if `name`
 * is not NULL. Returns NULL if no known standard has it. */
const char *vm_later_standard(const char *class_name, const char *name, const char *descriptor);

/* Whether the device has some of that standard: its own maker's API, or the media API. */
bool vm_standard_is_on_device(const char *standard, const MidpDevice *device);

/* vm_later_standard for a member that the class neither has nor inherits. `title` gets the member's
 * name, with parameters if it is an overload: "java.util.Random.nextInt(int)". */
const char *vm_name_missing_member(const VmClass *class, const char *name, const char *descriptor,
                                   VmName *title);

/* These word the error, naming the standard that has what is missing. `device` may be NULL. */
void vm_explain_missing_class(const MidpDevice *device, const char *class_name, VmProblem *problem);
void vm_explain_missing_member(const VmClass *class, const char *name, const char *descriptor,
                               VmProblem *problem);

#endif
