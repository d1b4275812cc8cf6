/* java.lang.Thread and Runnable. */
#include "vm/library/library.h"

#include <midp/thread.h>
#include <stdio.h>

typedef struct {
    VmPeer peer;
    VmReference target;
} Thread;

static MidpStatus construct_with_target(VmCall *call)
{
    Thread *self = call->self;
    MidpThread *core;
    self->target = vm_reference(call->thread, call->arguments[0].object);
    MIDP_TRY(midp_thread_new(call->phone, vm_run_runnable, self, &core));
    return vm_peer_attach(call->thread, &self->peer, core);
}

static MidpStatus construct(VmCall *call)
{
    call->arguments[0].object = NULL;
    return construct_with_target(call);
}

static MidpStatus run(VmCall *call)
{
    void *target = vm_load(call->thread, ((Thread *)call->self)->target);
    return target ? vm_call(call->thread, target, "run", "()V", NULL, NULL) : MIDP_OK;
}

static MidpStatus active_count(VmCall *call)
{
    call->result.int32 = midp_thread_active_count(call->phone);
    return MIDP_OK;
}

static MidpStatus current_thread(VmCall *call)
{
    return vm_peer_of(call->thread, midp_thread_current_thread(call->phone), "java/lang/Thread",
                      &call->result.object);
}

static MidpStatus sleep_for(VmCall *call)
{
    return midp_thread_sleep(call->phone, call->arguments[0].int64);
}

static MidpStatus yield(VmCall *call)
{
    midp_thread_yield(call->phone);
    return MIDP_OK;
}

static MidpStatus get_priority(VmCall *call)
{
    call->result.int32 = midp_thread_get_priority(vm_core(call->self));
    return MIDP_OK;
}

static MidpStatus set_priority(VmCall *call)
{
    return midp_thread_set_priority(vm_core(call->self), call->arguments[0].int32);
}

static MidpStatus is_alive(VmCall *call)
{
    call->result.int32 = midp_thread_is_alive(vm_core(call->self));
    return MIDP_OK;
}

static MidpStatus join(VmCall *call)
{
    midp_thread_join(vm_core(call->self));
    return MIDP_OK;
}

static MidpStatus start(VmCall *call)
{
    return midp_thread_start(vm_core(call->self));
}

static MidpStatus to_string(VmCall *call)
{
    int32_t hash;
    char text[48];
    MIDP_TRY(vm_identity_hash(call->thread, call->self, &hash));
    snprintf(text, sizeof text, "Thread[@%x,%d]", (unsigned)hash,
             midp_thread_get_priority(vm_core(call->self)));
    return vm_string_from_utf8(call->thread, text, &call->result.object);
}

static const VmMember thread_members[] = {
    VM_HIDDEN_REFERENCE(Thread, target),
    VM_INT("MIN_PRIORITY", MIDP_THREAD_MIN_PRIORITY),
    VM_INT("NORM_PRIORITY", MIDP_THREAD_NORM_PRIORITY),
    VM_INT("MAX_PRIORITY", MIDP_THREAD_MAX_PRIORITY),
    VM_CONSTRUCTOR("()V", construct),
    VM_CONSTRUCTOR("(Ljava/lang/Runnable;)V", construct_with_target),
    VM_STATIC_METHOD("activeCount", "()I", active_count),
    VM_STATIC_METHOD("currentThread", "()Ljava/lang/Thread;", current_thread),
    VM_STATIC_METHOD("sleep", "(J)V", sleep_for, .throws = "java/lang/InterruptedException"),
    VM_STATIC_METHOD("yield", "()V", yield),
    VM_METHOD("getPriority", "()I", get_priority),
    VM_METHOD("setPriority", "(I)V", set_priority),
    VM_METHOD("isAlive", "()Z", is_alive),
    VM_METHOD("join", "()V", join, .throws = "java/lang/InterruptedException"),
    VM_METHOD("run", "()V", run),
    VM_SYNCHRONIZED_METHOD("start", "()V", start),
    VM_METHOD("toString", "()" VM_STRING_TYPE, to_string),
    VM_END,
};

static const VmMember runnable_members[] = {VM_ABSTRACT_METHOD("run", "()V", NULL), VM_END};

const VmDeclaration vm_thread_classes[] = {
    VM_INTERFACE_CLASS("java/lang/Runnable", VM_OBJECT, .members = runnable_members),
    VM_CLASS("java/lang/Thread", VM_OBJECT, VM_IMPLEMENTS("java/lang/Runnable"),
             .members = thread_members, .size = sizeof(Thread)),
    VM_END,
};
