/* What Vector and Hashtable have in common. */
#ifndef MIDP_VM_LIBRARY_UTIL_COLLECTION_H
#define MIDP_VM_LIBRARY_UTIL_COLLECTION_H

#include "vm/library/library.h"

#define VM_ENUMERATION "java/util/Enumeration"
#define VM_ENUMERATION_TYPE "L" VM_ENUMERATION ";"
#define VM_OBJECT_ARRAY "[" VM_OBJECT_TYPE

/* Asks object.equals(other), which may do anything to the collection. */
MidpStatus vm_equals(VmThread *thread, void *object, void *other, bool *are_equal);

/* IllegalArgumentException if it is negative. */
MidpStatus vm_check_capacity(VmCall *call, int32_t capacity);

MidpStatus vm_throw_no_element(VmThread *thread);

/* The toString() of a Vector, "[a, b]", and of a Hashtable, "{a=1, b=2}". */
MidpStatus vm_vector_to_string(VmCall *call);
MidpStatus vm_hashtable_to_string(VmCall *call);

#endif
