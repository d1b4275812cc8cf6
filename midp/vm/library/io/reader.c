/* java.io.Reader and InputStreamReader. */
#include "base/integers.h"
#include "vm/library/io/encoding_argument.h"
#include "vm/library/io/io.h"

#define READER "java/io/Reader"

enum { SKIPPED_AT_ONCE = 512 };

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

static MidpStatus read_array(VmCall *call)
{
    return vm_call_with_whole_array(call, "read", "([CII)I");
}

static MidpStatus check_skip(VmCall *call)
{
    return call->arguments[0].int64 >= 0
               ? MIDP_OK
               : midp_throw(call->phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "cannot skip backwards");
}

static MidpStatus skip_through_array(VmCall *call)
{
    int64_t wanted = call->arguments[0].int64;
    VmSpan span = {.offset = 0};
    MIDP_TRY(check_skip(call));
    MIDP_TRY(vm_new_array(call->thread, "[C", midp_smaller(wanted, SKIPPED_AT_ONCE), &span.array));
    while (call->result.int64 < wanted) {
        VmValue count;
        span.length = (int32_t)midp_smaller(wanted - call->result.int64, SKIPPED_AT_ONCE);
        MIDP_TRY(vm_call_with_span(call->thread, call->self, "read", "([CII)I", span, &count));
        if (count.int32 < 0)
            break;
        call->result.int64 += midp_smaller(count.int32, span.length);
    }
    return MIDP_OK;
}

VM_WITH_LOCK(skip_with_lock, skip_through_array)

static const VmMember reader_members[] = {
    VM_LOCK_HOLDER_MEMBERS,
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
    VmLockHolder reader;
    VmReference in; /* null once it is closed */
    Decoding now, at_mark;
} StreamReader;

static MidpStatus set_up(VmCall *call, MidpEncoding encoding)
{
    StreamReader *self = call->self;
    MIDP_TRY(vm_require(call->thread, call->arguments[0].object));
    self->in = vm_reference(call->thread, call->arguments[0].object);
    self->now = self->at_mark = (Decoding){.decoder.encoding = encoding};
    return vm_construct_with_own_lock(call);
}

static MidpStatus construct(VmCall *call)
{
    return set_up(call, MIDP_ENCODING_ISO_8859_1);
}

static MidpStatus construct_with_encoding(VmCall *call)
{
    MidpEncoding encoding;
    MIDP_TRY(vm_encoding_of_argument(call, 1, &encoding));
    return set_up(call, encoding);
}

static MidpStatus get_stream(VmCall *call, void **stream)
{
    return vm_stream_if_open(call->thread, ((const StreamReader *)call->self)->in, stream);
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
    return next_unit(call, stream, &call->result.int32);
}

/* Counts how many there were, up to `wanted`. With NULL for `units`, they are dropped. */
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
    MIDP_TRY(vm_span_of_arguments(call, &span));
    MIDP_TRY(read_units(call, vm_span_chars(span), span.length, &count));
    call->result.int32 = count == 0 && span.length > 0 ? VM_END_OF_STREAM : (int32_t)count;
    return MIDP_OK;
}

static MidpStatus skip(VmCall *call)
{
    MIDP_TRY(check_skip(call));
    return read_units(call, NULL, call->arguments[0].int64, &call->result.int64);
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
    int64_t bytes = (int64_t)call->arguments[0].int32 * MIDP_MAX_ENCODED;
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

static MidpStatus close_reader(VmCall *call)
{
    return vm_close_stream(call->thread, &((StreamReader *)call->self)->in);
}

static const VmMember stream_reader_members[] = {
    VM_HIDDEN_REFERENCE(StreamReader, in),
    VM_CONSTRUCTOR("(L" VM_INPUT_STREAM ";)V", construct),
    VM_CONSTRUCTOR("(L" VM_INPUT_STREAM ";" VM_STRING_TYPE ")V", construct_with_encoding,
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

const VmDeclaration vm_reader_classes[] = {
    VM_ABSTRACT_CLASS(READER, VM_OBJECT, .members = reader_members, .size = sizeof(VmLockHolder)),
    VM_CLASS("java/io/InputStreamReader", READER, .members = stream_reader_members,
             .size = sizeof(StreamReader)),
    VM_END,
};
