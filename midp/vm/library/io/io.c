#include "vm/library/io/io.h"

#include "base/failure.h"

MidpStatus vm_span_of_arguments(VmCall *call, VmSpan *span)
{
    *span = (VmSpan){call->arguments[0].object, call->arguments[1].int32, call->arguments[2].int32};
    MIDP_TRY(vm_require(call->thread, span->array));
    return midp_check_range(call->phone, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, vm_length(span->array),
                            span->offset, span->length);
}

MidpStatus vm_call_with_span(VmThread *thread, void *self, const char *name, const char *descriptor,
                             VmSpan span, VmValue *result)
{
    VmValue arguments[] = {{.object = span.array}, {.int32 = span.offset}, {.int32 = span.length}};
    return vm_call(thread, self, name, descriptor, arguments, result);
}

MidpStatus vm_call_with_whole_array(VmCall *call, const char *name, const char *descriptor)
{
    VmObject *array = call->arguments[0].object;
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

MidpStatus vm_construct_with_lock(VmCall *call)
{
    MIDP_TRY(vm_require(call->thread, call->arguments[0].object));
    ((VmLockHolder *)call->self)->lock = vm_reference(call->thread, call->arguments[0].object);
    return MIDP_OK;
}

MidpStatus vm_construct_with_own_lock(VmCall *call)
{
    ((VmLockHolder *)call->self)->lock = vm_reference(call->thread, call->self);
    return MIDP_OK;
}

MidpStatus vm_stream_if_open(VmThread *thread, VmReference reference, void **stream)
{
    *stream = vm_load(thread, reference);
    return *stream ? MIDP_OK
                   : midp_throw(thread->vm->phone, MIDP_IO_EXCEPTION, "the stream is closed");
}

MidpStatus vm_close_stream(VmThread *thread, VmReference *reference)
{
    void *stream = vm_load(thread, *reference);
    *reference = 0;
    return stream ? vm_call(thread, stream, "close", "()V", NULL, NULL) : MIDP_OK;
}
