/* Everything that one machine is. It is the context of the MIDlet that the phone runs. */
#ifndef MIDP_VM_MACHINE_STATE_H
#define MIDP_VM_MACHINE_STATE_H

#include "base/table.h"
#include "vm/machine/heap.h"
#include "vm/vm.h"

#include <midp/inspect.h>

enum {
    VM_MAX_FRAMES = 4096,
    VM_STACK_SLOTS = 1 << 17,
    VM_MAX_NESTING = 128, /* of Java inside natives, each of which takes some of C's stack */
    /* The backward branches and calls after which a thread that has not blocked is preempted. */
    VM_TIME_SLICE = 2000000,
    VM_CHECKPOINT_STEPS = 512,
    /* What counts as such a step too: this much of an array made or copied; part of a throw. */
    VM_BYTES_PER_STEP = 128,
    VM_STEPS_PER_THROW = 50,
};

typedef struct {
    const VmMethod *method;
    const VmInstruction *at; /* saved before anything that can throw, collect or block */
    VmSlot *slots;
} VmFrame;

/* A thread's stack as it was at an earlier checkpoint. */
typedef struct {
    int32_t slice; /* 0 if there is none */
    const VmFrame *frame;
    char stack[1024];
} VmLap;

/* The lock of a synchronized native that is running. It lies on C's stack: see locks.h. */
typedef struct VmNativeLock {
    VmObject *object;
    bool is_taken;
    struct VmNativeLock *outer;
} VmNativeLock;

/* The Java stack of one of the core's threads, for as long as that is inside the machine. */
typedef struct VmThread {
    Vm *vm;
    MidpThread *core; /* NULL while it waits to be used again */
    struct VmThread *next;

    VmFrame *frames, *frame; /* the first is no method's, and `frame` is the innermost */
    VmSlot *slots;
    int32_t nesting;
    int32_t slice;       /* what is left of it */
    int32_t phone_calls; /* of the library outside java.*, in this slice */
    uint64_t ticket;     /* the core's, which changes when the thread blocks */
    VmThrowable *exception;

    /* What the running natives hold. */
    VmObject **roots;
    size_t root_count, root_capacity;
    VmNativeLock *native_lock; /* the innermost */

    VmLap lap;
} VmThread;

/* What only some objects need. An unused one has no object, and its hash leads to the next. */
typedef struct {
    VmObject *object;
    uint32_t hash;
    MidpMonitor *monitor;
} VmIdentity;

/* The answer to one search of vm_call's. */
typedef struct {
    const VmClass *class;
    const char *name, *descriptor;
    VmMethod *method;
} VmLookup;

enum { VM_LOOKUPS = 128, VM_MAX_WARNINGS = 16 };

struct Vm {
    MidpPhone *phone;
    MidpMidlet *core_midlet;
    VmSettings settings;
    const MidpDevice *device; /* whose classes beyond MIDP the game finds; NULL for none */

    MidpArena arena;
    MidpTable class_files, classes_by_name, literals, properties, warnings;
    VmClass **classes; /* by number */
    size_t class_count, class_capacity;
    int32_t loading_depth;
    int64_t verifier_effort; /* on all methods so far */
    VmClass *object_class, *string_class, *throwable_class, *char_array_class, *byte_array_class;
    VmLookup lookups[VM_LOOKUPS];
    VmInstruction **provisional_links; /* to classes that were being initialised: linker.c */
    size_t provisional_count, provisional_capacity;

    VmHeap heap;
    size_t allowance;     /* what may be allocated before the next collection */
    bool has_lost_a_root; /* for want of memory, after which nothing may be collected */
    VmObject **pinned;
    size_t pinned_count, pinned_capacity;
    VmIdentity *identities;
    size_t identity_count, identity_capacity;
    uint32_t free_identity, hashes_given;

    const VmField **watched; /* for each that --watch names: the field, unless it is static */

    VmThread *threads;
    VmObject *midlet;
    VmThrowable *out_of_memory; /* made in advance */
    VmThrowable *escaped;       /* from a callback, for the core to report */

    /* For a game that never shows a screen. */
    VmThrowable *last_caught;
    char missing_resource[1024]; /* more than a report shows, so that it marks the cut */
};

#endif
