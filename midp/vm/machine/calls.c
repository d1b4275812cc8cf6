/* Calls between C and Java, in both directions. */
#include "phone/state.h"
#include "vm/classfile/descriptor.h"
#include "vm/machine/instruction.h"
#include "vm/machine/locks.h"
#include "vm/machine/machine.h"

#include <stdlib.h>
#include <string.h>

/* ---- Values and slots ---- */

static VmValue value_of_slots(const VmThread *thread, char type, const VmSlot *slots)
{
    VmValue value = {.int64 = 0};
    switch (type) {
    case 'L':
    case '[':
        value.object = vm_heap_object(&thread->vm->heap, slots[0]);
        break;
    case 'J':
        memcpy(&value.int64, slots, sizeof value.int64);
        break;
    case 'Z':
        value.int32 = slots[0] != 0;
        break;
    case 'B':
        value.int32 = (int32_t)(int8_t)slots[0];
        break;
    case 'C':
        value.int32 = (uint16_t)slots[0];
        break;
    case 'S':
        value.int32 = (int16_t)slots[0];
        break;
    default:
        value.int32 = (int32_t)slots[0];
    }
    return value;
}

static void put_in_slots(const VmThread *thread, char type, VmValue value, VmSlot *slots)
{
    if (type == 'J')
        memcpy(slots, &value.int64, sizeof value.int64);
    else if (type != 'V')
        slots[0] =
            vm_type_is_reference(&type) ? vm_reference(thread, value.object) : (VmSlot)value.int32;
}

/* The first letter of each argument's type, then ')' and the result's. */
static const char *letters_of(VmMethod *method)
{
    const char *descriptor = method->member->descriptor;
    char *letters = method->letters;
    if (letters[0])
        return letters;
    for (const char *type = descriptor + 1; *type != ')'; type = vm_type_end(type))
        *letters++ = *type;
    letters[0] = ')';
    letters[1] = *vm_result_type(descriptor);
    return method->letters;
}

/* ---- From Java to C ---- */

VmSlot *vm_stack_top(const VmThread *thread)
{
    const VmFrame *frame = thread->frame;
    return frame->slots + (frame->method ? frame->method->frame_size : 0);
}

MidpStatus vm_throw_stack_overflow(VmThread *thread)
{
    return vm_throw(thread, "java/lang/StackOverflowError", "calls are nested too deeply");
}

void vm_note_blocking(VmThread *thread)
{
    if (thread->ticket != thread->core->ticket)
        vm_begin_slice(thread);
}

void vm_spend(VmThread *thread, size_t steps)
{
    thread->slice = steps < (size_t)thread->slice ? thread->slice - (int32_t)steps : 1;
}

/* While its frame is still there, for the stack trace. */
static MidpStatus settle(VmThread *thread, MidpStatus status)
{
    if (status != MIDP_OK)
        return vm_throw_object(thread, vm_take_exception(thread, status));
    thread->exception = NULL;
    return MIDP_OK;
}

static MidpStatus throw_bodiless(VmThread *thread, const VmMethod *method)
{
    VmName name;
    vm_dotted_name(method->owner->name, &name);
    return vm_throw(thread,
                    method->member->access & VM_ABSTRACT ? "java/lang/AbstractMethodError"
                                                         : "java/lang/UnsatisfiedLinkError",
                    "%s.%s has no code", name.text, method->member->name);
}

static MidpStatus run_native(VmCall *call, const VmMethod *method)
{
    if (!(method->member->access & VM_SYNCHRONIZED))
        return method->member->native(call);
    return call->self ? vm_run_with_lock(call, call->self, method->member->native)
                      : vm_run_with_class_lock(call, method);
}

