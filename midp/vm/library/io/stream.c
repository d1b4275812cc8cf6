/* java.io.InputStream and OutputStream, which do everything through read() and write(int). */
#include "vm/library/io/io.h"

static MidpStatus read_array(VmCall *call)
{
    return vm_call_with_whole_array(call, "read", "([BII)I");
}

/* An IOException after the first byte counts as the end, so that what was read is not lost. */
static MidpStatus read_span(VmCall *call)
{
    VmSpan span;
    MIDP_TRY(vm_span_of_arguments(call, &span));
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
    for (int32_t byte; call->result.int64 < call->arguments[0].int64; call->result.int64++) {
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

static MidpStatus write_array(VmCall *call)
{
    return vm_call_with_whole_array(call, "write", "([BII)V");
}

static MidpStatus write_span(VmCall *call)
{
    VmSpan span;
    MIDP_TRY(vm_span_of_arguments(call, &span));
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

const VmDeclaration vm_stream_classes[] = {
    VM_ABSTRACT_CLASS(VM_INPUT_STREAM, VM_OBJECT, .members = input_members),
    VM_ABSTRACT_CLASS(VM_OUTPUT_STREAM, VM_OBJECT, .members = output_members),
    VM_END,
};
