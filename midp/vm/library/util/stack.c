/* java.util.Stack, made of Vector's public methods, which a subclass may override. */
#include "cldc/collections.h"
#include "vm/library/util/vector.h"

static MidpStatus top_index(VmCall *call, VmValue *index)
{
    MIDP_TRY(vm_call(call->thread, call->self, "size", "()I", NULL, index));
    index->int32 = midp_int_subtract(index->int32, 1);
    return MIDP_OK;
}

static MidpStatus empty(VmCall *call)
{
    VmValue top;
    MIDP_TRY(top_index(call, &top));
    call->result.int32 = top.int32 == -1;
    return MIDP_OK;
}

static MidpStatus push(VmCall *call)
{
    call->result = call->arguments[0];
    return vm_call(call->thread, call->self, "addElement", "(" VM_OBJECT_TYPE ")V", call->arguments,
                   NULL);
}

static MidpStatus peek(VmCall *call)
{
    VmValue top;
    MIDP_TRY(top_index(call, &top));
    if (top.int32 == -1)
        return vm_throw(call->thread, "java/util/EmptyStackException", MIDP_EMPTY_STACK_MESSAGE);
    return vm_call(call->thread, call->self, "elementAt", "(I)" VM_OBJECT_TYPE, &top,
                   &call->result);
}

static MidpStatus pop(VmCall *call)
{
    VmValue top;
    MIDP_TRY(top_index(call, &top));
    MIDP_TRY(vm_call(call->thread, call->self, "peek", "()" VM_OBJECT_TYPE, NULL, &call->result));
    return vm_call(call->thread, call->self, "removeElementAt", "(I)V", &top, NULL);
}

/* The top is 1. */
static MidpStatus search(VmCall *call)
{
    VmValue index, size;
    MIDP_TRY(vm_call(call->thread, call->self, "lastIndexOf", "(" VM_OBJECT_TYPE ")I",
                     call->arguments, &index));
    MIDP_TRY(vm_call(call->thread, call->self, "size", "()I", NULL, &size));
    call->result.int32 = index.int32 < 0 ? -1 : midp_int_subtract(size.int32, index.int32);
    return MIDP_OK;
}

static const VmMember stack_members[] = {
    VM_CONSTRUCTOR("()V", vm_vector_construct),
    VM_METHOD("empty", "()Z", empty),
    VM_SYNCHRONIZED_METHOD("peek", "()" VM_OBJECT_TYPE, peek),
    VM_SYNCHRONIZED_METHOD("pop", "()" VM_OBJECT_TYPE, pop),
    VM_METHOD("push", "(" VM_OBJECT_TYPE ")" VM_OBJECT_TYPE, push),
    VM_SYNCHRONIZED_METHOD("search", "(" VM_OBJECT_TYPE ")I", search),
    VM_END,
};

const VmDeclaration vm_stack_classes[] = {
    VM_CLASS("java/util/Stack", "java/util/Vector", .members = stack_members),
    VM_END,
};
