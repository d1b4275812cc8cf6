/* java.lang.Thread and Runnable. */
#include "vm/library/binding.h"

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
    self->target = vm_reference(call->thread, OBJECT(0));
    MIDP_TRY(midp_thread_new(call->phone, vm_run_runnable, self, &core));
    return vm_peer_attach(call->thread, &self->peer, core);
}

static MidpStatus construct(VmCall *call)
{
    OBJECT(0) = NULL;
    return construct_with_target(call);
}

static MidpStatus run(VmCall *call)
{
    void *target = vm_load(call->thread, ((Thread *)call->self)->target);
    return target ? vm_call(call->thread, target, "run", "()V", NULL, NULL) : MIDP_OK;
}

GETS(active_count, midp_thread_active_count(call->phone))
TRIES(current_thread,
      vm_return_lent(call, midp_thread_current_thread(call->phone), "java/lang/Thread"))
TRIES(sleep_for, midp_thread_sleep(call->phone, LONG(0)))
DOES(yield, midp_thread_yield(call->phone))
GETS(get_priority, midp_thread_get_priority(SELF))
TRIES(set_priority, midp_thread_set_priority(SELF, INT(0)))
GETS(is_alive, midp_thread_is_alive(SELF))
DOES(join, midp_thread_join(SELF))
TRIES(start, midp_thread_start(SELF))

static MidpStatus to_string(VmCall *call)
{
    int32_t hash;
    char text[48];
    MIDP_TRY(vm_identity_hash(call->thread, call->self, &hash));
    snprintf(text, sizeof text, "Thread[@%x,%d]", (unsigned)hash, midp_thread_get_priority(SELF));
    return vm_return_string(call, text);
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
    VM_METHOD("toString", "()" STRING, to_string),
    VM_END,
};

static const VmMember runnable_members[] = {VM_ABSTRACT_METHOD("run", "()V", NULL), VM_END};

const VmDeclaration vm_thread_classes[] = {
    VM_INTERFACE_CLASS("java/lang/Runnable", VM_OBJECT, .members = runnable_members),
    VM_CLASS("java/lang/Thread", VM_OBJECT, VM_IMPLEMENTS("java/lang/Runnable"),
             .members = thread_members, .size = sizeof(Thread)),
    VM_END,
};
