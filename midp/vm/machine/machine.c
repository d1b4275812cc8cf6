/* Opening and closing a machine, and the way into it from the core's threads. */
#include "vm/machine/internal.h"

#include <stdlib.h>

static void warn_of_damage(void *vm, const char *message)
{
    vm_warn(vm, message);
}

bool vm_open(Vm *vm, MidpPhone *phone, MidpMidlet *midlet, const VmSettings *settings,
             const VmLibrary *library, const VmEngine *engine)
{
    vm->phone = phone;
    vm->core_midlet = midlet;
    vm->engine = engine;
    vm->settings = *settings;
    vm->settings.heap_limit = settings->heap_limit ? settings->heap_limit : VM_DEFAULT_HEAP;
    vm->settings.time_slice = settings->time_slice ? settings->time_slice : VM_TIME_SLICE;
    vm->loader = (VmLoader){.device = &phone->device,
                            .library = library,
                            .suite = settings->suite,
                            .warn = warn_of_damage,
                            .context = vm};
    if (engine->open)
        engine->open(vm);
    if (!vm_heap_open(&vm->heap, vm->settings.heap_limit) || !vm_loader_open(&vm->loader))
        return false;
    vm_explain_to_core(vm);
    vm_watches_begin(vm);
    return true;
}

/* The phone frees the core's objects itself. */
void vm_close(Vm *vm)
{
    while (vm->threads) {
        VmThread *thread = vm->threads;
        vm->threads = thread->next;
        free(thread->roots);
        free(thread);
    }
    if (vm->engine)
        vm->engine->close(vm);
    vm_heap_close(&vm->heap);
    vm_loader_close(&vm->loader);
    free(vm->provisional_links);
    free(vm->pinned);
    free(vm->identities);
}

/* ---- From the core to the machine ---- */

static VmThread *new_thread(Vm *vm)
{
    VmThread *thread = calloc(1, sizeof *thread + (VM_MAX_FRAMES + 1) * sizeof(VmFrame) +
                                     VM_STACK_SLOTS * sizeof(VmSlot));
    if (!thread)
        return NULL;
    thread->vm = vm;
    thread->frame = thread->frames = (void *)(thread + 1);
    thread->frame->slots = thread->slots = (void *)(thread->frames + VM_MAX_FRAMES + 1);
    thread->next = vm->threads;
    return vm->threads = thread;
}

/* The running thread's Java stack, or else one that is unused. */
static VmThread *find_thread(Vm *vm, const MidpThread *running)
{
    VmThread *unused = NULL;
    for (VmThread *thread = vm->threads; thread; thread = thread->next) {
        if (thread->core == running)
            return thread;
        unused = thread->core ? unused : thread;
    }
    return unused ? unused : new_thread(vm);
}

MidpStatus vm_enter_machine(Vm *vm, VmCall *call, VmNative body)
{
    MidpThread *running = vm->phone->scheduler->running;
    if (!running)
        return midp_throw(vm->phone, MIDP_ILLEGAL_STATE_EXCEPTION,
                          "Java runs only on the phone's threads");
    VmThread *thread = find_thread(vm, running);
    if (!thread)
        return midp_fail_memory(vm->phone);
    bool is_outermost = !thread->core;
    if (is_outermost) {
        thread->core = running;
        vm_begin_slice(thread);
    }
    call->thread = thread;
    call->phone = vm->phone;
    thread->exception = NULL;
    size_t mark = vm_roots_mark(thread);
    vm_root(thread, call->self);
    MidpStatus status = body(call);
    vm_roots_release(thread, mark);
    if (is_outermost) {
        vm->escaped = status == MIDP_OK ? NULL : thread->exception;
        thread->exception = NULL;
        thread->core = NULL;
    }
    return status;
}

MidpStatus vm_enter(VmCall *call, VmNative body)
{
    return vm_enter_machine(vm_of_class(((VmObject *)call->self)->class), call, body);
}

static MidpStatus run(VmCall *call)
{
    return vm_call(call->thread, call->self, "run", "()V", NULL, NULL);
}

MidpStatus vm_run_runnable(void *context)
{
    return vm_enter(&(VmCall){.self = context}, run);
}
