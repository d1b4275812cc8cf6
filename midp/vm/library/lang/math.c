/* java.lang.Math. */
#include "vm/library/library.h"

#include <midp/math.h>

static MidpStatus abs_int(VmCall *call)
{
    call->result.int32 = midp_math_abs(call->arguments[0].int32);
    return MIDP_OK;
}

static MidpStatus abs_long(VmCall *call)
{
    call->result.int64 = midp_math_abs_long(call->arguments[0].int64);
    return MIDP_OK;
}

static MidpStatus max_int(VmCall *call)
{
    call->result.int32 = midp_math_max(call->arguments[0].int32, call->arguments[1].int32);
    return MIDP_OK;
}

static MidpStatus max_long(VmCall *call)
{
    call->result.int64 = midp_math_max_long(call->arguments[0].int64, call->arguments[1].int64);
    return MIDP_OK;
}

static MidpStatus min_int(VmCall *call)
{
    call->result.int32 = midp_math_min(call->arguments[0].int32, call->arguments[1].int32);
    return MIDP_OK;
}

static MidpStatus min_long(VmCall *call)
{
    call->result.int64 = midp_math_min_long(call->arguments[0].int64, call->arguments[1].int64);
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
