/* The garbage collector: it marks what can be reached, and the heap sweeps up the rest.
 *
 * Java's objects and the core's refer to each other, so both are marked. One of the core's is a
 * root if it has more references than the other objects account for, because then the phone holds
 * it, or some C function that is still running. */
#include "phone/state.h"
#include "platform/sanitizer.h"
#include "vm/machine/machine.h"

/* Small enough to stay in the processor's cache. */
enum { SMALLEST_ALLOWANCE = 256 << 10 };

typedef struct {
    Vm *vm;
    size_t unscanned_count;
    MidpObject *unscanned_core;
} Marker;

static void mark(Marker *marker, void *pointer)
{
    VmObject *object = pointer;
    VmHeap *heap = &marker->vm->heap;
    if (!object || object->is_marked)
        return;
    object->is_marked = true;
    heap->unscanned[marker->unscanned_count++] = vm_heap_reference(heap, object);
}

static void mark_reference(Marker *marker, const void *place)
{
    mark(marker, vm_heap_object(&marker->vm->heap, *(const VmReference *)place));
}

static void mark_core(void *data, void *pointer)
{
    Marker *marker = data;
    MidpObject *object = pointer;
    if (!object || !object->type || object->collector.is_marked)
        return;
    object->collector.is_marked = true;
    object->collector.next = marker->unscanned_core;
    marker->unscanned_core = object;
}

static void mark_context(void *data, void *context)
{
    Marker *marker = data;
    if (vm_heap_contains(&marker->vm->heap, context))
        mark(marker, context);
}

static void scan(Marker *marker, VmObject *object)
{
    const VmClass *class = object->class;
    for (int32_t index = 0; index < class->reference_count; index++)
        mark_reference(marker, (char *)object + class->references[index]);
    for (int32_t index = 0; class->element && index < object->length; index++)
        mark_reference(marker, (VmReference *)vm_elements(object) + index);
    if (object->is_peer)
        mark_core(marker, vm_core(object));
}

static void scan_all(Marker *marker)
{
    const VmHeap *heap = &marker->vm->heap;
    while (marker->unscanned_count > 0 || marker->unscanned_core) {
        MidpObject *core = marker->unscanned_core;
        if (!core) {
            scan(marker, vm_heap_object(heap, heap->unscanned[--marker->unscanned_count]));
            continue;
        }
        marker->unscanned_core = core->collector.next;
        mark(marker, core->collector.peer);
        midp_inspect_references(core, &(MidpVisitor){marker, mark_core, mark_context});
    }
}

/* ---- Roots ---- */

static void account_for(void *unused, void *object)
{
    (void)unused;
    ((MidpObject *)object)->collector.unexplained--;
}

static void mark_core_roots(Marker *marker)
{
    MidpPhone *phone = marker->vm->phone;
    for (MidpObject *object = phone->objects; object; object = object->next) {
        object->collector.is_marked = false;
        object->collector.unexplained = object->references - (object->collector.peer != NULL);
    }
    for (MidpObject *object = phone->objects; object; object = object->next)
        midp_inspect_references(object, &(MidpVisitor){.object = account_for});
    for (MidpObject *object = phone->objects; object; object = object->next)
        if (object->collector.unexplained > 0)
            mark_core(marker, object);
    midp_inspect_roots(phone, &(MidpVisitor){marker, mark_core, mark_context});
}

static void mark_thread(Marker *marker, const VmThread *thread)
{
    for (const VmSlot *slot = thread->slots, *top = vm_stack_top(thread); slot < top; slot++)
        mark(marker, vm_heap_find(&marker->vm->heap, *slot));
    for (size_t index = 0; index < thread->root_count; index++)
        mark(marker, thread->roots[index]);
    mark(marker, thread->exception);
}

static void mark_statics(Marker *marker, const VmClass *class)
{
    for (const VmField *field = class->fields; field && field < class->fields + class->field_count;
         field++)
        if (field->is_static_reference)
            mark(marker, vm_heap_object(&marker->vm->heap, field->value[0]));
}

