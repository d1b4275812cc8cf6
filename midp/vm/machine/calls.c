/* Entering and leaving methods: calls between C and Java in both directions, and the locks of
 * synchronized code. */
#include "phone/phone.h"
#include "vm/machine/internal.h"

#include <string.h>

/* ---- Values and slots ---- */

static inline VmValue value_of_slots(const VmThread *thread, char type, const VmSlot *slots)
{
    VmValue value = {.int32 = (int32_t)slots[0]};
    if (type == 'I')
        return value; /* the commonest, which is worth a test of its own */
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
        break;
    }
    return value;
}

/* `value` is a pointer because reading all of a union stalls the processor when only its int has
 * just been written. */
static inline void put_in_slots(const VmThread *thread, char type, const VmValue *value,
                                VmSlot *slots)
{
    if (type == 'J')
        memcpy(slots, &value->int64, sizeof value->int64);
    else if (vm_type_is_reference(&type))
        slots[0] = vm_heap_reference(&thread->vm->heap, value->object);
    else if (type != 'V')
        slots[0] = (VmSlot)value->int32;
}

static void list_letters(VmMethod *method)
{
    const char *descriptor = method->member->descriptor;
    char *letters = method->letters;
    for (const char *type = descriptor + 1; *type != ')'; type = vm_type_end(type))
        *letters++ = *type;
    letters[0] = ')';
    letters[1] = *vm_result_type(descriptor);
}

/* The first letter of each argument's type, then ')' and the result's. */
static inline const char *letters_of(VmMethod *method)
{
    if (!method->letters[0])
        list_letters(method);
    return method->letters;
}

VmSlot *vm_stack_top(const VmThread *thread)
{
    const VmFrame *frame = thread->frame;
    return frame->slots + (frame->method ? frame->method->frame_size : 0);
}

/* ---- Synchronized blocks and methods, on the core's monitors ---- */

MidpStatus vm_lock(VmThread *thread, VmObject *object)
{
    MidpMonitor *monitor;
    MIDP_TRY(vm_monitor(thread, object, &monitor));
    midp_monitor_enter(monitor);
    vm_note_blocking(thread);
    return MIDP_OK;
}

MidpStatus vm_unlock(VmThread *thread, VmObject *object)
{
    MidpMonitor *monitor;
    MIDP_TRY(vm_monitor(thread, object, &monitor));
    return midp_monitor_exit(monitor);
}

/* Holds the object that a synchronized method has locked, and otherwise null. */
static VmSlot *lock_slot(const VmFrame *frame)
{
    return &frame->slots[frame->method->member->code->max_locals];
}

MidpStatus vm_lock_method(VmThread *thread)
{
    const VmFrame *frame = thread->frame;
    VmObject *object = vm_heap_object(
        &thread->vm->heap, frame->method->member->access & VM_STATIC ? 0 : frame->slots[0]);
    *lock_slot(frame) = 0;
    if (!object) {
        size_t mark = vm_roots_mark(thread);
        MidpStatus status = vm_mirror(thread, frame->method->owner, &object);
        vm_roots_release(thread, mark);
        MIDP_TRY(status);
    }
    MIDP_TRY(vm_lock(thread, object));
    *lock_slot(frame) = vm_reference(thread, object);
    return MIDP_OK;
}

MidpStatus vm_unlock_method(VmThread *thread)
{
    VmObject *object = vm_heap_object(&thread->vm->heap, *lock_slot(thread->frame));
    *lock_slot(thread->frame) = 0;
    return object ? vm_unlock(thread, object) : MIDP_OK;
}

/* ---- The locks of the library's synchronized methods ---- */

/* No other thread can run in the middle of a synchronized native, unless it calls bytecode or waits
 * for a lock. So a native only records a free lock in a VmNativeLock, and enters the monitor just
 * before it calls bytecode or waits. Most natives do neither, so their objects need no monitor. */

static bool takes_locks(const VmThread *thread)
{
    return thread->vm->phone->model->library_takes_locks;
}

bool vm_must_wait_for(const VmThread *thread, const void *pointer)
{
    const VmObject *object = pointer;
    if (!object->identity || !takes_locks(thread))
        return false;
    const MidpMonitor *monitor = thread->vm->identities[object->identity - 1].monitor;
    return monitor && midp_monitor_is_contended(monitor);
}

/* Only the innermost lock can be contended, so it is taken last. */
static MidpStatus take_from_outermost(VmThread *thread, VmNativeLock *lock)
{
    if (!lock || lock->is_taken)
        return MIDP_OK;
    MIDP_TRY(take_from_outermost(thread, lock->outer));
    MIDP_TRY(vm_lock(thread, lock->object));
    lock->is_taken = true;
    return MIDP_OK;
}

