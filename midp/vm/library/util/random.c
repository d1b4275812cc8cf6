/* java.util.Random. */
#include "phone/phone.h"
#include "vm/library/binding.h"

#include <midp/random.h>

/* The seed goes through setSeed(), so that a subclass with a generator of its own gets it. */
static MidpStatus construct_with_seed(VmCall *call)
{
    MidpRandom *core;
    MIDP_TRY(midp_random_new_with_seed(call->phone, 0, &core));
    MIDP_TRY(vm_peer_attach(call->thread, call->self, core));
    return vm_call(call->thread, call->self, "setSeed", "(J)V", call->arguments, NULL);
}

static MidpStatus construct(VmCall *call)
{
    LONG(0) = midp_phone_date(call->phone);
    return construct_with_seed(call);
}

DOES(set_seed, midp_random_set_seed(SELF, LONG(0)))
GETS(next, midp_random_next(SELF, INT(0)))

/* A subclass may override next(), and another thread may hold the lock that it takes. */
static bool must_call_next(VmCall *call)
{
    return vm_native_of(call->thread, call->self, "next", "(I)I") != next ||
           vm_must_wait_for(call->thread, call->self);
}

static MidpStatus call_next(VmCall *call, VmValue *number)
{
    return vm_call(call->thread, call->self, "next", "(I)I", &(VmValue){.int32 = 32}, number);
}

static MidpStatus next_int(VmCall *call)
{
    if (must_call_next(call))
        return call_next(call, &call->result);
    call->result.int32 = midp_random_next_int(SELF);
    return MIDP_OK;
}

static MidpStatus next_long(VmCall *call)
{
    if (!must_call_next(call)) {
        call->result.int64 = midp_random_next_long(SELF);
        return MIDP_OK;
    }
    VmValue high, low;
    MIDP_TRY(call_next(call, &high));
    MIDP_TRY(call_next(call, &low));
    call->result.int64 = (int64_t)(((uint64_t)high.int32 << 32) + (uint64_t)low.int32);
    return MIDP_OK;
}

static const VmMember random_members[] = {
    VM_CONSTRUCTOR("()V", construct),
    VM_CONSTRUCTOR("(J)V", construct_with_seed),
    VM_METHOD_WITH(VM_PROTECTED | VM_SYNCHRONIZED, "next", "(I)I", next),
    VM_METHOD("nextInt", "()I", next_int),
    VM_METHOD("nextLong", "()J", next_long),
    VM_SYNCHRONIZED_METHOD("setSeed", "(J)V", set_seed),
    VM_END,
};

const VmDeclaration vm_random_classes[] = {
    VM_CLASS("java/util/Random", VM_OBJECT, .members = random_members, .size = sizeof(VmPeer)),
    VM_END,
};
