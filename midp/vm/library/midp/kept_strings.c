/* The Strings that a game gave to a screen, an item, a Ticker, a Command or a RecordStore. */
#include "cldc/cldc.h"
#include "phone/phone.h"
#include "vm/library/midp/lcdui.h"

bool vm_keeps_strings(const VmCall *call)
{
    return call->phone->model->getters_return_same_string;
}

MidpStatus vm_keep_string(const VmCall *call, VmReference *place, const void *string,
                          MidpStatus status)
{
    if (status == MIDP_OK && vm_keeps_strings(call))
        *place = vm_reference(call->thread, string);
    return status;
}

MidpStatus vm_attach_labelled(const VmCall *call, void *core, const void *label, const void *text)
{
    MidpStatus status = vm_peer_attach(call->thread, call->self, core);
    vm_keep_string(call, &LABELLED->label, label, status);
    return vm_keep_string(call, &LABELLED->text, text, status);
}

MidpStatus vm_return_kept_string(VmCall *call, void *kept, const char *utf8)
{
    if (kept && utf8 &&
        midp_units_equal(vm_string_text(call->thread, kept), midp_text_from_string(utf8)))
        return vm_give(call->thread, kept, &call->result.object);
    return vm_return_string(call, utf8);
}
