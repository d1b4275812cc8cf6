/* java.io.DataInputStream and DataOutputStream, with their interfaces. As in CLDC, values pass
 * through the stream's own read() or write(), so a subclass that overrides those, to decipher a
 * file perhaps, changes them all. */
#include "base/base.h"
#include "cldc/cldc.h"
#include "vm/library/io/io.h"

/* DATA_INPUT_METHODS and DATA_OUTPUT_METHODS take DECLARED for the interface, and FINAL_IO_METHOD
 * for the class. */
#define DECLARED(method_name, type, function) VM_ABSTRACT_IO_METHOD(method_name, type)
#define FINAL_IO_METHOD(...) VM_FINAL_METHOD(__VA_ARGS__, .throws = VM_IO_EXCEPTION)

typedef struct {
    VmObject object;
    VmReference below; /* the field `in` or `out` */
} DataStream;

static void *stream_below(VmCall *call)
{
    return vm_load(call->thread, ((const DataStream *)call->self)->below);
}

DOES(construct, ((DataStream *)call->self)->below = vm_reference(call->thread, OBJECT(0)))
TRIES(forward, vm_forward(call, ((const DataStream *)call->self)->below))

/* ---- DataInputStream ---- */

#define DATA_INPUT "java/io/DataInput"

TRIES(read_next, vm_stream_read(call->thread, stream_below(call), RESULT))
TRIES(read_array, vm_call_with_whole_array(call, "read", "([BII)I"))

static MidpStatus throw_end(VmThread *thread)
{
    return vm_throw(thread, "java/io/EOFException", "the stream has ended");
}

static MidpStatus read_span_fully(VmCall *call)
{
    VmSpan span;
    MIDP_TRY(vm_io_span(call, &span));
    while (span.length > 0) {
        VmValue count;
        MIDP_TRY(vm_call_with_span(call->thread, call->self, "read", "([BII)I", span, &count));
        if (count.int32 < 0)
            return throw_end(call->thread);
        int32_t filled = (int32_t)midp_min(count.int32, span.length);
        span.offset += filled;
        span.length -= filled;
    }
    return MIDP_OK;
}

TRIES(read_fully, read_span_fully(vm_with_whole_array(call)))

static MidpStatus skip_bytes(VmCall *call)
{
    int32_t wanted = INT(0);
    while (call->result.int32 < wanted) {
        VmValue left = {.int64 = wanted - call->result.int32}, skipped;
        MIDP_TRY(vm_call(call->thread, call->self, "skip", "(J)J", &left, &skipped));
        if (skipped.int64 <= 0)
            break;
        call->result.int32 += (int32_t)midp_min(skipped.int64, left.int64);
    }
    return MIDP_OK;
}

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

TRIES(read_unsigned_byte, read_number(call, 1))
TRIES(read_unsigned_short, read_number(call, 2))
TRIES(read_int, read_number(call, 4))
TRIES(read_long, read_number(call, 8))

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

TRIES(read_utf, read_utf_from(call, call->self))
TRIES(read_utf_of_argument, read_utf_from(call, OBJECT(0)))

#define DATA_INPUT_METHODS(X)                                                                      \
    X("readFully", "([B)V", read_fully), X("readFully", "([BII)V", read_span_fully),               \
        X("skipBytes", "(I)I", skip_bytes), X("readBoolean", "()Z", read_boolean),                 \
        X("readByte", "()B", read_byte), X("readUnsignedByte", "()I", read_unsigned_byte),         \
        X("readShort", "()S", read_short), X("readUnsignedShort", "()I", read_unsigned_short),     \
        X("readChar", "()C", read_unsigned_short), X("readInt", "()I", read_int),                  \
        X("readLong", "()J", read_long), X("readUTF", "()" STRING, read_utf)

static const VmMember input_members[] = {DATA_INPUT_METHODS(DECLARED), VM_END};

