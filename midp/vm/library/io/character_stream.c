/* java.io.Reader and Writer, and their subclasses that decode and encode a stream of bytes. */
#include "base/base.h"
#include "cldc/cldc.h"
#include "vm/library/io/io.h"

#define READER "java/io/Reader"
#define WRITER "java/io/Writer"

enum { SKIPPED_AT_ONCE = 512, ENCODED_AT_ONCE = 256 };

/* The fields of a Reader and of a Writer. A subclass may lock `lock`, or replace it. */
typedef struct {
    VmObject object;
    VmReference lock;
} LockHolder;

static MidpStatus construct_with_lock(VmCall *call)
{
    MIDP_TRY(vm_require(call->thread, OBJECT(0)));
    ((LockHolder *)call->self)->lock = vm_reference(call->thread, OBJECT(0));
    return MIDP_OK;
}

DOES(construct_with_own_lock,
     ((LockHolder *)call->self)->lock = vm_reference(call->thread, call->self))

#define LOCK_HOLDER_MEMBERS                                                                        \
    VM_FIELD(VM_PROTECTED, "lock", VM_OBJECT_TYPE, LockHolder, lock),                              \
        VM_PROTECTED_METHOD("<init>", "()V", construct_with_own_lock),                             \
        VM_PROTECTED_METHOD("<init>", "(" VM_OBJECT_TYPE ")V", construct_with_lock)

/* Runs `body` as `synchronized (lock)` would. */
static MidpStatus with_lock(VmCall *call, VmNative body)
{
    return vm_synchronized(call, vm_load(call->thread, ((LockHolder *)call->self)->lock), body);
}

/* The stream that a field refers to. IOException if closing has cleared the field. */
static MidpStatus stream_if_open(VmThread *thread, VmReference reference, void **stream)
{
    *stream = vm_load(thread, reference);
    return *stream ? MIDP_OK
                   : midp_throw(thread->vm->phone, MIDP_IO_EXCEPTION, "the stream is closed");
}

/* ---- Reader, which does everything through read(char[], int, int) ---- */

static MidpStatus read_through_array(VmCall *call)
{
    VmSpan span = {.length = 1};
    VmValue count;
    MIDP_TRY(vm_new_array(call->thread, "[C", span.length, &span.array));
    MIDP_TRY(vm_call_with_span(call->thread, call->self, "read", "([CII)I", span, &count));
    call->result.int32 = count.int32 < 0 ? VM_END_OF_STREAM : *vm_span_chars(span);
    return MIDP_OK;
}

TRIES(read_array, vm_call_with_whole_array(call, "read", "([CII)I"))

static MidpStatus check_skip(VmCall *call)
{
    if (LONG(0) >= 0)
        return MIDP_OK;
    return midp_throw(call->phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "cannot skip backwards");
}

static MidpStatus skip_through_array(VmCall *call)
{
    int64_t wanted = LONG(0);
    VmSpan span = {.offset = 0};
    MIDP_TRY(check_skip(call));
    MIDP_TRY(vm_new_array(call->thread, "[C", midp_min(wanted, SKIPPED_AT_ONCE), &span.array));
    while (call->result.int64 < wanted) {
        VmValue count;
        span.length = (int32_t)midp_min(wanted - call->result.int64, SKIPPED_AT_ONCE);
        MIDP_TRY(vm_call_with_span(call->thread, call->self, "read", "([CII)I", span, &count));
        if (count.int32 < 0)
            break;
        call->result.int64 += midp_min(count.int32, span.length);
    }
    return MIDP_OK;
}

TRIES(skip_with_lock, with_lock(call, skip_through_array))