static void mark_roots(Marker *marker)
{
    const Vm *vm = marker->vm;
    for (const VmThread *thread = vm->threads; thread; thread = thread->next)
        mark_thread(marker, thread);
    for (size_t index = 0; index < vm->class_count; index++)
        mark_statics(marker, vm->classes[index]);
    for (size_t index = 0; index < vm->pinned_count; index++)
        mark(marker, vm->pinned[index]);
    mark(marker, vm->escaped);
    mark(marker, vm->last_caught);
    mark_core_roots(marker);
}

/* ---- What goes with an object ---- */

static void drop_identities(Vm *vm)
{
    for (uint32_t number = 1; number <= vm->identity_count; number++) {
        VmIdentity *identity = &vm->identities[number - 1];
        if (!identity->object || identity->object->is_marked)
            continue;
        midp_release(identity->monitor);
        *identity = (VmIdentity){.hash = vm->free_identity};
        vm->free_identity = number;
    }
}

/* Listed first, because one release can free other objects. */
static void drop_peers(Vm *vm)
{
    MidpObject *dead = NULL;
    for (MidpObject *object = vm->phone->objects; object; object = object->next) {
        if (object->collector.peer && !object->collector.is_marked) {
            object->collector.peer = NULL;
            object->collector.next = dead;
            dead = object;
        }
    }
    while (dead) {
        MidpObject *object = dead;
        dead = dead->collector.next;
        midp_release(object);
    }
}

/* Returns what is still in use. */
static size_t collect(Vm *vm)
{
    Marker marker = {.vm = vm};
    mark_roots(&marker);
    scan_all(&marker);
    if (vm->watched)
        vm_watches_drop_unmarked(vm);
    drop_peers(vm);
    drop_identities(vm);
    size_t used = vm_heap_sweep(&vm->heap);
    for (const MidpObject *object = vm->phone->objects; object; object = object->next)
        used += midp_object_size(object);
    return used;
}

/* ---- When to collect ---- */

static bool make_room(Vm *vm, size_t size)
{
    size_t limit = vm->settings.heap_limit;
    size_t used = vm->has_lost_a_root || size > limit ? limit : collect(vm);
    vm->allowance = 0;
    if (used + size > limit)
        return false;
    size_t wanted = used > SMALLEST_ALLOWANCE ? used : SMALLEST_ALLOWANCE,
           left = limit - used - size;
    if (!vm->settings.collects_always)
        vm->allowance = wanted < left ? wanted : left;
    return true;
}

static MidpStatus throw_out_of_memory(VmThread *thread)
{
    VmThrowable *error = thread->vm->out_of_memory;
    if (!error)
        return MIDP_OUT_OF_MEMORY_ERROR;
    vm_note_places(thread, error);
    return vm_throw_object(thread, error);
}

MidpStatus vm_charge(VmThread *thread, size_t size)
{
    Vm *vm = thread->vm;
    if (size >= vm->allowance)
        return make_room(vm, 0) ? MIDP_OK : throw_out_of_memory(thread);
    vm->allowance -= size;
    return MIDP_OK;
}

VmObject *vm_allocate(VmThread *thread, VmClass *class, size_t size)
{
    Vm *vm = thread->vm;
    size_t cell_size = vm_heap_cell_size(size);
    VmObject *object = cell_size <= vm->allowance ? vm_heap_take(&vm->heap, cell_size) : NULL;
    if (object)
        vm->allowance -= cell_size;
    else if (make_room(vm, cell_size))
        object = vm_heap_take(&vm->heap, cell_size);
    if (!object) {
        throw_out_of_memory(thread);
        return NULL;
    }
    MIDP_FORBID_MEMORY((char *)object + size, cell_size - size);
    object->class = class;
    if (vm->watched)
        vm_watch_object(vm, object);
    return object;
}
