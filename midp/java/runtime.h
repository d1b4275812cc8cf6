/* The layer that a translated game runs on. <midp/java.h> is its public side.
 *
 * It is an engine for the Java machine, in place of the interpreter: the heap, the classes and the
 * class library are the machine's, so a translated game and its JAR cannot disagree about them.
 * What this layer adds is the conversion between the machine's objects and plain C pointers:
 *
 *     a game's object     | the machine's header and library fields | the struct
 *     an array            | the machine's header                    | the elements
 *     a String            | a JavaText, which refers to the String  | UTF-8
 *     a peer              the core's object, such as a MidpImage
 *     any other object    | the machine's header                    | its fields
 *
 * The C pointer is at the second bar. An array of objects that the game sees holds C pointers, and
 * is copied for the few library methods that take or return one.
 *
 *     classes.c      the game's classes, declared to the loader
 *     values.c       converting, casting and comparing
 *     arrays.c       making and copying arrays
 *     format.c       joining strings
 *     calls.c        calls between the game and the library, in both directions
 *     exceptions.c   long jumps, and the locks that they give up
 *     collector.c    finding the game's pointers for the garbage collector
 *     main.c         the program */
#ifndef MIDP_JAVA_RUNTIME_H
#define MIDP_JAVA_RUNTIME_H

#include "phone/phone.h"
#include "vm/machine/machine.h"

#include <midp/java.h>

/* How every App begins. */
typedef struct {
    JAVA_APP_MEMBERS;
} JavaAppHeader;

/* A JavaClass on one phone. */
typedef struct {
    struct JavaType type;
    VmClass *class;       /* NULL if the handset lacks it */
    VmClass *array_class; /* of one dimension; NULL until it is needed */
    VmMethod any_method;  /* stands for its code on the machine's stack, which has none of it */
    size_t offset;        /* of the game's struct in an instance */
} JavaLoaded;

/* A String's text as the game sees it. Either is made from the other when it is first needed. */
typedef struct {
    VmObject object;
    VmReference string;
    char bytes[];
} JavaText;

/* One of the machine's threads, while it runs the game's C. */
typedef struct JavaThread {
    VmThread *machine;
    struct JavaThread *next;
    const char *stack_top; /* the frame of the outermost call into the game; NULL outside any */
    JavaTry *innermost;
    VmObject **locks; /* in the order in which they were taken */
    size_t lock_count, lock_capacity;
} JavaThread;

enum { JAVA_CACHE_SIZE = 256 };

/* The MIDlet's context. The game's App follows it. */
typedef struct JavaRuntime {
    Vm vm;
    const JavaProgram *program;
    App *app;

    MidpTable loaded_by_definition, loaded_by_class;
    JavaLoaded *recent[JAVA_CACHE_SIZE]; /* by a hash of the definition's address */
    VmClass *text_class;

    MidpTable methods;  /* by JavaMember */
    MidpTable literals; /* by address: a Literal of values.c */
    MidpTable peers;    /* by the core's object, for each that the game has been given */

    JavaThread *threads, *latest;
    max_align_t app_memory[];
} JavaRuntime;

static inline JavaRuntime *java_runtime(App *app)
{
    return *(JavaRuntime **)app;
}

/* Functions that take a JavaRuntime and return no status throw by a long jump, as the public ones
 * do. None needs roots, since the collector scans C's stack. */

/* ---- classes.c ---- */

/* Returns false if there is no memory. */
bool java_declare_classes(JavaRuntime *runtime);

/* Throws NoClassDefFoundError if the handset lacks the class. */
JavaLoaded *java_load_slowly(JavaRuntime *runtime, const JavaClass *definition);

static inline JavaLoaded **java_recent(JavaRuntime *runtime, const JavaClass *definition)
{
    return &runtime->recent[(uintptr_t)definition / 32 % JAVA_CACHE_SIZE];
}

static inline JavaLoaded *java_load(JavaRuntime *runtime, const JavaClass *definition)
{
    JavaLoaded *recent = *java_recent(runtime, definition);
    return recent && recent->type.definition == definition ? recent
                                                           : java_load_slowly(runtime, definition);
}

/* The class, or an array of it. java_find_class gives NULL if the handset lacks it. */
VmClass *java_require_class(JavaRuntime *runtime, const JavaClass *definition, int32_t dimensions);
VmClass *java_find_class(JavaRuntime *runtime, const JavaClass *definition, int32_t dimensions);

/* ---- values.c. NULL and null turn into each other. ---- */

VmObject *java_to_machine(JavaRuntime *runtime, Object *pointer);
void *java_from_machine(JavaRuntime *runtime, VmObject *object);

/* The pointer as a variable of that class holds it: a game's Canvas becomes its MidpCanvas. */
void *java_from_machine_as(JavaRuntime *runtime, VmObject *object, const VmClass *class);

/* Room for that many bytes and a final zero. */
JavaText *java_new_text(JavaRuntime *runtime, size_t size);

/* Throws the exception, with the object's class as its message. */
__attribute__((noreturn)) void java_throw_wrong_class(JavaRuntime *runtime, const char *exception,
                                                      const VmObject *object);

/* ---- arrays.c ---- */

/* Between an array of objects as the game has it and as the library has it. */
VmObject *java_array_to_library(JavaRuntime *runtime, const VmObject *array);
VmObject *java_array_from_library(JavaRuntime *runtime, const VmObject *array);
/* Copies between two such arrays of one length, in either direction. */
void java_array_copy_across(JavaRuntime *runtime, const VmObject *from, VmObject *to);

/* ---- calls.c ---- */

/* The native of each JavaCallback. */
MidpStatus java_call_back(VmCall *call);

/* ---- exceptions.c ---- */

JavaThread *java_find_thread(JavaRuntime *runtime);

static inline JavaThread *java_thread(JavaRuntime *runtime)
{
    JavaThread *latest = runtime->latest;
    return latest && latest->machine->core == runtime->vm.phone->scheduler->running
               ? latest
               : java_find_thread(runtime);
}

static inline VmThread *java_machine_thread(JavaRuntime *runtime)
{
    return java_thread(runtime)->machine;
}

/* Runs the game's code on a thread that is inside the machine, and turns a throw into a status. */
MidpStatus java_protect(VmThread *machine, void (*function)(App *app, void *context),
                        void *context);

/* vm_allocate, which throws by a long jump. */
static inline void *java_allocate(JavaRuntime *runtime, VmClass *class, size_t size)
{
    VmObject *object = vm_allocate_at_once(&runtime->vm, class, size);
    object = object ? object : vm_allocate(java_machine_thread(runtime), class, size);
    if (!object)
        java_throw_status(runtime->app, MIDP_OUT_OF_MEMORY_ERROR);
    return object;
}

/* midp_table_put, which throws OutOfMemoryError. */
void java_remember(JavaRuntime *runtime, MidpTable *table, const void *key, void *value);

/* The machine's functions root what they hand out. This drops the roots since `mark`, and throws
 * unless the status is MIDP_OK. */
void java_finish(JavaRuntime *runtime, size_t mark, MidpStatus status);

/* ---- collector.c: the engine's hooks ---- */

void java_mark_roots(Vm *vm, VmMarker *marker);
void java_scan_foreign(Vm *vm, VmMarker *marker, VmObject *object);
void java_forget_unmarked(Vm *vm);

#endif
