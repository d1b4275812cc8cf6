/* The Java machine: objects and their heap, threads, and the functions that natives call.
 *
 * It does not depend on vm/library; vm/vm.c joins the two. "The core" is the phone library below
 * vm/, which games in C call directly. */
#ifndef MIDP_VM_MACHINE_MACHINE_H
#define MIDP_VM_MACHINE_MACHINE_H

#include "base/base.h"
#include "vm/classfile/classfile.h"
#include "vm/machine/coverage.h"

#include <midp/inspect.h>

/* ---- Settings ---- */

enum { VM_DEFAULT_HEAP = 32 << 20, VM_SMALLEST_HEAP = 64 << 10, VM_LARGEST_HEAP = 512 << 20 };

typedef struct VmCache VmCache;
struct VmThread;

/* A place in a method at which the machine calls C, each time that it comes there. The stack is
 * empty there. The function may only look, so a breakpoint changes nothing that a game can see. */
typedef struct VmBreakpoint {
    int32_t offset; /* in the bytecode */
    void (*reached)(const struct VmBreakpoint *breakpoint, const struct VmThread *thread);
    const struct VmBreakpoint *next; /* in the same method */
} VmBreakpoint;

/* The settings must outlive the phone. Only `suite` is required. */
typedef struct {
    const VmSuite *suite;
    int32_t midlet;       /* from 1; with 0, the user chooses if there are several */
    size_t heap_limit;    /* in bytes; 0 for the default */
    bool collects_always; /* at every allocation, so that tests find what is not rooted */
    bool traces_stacks;   /* a trace with places gets the call stack of each line too */
    int32_t time_slice;   /* in steps; 0 for VM_TIME_SLICE. Tests shorten it to save time */
    VmCoverage *coverage; /* counts what the game's code does */
    VmCache *cache;       /* speeds up the start of later runs: see cache.h */
    /* Each method's first VmBreakpoint, by the address of its bytecode. Not for use with a cache.
     */
    const MidpTable *breakpoints;

    void *context;
    /* What the game writes to System.out or System.err, as UTF-8. */
    void (*print)(void *context, bool is_error, const char *bytes, size_t size);
    /* One line, the first time that the game uses something that this phone lacks. */
    void (*warn)(void *context, const char *message);
} VmSettings;

/* ---- Objects ---- */

/* The heap never moves an object. Inside objects and on Java's stack, a reference is 32 bits: the
 * object's distance from the start of the heap. So every value but a long fits one slot. */
typedef uint32_t VmReference; /* 0 is null */

/* 16 bytes whatever the size of a pointer, so that longs after it are aligned, and a game's objects
 * fill the heap alike on every machine. */
struct VmObject {
    _Alignas(8) VmClass *class;
    int32_t length; /* of an array */
    uint32_t is_marked : 1;
    uint32_t is_peer : 1;
    uint32_t is_foreign : 1; /* it holds a translated game's pointers, which the engine scans */
    uint32_t identity : 29;  /* the number of its VmIdentity; 0 until it needs one */
};

_Static_assert(sizeof(VmObject) == VM_OBJECT_HEADER_SIZE, "the loader puts fields after it");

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
    VmReference utf8;  /* the same text as a translated game sees it, once it has */
} VmString;

/* A java.lang.Class. */
typedef struct {
    VmObject object;
    VmClass *mirrored;
} VmMirror;

/* A Java object whose work is done by one of the core's objects. Each is the other's peer. */
typedef struct {
    VmObject object;
    void *core;
} VmPeer;

/* A point in the code, as a stack trace shows it. */
typedef struct {
    const VmMethod *method;
    int32_t offset; /* in its bytecode */
} VmLocation;

enum { VM_TRACE_DEPTH = 29 };

typedef struct {
    VmObject object;
    VmReference message, cause;
    int32_t depth;           /* of the stack, of which the innermost frames are kept */
    bool is_of_relaxed_rule; /* for a rule of MIDP 1.0 that MIDP 2.0 dropped */
    bool is_traced;          /* the trace has a `throw` line for it */
    VmLocation trace[VM_TRACE_DEPTH];
} VmThrowable;

enum { VM_CELL_SIZES = 37 };

typedef struct {
    char *base;
    uint32_t *cell_sizes;   /* for each block */
    VmReference *unscanned; /* the collector's stack, with room for every object */
    uint32_t block_count, blocks_used, first_free_block;
    VmReference free_cells[VM_CELL_SIZES];
} VmHeap;

static inline void *vm_heap_object(const VmHeap *heap, VmReference reference)
{
    return reference ? heap->base + reference : NULL;
}

