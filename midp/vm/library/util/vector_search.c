/* The methods of java.util.Vector that look for an element. */
#include "cldc/collections.h"
#include "vm/library/util/vector.h"

static MidpStatus search(VmCall *call, int32_t step)
{
    const VmVector *self = call->self;
    void *wanted = call->arguments[0].object;
    size_t mark = vm_roots_mark(call->thread);
    int32_t index = call->arguments[1].int32;
    for (; step > 0 ? index < self->count : index >= 0; index += step) {
        void *element = NULL;
        /* Going down, equals() may have removed this place. */
        if (index < self->count)
            MIDP_TRY(vm_vector_load(call, self, index, &element));
        bool is_found = !element;
        if (wanted)
            MIDP_TRY(vm_equals(call->thread, wanted, element, &is_found));
        vm_roots_release(call->thread, mark);
        if (is_found) {
            call->result.int32 = index;
            return MIDP_OK;
        }
    }
    call->result.int32 = -1;
    return MIDP_OK;
}

MidpStatus vm_vector_index_of_from(VmCall *call)
{
    return search(call, 1);
}

MidpStatus vm_vector_last_index_of_from(VmCall *call)
{
    int32_t index = call->arguments[1].int32;
    if (index >= ((VmVector *)call->self)->count)
        return midp_throw(call->phone, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, MIDP_PAST_VECTOR_MESSAGE,
                          index);
    return search(call, -1);
}

/* The other searches go through those two, which a subclass may override. */
static MidpStatus call_search(VmCall *call, const char *name, int32_t from)
{
    call->arguments[1].int32 = from;
    return vm_call(call->thread, call->self, name, "(" VM_OBJECT_TYPE "I)I", call->arguments,
                   &call->result);
}

MidpStatus vm_vector_index_of(VmCall *call)
{
    return call_search(call, "indexOf", 0);
}

MidpStatus vm_vector_last_index_of(VmCall *call)
{
    return call_search(call, "lastIndexOf", vm_vector_last_index(call->self));
}

MidpStatus vm_vector_contains(VmCall *call)
{
    MIDP_TRY(vm_vector_index_of(call));
    call->result.int32 = call->result.int32 >= 0;
    return MIDP_OK;
}

MidpStatus vm_vector_remove_element(VmCall *call)
{
    VmValue index;
    MIDP_TRY(vm_call(call->thread, call->self, "indexOf", "(" VM_OBJECT_TYPE ")I", call->arguments,
                     &index));
    call->result.int32 = index.int32 >= 0;
    return index.int32 < 0
               ? MIDP_OK
               : vm_call(call->thread, call->self, "removeElementAt", "(I)V", &index, NULL);
}
