/* java.io.Writer and OutputStreamWriter. */
#include "base/failure.h"
#include "base/integers.h"
#include "vm/library/io/encoding_argument.h"
#include "vm/library/io/io.h"

#define WRITER "java/io/Writer"

enum { ENCODED_AT_ONCE = 256 };

/* From the arguments (string, offset, length). */
static MidpStatus substring_of_arguments(VmCall *call, MidpText *text)
{
    int32_t offset = call->arguments[1].int32, length = call->arguments[2].int32;
    MIDP_TRY(vm_require_text(call->thread, call->arguments[0].object, text));
    MIDP_TRY(midp_check_range(call->phone, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, text->length,
                              offset, length));
    *text = midp_text_from_units(text->units + offset, length);
    return MIDP_OK;
}

/* ---- Writer, which does everything through write(char[], int, int) ---- */

static MidpStatus write_through_array(VmCall *call, MidpText text)
{
    VmSpan span = {.length = (int32_t)text.length};
    MIDP_TRY(vm_new_array(call->thread, "[C", span.length, &span.array));
    for (uint16_t *unit = vm_span_chars(span); text.length > 0; unit++)
        *unit = midp_text_next(&text);
    return vm_call_with_span(call->thread, call->self, "write", "([CII)V", span, NULL);
}

static MidpStatus write_unit(VmCall *call)
{
    uint16_t unit = (uint16_t)call->arguments[0].int32;
    return write_through_array(call, midp_text_from_units(&unit, 1));
}

static MidpStatus write_array(VmCall *call)
{
    return vm_call_with_whole_array(call, "write", "([CII)V");
}

static MidpStatus write_string(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_require_text(call->thread, call->arguments[0].object, &text));
    VmValue arguments[] = {call->arguments[0], {.int32 = 0}, {.int32 = (int32_t)text.length}};
    return vm_call(call->thread, call->self, "write", "(" VM_STRING_TYPE "II)V", arguments, NULL);
}

static MidpStatus write_substring(VmCall *call)
{
    MidpText text;
    MIDP_TRY(substring_of_arguments(call, &text));
    return write_through_array(call, text);
}

VM_WITH_LOCK(write_unit_with_lock, write_unit)
VM_WITH_LOCK(write_substring_with_lock, write_substring)

static const VmMember writer_members[] = {
    VM_LOCK_HOLDER_MEMBERS,
    VM_IO_METHOD("write", "(I)V", write_unit_with_lock),
    VM_IO_METHOD("write", "([C)V", write_array),
    VM_ABSTRACT_IO_METHOD("write", "([CII)V"),
    VM_IO_METHOD("write", "(" VM_STRING_TYPE ")V", write_string),
    VM_IO_METHOD("write", "(" VM_STRING_TYPE "II)V", write_substring_with_lock),
    VM_ABSTRACT_IO_METHOD("flush", "()V"),
    VM_ABSTRACT_IO_METHOD("close", "()V"),
    VM_END,
};

/* ---- OutputStreamWriter, which holds back nothing but half a surrogate pair ---- */

typedef struct {
    VmLockHolder writer;
    VmReference out; /* null once it is closed */
    MidpEncoder encoder;
} StreamWriter;

MidpStatus vm_stream_write_text(VmThread *thread, void *stream, MidpEncoder *encoder, MidpText text)
{
    int64_t room = midp_smaller(text.length, ENCODED_AT_ONCE) * MIDP_MAX_ENCODED;
    VmSpan span = {.offset = 0};
    MIDP_TRY(vm_new_array(thread, "[B", room, &span.array));
    while (text.length > 0) {
        uint8_t *bytes = vm_span_bytes(span);
        for (span.length = 0; text.length > 0 && span.length + MIDP_MAX_ENCODED <= room;)
            span.length += midp_encode(encoder, midp_text_next(&text), bytes + span.length);
        MIDP_TRY(vm_call_with_span(thread, stream, "write", "([BII)V", span, NULL));
    }
    return MIDP_OK;
}

static MidpStatus begin_encoding(VmCall *call, MidpEncoder encoder)
{
    StreamWriter *self = call->self;
    void *stream = call->arguments[0].object;
    MIDP_TRY(vm_require(call->thread, stream));
    self->out = vm_reference(call->thread, stream);
    self->encoder = encoder;
    return vm_construct_with_own_lock(call);
}

static MidpStatus construct(VmCall *call)
{
    return begin_encoding(call, (MidpEncoder){.encoding = MIDP_ENCODING_ISO_8859_1});
}

static MidpStatus construct_with_encoding(VmCall *call)
{
    MidpEncoder encoder = {.first_half = 0};
    MIDP_TRY(vm_encoding_of_argument(call, 1, &encoder.encoding));
    return begin_encoding(call, encoder);
}

static MidpStatus encode(VmCall *call, MidpText text)
{
    StreamWriter *self = call->self;
    void *stream;
    MIDP_TRY(vm_stream_if_open(call->thread, self->out, &stream));
    return vm_stream_write_text(call->thread, stream, &self->encoder, text);
}

static MidpStatus encode_unit(VmCall *call)
{
    uint16_t unit = (uint16_t)call->arguments[0].int32;
    return encode(call, midp_text_from_units(&unit, 1));
}

static MidpStatus encode_span(VmCall *call)
{
    VmSpan span;
    MIDP_TRY(vm_span_of_arguments(call, &span));
    return encode(call, midp_text_from_units(vm_span_chars(span), span.length));
}

static MidpStatus encode_substring(VmCall *call)
{
    MidpText text;
    MIDP_TRY(substring_of_arguments(call, &text));
    return encode(call, text);
}

static MidpStatus flush(VmCall *call)
{
    void *stream;
    MIDP_TRY(vm_stream_if_open(call->thread, ((const StreamWriter *)call->self)->out, &stream));
    return vm_call(call->thread, stream, "flush", "()V", NULL, NULL);
}

static MidpStatus close_writer(VmCall *call)
{
    StreamWriter *self = call->self;
    void *stream = vm_load(call->thread, self->out);
    uint8_t rest[MIDP_MAX_ENCODED];
    int32_t size = stream ? midp_encode_end(&self->encoder, rest) : 0;
    for (int32_t index = 0; index < size; index++)
        MIDP_TRY(vm_stream_write(call->thread, stream, rest[index]));
    return vm_close_stream(call->thread, &self->out);
}

static const VmMember stream_writer_members[] = {
    VM_HIDDEN_REFERENCE(StreamWriter, out),
    VM_CONSTRUCTOR("(L" VM_OUTPUT_STREAM ";)V", construct),
    VM_CONSTRUCTOR("(L" VM_OUTPUT_STREAM ";" VM_STRING_TYPE ")V", construct_with_encoding,
                   .throws = "java/io/UnsupportedEncodingException"),
    VM_IO_METHOD("write", "(I)V", encode_unit),
    VM_IO_METHOD("write", "([CII)V", encode_span),
    VM_IO_METHOD("write", "(" VM_STRING_TYPE "II)V", encode_substring),
    VM_IO_METHOD("flush", "()V", flush),
    VM_IO_METHOD("close", "()V", close_writer),
    VM_END,
};

const VmDeclaration vm_writer_classes[] = {
    VM_ABSTRACT_CLASS(WRITER, VM_OBJECT, .members = writer_members, .size = sizeof(VmLockHolder)),
    VM_CLASS("java/io/OutputStreamWriter", WRITER, .members = stream_writer_members,
             .size = sizeof(StreamWriter)),
    VM_END,
};
