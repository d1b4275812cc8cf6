/* Pairs of a Java object and the core's object that does its work. */
#include "phone/state.h"
#include "vm/machine/machine.h"

static void pair(VmPeer *peer, MidpObject *core)
{
    peer->object.is_peer = true;
    peer->core = core;
    core->collector.peer = peer;
}

MidpStatus vm_peer_attach(VmThread *thread, VmPeer *self, void *core)
{
    if (self->core) {
        midp_release(core);
        return midp_throw(thread->vm->phone, MIDP_ILLEGAL_STATE_EXCEPTION,
                          "the object was constructed before");
    }
    pair(self, core);
    return vm_charge(thread, midp_object_size(core));
}

MidpStatus vm_peer_of(VmThread *thread, const void *core, const char *class_name, void *result)
{
    MidpObject *object = (MidpObject *)core;
    if (!object || object->collector.peer)
        return vm_give(thread, object ? object->collector.peer : NULL, result);

    /* Retained first, since making its face may collect whatever has lent it. */
    VmPeer *peer;
    midp_retain(object);
    MIDP_TRY(midp_object_check(object, vm_new(thread, class_name, &peer)));
    if (!object->type)
        MIDP_TRY(vm_pin(thread, peer)); /* it lasts as long as the phone */
    MIDP_TRY(vm_peer_attach(thread, peer, object));
    return vm_give(thread, peer, result);
}
