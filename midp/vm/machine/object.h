/* Java's objects, as they lie in the heap.
 *
 * The heap never moves an object. Inside objects and on Java's stack, a reference is 32 bits: the
 * object's distance from the start of the heap. So every value but a long fits one slot. */
#ifndef MIDP_VM_MACHINE_OBJECT_H
#define MIDP_VM_MACHINE_OBJECT_H

#include "vm/classfile/class.h"

typedef uint32_t VmSlot;
typedef uint32_t VmReference; /* 0 is null */

enum { VM_MAX_IDENTITY = (1 << 30) - 1 };

/* 16 bytes whatever the size of a pointer, so that longs after it are aligned, and a game's objects
 * fill the heap alike on every machine. */
struct VmObject {
    _Alignas(8) VmClass *class;
    int32_t length; /* of an array */
    uint32_t is_marked : 1;
    uint32_t is_peer : 1;
    uint32_t identity : 30; /* the number of its hash code and monitor; 0 until it needs one */
};

/* An array's elements follow its header: int8_t for boolean and byte, uint16_t for char,
 * VmReference for objects, and so on. NULL for null. */
static inline void *vm_elements(const VmObject *array)
{
    return array ? (void *)(array + 1) : NULL;
}

/* 0 for null. */
static inline int32_t vm_length(const VmObject *array)
{
    return array ? array->length : 0;
}

typedef struct {
    VmObject object;
    VmReference chars; /* a char[] of just the string's length, which never changes */
} VmString;

/* A java.lang.Class. */
typedef struct {
    VmObject object;
    VmClass *mirrored;
} VmMirror;

/* The Java face of one of the core's objects. */
typedef struct {
    VmObject object;
    void *core;
} VmPeer;

typedef struct {
    const VmMethod *method;
    int32_t offset; /* in its bytecode */
} VmPlace;

enum { VM_TRACE_DEPTH = 29 };

typedef struct {
    VmObject object;
    VmReference message, cause;
    int32_t depth;           /* of the stack, of which the innermost places are kept */
    bool is_of_relaxed_rule; /* MIDP 2.0 would not have thrown it */
    VmPlace places[VM_TRACE_DEPTH];
} VmThrowable;

#endif
