/* Vector.elements(): an index into the Vector as it is at each step. */
#include "vm/library/util/vector.h"

#define ENUMERATOR "java/util/VectorEnumerator"

typedef struct {
    VmObject object;
    VmReference vector;
    int32_t index;
} Enumerator;

MidpStatus vm_vector_elements(VmCall *call)
{
    Enumerator *enumerator;
    MIDP_TRY(vm_new(call->thread, ENUMERATOR, &enumerator));
    enumerator->vector = vm_reference(call->thread, call->self);
    call->result.object = enumerator;
    return MIDP_OK;
}

static MidpStatus has_more_elements(VmCall *call)
{
    const Enumerator *self = call->self;
    const VmVector *vector = vm_load(call->thread, self->vector);
    call->result.int32 = self->index < vector->count;
    return MIDP_OK;
}

static MidpStatus step(VmCall *call)
{
    Enumerator *self = call->self;
    const VmVector *vector = vm_load(call->thread, self->vector);
    return self->index < vector->count
               ? vm_vector_load(call, vector, self->index++, &call->result.object)
               : vm_throw_no_element(call->thread);
}

static MidpStatus next_element(VmCall *call)
{
    return vm_synchronized(call, vm_load(call->thread, ((Enumerator *)call->self)->vector), step);
}

static const VmMember enumerator_members[] = {
    VM_HIDDEN_REFERENCE(Enumerator, vector),
    VM_METHOD("hasMoreElements", "()Z", has_more_elements),
    VM_METHOD("nextElement", "()" VM_OBJECT_TYPE, next_element),
    VM_END,
};

const VmDeclaration vm_vector_enumerator_classes[] = {
    VM_HIDDEN_CLASS(ENUMERATOR, VM_OBJECT, VM_IMPLEMENTS(VM_ENUMERATION),
                    .members = enumerator_members, .size = sizeof(Enumerator)),
    VM_END,
};
