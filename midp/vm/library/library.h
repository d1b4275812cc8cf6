/* The class library: one table that declares every class of CLDC 1.0 and MIDP 1.0, with a C
 * function for each method. The loader, `midp check` and `midp stubs` all read it.
 *
 * Each file of the library ends with its part of the table:
 *
 *     static const VmMember point_members[] = {
 *         VM_HIDDEN_REFERENCE(Point, name),
 *         VM_CONSTRUCTOR("(II)V", construct),
 *         VM_METHOD("read", "()I", read, .throws = "java/io/IOException"),
 *         VM_END,
 *     };
 *
 *     const VmDeclaration vm_point_classes[] = {
 *         VM_CLASS("a/Point", VM_OBJECT, .members = point_members, .size = sizeof(Point)),
 *         VM_END,
 *     };
 *
 * A class's struct begins with its superclass's. A field in it is 32 bits wide, unless it is a
 * long. Only the references, and what Java may see, need declaring. */
#ifndef MIDP_VM_LIBRARY_LIBRARY_H
#define MIDP_VM_LIBRARY_LIBRARY_H

#include "vm/classfile/descriptor.h"
#include "vm/native.h"

#include <midp/device.h>

#define VM_OBJECT "java/lang/Object"
#define VM_STRING_TYPE "Ljava/lang/String;"
#define VM_OBJECT_TYPE "Ljava/lang/Object;"

/* clang-format off */
#define VM_END {.name = NULL}
#define VM_IMPLEMENTS(...) .interfaces = (const char *const[]){__VA_ARGS__, NULL}

#define VM_CLASS_WITH(flags, class_name, ...) {.access = (flags), .name = (class_name), .super_name = __VA_ARGS__}
#define VM_CLASS(...) VM_CLASS_WITH(VM_PUBLIC, __VA_ARGS__)
#define VM_FINAL_CLASS(...) VM_CLASS_WITH(VM_PUBLIC | VM_FINAL, __VA_ARGS__)
#define VM_ABSTRACT_CLASS(...) VM_CLASS_WITH(VM_PUBLIC | VM_ABSTRACT, __VA_ARGS__)
#define VM_INTERFACE_CLASS(...) VM_CLASS_WITH(VM_PUBLIC | VM_INTERFACE | VM_ABSTRACT, __VA_ARGS__)
/* No part of the API, so it has no constructor that a game could call. */
#define VM_HIDDEN_CLASS(...) VM_CLASS_WITH(VM_HIDDEN, __VA_ARGS__)

#define VM_METHOD_WITH(flags, method_name, type, ...) {.access = (flags), .name = (method_name), .descriptor = (type), .native = __VA_ARGS__}
#define VM_METHOD(...) VM_METHOD_WITH(VM_PUBLIC, __VA_ARGS__)
#define VM_SYNCHRONIZED_METHOD(...) VM_METHOD_WITH(VM_PUBLIC | VM_SYNCHRONIZED, __VA_ARGS__)
#define VM_FINAL_METHOD(...) VM_METHOD_WITH(VM_PUBLIC | VM_FINAL, __VA_ARGS__)
#define VM_PROTECTED_METHOD(...) VM_METHOD_WITH(VM_PROTECTED, __VA_ARGS__)
#define VM_STATIC_METHOD(...) VM_METHOD_WITH(VM_PUBLIC | VM_STATIC, __VA_ARGS__)
#define VM_STATIC_SYNCHRONIZED_METHOD(...) VM_METHOD_WITH(VM_PUBLIC | VM_STATIC | VM_SYNCHRONIZED, __VA_ARGS__)
/* Its function is NULL. */
#define VM_ABSTRACT_METHOD(...) VM_METHOD_WITH(VM_PUBLIC | VM_ABSTRACT, __VA_ARGS__)
#define VM_CONSTRUCTOR(...) VM_METHOD("<init>", __VA_ARGS__)
#define VM_INITIALISER(function) VM_METHOD_WITH(VM_PRIVATE | VM_STATIC, "<clinit>", "()V", function)

#define VM_FIELD(flags, field_name, type, c_type, c_member) {.access = (flags), .name = (field_name), .descriptor = (type), .offset = offsetof(c_type, c_member)}
#define VM_HIDDEN_REFERENCE(c_type, c_member) VM_FIELD(VM_PRIVATE, #c_member, VM_OBJECT_TYPE, c_type, c_member)
/* An initialiser sets it, through vm_static_field. */
#define VM_STATIC_FIELD(flags, field_name, type) {.access = (flags) | VM_STATIC | VM_FINAL, .name = (field_name), .descriptor = (type)}
#define VM_NUMBER(field_name, type, of_kind, value) {.access = VM_PUBLIC | VM_STATIC | VM_FINAL, .name = (field_name), .descriptor = (type), .constant = {.kind = (of_kind), .number = (value)}}
#define VM_INT(field_name, value) VM_NUMBER(field_name, "I", VM_CONSTANT_INT, value)
/* clang-format on */

/* For a constructor or a method that has nothing to do. */
MidpStatus vm_do_nothing(VmCall *call);

/* NULL if there is no such class, and past the end. */
const VmDeclaration *vm_library_find(const char *name);
const VmDeclaration *vm_library_at(size_t index);

/* later.c: where a class or a member (if `name` is not NULL) comes from that this phone lacks, such
 * as "MIDP 2.0"; NULL if it is from nothing that is known. */
const char *vm_later_standard(const char *class_name, const char *name, const char *descriptor);
/* Whether the device has some of that standard: its own maker's API, or the media API. */
bool vm_standard_is_on_device(const char *standard, const MidpDevice *device);

/* missing.c: the same for a member that the class neither has nor inherits. Its title has its
 * parameters if only this overload is missing: "java.util.Random.nextInt(int)". */
const char *vm_name_missing_member(const VmClass *class, const char *name, const char *descriptor,
                                   VmName *title);

/* These say that it is missing, and what it belongs to. `device` is the game's, and may be NULL. */
void vm_explain_missing_class(const MidpDevice *device, const char *class_name, VmProblem *problem);
void vm_explain_missing_member(const VmClass *class, const char *name, const char *descriptor,
                               VmProblem *problem);

#endif
