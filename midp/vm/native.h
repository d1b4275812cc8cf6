/* The machine, as the library's C code sees it.
 *
 *     static MidpStatus concat(VmCall *call)
 *     {
 *         MidpText self = vm_string_text(call->thread, call->self), other;
 *         MIDP_TRY(vm_require_text(call->thread, call->arguments[0].object, &other));
 *         ...
 *         return vm_new_string(call->thread, text, &call->result.object);
 *     }
 *
 * Failure. A native fails by returning a status: the core's, one from midp_throw, or one that a
 * function below returned. The machine makes the exception of it.
 *
 * Roots. Whatever allocates, calls Java or blocks may collect. `self`, the arguments, and every
 * object that a function below hands out stay alive until the native returns, and none ever moves.
 * So read a reference with vm_load, never by hand. A loop that is handed objects without end
 * brackets its body with vm_roots_mark and vm_roots_release. A native owns no memory from malloc
 * while it may block, since the phone may be closed meanwhile; it uses a Java array.
 *
 * Trust. The verifier vouches that `self` is an instance of the class and that each argument is
 * null or of its type, except that anything may stand for an interface. Any field that is not
 * private may hold any value of its type, and may change in every call to Java. A constructor may
 * be run twice on one object. */
#ifndef MIDP_VM_NATIVE_H
#define MIDP_VM_NATIVE_H

#include "base/text.h"
#include "vm/machine/state.h"

/* A boolean, byte, char or short is an int that lies in its range. */
typedef union {
    int32_t int32;
    int64_t int64;
    void *object;
} VmValue;

enum { VM_MAX_NATIVE_ARGUMENTS = 12 };

struct VmCall {
    VmThread *thread;
    MidpPhone *phone;
    void *self;
    VmValue result; /* starts as zero */
    VmValue arguments[VM_MAX_NATIVE_ARGUMENTS];
};

/* ---- Exceptions: exception.c ---- */

/* For a class that has no status, such as "java/io/EOFException". */
MidpStatus vm_throw(VmThread *thread, const char *class_name, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Returns the status that is nearest to the exception's class. */
MidpStatus vm_throw_object(VmThread *thread, VmThrowable *exception);

/* NullPointerException unless there is an object. */
MidpStatus vm_require(VmThread *thread, const void *object);

/* If the failure is an instance of that class, forgets it and returns true. */
bool vm_catch(VmThread *thread, MidpStatus status, const char *class_name);

/* ---- Objects: objects.c ---- */

void *vm_load(VmThread *thread, VmReference reference);
VmReference vm_reference(const VmThread *thread, const void *object);

/* Roots an object, or NULL, and returns it. */
void *vm_root(VmThread *thread, void *object);
/* The same, but stores it through `result`. Returns MIDP_OK. */
MidpStatus vm_give(VmThread *thread, void *object, void *result);
size_t vm_roots_mark(const VmThread *thread);
void vm_roots_release(VmThread *thread, size_t mark);
/* Keeps it for as long as the machine. */
MidpStatus vm_pin(VmThread *thread, void *object);

/* `result` points to any kind of pointer to an object. No constructor is run. An array's class is
 * named as "[B" or "[Ljava/lang/String;". NegativeArraySizeException, OutOfMemoryError. */
MidpStatus vm_new(VmThread *thread, const char *class_name, void *result);
MidpStatus vm_new_array(VmThread *thread, const char *class_name, int64_t length, void *result);

/* False for null. */
bool vm_is_instance(VmThread *thread, const void *object, const char *class_name);

/* The value of a static field of a library class, which is initialised first. */
MidpStatus vm_static_field(VmThread *thread, const char *class_name, const char *name,
                           VmReference **field);

/* The object's java.lang.Class, its identity hash code, and its lock. */
MidpStatus vm_mirror(VmThread *thread, VmClass *class, void *result);
MidpStatus vm_identity_hash(VmThread *thread, VmObject *object, int32_t *hash);
MidpStatus vm_monitor(VmThread *thread, VmObject *object, MidpMonitor **monitor);

/* ---- Strings: strings.c ---- */

/* Its `units` and `length`. Null gives the empty text, but fails vm_require_text. */
MidpText vm_string_text(VmThread *thread, const VmString *string);
MidpStatus vm_require_text(VmThread *thread, const VmString *string, MidpText *text);

MidpStatus vm_new_string(VmThread *thread, MidpText text, void *result);
MidpStatus vm_new_joined_string(VmThread *thread, MidpText first, MidpText second, void *result);
/* A String that takes over a char[], which nothing may change afterwards. */
MidpStatus vm_string_of_array(VmThread *thread, VmObject *chars, void *result);

/* To and from the core's strings. NULL and null turn into each other. */
MidpStatus vm_string_from_utf8(VmThread *thread, const char *utf8, void *result);
MidpStatus vm_string_to_utf8(VmThread *thread, const VmString *string, const char **utf8);

/* The one String for that text, as for a literal. `utf8` lasts as long as the machine. */
MidpStatus vm_literal(VmThread *thread, const char *utf8, void *result);
/* The same, from a table other than that of the literals. */
MidpStatus vm_intern(VmThread *thread, MidpTable *strings, const char *utf8, void *result);

/* ---- The core's objects: peers.c ---- */

/* Makes `self` the face of a new object of the core's, and takes over the caller's reference, even
 * if it fails. A context that is given to the core is always a Java object, and is kept alive for
 * as long as the core lists it. */
MidpStatus vm_peer_attach(VmThread *thread, VmPeer *self, void *core);

/* The face of an object that the core lends, which is made of that class if it has none yet. */
MidpStatus vm_peer_of(VmThread *thread, const void *core, const char *class_name, void *result);

/* NULL for null. Every constructed instance of a class with a peer has one. */
static inline void *vm_core(const void *peer)
{
    return peer ? ((const VmPeer *)peer)->core : NULL;
}

/* ---- Locks: locks.c ---- */

/* Runs `body` as `synchronized (object)` would. A method that locks `self`, or its class, needs
 * only VM_SYNCHRONIZED in its table. NullPointerException for null. */
MidpStatus vm_synchronized(VmCall *call, void *object, VmNative body);

/* Whether a synchronized native would block. If so, a faster way must not go round it. */
bool vm_must_wait_for(const VmThread *thread, const void *object);

/* ---- Calls: calls.c ---- */

/* Calls a virtual method, a game's override included. The name and the descriptor are literals.
 * `result` may be NULL. NullPointerException for null. */
MidpStatus vm_call(VmThread *thread, void *self, const char *name, const char *descriptor,
                   const VmValue *arguments, VmValue *result);

/* The native that vm_call would run; NULL if that is Java code. For taking a faster way. */
VmNative vm_native_of(VmThread *thread, const void *self, const char *name, const char *descriptor);

/* The way in for a callback from the core. The caller sets `self` to a Java object, and may put
 * any C values in the arguments; `body` then runs as a native does. */
MidpStatus vm_enter(VmCall *call, VmNative body);

/* A MidpRunnable that calls the run() of its context. */
MidpStatus vm_run_runnable(void *context);

#endif
