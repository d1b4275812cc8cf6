#include "vm/library/oem/tune_charge.h"

#include "lang/object.h"
#include "vm/machine/machine.h"

static void add_size(void *total, void *object)
{
    *(size_t *)total += midp_object_size(object);
}

MidpStatus vm_charge_for_tune(const VmCall *call)
{
    size_t total = 0;
    midp_inspect_references(SELF, &(MidpVisitor){.data = &total, .object = add_size});
    return vm_charge(call->thread, total);
}
