/* A translated game's exceptions, which are long jumps, and the locks that they give up.
 *
 * Each thread has a chain of TRY blocks. Every call from the library into the game begins with one
 * that catches everything and returns a status, so no jump crosses the library's frames. While an
 * exception is on its way, the machine's thread holds it, as it does for a native. */
#include "java/runtime.h"

#include <stdio.h>
#include <stdlib.h>

/* Of a thread's 1 MiB, this leaves enough for the library and for making the error. */
enum { STACK_LIMIT = 640 << 10 };

/* ---- Threads ---- */

JavaThread *java_find_thread(JavaRuntime *runtime)
{
    for (JavaThread *thread = runtime->threads; thread; thread = thread->next)
        if (thread->stack_top && thread->machine->core == runtime->vm.phone->scheduler->running)
            return runtime->latest = thread;
    fputs("Translated code was called from a callback that does not use java_run.\n", stderr);
    abort();
}

/* NULL if there is no memory. */
static JavaThread *thread_for(JavaRuntime *runtime, VmThread *machine)
{
    JavaThread *thread = runtime->threads;
    while (thread && thread->machine != machine)
        thread = thread->next;
    if (!thread && (thread = calloc(1, sizeof *thread))) {
        *thread = (JavaThread){.machine = machine, .next = runtime->threads};
        runtime->threads = thread;
    }
    return thread;
}

void java_poll(App *app, int32_t steps)
{
    vm_step(java_machine_thread(java_runtime(app)), steps);
}

void java_check_stack(App *app, const char *local)
{
    (void)local;
    const JavaThread *thread = java_thread(java_runtime(app));
    if ((uintptr_t)thread->stack_top - (uintptr_t)__builtin_frame_address(0) > STACK_LIMIT)
        java_throw_status(app, vm_throw_stack_overflow(thread->machine));
}

/* ---- Catching ---- */

void java_try_begin(App *app, JavaTry *block, const void *frame)
{
    (void)frame;
    JavaThread *thread = java_thread(java_runtime(app));
    block->outer = thread->innermost;
    block->innermost = &thread->innermost;
    block->lock_count = thread->lock_count;
    thread->innermost = block;
}

bool java_catches(App *app, const JavaClass *definition)
{
    JavaRuntime *runtime = java_runtime(app);
    VmThread *thread = java_machine_thread(runtime);
    const VmClass *class = java_find_class(runtime, definition, 0);
    if (!class || !vm_class_extends(thread->exception->object.class, class))
        return false;
    runtime->vm.last_caught = thread->exception;
    thread->exception = NULL;
    return true;
}

void *java_caught(App *app)
{
    JavaRuntime *runtime = java_runtime(app);
    return java_from_machine(runtime, &runtime->vm.last_caught->object);
}

/* It is a function of its own so that its frame lies wholly below the thread's `stack_top`. */
__attribute__((noinline)) static MidpStatus
try_to_run(App *app, VmThread *machine, void (*function)(App *, void *), void *context)
{
    JavaTry block __attribute__((cleanup(java_try_end)));
    java_try_begin(app, &block, NULL);
    if (setjmp(block.jump) != 0)
        return vm_throw_object(machine, machine->exception);
    function(app, context);
    return MIDP_OK;
}

MidpStatus java_protect(VmThread *machine, void (*function)(App *app, void *context), void *context)
{
    JavaRuntime *runtime = (JavaRuntime *)machine->vm;
    JavaThread *thread = thread_for(runtime, machine);
    if (!thread)
        return midp_fail_memory(runtime->vm.phone);
    const char *outer_top = thread->stack_top;
    thread->stack_top = outer_top ? outer_top : __builtin_frame_address(0);
    MidpStatus status = try_to_run(runtime->app, machine, function, context);
    thread->stack_top = outer_top;
    return status;
}

/* ---- Throwing ---- */

void java_throw_pending(App *app)
{
    JavaThread *thread = java_thread(java_runtime(app));
    JavaTry *block = thread->innermost;
    while (thread->lock_count > block->lock_count)
        vm_unlock(thread->machine, thread->locks[--thread->lock_count]);
    vm_spend(thread->machine, VM_STEPS_PER_THROW);
    thread->innermost = block->outer;
    longjmp(block->jump, 1);
}

void java_throw_status(App *app, MidpStatus status)
{
    VmThread *thread = java_machine_thread(java_runtime(app));
    thread->exception = vm_take_exception(thread, status);
    java_throw_pending(app);
}

void java_throw(App *app, Object *exception)
{
    JavaRuntime *runtime = java_runtime(app);
    java_check_pointer(app, exception);
    VmThrowable *thrown = (VmThrowable *)java_to_machine(runtime, exception);
    java_throw_status(app, vm_throw_object(java_machine_thread(runtime), thrown));
}

static __attribute__((noreturn)) void throw_new(App *app, const char *class, const char *message)
{
    java_throw_status(app, vm_throw(java_machine_thread(java_runtime(app)), class, "%s", message));
}

void java_throw_null(App *app)
{
    throw_new(app, "java/lang/NullPointerException", "");
}

void java_throw_division(App *app)
{
    throw_new(app, "java/lang/ArithmeticException", "/ by zero");
}

void java_missing(App *app, const char *error_class, const char *message)
{
    vm_warn(&java_runtime(app)->vm, message);
    throw_new(app, error_class, message);
}

void java_finish(JavaRuntime *runtime, size_t mark, MidpStatus status)
{
    vm_roots_release(java_machine_thread(runtime), mark);
    java_check(runtime->app, status);
}

void java_remember(JavaRuntime *runtime, MidpTable *table, const void *key, void *value)
{
    if (!midp_table_put(table, NULL, key, value))
        java_throw_status(runtime->app, midp_fail_memory(runtime->vm.phone));
}

/* ---- Locks ---- */

void java_lock(App *app, Object *object)
{
    JavaRuntime *runtime = java_runtime(app);
    java_check_pointer(app, object);
    VmObject *locked = java_to_machine(runtime, object);
    JavaThread *thread = java_thread(runtime);
    VmObject **locks = midp_array_make_room(thread->locks, thread->lock_count,
                                            &thread->lock_capacity, sizeof(VmObject *));
    if (!locks)
        java_throw_status(app, midp_fail_memory(runtime->vm.phone));
    thread->locks = locks;
    java_check(app, vm_lock(thread->machine, locked));
    locks[thread->lock_count++] = locked;
}

void java_unlock(App *app, Object *object)
{
    JavaRuntime *runtime = java_runtime(app);
    java_check_pointer(app, object);
    VmObject *locked = java_to_machine(runtime, object);
    JavaThread *thread = java_thread(runtime);
    java_check(app, vm_unlock(thread->machine, locked));
    /* Java's source gives up locks in the reverse order, but bytecode need not. */
    size_t after = thread->lock_count;
    while (after > 0 && thread->locks[after - 1] != locked)
        after--;
    if (after > 0)
        thread->locks[after - 1] = thread->locks[--thread->lock_count];
}

JavaLock java_hold(App *app, Object *object)
{
    java_lock(app, object);
    return (JavaLock){app, object};
}
