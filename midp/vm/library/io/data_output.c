/* java.io.DataOutput and DataOutputStream. As in CLDC, values go through the stream's own write. */
#include "base/data_format.h"
#include "vm/library/io/io.h"

#define DATA_OUTPUT "java/io/DataOutput"

typedef struct {
    VmObject object;
    VmReference out;
} DataOutputStream;

static MidpStatus construct(VmCall *call)
{
    ((DataOutputStream *)call->self)->out = vm_reference(call->thread, call->arguments[0].object);
    return MIDP_OK;
}

static MidpStatus forward(VmCall *call)
{
    return vm_forward(call, ((const DataOutputStream *)call->self)->out);
}

/* The stream below is closed even if it cannot be flushed. */
static MidpStatus close_stream(VmCall *call)
{
    MidpStatus status = vm_call(call->thread, call->self, "flush", "()V", NULL, NULL);
    if (!vm_catch(call->thread, status, VM_IO_EXCEPTION))
        MIDP_TRY(status);
    return forward(call);
}

static MidpStatus write_number(VmCall *call, int64_t value, int32_t size)
{
    const DataOutputStream *self = call->self;
    uint8_t bytes[sizeof value];
    midp_big_endian_write((uint64_t)value, bytes, size);
    bool is_plain = vm_native_of(call->thread, self, "write", "(I)V") == forward;
    size_t mark = vm_roots_mark(call->thread);
    for (int32_t index = 0; index < size; index++) {
        void *stream = is_plain ? vm_load(call->thread, self->out) : call->self;
        MIDP_TRY(vm_stream_write(call->thread, stream, bytes[index]));
    }
    vm_roots_release(call->thread, mark);
    return MIDP_OK;
}

static MidpStatus write_byte(VmCall *call)
{
    return write_number(call, call->arguments[0].int32, 1);
}

static MidpStatus write_short(VmCall *call)
{
    return write_number(call, call->arguments[0].int32, 2);
}

static MidpStatus write_int(VmCall *call)
{
    return write_number(call, call->arguments[0].int32, 4);
}

static MidpStatus write_long(VmCall *call)
{
    return write_number(call, call->arguments[0].int64, 8);
}

static MidpStatus write_chars(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_require_text(call->thread, call->arguments[0].object, &text));
    while (text.length > 0)
        MIDP_TRY(write_number(call, midp_text_next(&text), 2));
    return MIDP_OK;
}

static MidpStatus write_utf(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_require_text(call->thread, call->arguments[0].object, &text));
    int64_t size = midp_modified_utf8_size(text);
    if (size > MIDP_LONGEST_UTF)
        return vm_throw(call->thread, "java/io/UTFDataFormatException",
                        "the string takes more than %d bytes", MIDP_LONGEST_UTF);
    VmSpan span = {.length = 2 + (int32_t)size};
    MIDP_TRY(vm_new_array(call->thread, "[B", span.length, &span.array));
    midp_big_endian_write((uint64_t)size, vm_span_bytes(span), 2);
    midp_modified_utf8_encode(text, vm_span_bytes(span) + 2);
    return vm_call_with_span(call->thread, call->self, "write", "([BII)V", span, NULL);
}

/* The interface and the class both declare these. */
#define DATA_OUTPUT_METHODS(X)                                                                     \
    X("writeBoolean", "(Z)V", write_byte), X("writeByte", "(I)V", write_byte),                     \
        X("writeShort", "(I)V", write_short), X("writeChar", "(I)V", write_short),                 \
        X("writeInt", "(I)V", write_int), X("writeLong", "(J)V", write_long),                      \
        X("writeChars", "(" VM_STRING_TYPE ")V", write_chars),                                     \
        X("writeUTF", "(" VM_STRING_TYPE ")V", write_utf)

static const VmMember interface_members[] = {
    VM_ABSTRACT_IO_METHOD("write", "(I)V"),
    VM_ABSTRACT_IO_METHOD("write", "([B)V"),
    VM_ABSTRACT_IO_METHOD("write", "([BII)V"),
    DATA_OUTPUT_METHODS(VM_WITHOUT_BODY),
    VM_END,
};

static const VmMember stream_members[] = {
    VM_FIELD(VM_PROTECTED, "out", "L" VM_OUTPUT_STREAM ";", DataOutputStream, out),
    VM_CONSTRUCTOR("(L" VM_OUTPUT_STREAM ";)V", construct),
    VM_IO_METHOD("write", "(I)V", forward),
    VM_IO_METHOD("write", "([BII)V", forward),
    VM_IO_METHOD("flush", "()V", forward),
    VM_IO_METHOD("close", "()V", close_stream),
    DATA_OUTPUT_METHODS(VM_FINAL_IO_METHOD),
    VM_END,
};

const VmDeclaration vm_data_output_classes[] = {
    VM_INTERFACE_CLASS(DATA_OUTPUT, VM_OBJECT, .members = interface_members),
    VM_CLASS("java/io/DataOutputStream", VM_OUTPUT_STREAM, VM_IMPLEMENTS(DATA_OUTPUT),
             .members = stream_members, .size = sizeof(DataOutputStream)),
    VM_END,
};
