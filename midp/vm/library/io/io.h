/* What the classes of java.io share, and what other packages need of them.
 *
 * A library stream may wrap a game's own subclass, so a call to the wrapped stream may block,
 * throw, return any count at all, and change any protected field. */
#ifndef MIDP_VM_LIBRARY_IO_IO_H
#define MIDP_VM_LIBRARY_IO_IO_H

#include "vm/library/binding.h"

#define VM_INPUT_STREAM "java/io/InputStream"
#define VM_OUTPUT_STREAM "java/io/OutputStream"

#define VM_IO_METHOD(...) VM_METHOD(__VA_ARGS__, .throws = VM_IO_EXCEPTION)
#define VM_SYNCHRONIZED_IO_METHOD(...)                                                             \
    VM_SYNCHRONIZED_METHOD(__VA_ARGS__, .throws = VM_IO_EXCEPTION)
#define VM_ABSTRACT_IO_METHOD(...) VM_ABSTRACT_METHOD(__VA_ARGS__, NULL, .throws = VM_IO_EXCEPTION)

enum { VM_END_OF_STREAM = -1 };

/* vm_span_of_arguments, with the exception that streams throw. */
static inline MidpStatus vm_io_span(const VmCall *call, VmSpan *span)
{
    return vm_span_of_arguments(call, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, span);
}

/* ---- stream.c ---- */

/* vm_call, with a span for the arguments. */
MidpStatus vm_call_with_span(VmThread *thread, void *self, const char *name, const char *descriptor,
                             VmSpan span, VmValue *result);

/* For read(array) and write(array): calls this object's (array, 0, array.length). */
MidpStatus vm_call_with_whole_array(VmCall *call, const char *name, const char *descriptor);

/* Hands the running method's call on to the same method of another object. */
MidpStatus vm_forward(VmCall *call, VmReference target);

/* For the mark() and reset() of a stream that does not support marks. */
MidpStatus vm_refuse_mark(VmCall *call);

/* Closes the stream that a field refers to and clears the field, unless it is null already. */
MidpStatus vm_close_stream(VmThread *thread, VmReference *reference);

/* Call a stream's read() and write(int). They leave no roots behind. */
MidpStatus vm_stream_read(VmThread *thread, void *stream, int32_t *byte);
MidpStatus vm_stream_write(VmThread *thread, void *stream, int32_t byte);

/* The stream for Class.getResourceAsStream: null if there is no such resource. */
MidpStatus vm_open_resource(VmThread *thread, const VmClass *class, const VmString *name,
                            void *result);

/* ---- character_stream.c ---- */

/* Encodes the text, and hands it to the stream's write(byte[], int, int). */
MidpStatus vm_stream_write_text(VmThread *thread, void *stream, MidpEncoder *encoder,
                                MidpText text);

/* ---- print_stream.c ---- */

/* The PrintStream for System.out or System.err. */
MidpStatus vm_new_console(VmThread *thread, bool is_error, void *result);

#endif