static const VmMember reader_members[] = {
    LOCK_HOLDER_MEMBERS,
    VM_IO_METHOD("read", "()I", read_through_array),
    VM_IO_METHOD("read", "([C)I", read_array),
    VM_ABSTRACT_IO_METHOD("read", "([CII)I"),
    VM_IO_METHOD("skip", "(J)J", skip_with_lock),
    VM_IO_METHOD("ready", "()Z", vm_do_nothing),
    VM_METHOD("markSupported", "()Z", vm_do_nothing),
    VM_IO_METHOD("mark", "(I)V", vm_refuse_mark),
    VM_IO_METHOD("reset", "()V", vm_refuse_mark),
    VM_ABSTRACT_IO_METHOD("close", "()V"),
    VM_END,
};

/* ---- InputStreamReader, which takes no more bytes than it needs ---- */

typedef struct {
    MidpDecoder decoder;
    uint16_t units[MIDP_MAX_DECODED];
    int32_t count, given;
} Decoding;

typedef struct {
    LockHolder reader;
    VmReference in; /* null once it is closed */
    Decoding now, at_mark;
} StreamReader;

static MidpStatus begin_decoding(VmCall *call, MidpEncoding encoding)
{
    StreamReader *self = call->self;
    MIDP_TRY(vm_require(call->thread, OBJECT(0)));
    self->in = vm_reference(call->thread, OBJECT(0));
    self->now = self->at_mark = (Decoding){.decoder.encoding = encoding};
    return construct_with_own_lock(call);
}

TRIES(construct_reader, begin_decoding(call, MIDP_ENCODING_ISO_8859_1))

static MidpStatus construct_reader_with_encoding(VmCall *call)
{
    MidpEncoding encoding;
    MIDP_TRY(vm_encoding_argument(call, 1, &encoding));
    return begin_decoding(call, encoding);
}

static MidpStatus get_stream(VmCall *call, void **stream)
{
    return stream_if_open(call->thread, ((const StreamReader *)call->self)->in, stream);
}

static MidpStatus next_unit(VmCall *call, void *stream, int32_t *unit)
{
    Decoding *now = &((StreamReader *)call->self)->now;
    for (int32_t byte = 0; now->given == now->count && byte >= 0;) {
        MIDP_TRY(vm_stream_read(call->thread, stream, &byte));
        now->given = 0;
        now->count = byte < 0 ? midp_decode_end(&now->decoder, now->units)
                              : midp_decode(&now->decoder, (uint8_t)byte, now->units);
    }
    *unit = now->given < now->count ? now->units[now->given++] : VM_END_OF_STREAM;
    return MIDP_OK;
}

static MidpStatus read_unit(VmCall *call)
{
    void *stream;
    MIDP_TRY(get_stream(call, &stream));
    return next_unit(call, stream, RESULT);
}

/* Reads up to `wanted` characters, and sets `count`. If `units` is NULL, they are skipped. */
static MidpStatus read_units(VmCall *call, uint16_t *units, int64_t wanted, int64_t *count)
{
    void *stream;
    MIDP_TRY(get_stream(call, &stream));
    for (*count = 0; *count < wanted; ++*count) {
        int32_t unit;
        MIDP_TRY(next_unit(call, stream, &unit));
        if (unit == VM_END_OF_STREAM)
            break;
        if (units)
            units[*count] = (uint16_t)unit;
    }
    return MIDP_OK;
}

static MidpStatus read_span(VmCall *call)
{
    VmSpan span;
    int64_t count;
    MIDP_TRY(vm_io_span(call, &span));
    MIDP_TRY(read_units(call, vm_span_chars(span), span.length, &count));
    call->result.int32 = count == 0 && span.length > 0 ? VM_END_OF_STREAM : (int32_t)count;
    return MIDP_OK;
}

static MidpStatus skip(VmCall *call)
{
    MIDP_TRY(check_skip(call));
    return read_units(call, NULL, LONG(0), &call->result.int64);
}

static MidpStatus ready(VmCall *call)
{
    const Decoding *now = &((const StreamReader *)call->self)->now;
    void *stream;
    VmValue available;
    MIDP_TRY(get_stream(call, &stream));
    MIDP_TRY(vm_call(call->thread, stream, "available", "()I", NULL, &available));
    call->result.int32 = now->given < now->count || available.int32 > 0;
    return MIDP_OK;
}

