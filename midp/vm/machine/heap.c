/* The heap and its mark-and-sweep garbage collector.
 *
 * The heap is made of blocks, and all the cells of a block have one size. So the collector can tell
 * whether any number is the start of an object, and needs no map of which slots on Java's stack are
 * references. An int that only looks like a reference keeps some garbage alive, but the same
 * garbage on every computer, since references are not addresses.
 *
 * Java's objects and the core's refer to each other, so the collector marks both. */
#include "base/base.h"
#include "platform/pages.h"
#include "platform/sanitizer.h"
#include "vm/machine/internal.h"

#include <string.h>

/* Small cells come in steps of 8 bytes, larger ones in powers of two, and the largest objects take
 * a run of whole blocks. Block 0 stays empty, so that no object is at 0. */
enum { BLOCK_SIZE = 8192, LARGEST_SMALL_CELL = 256, FREE = 0, CONTINUED = 1 };

/* Room for blocks that are mostly empty, as a multiple of the limit and on top of it. */
enum { SPARE_FACTOR = 3, SPARE_BLOCKS = 512 };

/* The least that may be allocated between two collections. It fits the processor's cache. */
enum { SMALLEST_ALLOWANCE = 256 << 10 };

/* A game is busy allocating if it needs another collection within this many virtual milliseconds.
 */
enum { BUSY_INTERVAL = 1000 };

/* ---- Blocks and cells ---- */

static size_t cells_size(const VmHeap *heap)
{
    return (size_t)heap->block_count * BLOCK_SIZE;
}

static size_t reserved_size(const VmHeap *heap)
{
    size_t most_objects = cells_size(heap) / sizeof(VmObject);
    return cells_size(heap) + (heap->block_count + most_objects) * sizeof(uint32_t);
}

static void free_all_blocks(VmHeap *heap)
{
    MIDP_ALLOW_MEMORY(heap->base, (size_t)heap->blocks_used * BLOCK_SIZE);
    memset(heap->cell_sizes, FREE, heap->blocks_used * sizeof(uint32_t));
}

bool vm_heap_open(VmHeap *heap, size_t limit)
{
    uint32_t block_count = (uint32_t)(SPARE_FACTOR * limit / BLOCK_SIZE) + SPARE_BLOCKS;
    if (heap->base && heap->block_count == block_count)
        free_all_blocks(heap);
    else
        vm_heap_close(heap);
    *heap = (VmHeap){
        .base = heap->base, .block_count = block_count, .blocks_used = 1, .first_free_block = 1};
    if (!heap->base)
        heap->base = midp_pages_reserve(reserved_size(heap));
    if (!heap->base)
        return false;
    heap->cell_sizes = (void *)(heap->base + cells_size(heap));
    heap->unscanned = heap->cell_sizes + heap->block_count;
    return true;
}

void vm_heap_close(VmHeap *heap)
{
    if (!heap->base)
        return;
    MIDP_ALLOW_MEMORY(heap->base, (size_t)heap->blocks_used * BLOCK_SIZE);
    midp_pages_free(heap->base, reserved_size(heap));
    *heap = (VmHeap){0};
}

/* What an object of that size really takes. */
static size_t cell_size_for(size_t size)
{
    if (size <= LARGEST_SMALL_CELL)
        return (size + 7) & ~(size_t)7;
    if (size > BLOCK_SIZE / 2)
        return (size + BLOCK_SIZE - 1) / BLOCK_SIZE * BLOCK_SIZE;
    return (size_t)1 << (32 - __builtin_clz((unsigned)size - 1));
}

static VmReference *free_list(VmHeap *heap, size_t cell_size)
{
    if (cell_size <= LARGEST_SMALL_CELL)
        return &heap->free_cells[cell_size / 8];
    return &heap->free_cells[LARGEST_SMALL_CELL / 8 +
                             __builtin_ctz((unsigned)cell_size / LARGEST_SMALL_CELL)];
}

static VmObject *cell_at(const VmHeap *heap, size_t offset)
{
    return (void *)(heap->base + offset);
}

/* Takes the first run of `count` free blocks. Returns its first block; 0 if there is none. */
static uint32_t take_blocks(VmHeap *heap, uint32_t count, size_t cell_size)
{
    while (heap->first_free_block < heap->blocks_used &&
           heap->cell_sizes[heap->first_free_block] != FREE)
        heap->first_free_block++;
    uint32_t start = heap->first_free_block, end = start;
    while (end - start < count && end < heap->block_count)
        if (heap->cell_sizes[end++] != FREE)
            start = end;
    if (end - start < count)
        return 0;
    for (uint32_t block = start; block < end; block++)
        heap->cell_sizes[block] = block == start ? (uint32_t)cell_size : CONTINUED;
    heap->blocks_used = end > heap->blocks_used ? end : heap->blocks_used;
    MIDP_ALLOW_MEMORY(cell_at(heap, (size_t)start * BLOCK_SIZE), (size_t)count * BLOCK_SIZE);
    return start;
}

