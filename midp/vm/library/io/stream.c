/* java.io.InputStream and OutputStream, their subclasses for byte arrays, and the stream of a
 * resource. */
#include "base/base.h"
#include "vm/library/io/io.h"

#include <stdio.h>
#include <string.h>

/* ---- Calling a stream ---- */

MidpStatus vm_call_with_span(VmThread *thread, void *self, const char *name, const char *descriptor,
                             VmSpan span, VmValue *result)
{
    VmValue arguments[] = {{.object = span.array}, {.int32 = span.offset}, {.int32 = span.length}};
    return vm_call(thread, self, name, descriptor, arguments, result);
}

MidpStatus vm_call_with_whole_array(VmCall *call, const char *name, const char *descriptor)
{
    VmObject *array = OBJECT(0);
    MIDP_TRY(vm_require(call->thread, array));
    return vm_call_with_span(call->thread, call->self, name, descriptor,
                             (VmSpan){array, 0, vm_length(array)}, &call->result);
}

MidpStatus vm_forward(VmCall *call, VmReference target)
{
    const VmMember *running = call->thread->frame->method->member;
    return vm_call(call->thread, vm_load(call->thread, target), running->name, running->descriptor,
                   call->arguments, &call->result);
}

MidpStatus vm_refuse_mark(VmCall *call)
{
    return midp_throw(call->phone, MIDP_IO_EXCEPTION, "this stream has no marks");
}

MidpStatus vm_close_stream(VmThread *thread, VmReference *reference)
{
    void *stream = vm_load(thread, *reference);
    *reference = 0;
    return stream ? vm_call(thread, stream, "close", "()V", NULL, NULL) : MIDP_OK;
}

/* ---- InputStream and OutputStream, which do everything through read() and write(int) ---- */

TRIES(read_array, vm_call_with_whole_array(call, "read", "([BII)I"))

/* An IOException after the first byte counts as the end, so that what was read is not lost. */
static MidpStatus read_span(VmCall *call)
{
    VmSpan span;
    MIDP_TRY(vm_io_span(call, &span));
    int32_t count = 0, byte;
    while (count < span.length) {
        MidpStatus status = vm_stream_read(call->thread, call->self, &byte);
        if (count > 0 && vm_catch(call->thread, status, VM_IO_EXCEPTION))
            break;
        MIDP_TRY(status);
        if (byte == VM_END_OF_STREAM)
            break;
        vm_span_bytes(span)[count++] = (uint8_t)byte;
    }
    call->result.int32 = count == 0 && span.length > 0 ? VM_END_OF_STREAM : count;
    return MIDP_OK;
}

static MidpStatus skip(VmCall *call)
{
    for (int32_t byte; call->result.int64 < LONG(0); call->result.int64++) {
        MIDP_TRY(vm_stream_read(call->thread, call->self, &byte));
        if (byte < 0)
            break;
    }
    return MIDP_OK;
}

static const VmMember input_members[] = {
    VM_CONSTRUCTOR("()V", vm_do_nothing),
    VM_ABSTRACT_IO_METHOD("read", "()I"),
    VM_IO_METHOD("read", "([B)I", read_array),
    VM_IO_METHOD("read", "([BII)I", read_span),
    VM_IO_METHOD("skip", "(J)J", skip),
    VM_IO_METHOD("available", "()I", vm_do_nothing),
    VM_IO_METHOD("close", "()V", vm_do_nothing),
    VM_METHOD("markSupported", "()Z", vm_do_nothing),
    VM_SYNCHRONIZED_METHOD("mark", "(I)V", vm_do_nothing),
    VM_SYNCHRONIZED_IO_METHOD("reset", "()V", vm_refuse_mark),
    VM_END,
};

TRIES(write_array, vm_call_with_whole_array(call, "write", "([BII)V"))

static MidpStatus write_span(VmCall *call)
{
    VmSpan span;
    MIDP_TRY(vm_io_span(call, &span));
    for (int32_t index = 0; index < span.length; index++)
        MIDP_TRY(vm_stream_write(call->thread, call->self, (int8_t)vm_span_bytes(span)[index]));
    return MIDP_OK;
}

static const VmMember output_members[] = {
    VM_CONSTRUCTOR("()V", vm_do_nothing),
    VM_ABSTRACT_IO_METHOD("write", "(I)V"),
    VM_IO_METHOD("write", "([B)V", write_array),
    VM_IO_METHOD("write", "([BII)V", write_span),
    VM_IO_METHOD("flush", "()V", vm_do_nothing),
    VM_IO_METHOD("close", "()V", vm_do_nothing),
    VM_END,
};