static const VmMember input_stream_members[] = {
    VM_FIELD(VM_PROTECTED, "in", "L" VM_INPUT_STREAM ";", DataStream, below),
    VM_CONSTRUCTOR("(L" VM_INPUT_STREAM ";)V", construct),
    VM_IO_METHOD("read", "()I", read_next),
    FINAL_IO_METHOD("read", "([B)I", read_array),
    FINAL_IO_METHOD("read", "([BII)I", forward),
    VM_IO_METHOD("skip", "(J)J", forward),
    VM_IO_METHOD("available", "()I", forward),
    VM_IO_METHOD("close", "()V", forward),
    VM_METHOD("markSupported", "()Z", forward),
    VM_SYNCHRONIZED_METHOD("mark", "(I)V", forward),
    VM_SYNCHRONIZED_IO_METHOD("reset", "()V", forward),
    DATA_INPUT_METHODS(FINAL_IO_METHOD),
    VM_METHOD_WITH(VM_PUBLIC | VM_STATIC | VM_FINAL, "readUTF", "(L" DATA_INPUT ";)" STRING,
                   read_utf_of_argument, .throws = VM_IO_EXCEPTION),
    VM_END,
};

/* ---- DataOutputStream ---- */

#define DATA_OUTPUT "java/io/DataOutput"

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
    uint8_t bytes[sizeof value];
    midp_big_endian_write((uint64_t)value, bytes, size);
    bool is_plain = vm_native_of(call->thread, call->self, "write", "(I)V") == forward;
    size_t mark = vm_roots_mark(call->thread);
    for (int32_t index = 0; index < size; index++) {
        void *stream = is_plain ? stream_below(call) : call->self;
        MIDP_TRY(vm_stream_write(call->thread, stream, bytes[index]));
    }
    vm_roots_release(call->thread, mark);
    return MIDP_OK;
}

TRIES(write_byte, write_number(call, INT(0), 1))
TRIES(write_short, write_number(call, INT(0), 2))
TRIES(write_int, write_number(call, INT(0), 4))
TRIES(write_long, write_number(call, LONG(0), 8))

static MidpStatus write_chars(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_require_text(call->thread, OBJECT(0), &text));
    while (text.length > 0)
        MIDP_TRY(write_number(call, midp_text_next(&text), 2));
    return MIDP_OK;
}

static MidpStatus write_utf(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_require_text(call->thread, OBJECT(0), &text));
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

#define DATA_OUTPUT_METHODS(X)                                                                     \
    X("writeBoolean", "(Z)V", write_byte), X("writeByte", "(I)V", write_byte),                     \
        X("writeShort", "(I)V", write_short), X("writeChar", "(I)V", write_short),                 \
        X("writeInt", "(I)V", write_int), X("writeLong", "(J)V", write_long),                      \
        X("writeChars", "(" STRING ")V", write_chars), X("writeUTF", "(" STRING ")V", write_utf)

static const VmMember output_members[] = {
    VM_ABSTRACT_IO_METHOD("write", "(I)V"),
    VM_ABSTRACT_IO_METHOD("write", "([B)V"),
    VM_ABSTRACT_IO_METHOD("write", "([BII)V"),
    DATA_OUTPUT_METHODS(DECLARED),
    VM_END,
};

static const VmMember output_stream_members[] = {
    VM_FIELD(VM_PROTECTED, "out", "L" VM_OUTPUT_STREAM ";", DataStream, below),
    VM_CONSTRUCTOR("(L" VM_OUTPUT_STREAM ";)V", construct),
    VM_IO_METHOD("write", "(I)V", forward),
    VM_IO_METHOD("write", "([BII)V", forward),
    VM_IO_METHOD("flush", "()V", forward),
    VM_IO_METHOD("close", "()V", close_stream),
    DATA_OUTPUT_METHODS(FINAL_IO_METHOD),
    VM_END,
};

const VmDeclaration vm_data_stream_classes[] = {
    VM_INTERFACE_CLASS(DATA_INPUT, VM_OBJECT, .members = input_members),
    VM_CLASS("java/io/DataInputStream", VM_INPUT_STREAM, VM_IMPLEMENTS(DATA_INPUT),
             .members = input_stream_members, .size = sizeof(DataStream)),
    VM_INTERFACE_CLASS(DATA_OUTPUT, VM_OBJECT, .members = output_members),
    VM_CLASS("java/io/DataOutputStream", VM_OUTPUT_STREAM, VM_IMPLEMENTS(DATA_OUTPUT),
             .members = output_stream_members, .size = sizeof(DataStream)),
    VM_END,
};