MidpStatus vm_invoke_native(VmThread *thread, VmMethod *method, VmSlot *arguments)
{
    if (!method->member->native)
        return throw_bodiless(thread, method);
    if (thread->frame == thread->frames + VM_MAX_FRAMES)
        return vm_throw_stack_overflow(thread);
    VmCall call;
    call.thread = thread;
    call.phone = thread->vm->phone;
    call.result.int64 = 0;
    const VmSlot *slot = arguments;
    call.self =
        method->member->access & VM_STATIC ? NULL : vm_heap_object(&thread->vm->heap, *slot++);
    const char *letter = letters_of(method);
    for (VmValue *value = call.arguments; *letter != ')'; slot += vm_type_slots(letter++))
        *value++ = value_of_slots(thread, *letter, slot);

    VmSlot *top = vm_stack_top(thread);
    size_t mark = thread->root_count;
    *++thread->frame = (VmFrame){method, NULL, top > slot ? top : (VmSlot *)slot};
    MidpStatus status = settle(thread, run_native(&call, method));
    thread->frame--;
    thread->root_count = mark;
    if (status == MIDP_OK)
        put_in_slots(thread, letter[1], call.result, arguments);
    vm_weigh_call(thread, method);
    vm_note_blocking(thread);
    return status;
}

/* ---- From C to Java ---- */

MidpStatus vm_invoke(VmThread *thread, VmMethod *method, void *self, const VmValue *arguments,
                     VmValue *result)
{
    VmSlot *slots = vm_stack_top(thread), *slot = slots;
    if (thread->nesting >= VM_MAX_NESTING ||
        slots + 2 * VM_MAX_NATIVE_ARGUMENTS + 1 > thread->slots + VM_STACK_SLOTS)
        return vm_throw_stack_overflow(thread);
    if (method->member->code && thread->native_lock)
        MIDP_TRY(vm_take_native_locks(thread));
    if (self)
        *slot++ = vm_reference(thread, self);
    const char *letter = letters_of(method);
    for (; *letter != ')' && arguments; slot += vm_type_slots(letter++))
        put_in_slots(thread, *letter, *arguments++, slot);

    vm_note_blocking(thread);
    thread->nesting++;
    MidpStatus status = method->member->code ? vm_interpret(thread, method, slots)
                                             : vm_invoke_native(thread, method, slots);
    thread->nesting--;
    if (status == MIDP_OK && result && letter[1] != 'V') {
        *result = value_of_slots(thread, letter[1], slots);
        if (vm_type_is_reference(letter + 1))
            vm_root(thread, result->object);
    }
    return status;
}

static VmMethod *look_up(Vm *vm, const VmClass *class, const char *name, const char *descriptor)
{
    VmLookup *lookup =
        &vm->lookups[(class->number * 31 + (uintptr_t)name + (uintptr_t)descriptor) % VM_LOOKUPS];
    if (lookup->class != class || lookup->name != name || lookup->descriptor != descriptor)
        *lookup =
            (VmLookup){class, name, descriptor, vm_class_virtual_method(class, name, descriptor)};
    return lookup->method;
}

MidpStatus vm_call(VmThread *thread, void *self, const char *name, const char *descriptor,
                   const VmValue *arguments, VmValue *result)
{
    if (!self)
        return vm_require(thread, self);
    const VmClass *class = ((VmObject *)self)->class;
    VmMethod *method = look_up(thread->vm, class, name, descriptor);
    if (method)
        return vm_invoke(thread, method, self, arguments, result);
    vm_throw(thread, "java/lang/AbstractMethodError", "%s has no method %s", class->name, name);
    return MIDP_RUNTIME_EXCEPTION;
}

VmNative vm_native_of(VmThread *thread, const void *self, const char *name, const char *descriptor)
{
    const VmMethod *method = look_up(thread->vm, ((const VmObject *)self)->class, name, descriptor);
    return method ? method->member->native : NULL;
}

/* ---- From the core ---- */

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

/* The running thread's own, or else one that is unused. */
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
    MidpThread *running = vm->phone->scheduler.running;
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
    return vm_enter_machine(((VmObject *)call->self)->class->vm, call, body);
}

static MidpStatus run(VmCall *call)
{
    return vm_call(call->thread, call->self, "run", "()V", NULL, NULL);
}

MidpStatus vm_run_runnable(void *context)
{
    return vm_enter(&(VmCall){.self = context}, run);
}

void vm_threads_free(Vm *vm)
{
    while (vm->threads) {
        VmThread *thread = vm->threads;
        vm->threads = thread->next;
        free(thread->roots);
        free(thread);
    }
}
