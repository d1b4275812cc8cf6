/* java.util.Date. */
#include "vm/library/util/date.h"

#include "vm/library/library.h"

#include <midp/system.h>

static MidpStatus construct(VmCall *call)
{
    ((VmDate *)call->self)->time = midp_system_current_time_millis(call->phone);
    return MIDP_OK;
}

static MidpStatus get_time(VmCall *call)
{
    call->result.int64 = ((VmDate *)call->self)->time;
    return MIDP_OK;
}

static MidpStatus set_time(VmCall *call)
{
    ((VmDate *)call->self)->time = call->arguments[0].int64;
    return MIDP_OK;
}

static MidpStatus equals(VmCall *call)
{
    int64_t time, other;
    if (!vm_is_instance(call->thread, call->arguments[0].object, "java/util/Date"))
        return MIDP_OK;
    MIDP_TRY(vm_date_time(call->thread, call->self, &time));
    MIDP_TRY(vm_date_time(call->thread, call->arguments[0].object, &other));
    call->result.int32 = time == other;
    return MIDP_OK;
}

static MidpStatus hash_code(VmCall *call)
{
    int64_t time;
    MIDP_TRY(vm_date_time(call->thread, call->self, &time));
    call->result.int32 = (int32_t)((uint64_t)time ^ (uint64_t)time >> 32);
    return MIDP_OK;
}

static const VmMember date_members[] = {
    VM_CONSTRUCTOR("()V", construct),
    VM_CONSTRUCTOR("(J)V", set_time),
    VM_METHOD("equals", "(" VM_OBJECT_TYPE ")Z", equals),
    VM_METHOD("getTime", "()J", get_time),
    VM_METHOD("hashCode", "()I", hash_code),
    VM_METHOD("setTime", "(J)V", set_time),
    VM_END,
};

const VmDeclaration vm_date_classes[] = {
    VM_CLASS("java/util/Date", VM_OBJECT, .members = date_members, .size = sizeof(VmDate)),
    VM_END,
};
