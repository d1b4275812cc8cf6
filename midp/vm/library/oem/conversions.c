#include "vm/library/oem/conversions.h"

#include "base/object.h"
#include "vm/machine/machine.h"

static void add_size(void *total, void *object)
{
    *(size_t *)total += midp_object_size(object);
    midp_inspect_references(object, &(MidpVisitor){.data = total, .object = add_size});
}

MidpStatus vm_charge_for_sound(VmThread *thread, const void *core)
{
    size_t total = 0;
    midp_inspect_references(core, &(MidpVisitor){.data = &total, .object = add_size});
    return vm_charge(thread, total);
}

MidpStatus vm_return_strings(VmCall *call, const char *const *strings, int32_t count)
{
    MIDP_TRY(vm_new_array(call->thread, "[" STRING, count, &call->result.object));
    VmReference *elements = vm_elements(call->result.object);
    for (int32_t index = 0; index < count; index++) {
        void *string;
        MIDP_TRY(vm_string_from_utf8(call->thread, strings[index], &string));
        elements[index] = vm_reference(call->thread, string);
    }
    return MIDP_OK;
}
