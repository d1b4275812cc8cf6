/* java.io.ByteArrayOutputStream. */
#include "base/failure.h"
#include "base/integers.h"
#include "vm/library/io/io.h"

#include <string.h>

enum { DEFAULT_CAPACITY = 32 };

typedef struct {
    VmObject object;
    VmReference buffer;
    int32_t count;
} ByteOutput;

static MidpStatus construct_with_capacity(VmCall *call)
{
    ByteOutput *self = call->self;
    int32_t capacity = call->arguments[0].int32;
    VmObject *buffer;
    if (capacity < 0)
        return midp_throw(call->phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the size %d is negative",
                          capacity);
    MIDP_TRY(vm_new_array(call->thread, "[B", capacity, &buffer));
    self->buffer = vm_reference(call->thread, buffer);
    return MIDP_OK;
}

static MidpStatus construct(VmCall *call)
{
    call->arguments[0].int32 = DEFAULT_CAPACITY;
    return construct_with_capacity(call);
}

/* A subclass may have put anything in the fields, so they are checked against the array. */
static MidpStatus get_contents(VmThread *thread, const ByteOutput *self, VmSpan *contents)
{
    *contents = (VmSpan){vm_load(thread, self->buffer), 0, self->count};
    MIDP_TRY(vm_require(thread, contents->array));
    return midp_check_range(thread->vm->phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                            vm_length(contents->array), 0, contents->length);
}

static MidpStatus copy_to_new_array(VmThread *thread, VmSpan contents, int64_t capacity,
                                    VmObject **copy)
{
    MIDP_TRY(vm_new_array(thread, "[B", capacity, copy));
    memcpy(vm_elements(*copy), vm_span_bytes(contents), (size_t)contents.length);
    return MIDP_OK;
}

static MidpStatus append(VmThread *thread, ByteOutput *self, const uint8_t *bytes, int32_t size)
{
    VmSpan contents;
    MIDP_TRY(get_contents(thread, self, &contents));
    VmObject *buffer = contents.array;
    int64_t needed = (int64_t)contents.length + size, capacity = vm_length(buffer);
    if (needed > capacity)
        MIDP_TRY(copy_to_new_array(thread, contents, midp_larger(2 * capacity, needed), &buffer));
    memmove((uint8_t *)vm_elements(buffer) + contents.length, bytes, (size_t)size);
    self->buffer = vm_reference(thread, buffer);
    self->count = (int32_t)needed;
    return MIDP_OK;
}

static MidpStatus write_byte(VmCall *call)
{
    return append(call->thread, call->self, &(uint8_t){(uint8_t)call->arguments[0].int32}, 1);
}

MidpStatus vm_stream_write(VmThread *thread, void *stream, int32_t byte)
{
    if (!stream || vm_native_of(thread, stream, "write", "(I)V") != write_byte ||
        vm_must_wait_for(thread, stream))
        return vm_call(thread, stream, "write", "(I)V", &(VmValue){.int32 = byte}, NULL);
    size_t mark = vm_roots_mark(thread);
    MidpStatus status = append(thread, stream, &(uint8_t){(uint8_t)byte}, 1);
    vm_roots_release(thread, mark);
    return status;
}

static MidpStatus write_span(VmCall *call)
{
    VmSpan span;
    MIDP_TRY(vm_span_of_arguments(call, &span));
    return append(call->thread, call->self, vm_span_bytes(span), span.length);
}

static MidpStatus reset(VmCall *call)
{
    ((ByteOutput *)call->self)->count = 0;
    return MIDP_OK;
}

static MidpStatus size(VmCall *call)
{
    call->result.int32 = ((const ByteOutput *)call->self)->count;
    return MIDP_OK;
}

static MidpStatus to_byte_array(VmCall *call)
{
    VmSpan contents;
    VmObject *copy;
    MIDP_TRY(get_contents(call->thread, call->self, &contents));
    MIDP_TRY(copy_to_new_array(call->thread, contents, contents.length, &copy));
    call->result.object = copy;
    return MIDP_OK;
}

/* In the default encoding, ISO-8859-1, a byte is its own character. */
static MidpStatus to_string(VmCall *call)
{
    VmSpan contents;
    VmObject *chars;
    MIDP_TRY(get_contents(call->thread, call->self, &contents));
    MIDP_TRY(vm_new_array(call->thread, "[C", contents.length, &chars));
    uint16_t *units = vm_elements(chars);
    for (int32_t index = 0; index < contents.length; index++)
        units[index] = vm_span_bytes(contents)[index];
    return vm_string_of_array(call->thread, chars, &call->result.object);
}

static const VmMember members[] = {
    VM_FIELD(VM_PROTECTED, "buf", "[B", ByteOutput, buffer),
    VM_FIELD(VM_PROTECTED, "count", "I", ByteOutput, count),
    VM_CONSTRUCTOR("()V", construct),
    VM_CONSTRUCTOR("(I)V", construct_with_capacity),
    VM_SYNCHRONIZED_METHOD("write", "(I)V", write_byte),
    VM_SYNCHRONIZED_METHOD("write", "([BII)V", write_span),
    VM_SYNCHRONIZED_METHOD("reset", "()V", reset),
    VM_METHOD("size", "()I", size),
    VM_SYNCHRONIZED_METHOD("toByteArray", "()[B", to_byte_array),
    VM_METHOD("toString", "()" VM_STRING_TYPE, to_string),
    VM_SYNCHRONIZED_IO_METHOD("close", "()V", vm_do_nothing),
    VM_END,
};

const VmDeclaration vm_byte_array_output_classes[] = {
    VM_CLASS("java/io/ByteArrayOutputStream", VM_OUTPUT_STREAM, .members = members,
             .size = sizeof(ByteOutput)),
    VM_END,
};