/* In CLDC, unlike on a desktop, the reader has marks if its stream has. */
static MidpStatus mark_supported(VmCall *call)
{
    const StreamReader *self = call->self;
    return self->in ? vm_forward(call, self->in) : MIDP_OK;
}

static MidpStatus mark(VmCall *call)
{
    StreamReader *self = call->self;
    void *stream;
    VmValue has_marks;
    MIDP_TRY(get_stream(call, &stream));
    MIDP_TRY(vm_call(call->thread, stream, "markSupported", "()Z", NULL, &has_marks));
    if (!has_marks.int32)
        return vm_refuse_mark(call);
    int64_t bytes = (int64_t)INT(0) * MIDP_MAX_ENCODED;
    VmValue limit = {.int32 = midp_clamp(bytes, 0, INT32_MAX)};
    self->at_mark = self->now;
    return vm_call(call->thread, stream, "mark", "(I)V", &limit, NULL);
}

static MidpStatus reset(VmCall *call)
{
    StreamReader *self = call->self;
    void *stream;
    MIDP_TRY(get_stream(call, &stream));
    MIDP_TRY(vm_call(call->thread, stream, "reset", "()V", NULL, NULL));
    self->now = self->at_mark;
    return MIDP_OK;
}

TRIES(close_reader, vm_close_stream(call->thread, &((StreamReader *)call->self)->in))

static const VmMember stream_reader_members[] = {
    VM_HIDDEN_REFERENCE(StreamReader, in),
    VM_CONSTRUCTOR("(L" VM_INPUT_STREAM ";)V", construct_reader),
    VM_CONSTRUCTOR("(L" VM_INPUT_STREAM ";" STRING ")V", construct_reader_with_encoding,
                   .throws = "java/io/UnsupportedEncodingException"),
    VM_IO_METHOD("read", "()I", read_unit),
    VM_IO_METHOD("read", "([CII)I", read_span),
    VM_IO_METHOD("skip", "(J)J", skip),
    VM_IO_METHOD("ready", "()Z", ready),
    VM_METHOD("markSupported", "()Z", mark_supported),
    VM_IO_METHOD("mark", "(I)V", mark),
    VM_IO_METHOD("reset", "()V", reset),
    VM_IO_METHOD("close", "()V", close_reader),
    VM_END,
};

/* ---- Writer, which does everything through write(char[], int, int) ---- */

/* From the arguments (string, offset, length). */
static MidpStatus substring_of_arguments(VmCall *call, MidpText *text)
{
    MIDP_TRY(vm_require_text(call->thread, OBJECT(0), text));
    return vm_narrow_text(call, text);
}

static MidpStatus write_through_array(VmCall *call, MidpText text)
{
    VmSpan span = {.length = (int32_t)text.length};
    MIDP_TRY(vm_new_array(call->thread, "[C", span.length, &span.array));
    midp_units_copy(text, vm_span_chars(span));
    return vm_call_with_span(call->thread, call->self, "write", "([CII)V", span, NULL);
}

static MidpStatus write_unit(VmCall *call)
{
    uint16_t unit = (uint16_t)INT(0);
    return write_through_array(call, midp_text_from_units(&unit, 1));
}

TRIES(write_array, vm_call_with_whole_array(call, "write", "([CII)V"))

static MidpStatus write_string(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_require_text(call->thread, OBJECT(0), &text));
    VmValue arguments[] = {call->arguments[0], {.int32 = 0}, {.int32 = (int32_t)text.length}};
    return vm_call(call->thread, call->self, "write", "(" STRING "II)V", arguments, NULL);
}

static MidpStatus write_substring(VmCall *call)
{
    MidpText text;
    MIDP_TRY(substring_of_arguments(call, &text));
    return write_through_array(call, text);
}

