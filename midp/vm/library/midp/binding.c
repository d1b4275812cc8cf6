#include "vm/library/midp/binding.h"

#include "base/failure.h"

#include <midp/object.h>

MidpStatus vm_text_argument(const VmCall *call, int index, MidpText *text)
{
    if (!OBJECT(index))
        return midp_text_of_string(call->phone, NULL, text); /* which fails as it does for C */
    *text = vm_string_text(call->thread, OBJECT(index));
    return MIDP_OK;
}

MidpStatus vm_substring_argument(const VmCall *call, MidpText *text)
{
    MIDP_TRY(vm_text_argument(call, 0, text));
    MIDP_TRY(midp_check_range(call->phone, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, text->length,
                              INT(1), INT(2)));
    *text = midp_text_from_units(text->units + INT(1), INT(2));
    return MIDP_OK;
}

MidpStatus vm_new_pointers(VmThread *thread, const VmObject *array, void **pointers)
{
    VmObject *room = NULL;
    if (array)
        MIDP_TRY(vm_new_array(thread, "[J", array->length, &room));
    *pointers = vm_elements(room);
    return MIDP_OK;
}

MidpStatus vm_cores_argument(const VmCall *call, int index, void **cores)
{
    const VmReference *peers = vm_elements(OBJECT(index));
    MIDP_TRY(vm_new_pointers(call->thread, OBJECT(index), cores));
    void **elements = *cores;
    for (int32_t at = 0; elements && at < vm_length(OBJECT(index)); at++)
        elements[at] = vm_core(vm_load(call->thread, peers[at]));
    return MIDP_OK;
}

MidpStatus vm_return_string(VmCall *call, const char *utf8)
{
    return vm_string_from_utf8(call->thread, utf8, &call->result.object);
}

MidpStatus vm_return_lent(VmCall *call, const void *core, const char *class_name)
{
    return vm_peer_of(call->thread, core, class_name, &call->result.object);
}

MidpStatus vm_return_made(VmCall *call, void *core, const char *class_name)
{
    MidpStatus status = vm_return_lent(call, core, class_name);
    midp_release(core);
    return status;
}
