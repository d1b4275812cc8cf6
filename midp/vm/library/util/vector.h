/* What the files of java.util.Vector share. */
#ifndef MIDP_VM_LIBRARY_UTIL_VECTOR_H
#define MIDP_VM_LIBRARY_UTIL_VECTOR_H

#include "base/integers.h"
#include "vm/library/util/collection.h"

typedef struct {
    VmObject object;
    VmReference data;
    int32_t count, increment;
} VmVector;

static inline int32_t vm_vector_last_index(const VmVector *vector)
{
    return midp_int_subtract(vector->count, 1);
}

/* Vector(), which is also Stack(). */
MidpStatus vm_vector_construct(VmCall *call);

/* Checks the index against both the count and the array. */
MidpStatus vm_vector_load(VmCall *call, const VmVector *vector, int32_t index, void **element);

/* vector_search.c */
MidpStatus vm_vector_index_of(VmCall *call);
MidpStatus vm_vector_index_of_from(VmCall *call);
MidpStatus vm_vector_last_index_of(VmCall *call);
MidpStatus vm_vector_last_index_of_from(VmCall *call);
MidpStatus vm_vector_contains(VmCall *call);
MidpStatus vm_vector_remove_element(VmCall *call);

/* vector_enumerator.c */
MidpStatus vm_vector_elements(VmCall *call);

#endif
