/* What the classes of java.io share.
 *
 * The stream below one of ours may be a game's own, so a call to it may block, throw, return any
 * count at all, and change any protected field. */
#ifndef MIDP_VM_LIBRARY_IO_IO_H
#define MIDP_VM_LIBRARY_IO_IO_H

#include "cldc/encoding.h"
#include "vm/library/library.h"

#define VM_IO_EXCEPTION "java/io/IOException"
#define VM_INPUT_STREAM "java/io/InputStream"
#define VM_OUTPUT_STREAM "java/io/OutputStream"

#define VM_IO_METHOD(...) VM_METHOD(__VA_ARGS__, .throws = VM_IO_EXCEPTION)
#define VM_SYNCHRONIZED_IO_METHOD(...)                                                             \
    VM_SYNCHRONIZED_METHOD(__VA_ARGS__, .throws = VM_IO_EXCEPTION)
#define VM_FINAL_IO_METHOD(...)                                                                    \
    VM_METHOD_WITH(VM_PUBLIC | VM_FINAL, __VA_ARGS__, .throws = VM_IO_EXCEPTION)
#define VM_ABSTRACT_IO_METHOD(...) VM_ABSTRACT_METHOD(__VA_ARGS__, NULL, .throws = VM_IO_EXCEPTION)
/* For an interface that shares a list of methods with its class. */
#define VM_WITHOUT_BODY(method_name, type, function) VM_ABSTRACT_IO_METHOD(method_name, type)

enum { VM_END_OF_STREAM = -1 };

/* ---- io.c ---- */

/* A part of an array, which is known to lie inside it. */
typedef struct {
    VmObject *array;
    int32_t offset, length;
} VmSpan;

/* From the arguments (array, offset, length). NullPointerException, IndexOutOfBoundsException. */
MidpStatus vm_span_of_arguments(VmCall *call, VmSpan *span);

static inline uint8_t *vm_span_bytes(VmSpan span)
{
    return (uint8_t *)vm_elements(span.array) + span.offset;
}

static inline uint16_t *vm_span_chars(VmSpan span)
{
    return (uint16_t *)vm_elements(span.array) + span.offset;
}

/* vm_call, with a span for the arguments. */
MidpStatus vm_call_with_span(VmThread *thread, void *self, const char *name, const char *descriptor,
                             VmSpan span, VmValue *result);

/* For read(array) and its kin: calls this object's (array, 0, array.length). */
MidpStatus vm_call_with_whole_array(VmCall *call, const char *name, const char *descriptor);

/* Hands the running method's call on to the same method of another object. */
MidpStatus vm_forward(VmCall *call, VmReference target);

/* For the mark() and reset() of what has no marks. */
MidpStatus vm_refuse_mark(VmCall *call);

/* How a Reader and a Writer begin. A subclass may lock `lock`, or replace it. */
typedef struct {
    VmObject object;
    VmReference lock;
} VmLockHolder;

MidpStatus vm_construct_with_own_lock(VmCall *call);
MidpStatus vm_construct_with_lock(VmCall *call);

/* Defines `name`, a native that runs `body` as `synchronized (lock)` would. */
#define VM_WITH_LOCK(name, body)                                                                   \
    static MidpStatus name(VmCall *call)                                                           \
    {                                                                                              \
        return vm_synchronized(call, vm_load(call->thread, ((VmLockHolder *)call->self)->lock),    \
                               body);                                                              \
    }

#define VM_LOCK_HOLDER_MEMBERS                                                                     \
    VM_FIELD(VM_PROTECTED, "lock", VM_OBJECT_TYPE, VmLockHolder, lock),                            \
        VM_PROTECTED_METHOD("<init>", "()V", vm_construct_with_own_lock),                          \
        VM_PROTECTED_METHOD("<init>", "(" VM_OBJECT_TYPE ")V", vm_construct_with_lock)

/* For what forgets the stream below when it is closed: that stream, or IOException. */
MidpStatus vm_stream_if_open(VmThread *thread, VmReference reference, void **stream);

/* Closes the stream below and forgets it, unless that is done already. */
MidpStatus vm_close_stream(VmThread *thread, VmReference *reference);

/* ---- byte_array_input.c and byte_array_output.c ---- */

/* Call a stream's read() and write(int). They leave no roots behind. */
MidpStatus vm_stream_read(VmThread *thread, void *stream, int32_t *byte);
MidpStatus vm_stream_write(VmThread *thread, void *stream, int32_t byte);

/* The stream for Class.getResourceAsStream: null if there is no such resource. */
MidpStatus vm_open_resource(VmThread *thread, const VmClass *class, const VmString *name,
                            void *result);

/* ---- writer.c ---- */

/* Encodes the text, and hands it to the stream's write(byte[], int, int). */
MidpStatus vm_stream_write_text(VmThread *thread, void *stream, MidpEncoder *encoder,
                                MidpText text);

/* ---- print_stream.c ---- */

/* The PrintStream for System.out or System.err. */
MidpStatus vm_new_console(VmThread *thread, bool is_error, void *result);

#endif