static inline VmReference vm_heap_reference(const VmHeap *heap, const void *object)
{
    return object ? (VmReference)((const char *)object - heap->base) : 0;
}

/* ---- The machine and its threads ---- */

typedef struct Vm Vm;
typedef struct VmCatchKind VmCatchKind;

enum {
    VM_MAX_FRAMES = 4096,
    VM_STACK_SLOTS = 1 << 17,
    VM_MAX_NESTING = 128, /* of Java inside natives, each of which takes some of C's stack */
    /* A step is a backward branch or a call. A thread that takes this many without blocking is
     * preempted. */
    VM_TIME_SLICE = 2000000,
    VM_CHECKPOINT_STEPS = 512,
    /* Making or copying an array, and throwing, count as such steps too. */
    VM_BYTES_PER_STEP = 128,
    VM_STEPS_PER_THROW = 50,
};

typedef struct {
    const VmMethod *method;
    const VmInstruction *at; /* saved before anything that can throw, collect or block */
    VmSlot *slots;
} VmFrame;

/* A thread's stack as it was at an earlier checkpoint: see preemption.c. */
typedef struct {
    int32_t slice; /* 0 if there is none */
    const VmFrame *frame;
    char stack[1024];
} VmSnapshot;

/* The lock of a synchronized native that is running. It lies on C's stack: see calls.c. */
typedef struct VmNativeLock {
    VmObject *object;
    bool is_taken;
    struct VmNativeLock *outer;
} VmNativeLock;

/* The Java stack of one of the core's threads, while that thread runs Java or a native. */
typedef struct VmThread {
    Vm *vm;
    MidpThread *core; /* NULL while this stack is unused */
    struct VmThread *next;

    VmFrame *frames, *frame; /* frames[0] is a dummy; `frame` is the innermost */
    VmSlot *slots;
    int32_t nesting;
    int32_t slice;       /* the steps left before it is preempted */
    int32_t phone_calls; /* calls of natives outside java.*, in this slice */
    uint64_t ticket;     /* a copy of core->node.ticket, which changes on blocking */
    VmThrowable *exception;

    /* The objects that the running natives hold, which the collector must keep. */
    VmObject **roots;
    size_t root_count, root_capacity;
    VmNativeLock *native_lock; /* the innermost */

    VmSnapshot snapshot;
} VmThread;

/* An object's hash code and monitor, which few objects need. A free entry has no object, and its
 * `hash` is the number of the next free one. */
typedef struct {
    VmObject *object;
    uint32_t hash;
    MidpMonitor *monitor;
} VmIdentity;

/* An entry of vm_call's method cache. */
typedef struct {
    const VmClass *class;
    const char *name, *descriptor;
    VmMethod *method;
    VmNative native;
} VmLookup;

enum { VM_LOOKUPS = 128, VM_MAX_WARNINGS = 16 };

typedef struct VmMarker VmMarker;

/* What runs a game's own code: the interpreter, or the C that `midp translate` has made of it (see
 * midp/java). A program links only the one that it names. An engine leaves NULL what it never
 * needs. */
typedef struct {
    /* Called before the heap and the loader are opened, and before they are closed. */
    void (*open)(Vm *vm);
    void (*close)(Vm *vm);

    /* For methods that have bytecode. */
    bool (*verify)(VmMethod *method, VmProblem *problem);
    MidpStatus (*interpret)(VmThread *thread, VmMethod *method, VmSlot *arguments);

    /* For pointers that the collector cannot see: it calls these three in this order. */
    void (*mark_roots)(Vm *vm, VmMarker *marker);
    void (*scan_foreign)(Vm *vm, VmMarker *marker, VmObject *object);
    void (*forget_unmarked)(Vm *vm);

    /* If it is not 0, a game that is busy allocating gets this many bytes between collections. */
    size_t busy_allowance;
} VmEngine;

extern const VmEngine vm_interpreter;

/* All the state of one machine. It is the context of the MIDlet that the phone runs. */
struct Vm {
    MidpPhone *phone;
    MidpMidlet *core_midlet;
    VmSettings settings;
    const VmEngine *engine;

    VmLoader loader;
    MidpTable literals, properties, warnings;
    VmLookup lookups[VM_LOOKUPS];
    VmInstruction **provisional_links; /* to classes that were being initialised: linker.c */
    size_t provisional_count, provisional_capacity;