/* Takes the locks that the running natives have only noted. It may block and collect. */
static MidpStatus take_native_locks(VmThread *thread)
{
    return takes_locks(thread) ? take_from_outermost(thread, thread->native_lock) : MIDP_OK;
}

/* vm_synchronized for an object that is not null. It is inline because games call Vector and
 * StringBuffer in their innermost loops. An object without an identity has never been locked. */
static inline MidpStatus run_with_lock(VmCall *call, VmObject *object, VmNative body)
{
    VmThread *thread = call->thread;
    VmNativeLock lock = {.object = object, .outer = thread->native_lock};
    thread->native_lock = &lock;
    bool must_wait = object->identity && vm_must_wait_for(thread, object);
    MidpStatus status = must_wait ? take_native_locks(thread) : MIDP_OK;
    if (status == MIDP_OK)
        status = body(call);
    thread->native_lock = lock.outer;
    MidpStatus unlocked = lock.is_taken ? vm_unlock(thread, object) : MIDP_OK;
    return status == MIDP_OK ? unlocked : status;
}

MidpStatus vm_synchronized(VmCall *call, void *object, VmNative body)
{
    if (!takes_locks(call->thread))
        return body(call);
    return object ? run_with_lock(call, object, body) : vm_require(call->thread, object);
}

/* For a static method. */
static MidpStatus run_with_class_lock(VmCall *call, const VmMethod *method)
{
    void *mirror = NULL;
    if (takes_locks(call->thread))
        MIDP_TRY(vm_mirror(call->thread, method->owner, &mirror));
    return vm_synchronized(call, mirror, method->member->native);
}

/* ---- From Java to C ---- */

/* Makes a native's failure into an exception. The stack trace needs its frame still there. */
static MidpStatus raise_failure(VmThread *thread, MidpStatus status)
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
    return call->self ? run_with_lock(call, call->self, method->member->native)
                      : run_with_class_lock(call, method);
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
    MidpStatus status = raise_failure(thread, run_native(&call, method));
    thread->frame--;
    thread->root_count = mark;
    if (status == MIDP_OK)
        put_in_slots(thread, letter[1], &call.result, arguments);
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
    if (!method->owner->is_library && thread->native_lock)
        MIDP_TRY(take_native_locks(thread));
    if (self)
        *slot++ = vm_reference(thread, self);
    const char *letter = letters_of(method);
    for (; *letter != ')' && arguments; slot += vm_type_slots(letter++))
        put_in_slots(thread, *letter, arguments++, slot);

    vm_note_blocking(thread);
    thread->nesting++;
    MidpStatus status = method->member->code ? thread->vm->engine->interpret(thread, method, slots)
                                             : vm_invoke_native(thread, method, slots);
    thread->nesting--;
    if (status == MIDP_OK && result && letter[1] != 'V') {
        *result = value_of_slots(thread, letter[1], slots);
        if (vm_type_is_reference(letter + 1))
            vm_root(thread, result->object);
    }
    return status;
}

static void fill_lookup(VmLookup *lookup, const VmClass *class, const char *name,
                        const char *descriptor)
{
    VmMethod *method = vm_class_virtual_method(class, name, descriptor);
    VmNative native = method && method->owner->is_library ? method->member->native : NULL;
    *lookup = (VmLookup){class, name, descriptor, method, native};
}

static inline const VmLookup *look_up(Vm *vm, const VmClass *class, const char *name,
                                      const char *descriptor)
{
    VmLookup *lookup =
        &vm->lookups[(class->number * 31 + (uintptr_t)name + (uintptr_t)descriptor) % VM_LOOKUPS];
    if (lookup->class != class || lookup->name != name || lookup->descriptor != descriptor)
        fill_lookup(lookup, class, name, descriptor);
    return lookup;
}

MidpStatus vm_call(VmThread *thread, void *self, const char *name, const char *descriptor,
                   const VmValue *arguments, VmValue *result)
{
    if (!self)
        return vm_require(thread, self);
    const VmClass *class = ((VmObject *)self)->class;
    VmMethod *method = look_up(thread->vm, class, name, descriptor)->method;
    if (method)
        return vm_invoke(thread, method, self, arguments, result);
    vm_throw(thread, "java/lang/AbstractMethodError", "%s has no method %s", class->name, name);
    return MIDP_RUNTIME_EXCEPTION;
}

VmNative vm_native_of(VmThread *thread, const void *self, const char *name, const char *descriptor)
{
    return look_up(thread->vm, ((const VmObject *)self)->class, name, descriptor)->native;
}