/* A free cell has no class, and its `length` refers to the next. Returns the list's new head. */
static VmReference free_cell(VmHeap *heap, size_t offset, size_t cell_size, VmReference next)
{
    VmObject *cell = cell_at(heap, offset);
    *cell = (VmObject){.length = (int32_t)next};
    MIDP_FORBID_MEMORY(cell + 1, cell_size - sizeof *cell);
    return (VmReference)offset;
}

static VmReference take_block_of_cells(VmHeap *heap, size_t cell_size)
{
    size_t start = (size_t)take_blocks(heap, 1, cell_size) * BLOCK_SIZE;
    VmReference list = 0;
    for (size_t count = start ? BLOCK_SIZE / cell_size : 0; count > 0; count--)
        list = free_cell(heap, start + (count - 1) * cell_size, cell_size, list);
    return list;
}

/* A zeroed cell, or NULL. The caller sets its class before the next collection. */
static inline VmObject *take_cell(VmHeap *heap, size_t cell_size)
{
    size_t offset;
    if (cell_size >= BLOCK_SIZE) {
        offset =
            (size_t)take_blocks(heap, (uint32_t)(cell_size / BLOCK_SIZE), cell_size) * BLOCK_SIZE;
    } else {
        VmReference *list = free_list(heap, cell_size);
        offset = *list ? *list : take_block_of_cells(heap, cell_size);
        *list = offset ? (VmReference)cell_at(heap, offset)->length : 0;
    }
    if (!offset)
        return NULL;
    MIDP_ALLOW_MEMORY(cell_at(heap, offset), cell_size);
    return memset(cell_at(heap, offset), 0, cell_size);
}

VmObject *vm_heap_object_around(const VmHeap *heap, uintptr_t address)
{
    uintptr_t offset = address - (uintptr_t)heap->base;
    if (offset >= (uintptr_t)heap->blocks_used * BLOCK_SIZE)
        return NULL;
    uint32_t block = (uint32_t)offset / BLOCK_SIZE, inside = (uint32_t)offset % BLOCK_SIZE;
    for (; heap->cell_sizes[block] == CONTINUED; inside = 0)
        block--;
    uint32_t size = heap->cell_sizes[block];
    if (size == FREE)
        return NULL;
    inside -= inside % size;
    bool is_past_last_cell = inside > 0 && inside + size > BLOCK_SIZE;
    VmObject *cell = cell_at(heap, (size_t)block * BLOCK_SIZE + inside);
    return !is_past_last_cell && cell->class ? cell : NULL;
}

/* The object that a slot refers to, if it refers to one. */
static VmObject *find_object(const VmHeap *heap, VmSlot slot)
{
    VmObject *object = vm_heap_object_around(heap, (uintptr_t)heap->base + slot);
    return vm_heap_reference(heap, object) == slot ? object : NULL;
}

/* ---- The roots that natives hold ---- */

void *vm_root(VmThread *thread, void *object)
{
    if (!object)
        return NULL;
    if (thread->root_count == thread->root_capacity) {
        VmObject **roots = midp_array_make_room(thread->roots, thread->root_count,
                                                &thread->root_capacity, sizeof(VmObject *));
        thread->vm->has_lost_a_root |= !roots;
        if (!roots)
            return object;
        thread->roots = roots;
    }
    return thread->roots[thread->root_count++] = object;
}

MidpStatus vm_pin(VmThread *thread, void *object)
{
    Vm *vm = thread->vm;
    VmObject **pinned = midp_array_make_room(vm->pinned, vm->pinned_count, &vm->pinned_capacity,
                                             sizeof(VmObject *));
    if (!pinned)
        return midp_fail_memory(vm->phone);
    vm->pinned = pinned;
    pinned[vm->pinned_count++] = object;
    return MIDP_OK;
}

void *vm_load(VmThread *thread, VmReference reference)
{
    return vm_root(thread, vm_heap_object(&thread->vm->heap, reference));
}

MidpStatus vm_give(VmThread *thread, void *object, void *result)
{
    vm_root(thread, object);
    memcpy(result, &object, sizeof object);
    return MIDP_OK;
}

/* ---- Marking ---- */

struct VmMarker {
    Vm *vm;
    size_t unscanned_count;
    MidpObject *unscanned_core;
};