    VmHeap heap;
    size_t allowance;     /* what may be allocated before the next collection */
    int64_t busy_until;   /* a collection before this time finds the game busy allocating */
    bool has_lost_a_root; /* `roots` could not grow, so collecting is no longer safe */
    VmObject **pinned;
    size_t pinned_count, pinned_capacity;
    VmIdentity *identities;
    size_t identity_count, identity_capacity;
    uint32_t free_identity, hashes_given;

    const VmField **watched; /* the fields that --watch names; NULL for a static one */

    VmCatchKind *catch_kinds; /* those that the trace has described: catches.c */
    size_t catch_kind_count;

    VmThread *threads;
    VmObject *midlet;
    VmThrowable *out_of_memory; /* made in advance */
    VmThrowable *escaped;       /* uncaught in a callback; the core reports it */

    /* For the report on a game that never shows a screen. */
    VmThrowable *last_caught;
    char missing_resource[1024]; /* longer than a report quotes, so a cut shows as "..." */
};

/* `vm` starts as all zero. Returns false if there is no memory; close it even then. */
bool vm_open(Vm *vm, MidpPhone *phone, MidpMidlet *midlet, const VmSettings *settings,
             const VmLibrary *library, const VmEngine *engine);
void vm_close(Vm *vm);

/* The machine that has loaded the class. */
static inline Vm *vm_of_class(const VmClass *class)
{
    return class->loader->context;
}

/* ---- Natives ---- */

/* A native is a method of the library that is written in C.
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
 * Roots. Whatever allocates, calls Java or blocks may collect garbage. `self`, the arguments, and
 * every object that a function below hands out stay alive until the native returns, and none ever
 * moves. So read a reference with vm_load, never by hand. A loop that would pile up such roots
 * brackets its body with vm_roots_mark and vm_roots_release. A native owns no memory from malloc
 * while it may block, since the phone may be closed meanwhile; it uses a Java array.
 *
 * Trust. The verifier vouches that `self` is an instance of the class and that each argument is
 * null or of its type, except that anything may stand for an interface. Any field that is not
 * private may hold any value of its type, and may change in every call to Java. A constructor may
 * be run twice on one object. */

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

/* ---- Exceptions: exceptions.c ---- */