/* ---- ByteArrayInputStream, and the stream of a resource ---- */

#define BYTE_ARRAY_INPUT "java/io/ByteArrayInputStream"
#define RESOURCE_STREAM "java/io/ResourceInputStream"

typedef struct {
    VmObject object;
    VmReference buffer;
    int32_t position, mark, count;
    const MidpResource *resource; /* if set, the JAR's bytes are read in place of the buffer */
} ByteInput;

static MidpStatus construct_input_part(VmCall *call)
{
    ByteInput *self = call->self;
    const VmObject *buffer = OBJECT(0);
    int32_t offset = INT(1), length = INT(2);
    MIDP_TRY(vm_require(call->thread, buffer));
    self->buffer = vm_reference(call->thread, buffer);
    self->position = self->mark = offset;
    self->count = (int32_t)midp_min(midp_int_add(offset, length), vm_length(buffer));
    return MIDP_OK;
}

TRIES(construct_input, construct_input_part(vm_with_whole_array(call)))

static int64_t bytes_left(const ByteInput *self)
{
    return midp_max((int64_t)self->count - self->position, 0);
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

/* Games read whole files by the byte, so the usual case comes first and calls nothing. */
static MidpStatus take_byte(VmThread *thread, ByteInput *self, int32_t *byte)
{
    const MidpResource *resource = self->resource;
    const VmObject *buffer = vm_heap_object(&thread->vm->heap, self->buffer);
    const uint8_t *source = resource ? resource->bytes : vm_elements(buffer);
    int64_t size = resource ? (int64_t)resource->size : vm_length(buffer);
    if (self->position >= 0 && self->position < midp_min(self->count, size)) {
        *byte = source[self->position++];
        return MIDP_OK;
    }
    uint8_t taken = 0;
    *byte = VM_END_OF_STREAM;
    if (bytes_left(self) == 0)
        return vm_check_resource(thread, self->resource);
    MIDP_TRY(take(thread, self, &taken, 1));
    *byte = taken;
    return MIDP_OK;
}

TRIES(read_byte, take_byte(call->thread, call->self, RESULT))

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

static MidpStatus take_span(VmCall *call)
{
    VmSpan span;
    MIDP_TRY(vm_io_span(call, &span));
    int64_t left = bytes_left(call->self);
    call->result.int32 = left > 0 ? (int32_t)midp_min(span.length, left) : VM_END_OF_STREAM;
    if (call->result.int32 <= 0)
        return vm_check_resource(call->thread, ((ByteInput *)call->self)->resource);
    return take(call->thread, call->self, vm_span_bytes(span), call->result.int32);
}

static MidpStatus skip_input(VmCall *call)
{
    ByteInput *self = call->self;
    call->result.int64 = midp_min(midp_max(LONG(0), 0), bytes_left(self));
    self->position = (int32_t)(self->position + call->result.int64);
    return vm_check_resource(call->thread, self->resource);
}

static MidpStatus available(VmCall *call)
{
    const ByteInput *self = call->self;
    call->result.int32 = midp_int_subtract(self->count, self->position);
    return vm_check_resource(call->thread, self->resource);
}

GETS(mark_supported, true)

static MidpStatus mark(VmCall *call)
{
    ByteInput *self = call->self;
    self->mark = self->position;
    return MIDP_OK;
}

static MidpStatus reset_input(VmCall *call)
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
    const MidpResource *resource = midp_resource_resolve(vm->phone, class->name, path);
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

/* close() does nothing: games read on afterwards, and phones let them. */
static const VmMember byte_input_members[] = {
    VM_FIELD(VM_PROTECTED, "buf", "[B", ByteInput, buffer),
    VM_FIELD(VM_PROTECTED, "pos", "I", ByteInput, position),
    VM_FIELD(VM_PROTECTED, "mark", "I", ByteInput, mark),
    VM_FIELD(VM_PROTECTED, "count", "I", ByteInput, count),
    VM_CONSTRUCTOR("([B)V", construct_input),
    VM_CONSTRUCTOR("([BII)V", construct_input_part),
    VM_SYNCHRONIZED_METHOD("read", "()I", read_byte),
    VM_SYNCHRONIZED_METHOD("read", "([BII)I", take_span),
    VM_SYNCHRONIZED_METHOD("skip", "(J)J", skip_input),
    VM_SYNCHRONIZED_METHOD("available", "()I", available),
    VM_METHOD("markSupported", "()Z", mark_supported),
    VM_METHOD("mark", "(I)V", mark),
    VM_SYNCHRONIZED_METHOD("reset", "()V", reset_input),
    VM_SYNCHRONIZED_IO_METHOD("close", "()V", vm_do_nothing),
    VM_END,
};

/* ---- ByteArrayOutputStream ---- */

enum { DEFAULT_CAPACITY = 32 };

typedef struct {
    VmObject object;
    VmReference buffer;
    int32_t count;
} ByteOutput;

static MidpStatus construct_with_capacity(VmCall *call)
{
    ByteOutput *self = call->self;
    int32_t capacity = INT(0);
    VmObject *buffer;
    if (capacity < 0)
        return midp_throw(call->phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the size %d is negative",
                          capacity);
    MIDP_TRY(vm_new_array(call->thread, "[B", capacity, &buffer));
    self->buffer = vm_reference(call->thread, buffer);
    return MIDP_OK;
}

static MidpStatus construct_output(VmCall *call)
{
    INT(0) = DEFAULT_CAPACITY;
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
        MIDP_TRY(copy_to_new_array(thread, contents, midp_max(2 * capacity, needed), &buffer));
    memmove((uint8_t *)vm_elements(buffer) + contents.length, bytes, (size_t)size);
    self->buffer = vm_reference(thread, buffer);
    self->count = (int32_t)needed;
    return MIDP_OK;
}

/* Games write whole files by the byte, so the usual case comes first and calls nothing. */
static MidpStatus append_byte(VmThread *thread, ByteOutput *self, uint8_t byte)
{
    VmObject *buffer = vm_heap_object(&thread->vm->heap, self->buffer);
    if (buffer && self->count >= 0 && self->count < buffer->length) {
        ((uint8_t *)vm_elements(buffer))[self->count++] = byte;
        return MIDP_OK;
    }
    size_t mark = vm_roots_mark(thread);
    MidpStatus status = append(thread, self, &byte, 1);
    vm_roots_release(thread, mark);
    return status;
}

TRIES(write_byte, append_byte(call->thread, call->self, (uint8_t)INT(0)))

MidpStatus vm_stream_write(VmThread *thread, void *stream, int32_t byte)
{
    if (!stream || vm_native_of(thread, stream, "write", "(I)V") != write_byte ||
        vm_must_wait_for(thread, stream))
        return vm_call(thread, stream, "write", "(I)V", &(VmValue){.int32 = byte}, NULL);
    return append_byte(thread, stream, (uint8_t)byte);
}

static MidpStatus append_span(VmCall *call)
{
    VmSpan span;
    MIDP_TRY(vm_io_span(call, &span));
    return append(call->thread, call->self, vm_span_bytes(span), span.length);
}

DOES(reset_output, ((ByteOutput *)call->self)->count = 0)
GETS(size, ((const ByteOutput *)call->self)->count)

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

static const VmMember byte_output_members[] = {
    VM_FIELD(VM_PROTECTED, "buf", "[B", ByteOutput, buffer),
    VM_FIELD(VM_PROTECTED, "count", "I", ByteOutput, count),
    VM_CONSTRUCTOR("()V", construct_output),
    VM_CONSTRUCTOR("(I)V", construct_with_capacity),
    VM_SYNCHRONIZED_METHOD("write", "(I)V", write_byte),
    VM_SYNCHRONIZED_METHOD("write", "([BII)V", append_span),
    VM_SYNCHRONIZED_METHOD("reset", "()V", reset_output),
    VM_METHOD("size", "()I", size),
    VM_SYNCHRONIZED_METHOD("toByteArray", "()[B", to_byte_array),
    VM_METHOD("toString", "()" STRING, to_string),
    VM_SYNCHRONIZED_IO_METHOD("close", "()V", vm_do_nothing),
    VM_END,
};

const VmDeclaration vm_stream_classes[] = {
    VM_ABSTRACT_CLASS(VM_INPUT_STREAM, VM_OBJECT, .members = input_members),
    VM_ABSTRACT_CLASS(VM_OUTPUT_STREAM, VM_OBJECT, .members = output_members),
    VM_CLASS(BYTE_ARRAY_INPUT, VM_INPUT_STREAM, .members = byte_input_members,
             .size = sizeof(ByteInput)),
    VM_HIDDEN_CLASS(RESOURCE_STREAM, BYTE_ARRAY_INPUT),
    VM_CLASS("java/io/ByteArrayOutputStream", VM_OUTPUT_STREAM, .members = byte_output_members,
             .size = sizeof(ByteOutput)),
    VM_END,
};