void vm_mark(VmMarker *marker, void *object)
{
    VmObject *header = object;
    VmHeap *heap = &marker->vm->heap;
    if (!header || header->is_marked)
        return;
    header->is_marked = true;
    heap->unscanned[marker->unscanned_count++] = vm_heap_reference(heap, header);
}

static void mark_reference(VmMarker *marker, const void *place)
{
    vm_mark(marker, vm_heap_object(&marker->vm->heap, *(const VmReference *)place));
}

static void mark_core(void *data, void *pointer)
{
    VmMarker *marker = data;
    MidpObject *object = pointer;
    if (!object || !object->type || object->collector.is_marked)
        return;
    object->collector.is_marked = true;
    object->collector.next = marker->unscanned_core;
    marker->unscanned_core = object;
}

static void mark_context(void *data, void *context)
{
    VmMarker *marker = data;
    vm_mark(marker, vm_heap_object_around(&marker->vm->heap, (uintptr_t)context));
}

static void scan(VmMarker *marker, VmObject *object)
{
    const VmClass *class = object->class;
    for (int32_t index = 0; index < class->reference_count; index++)
        mark_reference(marker, (char *)object + class->references[index]);
    if (object->is_foreign)
        marker->vm->engine->scan_foreign(marker->vm, marker, object);
    else if (class->element)
        for (int32_t index = 0; index < object->length; index++)
            mark_reference(marker, (VmReference *)vm_elements(object) + index);
    if (object->is_peer)
        mark_core(marker, vm_core(object));
}

static void scan_all(VmMarker *marker)
{
    const VmHeap *heap = &marker->vm->heap;
    while (marker->unscanned_count > 0 || marker->unscanned_core) {
        MidpObject *core = marker->unscanned_core;
        if (!core) {
            scan(marker, vm_heap_object(heap, heap->unscanned[--marker->unscanned_count]));
            continue;
        }
        marker->unscanned_core = core->collector.next;
        vm_mark(marker, core->collector.peer);
        midp_inspect_references(core, &(MidpVisitor){marker, mark_core, mark_context});
    }
}

/* ---- Marking the roots ---- */

static void subtract_reference(void *unused, void *object)
{
    (void)unused;
    ((MidpObject *)object)->collector.unexplained--;
}

/* One of the core's objects is a root if it has more references than the other objects account
 * for, because then the phone holds it, or some C function that is still running. */
static void mark_core_roots(VmMarker *marker)
{
    MidpPhone *phone = marker->vm->phone;
    for (MidpObject *object = phone->objects; object; object = object->next) {
        object->collector.is_marked = false;
        object->collector.unexplained = object->references - (object->collector.peer != NULL);
    }
    for (MidpObject *object = phone->objects; object; object = object->next)
        midp_inspect_references(object, &(MidpVisitor){.object = subtract_reference});
    for (MidpObject *object = phone->objects; object; object = object->next)
        if (object->collector.unexplained > 0)
            mark_core(marker, object);
    midp_inspect_roots(phone, &(MidpVisitor){marker, mark_core, mark_context});
}

static void mark_thread(VmMarker *marker, const VmThread *thread)
{
    for (const VmSlot *slot = thread->slots, *top = vm_stack_top(thread); slot < top; slot++)
        vm_mark(marker, find_object(&marker->vm->heap, *slot));
    for (size_t index = 0; index < thread->root_count; index++)
        vm_mark(marker, thread->roots[index]);
    vm_mark(marker, thread->exception);
}

static void mark_statics(VmMarker *marker, const VmClass *class)
{
    for (const VmField *field = class->fields; field && field < class->fields + class->field_count;
         field++)
        if (field->is_static_reference)
            vm_mark(marker, vm_heap_object(&marker->vm->heap, field->value[0]));
}

static void mark_roots(VmMarker *marker)
{
    const Vm *vm = marker->vm;
    for (const VmThread *thread = vm->threads; thread; thread = thread->next)
        mark_thread(marker, thread);
    for (size_t index = 0; index < vm->loader.class_count; index++)
        mark_statics(marker, vm->loader.classes[index]);
    for (size_t index = 0; index < vm->pinned_count; index++)
        vm_mark(marker, vm->pinned[index]);
    vm_mark(marker, vm->escaped);
    vm_mark(marker, vm->last_caught);
    mark_core_roots(marker);
    if (vm->engine->mark_roots)
        vm->engine->mark_roots(marker->vm, marker);
}

/* ---- Sweeping ---- */