TRIES(write_unit_with_lock, with_lock(call, write_unit))
TRIES(write_substring_with_lock, with_lock(call, write_substring))

static const VmMember writer_members[] = {
    LOCK_HOLDER_MEMBERS,
    VM_IO_METHOD("write", "(I)V", write_unit_with_lock),
    VM_IO_METHOD("write", "([C)V", write_array),
    VM_ABSTRACT_IO_METHOD("write", "([CII)V"),
    VM_IO_METHOD("write", "(" STRING ")V", write_string),
    VM_IO_METHOD("write", "(" STRING "II)V", write_substring_with_lock),
    VM_ABSTRACT_IO_METHOD("flush", "()V"),
    VM_ABSTRACT_IO_METHOD("close", "()V"),
    VM_END,
};

/* ---- OutputStreamWriter, which holds back nothing but a high surrogate ---- */

typedef struct {
    LockHolder writer;
    VmReference out; /* null once it is closed */
    MidpEncoder encoder;
} StreamWriter;

MidpStatus vm_stream_write_text(VmThread *thread, void *stream, MidpEncoder *encoder, MidpText text)
{
    int64_t room = midp_min(text.length, ENCODED_AT_ONCE) * MIDP_MAX_ENCODED;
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

static MidpStatus begin_encoding(VmCall *call, MidpEncoding encoding)
{
    StreamWriter *self = call->self;
    void *stream = OBJECT(0);
    MIDP_TRY(vm_require(call->thread, stream));
    self->out = vm_reference(call->thread, stream);
    self->encoder = (MidpEncoder){.encoding = encoding};
    return construct_with_own_lock(call);
}

TRIES(construct_writer, begin_encoding(call, MIDP_ENCODING_ISO_8859_1))

static MidpStatus construct_writer_with_encoding(VmCall *call)
{
    MidpEncoding encoding;
    MIDP_TRY(vm_encoding_argument(call, 1, &encoding));
    return begin_encoding(call, encoding);
}

static MidpStatus encode(VmCall *call, MidpText text)
{
    StreamWriter *self = call->self;
    void *stream;
    MIDP_TRY(stream_if_open(call->thread, self->out, &stream));
    return vm_stream_write_text(call->thread, stream, &self->encoder, text);
}

static MidpStatus encode_unit(VmCall *call)
{
    uint16_t unit = (uint16_t)INT(0);
    return encode(call, midp_text_from_units(&unit, 1));
}

static MidpStatus encode_span(VmCall *call)
{
    VmSpan span;
    MIDP_TRY(vm_io_span(call, &span));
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
    MIDP_TRY(stream_if_open(call->thread, ((const StreamWriter *)call->self)->out, &stream));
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
    VM_CONSTRUCTOR("(L" VM_OUTPUT_STREAM ";)V", construct_writer),
    VM_CONSTRUCTOR("(L" VM_OUTPUT_STREAM ";" STRING ")V", construct_writer_with_encoding,
                   .throws = "java/io/UnsupportedEncodingException"),
    VM_IO_METHOD("write", "(I)V", encode_unit),
    VM_IO_METHOD("write", "([CII)V", encode_span),
    VM_IO_METHOD("write", "(" STRING "II)V", encode_substring),
    VM_IO_METHOD("flush", "()V", flush),
    VM_IO_METHOD("close", "()V", close_writer),
    VM_END,
};

const VmDeclaration vm_character_stream_classes[] = {
    VM_ABSTRACT_CLASS(READER, VM_OBJECT, .members = reader_members, .size = sizeof(LockHolder)),
    VM_CLASS("java/io/InputStreamReader", READER, .members = stream_reader_members,
             .size = sizeof(StreamReader)),
    VM_ABSTRACT_CLASS(WRITER, VM_OBJECT, .members = writer_members, .size = sizeof(LockHolder)),
    VM_CLASS("java/io/OutputStreamWriter", WRITER, .members = stream_writer_members,
             .size = sizeof(StreamWriter)),
    VM_END,
};
