/* java.lang.Math. The least number has no opposite, so it is its own absolute value. */
#include "lang/integers.h"
#include "vm/library/library.h"

static MidpStatus abs_int(VmCall *call)
{
    int32_t value = call->arguments[0].int32;
    call->result.int32 = value < 0 ? midp_wrapping_subtract(0, value) : value;
    return MIDP_OK;
}

static MidpStatus abs_long(VmCall *call)
{
    int64_t value = call->arguments[0].int64;
    call->result.int64 = value < 0 ? (int64_t)(0 - (uint64_t)value) : value;
    return MIDP_OK;
}

static MidpStatus max_int(VmCall *call)
{
    call->result.int32 = (int32_t)midp_larger(call->arguments[0].int32, call->arguments[1].int32);
    return MIDP_OK;
}

static MidpStatus max_long(VmCall *call)
{
    call->result.int64 = midp_larger(call->arguments[0].int64, call->arguments[1].int64);
    return MIDP_OK;
}

static MidpStatus min_int(VmCall *call)
{
    call->result.int32 = (int32_t)midp_smaller(call->arguments[0].int32, call->arguments[1].int32);
    return MIDP_OK;
}

static MidpStatus min_long(VmCall *call)
{
    call->result.int64 = midp_smaller(call->arguments[0].int64, call->arguments[1].int64);
    return MIDP_OK;
}

static const VmMember math_members[] = {
    VM_STATIC_METHOD("abs", "(I)I", abs_int),
    VM_STATIC_METHOD("abs", "(J)J", abs_long),
    VM_STATIC_METHOD("max", "(II)I", max_int),
    VM_STATIC_METHOD("max", "(JJ)J", max_long),
    VM_STATIC_METHOD("min", "(II)I", min_int),
    VM_STATIC_METHOD("min", "(JJ)J", min_long),
    VM_END,
};

const VmDeclaration vm_math_classes[] = {
    VM_FINAL_CLASS("java/lang/Math", VM_OBJECT, .members = math_members),
    VM_END,
};