/* Throws an exception for which no MidpStatus exists, such as "java/io/EOFException". */
MidpStatus vm_throw(VmThread *thread, const char *class_name, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Returns the status of the exception's class, or of its nearest superclass that has one. */
MidpStatus vm_throw_object(VmThread *thread, VmThrowable *exception);

MidpStatus vm_throw_stack_overflow(VmThread *thread);

/* NullPointerException unless there is an object. */
MidpStatus vm_require(VmThread *thread, const void *object);

/* If the failure is an instance of that class, forgets it and returns true. */
bool vm_catch(VmThread *thread, MidpStatus status, const char *class_name);

/* Clears the pending failure and returns it as an exception, which is not rooted. */
VmThrowable *vm_take_exception(VmThread *thread, MidpStatus status);

/* Gives the exception the thread's present stack trace. */
void vm_fill_in_stack_trace(const VmThread *thread, VmThrowable *exception);

/* For something that this phone lacks: throws, and warns the user the first time. */
MidpStatus vm_throw_and_warn(VmThread *thread, const char *error_name, const VmProblem *problem);

/* ---- Roots: heap.c ---- */

/* The object that a reference refers to, rooted. */
void *vm_load(VmThread *thread, VmReference reference);

static inline VmReference vm_reference(const VmThread *thread, const void *object)
{
    return vm_heap_reference(&thread->vm->heap, object);
}

/* Roots an object, or NULL, and returns it. */
void *vm_root(VmThread *thread, void *object);
/* The same, but stores it through `result`. Returns MIDP_OK. */
MidpStatus vm_give(VmThread *thread, void *object, void *result);

static inline size_t vm_roots_mark(const VmThread *thread)
{
    return thread->root_count;
}

static inline void vm_roots_release(VmThread *thread, size_t mark)
{
    thread->root_count = mark;
}

/* Keeps the object alive for as long as the machine. */
MidpStatus vm_pin(VmThread *thread, void *object);

/* Counts memory that the core took for the game towards the heap's limit. It may collect. */
MidpStatus vm_charge(VmThread *thread, size_t size);

/* ---- Allocating and marking: heap.c ---- */

/* The object is not rooted, so the caller stores it before anything else can collect. Returns NULL
 * after throwing. */
VmObject *vm_allocate(VmThread *thread, VmClass *class, size_t size);

/* The same if that takes no collection. Otherwise it returns NULL, and does not throw. */
VmObject *vm_allocate_at_once(Vm *vm, VmClass *class, size_t size);

/* The object whose cell has that address in it, or NULL. Any address may be asked about. */
VmObject *vm_heap_object_around(const VmHeap *heap, uintptr_t address);

/* For an engine's hooks: keeps the object, and all that it refers to. Ignores NULL. */
void vm_mark(VmMarker *marker, void *object);

/* ---- Objects: objects.c ---- */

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

/* ---- Strings: objects.c ---- */

/* The text has `units` and `length` set. Null gives the empty text, but fails vm_require_text. */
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

/* ---- Peers: objects.c ---- */

/* Makes `self` the peer of a new object of the core's, and takes over the caller's reference, even
 * if it fails. A context that is given to the core is always a Java object, and is kept alive for
 * as long as the core lists it. */
MidpStatus vm_peer_attach(VmThread *thread, VmPeer *self, void *core);

/* The peer of a borrowed core object. If it has none yet, one of `class_name` is made. */
MidpStatus vm_peer_of(VmThread *thread, const void *core, const char *class_name, void *result);

/* The core's object of a peer; NULL for null.
 * Every constructed instance of a class with a peer has one. */
static inline void *vm_core(const void *peer)
{
    return peer ? ((const VmPeer *)peer)->core : NULL;
}

/* ---- Locks: calls.c ---- */

/* monitorenter and monitorexit. */
MidpStatus vm_lock(VmThread *thread, VmObject *object);
MidpStatus vm_unlock(VmThread *thread, VmObject *object);

/* Runs `body` as `synchronized (object)` would. A method that locks `self`, or its class, needs
 * only VM_SYNCHRONIZED in its table. NullPointerException for null. */
MidpStatus vm_synchronized(VmCall *call, void *object, VmNative body);

/* Whether a synchronized native would block. If so, a fast path must not bypass it. */
bool vm_must_wait_for(const VmThread *thread, const void *object);

/* ---- Calls: calls.c ---- */

/* Calls a virtual method, a game's override included. The name and the descriptor are literals.
 * `result` may be NULL. NullPointerException for null. */
MidpStatus vm_call(VmThread *thread, void *self, const char *name, const char *descriptor,
                   const VmValue *arguments, VmValue *result);

/* The same for a method that is already found. `self` is NULL if it is static. */
MidpStatus vm_invoke(VmThread *thread, VmMethod *method, void *self, const VmValue *arguments,
                     VmValue *result);

/* The native that vm_call would run; NULL if that is the game's code. For choosing a fast path. */
VmNative vm_native_of(VmThread *thread, const void *self, const char *name, const char *descriptor);

/* ---- Callbacks from the core: machine.c ---- */

/* The way in for a callback from the core. The caller sets `self` to a Java object, and may put
 * any C values in the arguments; `body` then runs as a native does. */
MidpStatus vm_enter(VmCall *call, VmNative body);
/* The same, for when there is no object yet. */
MidpStatus vm_enter_machine(Vm *vm, VmCall *call, VmNative body);

/* A MidpRunnable that calls the run() of its context. */
MidpStatus vm_run_runnable(void *context);

/* ---- Classes: initialisation.c ---- */

/* These throw what a game gets for a class that is missing, invalid or has failed. */
MidpStatus vm_require_class(VmThread *thread, const char *name, VmClass **class);
MidpStatus vm_initialise(VmThread *thread, VmClass *class);

/* ---- Time slices: preemption.c ---- */

/* Counts slow work towards the time slice, so that a slow loop cannot delay preemption. */
void vm_spend(VmThread *thread, size_t steps);
/* The same, for making or copying an array of that size. */
void vm_spend_on_bytes(VmThread *thread, size_t size);

/* Counts steps for code that is not interpreted, and preempts the thread after its last. */
void vm_step(VmThread *thread, int32_t steps);

/* ---- Reports: report.c ---- */

/* The class, the message and the stack trace, as lines. Text from the JAR is escaped. */
void vm_describe(const VmThrowable *exception, char *text, size_t size);
/* Passes the message to the settings' `warn`, unless it has been given before. */
void vm_warn(Vm *vm, const char *message);

/* A place as the trace has it, in two words: "KEY FILE:LINE", or "KEY +OFFSET". */
enum { VM_PLACE_SIZE = 720 };
void vm_describe_place(VmLocation location, char *text, size_t size);

/* ---- Watched fields: watches.c ---- */

bool vm_type_can_be_watched(const char *type);

/* Finds the field that a --watch names. Returns NULL, or else why it cannot be watched. */
const char *vm_find_watched_field(VmLoader *loader, const char *wanted, VmField **field);

#endif
