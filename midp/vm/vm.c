/* The machine's life, which is that of the MIDlet that it runs. */
#include "vm/vm.h"

#include "phone/state.h"
#include "vm/classfile/descriptor.h"
#include "vm/machine/machine.h"

#include <stdlib.h>

static MidpStatus make_out_of_memory_error(VmThread *thread)
{
    Vm *vm = thread->vm;
    MidpStatus status = vm_throw(thread, "java/lang/OutOfMemoryError",
                                 "the heap of %zu KiB is full", vm->settings.heap_limit >> 10);
    vm->out_of_memory = thread->exception;
    thread->exception = NULL;
    return vm->out_of_memory ? vm_pin(thread, vm->out_of_memory) : status;
}

static MidpStatus construct_midlet(VmCall *call)
{
    VmThread *thread = call->thread;
    const VmMidletEntry *entry = call->arguments[0].object;
    VmClass *class, *base;
    MIDP_TRY(make_out_of_memory_error(thread));
    MIDP_TRY(vm_require_class(thread, "javax/microedition/midlet/MIDlet", &base));
    MIDP_TRY(vm_require_class(thread, entry->class_name, &class));
    VmMethod *constructor = vm_class_find_method(class, "<init>", "()V");
    if (!vm_class_extends(class, base) || !constructor || class->access & VM_ABSTRACT) {
        VmName name;
        vm_dotted_name(class->name, &name);
        return vm_throw(thread, "java/lang/InstantiationException",
                        "%s is not a MIDlet that can be made with no arguments", name.text);
    }
    MIDP_TRY(vm_new(thread, class->name, &thread->vm->midlet));
    MIDP_TRY(vm_pin(thread, thread->vm->midlet));
    return vm_invoke(thread, constructor, thread->vm->midlet, NULL, NULL);
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    Vm *vm = context;
    vm->phone = phone;
    vm->core_midlet = midlet;
    vm->device = &phone->device;
    vm->settings = *(const VmSettings *)midp_midlet_get_descriptor(midlet)->data;
    vm->settings.heap_limit = vm->settings.heap_limit ? vm->settings.heap_limit : VM_DEFAULT_HEAP;
    vm->settings.time_slice = vm->settings.time_slice ? vm->settings.time_slice : VM_TIME_SLICE;
    if (!vm_heap_open(&vm->heap, vm->settings.heap_limit) || !vm_classes_open(vm))
        return midp_fail_memory(phone);
    vm_explain_to_core(vm);
    vm_watches_begin(vm);

    const VmSuite *suite = vm->settings.suite;
    int32_t index = vm->settings.midlet > 0 ? vm->settings.midlet - 1 : 0;
    if (vm->settings.midlet == 0 && suite->midlet_count > 1)
        MIDP_TRY(vm_choose_midlet(vm, &index));
    MIDP_TRY(midp_check_index(phone, index, suite->midlet_count));
    return vm_enter_machine(vm, &(VmCall){.arguments[0].object = (void *)&suite->midlets[index]},
                            construct_midlet);
}

static MidpStatus call_start_app(VmCall *call)
{
    return vm_call(call->thread, call->self, "startApp", "()V", NULL, NULL);
}

static MidpStatus start_app(void *context)
{
    return vm_enter(&(VmCall){.self = ((Vm *)context)->midlet}, call_start_app);
}

static MidpStatus call_pause_app(VmCall *call)
{
    return vm_call(call->thread, call->self, "pauseApp", "()V", NULL, NULL);
}

static MidpStatus pause_app(void *context)
{
    return vm_enter(&(VmCall){.self = ((Vm *)context)->midlet}, call_pause_app);
}

static MidpStatus call_destroy_app(VmCall *call)
{
    return vm_call(call->thread, call->self, "destroyApp", "(Z)V", call->arguments, NULL);
}

static MidpStatus destroy_app(void *context, bool unconditional)
{
    return vm_enter(&(VmCall){.self = ((Vm *)context)->midlet, .arguments[0].int32 = unconditional},
                    call_destroy_app);
}

/* The phone frees the core's objects itself. */
static void free_machine(void *context)
{
    Vm *vm = context;
    vm_threads_free(vm);
    vm_heap_close(&vm->heap);
    vm_classes_close(vm);
    free(vm->provisional_links);
    free(vm->pinned);
    free(vm->identities);
}

MidpMidletDescriptor vm_midlet(const VmSettings *settings)
{
    return (MidpMidletDescriptor){.name = settings->suite->name,
                                  .resources = settings->suite->resources,
                                  .properties = settings->suite->properties,
                                  .data = (void *)settings,
                                  .context_size = sizeof(Vm),
                                  .create = create,
                                  .start_app = start_app,
                                  .pause_app = pause_app,
                                  .destroy_app = destroy_app,
                                  .free = free_machine};
}