/* Returns the size of the living objects in the block. */
static size_t sweep_block(VmHeap *heap, uint32_t block, size_t cell_size)
{
    size_t start = (size_t)block * BLOCK_SIZE, living = 0;
    if (cell_size >= BLOCK_SIZE) {
        living = cell_at(heap, start)->is_marked ? cell_size : 0;
        cell_at(heap, start)->is_marked = false;
        return living;
    }
    VmReference list = *free_list(heap, cell_size);
    for (size_t count = BLOCK_SIZE / cell_size; count > 0; count--) {
        size_t offset = start + (count - 1) * cell_size;
        if (cell_at(heap, offset)->is_marked) {
            cell_at(heap, offset)->is_marked = false;
            living += cell_size;
        } else {
            list = free_cell(heap, offset, cell_size, list);
        }
    }
    if (living > 0)
        *free_list(heap, cell_size) = list;
    return living;
}

/* Frees the objects that are not marked and unmarks the rest. Returns what the rest take. */
static size_t sweep(VmHeap *heap)
{
    size_t total = 0;
    memset(heap->free_cells, 0, sizeof heap->free_cells);
    heap->first_free_block = 1;
    for (uint32_t block = heap->blocks_used - 1; block > 0; block--) {
        size_t cell_size = heap->cell_sizes[block];
        if (cell_size <= CONTINUED)
            continue;
        size_t living = sweep_block(heap, block, cell_size);
        size_t blocks = (cell_size + BLOCK_SIZE - 1) / BLOCK_SIZE;
        total += living;
        if (living > 0)
            continue;
        memset(&heap->cell_sizes[block], FREE, blocks * sizeof(uint32_t));
        MIDP_FORBID_MEMORY(cell_at(heap, (size_t)block * BLOCK_SIZE), blocks * BLOCK_SIZE);
    }
    return total;
}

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

/* Releases the core's objects whose peers are dead. They are listed first, because one release can
 * free other objects. */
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

/* Returns how many bytes are still in use. */
static size_t collect(Vm *vm)
{
    VmMarker marker = {.vm = vm};
    mark_roots(&marker);
    scan_all(&marker);
    if (vm->watched)
        vm_watches_drop_unmarked(vm);
    if (vm->engine->forget_unmarked)
        vm->engine->forget_unmarked(vm);
    drop_peers(vm);
    drop_identities(vm);
    size_t used = sweep(&vm->heap);
    for (const MidpObject *object = vm->phone->objects; object; object = object->next)
        used += midp_object_size(object);
    return used;
}

/* ---- Allocation, and when to collect ---- */

static size_t least_allowance(Vm *vm)
{
    bool is_busy = vm->phone->now < vm->busy_until && vm->engine->busy_allowance > 0;
    vm->busy_until = midp_time_in(vm->phone, BUSY_INTERVAL);
    return is_busy ? vm->engine->busy_allowance : SMALLEST_ALLOWANCE;
}

static bool make_room(Vm *vm, size_t size)
{
    size_t limit = vm->settings.heap_limit;
    size_t used = vm->has_lost_a_root || size > limit ? limit : collect(vm);
    vm->allowance = 0;
    if (used + size > limit)
        return false;
    size_t least = least_allowance(vm), wanted = used > least ? used : least;
    size_t left = limit - used - size;
    if (!vm->settings.collects_always)
        vm->allowance = wanted < left ? wanted : left;
    return true;
}

static MidpStatus throw_out_of_memory(VmThread *thread)
{
    VmThrowable *error = thread->vm->out_of_memory;
    if (!error)
        return MIDP_OUT_OF_MEMORY_ERROR;
    vm_fill_in_stack_trace(thread, error);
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

static VmObject *begin_object(Vm *vm, VmObject *object, VmClass *class, size_t size)
{
    MIDP_FORBID_MEMORY((char *)object + size, cell_size_for(size) - size);
    object->class = class;
    if (vm->watched)
        vm_watch_object(vm, object);
    return object;
}

VmObject *vm_allocate_at_once(Vm *vm, VmClass *class, size_t size)
{
    size_t cell_size = cell_size_for(size);
    VmObject *object = cell_size <= vm->allowance ? take_cell(&vm->heap, cell_size) : NULL;
    if (!object)
        return NULL;
    vm->allowance -= cell_size;
    return begin_object(vm, object, class, size);
}

VmObject *vm_allocate(VmThread *thread, VmClass *class, size_t size)
{
    Vm *vm = thread->vm;
    VmObject *object = vm_allocate_at_once(vm, class, size);
    if (object)
        return object;
    object = make_room(vm, cell_size_for(size)) ? take_cell(&vm->heap, cell_size_for(size)) : NULL;
    if (object)
        return begin_object(vm, object, class, size);
    throw_out_of_memory(thread);
    return NULL;
}
