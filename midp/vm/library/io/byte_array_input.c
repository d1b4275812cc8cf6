/* java.io.ByteArrayInputStream, and the stream of a resource, which reads the JAR's bytes in place.
 * Closing either does nothing: games read on afterwards, and phones let them. */
#include "base/failure.h"
#include "base/integers.h"
#include "base/loading.h"
#include "base/resource.h"
#include "vm/library/io/io.h"
#include "vm/library/resource.h"

#include <stdio.h>
#include <string.h>

#define BYTE_ARRAY_INPUT "java/io/ByteArrayInputStream"
#define RESOURCE_STREAM "java/io/ResourceInputStream"

typedef struct {
    VmObject object;
    VmReference buffer;
    int32_t position, mark, count;
    const MidpResource *resource; /* instead of the buffer */
} ByteInput;

static MidpStatus construct_part(VmCall *call)
{
    ByteInput *self = call->self;
    const VmObject *buffer = call->arguments[0].object;
    int32_t offset = call->arguments[1].int32, length = call->arguments[2].int32;
    MIDP_TRY(vm_require(call->thread, buffer));
    self->buffer = vm_reference(call->thread, buffer);
    self->position = self->mark = offset;
    self->count = (int32_t)midp_smaller(midp_int_add(offset, length), vm_length(buffer));
    return MIDP_OK;
}

static MidpStatus construct(VmCall *call)
{
    call->arguments[1].int32 = 0;
    call->arguments[2].int32 = vm_length(call->arguments[0].object);
    return construct_part(call);
}

static int64_t bytes_left(const ByteInput *self)
{
    return midp_larger((int64_t)self->count - self->position, 0);
}

/* A subclass may have put anything in the fields, so they are checked against the array. */
static MidpStatus take(VmThread *thread, ByteInput *self, uint8_t *bytes, int32_t count)
{
    const VmObject *buffer = vm_heap_object(&thread->vm->heap, self->buffer);
    const uint8_t *source = self->resource ? self->resource->bytes : vm_elements(buffer);
    if (!source)
        return vm_require(thread, NULL);
    MIDP_TRY(midp_check_range(thread->vm->phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                              self->resource ? (int64_t)self->resource->size : vm_length(buffer),
                              self->position, count));
    memmove(bytes, source + self->position, (size_t)count);
    self->position += count;
    return MIDP_OK;
}

static MidpStatus take_byte(VmThread *thread, ByteInput *self, int32_t *byte)
{
    uint8_t taken = 0;
    *byte = VM_END_OF_STREAM;
    if (bytes_left(self) == 0)
        return vm_check_resource(thread, self->resource);
    MIDP_TRY(take(thread, self, &taken, 1));
    *byte = taken;
    return MIDP_OK;
}

static MidpStatus read_byte(VmCall *call)
{
    return take_byte(call->thread, call->self, &call->result.int32);
}

MidpStatus vm_stream_read(VmThread *thread, void *stream, int32_t *byte)
{
    if (stream && vm_native_of(thread, stream, "read", "()I") == read_byte &&
        !vm_must_wait_for(thread, stream))
        return take_byte(thread, stream, byte);
    VmValue result = {.int32 = VM_END_OF_STREAM};
    MidpStatus status = vm_call(thread, stream, "read", "()I", NULL, &result);
    *byte = result.int32;
    return status;
}

static MidpStatus read_span(VmCall *call)
{
    VmSpan span;
    MIDP_TRY(vm_span_of_arguments(call, &span));
    int64_t left = bytes_left(call->self);
    call->result.int32 = left > 0 ? (int32_t)midp_smaller(span.length, left) : VM_END_OF_STREAM;
    if (call->result.int32 <= 0)
        return vm_check_resource(call->thread, ((ByteInput *)call->self)->resource);
    return take(call->thread, call->self, vm_span_bytes(span), call->result.int32);
}

static MidpStatus skip(VmCall *call)
{
    ByteInput *self = call->self;
    call->result.int64 = midp_smaller(midp_larger(call->arguments[0].int64, 0), bytes_left(self));
    self->position = (int32_t)(self->position + call->result.int64);
    return vm_check_resource(call->thread, self->resource);
}

static MidpStatus available(VmCall *call)
{
    const ByteInput *self = call->self;
    call->result.int32 = midp_int_subtract(self->count, self->position);
    return vm_check_resource(call->thread, self->resource);
}

static MidpStatus mark_supported(VmCall *call)
{
    call->result.int32 = true;
    return MIDP_OK;
}

static MidpStatus mark(VmCall *call)
{
    ByteInput *self = call->self;
    self->mark = self->position;
    return MIDP_OK;
}

static MidpStatus reset(VmCall *call)
{
    ByteInput *self = call->self;
    self->position = self->mark;
    return MIDP_OK;
}

MidpStatus vm_open_resource(VmThread *thread, const VmClass *class, const VmString *name,
                            void *result)
{
    Vm *vm = thread->vm;
    const char *path;
    MIDP_TRY(vm_require(thread, name));
    MIDP_TRY(vm_string_to_utf8(thread, name, &path));
    const MidpResource *resource = midp_resource_resolve(vm->core_midlet, class->name, path);
    if (!resource) {
        snprintf(vm->missing_resource, sizeof vm->missing_resource, "%s", path);
        return vm_give(thread, NULL, result);
    }
    midp_loading_note_file(vm->phone, resource->name);
    ByteInput *stream;
    MIDP_TRY(vm_new(thread, RESOURCE_STREAM, &stream));
    stream->resource = resource;
    stream->count = midp_clamp((int64_t)resource->size, 0, INT32_MAX);
    return vm_give(thread, stream, result);
}

static const VmMember members[] = {
    VM_FIELD(VM_PROTECTED, "buf", "[B", ByteInput, buffer),
    VM_FIELD(VM_PROTECTED, "pos", "I", ByteInput, position),
    VM_FIELD(VM_PROTECTED, "mark", "I", ByteInput, mark),
    VM_FIELD(VM_PROTECTED, "count", "I", ByteInput, count),
    VM_CONSTRUCTOR("([B)V", construct),
    VM_CONSTRUCTOR("([BII)V", construct_part),
    VM_SYNCHRONIZED_METHOD("read", "()I", read_byte),
    VM_SYNCHRONIZED_METHOD("read", "([BII)I", read_span),
    VM_SYNCHRONIZED_METHOD("skip", "(J)J", skip),
    VM_SYNCHRONIZED_METHOD("available", "()I", available),
    VM_METHOD("markSupported", "()Z", mark_supported),
    VM_METHOD("mark", "(I)V", mark),
    VM_SYNCHRONIZED_METHOD("reset", "()V", reset),
    VM_SYNCHRONIZED_IO_METHOD("close", "()V", vm_do_nothing),
    VM_END,
};

const VmDeclaration vm_byte_array_input_classes[] = {
    VM_CLASS(BYTE_ARRAY_INPUT, VM_INPUT_STREAM, .members = members, .size = sizeof(ByteInput)),
    VM_HIDDEN_CLASS(RESOURCE_STREAM, BYTE_ARRAY_INPUT),
    VM_END,
};
