/* java.io.DataInput and DataInputStream. As in CLDC, values come through the stream's own read(),
 * so a subclass that overrides that, to decipher a file perhaps, changes them all. */
#include "base/data_format.h"
#include "base/integers.h"
#include "vm/library/io/io.h"

#define DATA_INPUT "java/io/DataInput"

typedef struct {
    VmObject object;
    VmReference in;
} DataInputStream;

static void *stream_below(VmCall *call)
{
    return vm_load(call->thread, ((const DataInputStream *)call->self)->in);
}

static MidpStatus construct(VmCall *call)
{
    ((DataInputStream *)call->self)->in = vm_reference(call->thread, call->arguments[0].object);
    return MIDP_OK;
}

static MidpStatus forward(VmCall *call)
{
    return vm_forward(call, ((const DataInputStream *)call->self)->in);
}

static MidpStatus read_next(VmCall *call)
{
    return vm_stream_read(call->thread, stream_below(call), &call->result.int32);
}

static MidpStatus read_array(VmCall *call)
{
    return vm_call_with_whole_array(call, "read", "([BII)I");
}

static MidpStatus throw_end(VmThread *thread)
{
    return vm_throw(thread, "java/io/EOFException", "the stream has ended");
}

static MidpStatus fill(VmCall *call, VmSpan span)
{
    while (span.length > 0) {
        VmValue count;
        MIDP_TRY(vm_call_with_span(call->thread, call->self, "read", "([BII)I", span, &count));
        if (count.int32 < 0)
            return throw_end(call->thread);
        int32_t filled = (int32_t)midp_smaller(count.int32, span.length);
        span.offset += filled;
        span.length -= filled;
    }
    return MIDP_OK;
}

static MidpStatus read_fully(VmCall *call)
{
    VmObject *array = call->arguments[0].object;
    MIDP_TRY(vm_require(call->thread, array));
    return fill(call, (VmSpan){array, 0, vm_length(array)});
}

static MidpStatus read_span_fully(VmCall *call)
{
    VmSpan span;
    MIDP_TRY(vm_span_of_arguments(call, &span));
    return fill(call, span);
}

static MidpStatus skip_bytes(VmCall *call)
{
    int32_t wanted = call->arguments[0].int32;
    while (call->result.int32 < wanted) {
        VmValue left = {.int64 = wanted - call->result.int32}, skipped;
        MIDP_TRY(vm_call(call->thread, call->self, "skip", "(J)J", &left, &skipped));
        if (skipped.int64 <= 0)
            break;
        call->result.int32 += (int32_t)midp_smaller(skipped.int64, left.int64);
    }
    return MIDP_OK;
}

/* ---- Numbers ---- */

/* The result is a long if `size` is 8, and otherwise an int whose sign is not yet extended. */
static MidpStatus read_number(VmCall *call, int32_t size)
{
    uint8_t bytes[sizeof(int64_t)];
    bool is_plain = vm_native_of(call->thread, call->self, "read", "()I") == read_next;
    for (int32_t index = 0, byte; index < size; index++) {
        MIDP_TRY(vm_stream_read(call->thread, is_plain ? stream_below(call) : call->self, &byte));
        if (byte < 0)
            return throw_end(call->thread);
        bytes[index] = (uint8_t)byte;
    }
    uint64_t value = midp_big_endian_read(bytes, size);
    if (size == sizeof(int64_t))
        call->result.int64 = (int64_t)value;
    else
        call->result.int32 = (int32_t)value;
    return MIDP_OK;
}

static MidpStatus read_unsigned_byte(VmCall *call)
{
    return read_number(call, 1);
}

static MidpStatus read_unsigned_short(VmCall *call)
{
    return read_number(call, 2);
}

static MidpStatus read_int(VmCall *call)
{
    return read_number(call, 4);
}

static MidpStatus read_long(VmCall *call)
{
    return read_number(call, 8);
}

static MidpStatus read_boolean(VmCall *call)
{
    MIDP_TRY(read_unsigned_byte(call));
    call->result.int32 = call->result.int32 != 0;
    return MIDP_OK;
}

