/* java.lang.System and Runtime. */
#include "vm/library/io/io.h"
#include "vm/machine/machine.h"

#include <midp/system.h>
#include <string.h>

/* ---- System ---- */

static bool is_inside(const VmObject *array, int32_t offset, int32_t length)
{
    return offset >= 0 && length >= 0 && (int64_t)offset + length <= array->length;
}

static MidpStatus copy_checking_each(VmThread *thread, const VmReference *from,
                                     const VmClass *class, VmReference *to, int32_t length)
{
    for (int32_t index = 0; index < length; index++) {
        const VmObject *element = vm_heap_object(&thread->vm->heap, from[index]);
        if (element && !vm_class_is_assignable(class, element->class))
            return vm_throw(thread, "java/lang/ArrayStoreException",
                            "an element is of another class");
        to[index] = from[index];
    }
    return MIDP_OK;
}

static MidpStatus arraycopy(VmCall *call)
{
    VmObject *from = OBJECT(0), *to = OBJECT(2);
    int32_t from_offset = INT(1), to_offset = INT(3);
    int32_t length = INT(4);
    if (!from || !to)
        return vm_require(call->thread, NULL);
    bool hold_objects = from->class->element && to->class->element;
    if (!hold_objects && (from->class != to->class || !from->class->element_type))
        return vm_throw(call->thread, "java/lang/ArrayStoreException",
                        "these are not arrays of one kind");
    if (!is_inside(from, from_offset, length) || !is_inside(to, to_offset, length))
        return midp_throw(call->phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                          "cannot copy %d elements from %d of %d to %d of %d", length, from_offset,
                          from->length, to_offset, to->length);

    size_t size = from->class->element_size;
    void *source = (char *)vm_elements(from) + (size_t)from_offset * size;
    void *target = (char *)vm_elements(to) + (size_t)to_offset * size;
    vm_spend_on_bytes(call->thread, (size_t)length * size);
    if (!vm_class_is_assignable(to->class, from->class))
        return copy_checking_each(call->thread, source, to->class->element, target, length);
    memmove(target, source, (size_t)length * size);
    return MIDP_OK;
}

GETS_LONG(current_time_millis, midp_system_current_time_millis(call->phone))
TRIES(refuse_exit,
      vm_throw(call->thread, "java/lang/SecurityException", "a MIDlet may not call exit"))
DOES(gc, midp_system_gc(call->phone))

static MidpStatus get_property(VmCall *call)
{
    const char *value;
    UTF8(key, 0);
    MIDP_TRY(midp_system_get_property(call->phone, key, &value));
    return value ? vm_literal(call->thread, value, &call->result.object) : MIDP_OK;
}

static MidpStatus identity_hash_code(VmCall *call)
{
    VmObject *object = OBJECT(0);
    return object ? vm_identity_hash(call->thread, object, RESULT) : MIDP_OK;
}

static MidpStatus open_console(VmThread *thread, const char *field_name, bool is_error)
{
    VmReference *field;
    void *stream;
    MIDP_TRY(vm_static_field(thread, "java/lang/System", field_name, &field));
    MIDP_TRY(vm_new_console(thread, is_error, &stream));
    *field = vm_reference(thread, stream);
    return MIDP_OK;
}

static MidpStatus initialise_system(VmCall *call)
{
    MIDP_TRY(open_console(call->thread, "out", false));
    return open_console(call->thread, "err", true);
}

static const VmMember system_members[] = {
    VM_STATIC_FIELD(VM_PUBLIC, "out", "Ljava/io/PrintStream;"),
    VM_STATIC_FIELD(VM_PUBLIC, "err", "Ljava/io/PrintStream;"),
    VM_INITIALISER(initialise_system),
    VM_STATIC_METHOD("arraycopy", "(" VM_OBJECT_TYPE "I" VM_OBJECT_TYPE "II)V", arraycopy),
    VM_STATIC_METHOD("currentTimeMillis", "()J", current_time_millis),
    VM_STATIC_METHOD("exit", "(I)V", refuse_exit),
    VM_STATIC_METHOD("gc", "()V", gc),
    VM_STATIC_METHOD("getProperty", "(" STRING ")" STRING, get_property),
    VM_STATIC_METHOD("identityHashCode", "(" VM_OBJECT_TYPE ")I", identity_hash_code),
    VM_END,
};

/* ---- Runtime ---- */

#define RUNTIME "java/lang/Runtime"

static MidpStatus get_runtime(VmCall *call)
{
    VmReference *only;
    MIDP_TRY(vm_static_field(call->thread, RUNTIME, "only", &only));
    call->result.object = vm_load(call->thread, *only);
    if (!call->result.object)
        MIDP_TRY(vm_new(call->thread, RUNTIME, &call->result.object));
    *only = vm_reference(call->thread, call->result.object);
    return MIDP_OK;
}

GETS_LONG(free_memory, MIDP_RUNTIME_FREE_MEMORY)
GETS_LONG(total_memory, MIDP_RUNTIME_TOTAL_MEMORY)

static const VmMember runtime_members[] = {
    VM_STATIC_FIELD(VM_PRIVATE, "only", "L" RUNTIME ";"),
    VM_STATIC_METHOD("getRuntime", "()L" RUNTIME ";", get_runtime),
    VM_METHOD("exit", "(I)V", refuse_exit),
    VM_METHOD("freeMemory", "()J", free_memory),
    VM_METHOD("gc", "()V", gc),
    VM_METHOD("totalMemory", "()J", total_memory),
    VM_END,
};

const VmDeclaration vm_system_classes[] = {
    VM_FINAL_CLASS("java/lang/System", VM_OBJECT, .members = system_members),
    VM_CLASS(RUNTIME, VM_OBJECT, .members = runtime_members),
    VM_END,
};
