/* Finds a translated game's pointers for the machine's garbage collector.
 *
 * The search is conservative, as Boehm's is: any word that could be a pointer counts as one, in the
 * App, in the game's structs and arrays, and on the threads' stacks. So the game's C needs no maps
 * and registers no roots, and a porter may add fields and variables freely. A number that only
 * looks like a pointer keeps some garbage a little longer, which no game can see. */
#include "java/runtime.h"

#include "platform/coroutine.h"

/* AddressSanitizer would otherwise move local variables off the stack, out of the search's sight.
 * NOLINTBEGIN(bugprone-reserved-identifier): the name is the sanitizer's */
const char *__asan_default_options(void);
__attribute__((weak)) const char *__asan_default_options(void)
{
    return "detect_stack_use_after_return=0";
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* ---- Marking ---- */

typedef const void *__attribute__((may_alias)) Word;

static void mark_pointer(JavaRuntime *runtime, VmMarker *marker, const void *pointer)
{
    if (!pointer)
        return;
    VmObject *object = vm_heap_object_around(&runtime->vm.heap, (uintptr_t)pointer - 1);
    vm_mark(marker, object ? object : midp_table_get(&runtime->peers, pointer));
}

static void mark_words(JavaRuntime *runtime, VmMarker *marker, const void *start, size_t size)
{
    const Word *words = start;
    for (size_t index = 0; index < size / sizeof(Word); index++)
        mark_pointer(runtime, marker, words[index]);
}

/* A stack also has pointers to the start of an object, from this layer's own functions. */
__attribute__((no_sanitize_address)) static void mark_stack(JavaRuntime *runtime, VmMarker *marker,
                                                            const void *bottom, const void *top)
{
    for (const Word *word = bottom; (uintptr_t)word < (uintptr_t)top; word++) {
        mark_pointer(runtime, marker, *word);
        vm_mark(marker, vm_heap_object_around(&runtime->vm.heap, (uintptr_t)*word));
    }
}

/* Its frame lies below the registers that its caller has saved. */
__attribute__((noinline)) static void mark_thread(JavaRuntime *runtime, VmMarker *marker,
                                                  const JavaThread *thread)
{
    const MidpThread *core = thread->machine->core;
    const void *bottom = core == runtime->vm.phone->scheduler->running
                             ? __builtin_frame_address(0)
                             : midp_coroutine_stack_pointer(core->coroutine);
    mark_stack(runtime, marker, bottom, thread->stack_top);
    for (size_t index = 0; index < thread->lock_count; index++)
        vm_mark(marker, thread->locks[index]);
}

void java_mark_roots(Vm *vm, VmMarker *marker)
{
    JavaRuntime *runtime = (JavaRuntime *)vm;
    __builtin_unwind_init(); /* puts the callers' registers on the stack */
    for (const JavaThread *thread = runtime->threads; thread; thread = thread->next)
        if (thread->stack_top)
            mark_thread(runtime, marker, thread);
    mark_words(runtime, marker, runtime->app, runtime->program->app_size);
}

void java_scan_foreign(Vm *vm, VmMarker *marker, VmObject *object)
{
    JavaRuntime *runtime = (JavaRuntime *)vm;
    if (object->class->element) {
        mark_words(runtime, marker, object + 1, (size_t)object->length * sizeof(Word));
        return;
    }
    /* The library's fields come first, and are skipped because the collector knows them. */
    const VmClass *library = vm_class_in_library(object->class);
    size_t start = library->size + sizeof(JavaObject);
    mark_words(runtime, marker, (char *)object + start, object->class->size - start);
}

/* ---- Forgetting ---- */

static void end_dead_watches(const Vm *vm, const MidpWatchedField *field)
{
    for (MidpWatch *watch = field->watches; watch && watch < field->watches + field->count;
         watch++) {
        const VmObject *object = vm_heap_object_around(&vm->heap, (uintptr_t)watch->watched.place);
        if (!watch->has_ended && object && !object->is_marked)
            midp_watch_end(watch);
    }
}

void java_forget_unmarked(Vm *vm)
{
    JavaRuntime *runtime = (JavaRuntime *)vm;
    for (const MidpObject *core = vm->phone->objects; core; core = core->next)
        if (core->collector.peer && !core->collector.is_marked)
            midp_table_remove(&runtime->peers, core);
    for (size_t index = 0; index < vm->phone->watches->count; index++)
        end_dead_watches(vm, &vm->phone->watches->fields[index]);
}