static MidpStatus read_byte(VmCall *call)
{
    MIDP_TRY(read_unsigned_byte(call));
    call->result.int32 = (int32_t)(int8_t)call->result.int32;
    return MIDP_OK;
}

static MidpStatus read_short(VmCall *call)
{
    MIDP_TRY(read_unsigned_short(call));
    call->result.int32 = (int16_t)call->result.int32;
    return MIDP_OK;
}

/* ---- Text ---- */

static MidpStatus read_utf_from(VmCall *call, void *input)
{
    VmThread *thread = call->thread;
    VmValue size;
    VmObject *bytes, *chars;
    MIDP_TRY(vm_call(thread, input, "readUnsignedShort", "()I", NULL, &size));
    MIDP_TRY(vm_new_array(thread, "[B", size.int32, &bytes));
    VmSpan span = {bytes, 0, size.int32};
    MIDP_TRY(vm_call_with_span(thread, input, "readFully", "([BII)V", span, NULL));
    int32_t length = midp_modified_utf8_decode(vm_span_bytes(span), span.length, NULL);
    if (length < 0)
        return vm_throw(thread, "java/io/UTFDataFormatException", "this is not modified UTF-8");
    MIDP_TRY(vm_new_array(thread, "[C", length, &chars));
    midp_modified_utf8_decode(vm_span_bytes(span), span.length, vm_elements(chars));
    return vm_string_of_array(thread, chars, &call->result.object);
}

static MidpStatus read_utf(VmCall *call)
{
    return read_utf_from(call, call->self);
}

static MidpStatus read_utf_of_argument(VmCall *call)
{
    return read_utf_from(call, call->arguments[0].object);
}

/* The interface and the class both declare these. */
#define DATA_INPUT_METHODS(X)                                                                      \
    X("readFully", "([B)V", read_fully), X("readFully", "([BII)V", read_span_fully),               \
        X("skipBytes", "(I)I", skip_bytes), X("readBoolean", "()Z", read_boolean),                 \
        X("readByte", "()B", read_byte), X("readUnsignedByte", "()I", read_unsigned_byte),         \
        X("readShort", "()S", read_short), X("readUnsignedShort", "()I", read_unsigned_short),     \
        X("readChar", "()C", read_unsigned_short), X("readInt", "()I", read_int),                  \
        X("readLong", "()J", read_long), X("readUTF", "()" VM_STRING_TYPE, read_utf)

static const VmMember interface_members[] = {DATA_INPUT_METHODS(VM_WITHOUT_BODY), VM_END};

static const VmMember stream_members[] = {
    VM_FIELD(VM_PROTECTED, "in", "L" VM_INPUT_STREAM ";", DataInputStream, in),
    VM_CONSTRUCTOR("(L" VM_INPUT_STREAM ";)V", construct),
    VM_IO_METHOD("read", "()I", read_next),
    VM_FINAL_IO_METHOD("read", "([B)I", read_array),
    VM_FINAL_IO_METHOD("read", "([BII)I", forward),
    VM_IO_METHOD("skip", "(J)J", forward),
    VM_IO_METHOD("available", "()I", forward),
    VM_IO_METHOD("close", "()V", forward),
    VM_METHOD("markSupported", "()Z", forward),
    VM_SYNCHRONIZED_METHOD("mark", "(I)V", forward),
    VM_SYNCHRONIZED_IO_METHOD("reset", "()V", forward),
    DATA_INPUT_METHODS(VM_FINAL_IO_METHOD),
    VM_METHOD_WITH(VM_PUBLIC | VM_STATIC | VM_FINAL, "readUTF", "(L" DATA_INPUT ";)" VM_STRING_TYPE,
                   read_utf_of_argument, .throws = VM_IO_EXCEPTION),
    VM_END,
};

const VmDeclaration vm_data_input_classes[] = {
    VM_INTERFACE_CLASS(DATA_INPUT, VM_OBJECT, .members = interface_members),
    VM_CLASS("java/io/DataInputStream", VM_INPUT_STREAM, VM_IMPLEMENTS(DATA_INPUT),
             .members = stream_members, .size = sizeof(DataInputStream)),
    VM_END,
};
