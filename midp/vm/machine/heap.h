/* The heap: blocks of cells, with all the cells of a block the same size.
 *
 * So any number can be asked whether it is the start of an object, and the collector needs no map
 * of which slots on Java's stack are references. An int that only looks like one keeps some garbage
 * alive, and does so alike on every machine, since references are not addresses. */
#ifndef MIDP_VM_MACHINE_HEAP_H
#define MIDP_VM_MACHINE_HEAP_H

#include "vm/machine/object.h"

enum { VM_CELL_SIZES = 37 };

typedef struct {
    char *base;
    uint32_t *cell_sizes;   /* for each block */
    VmReference *unscanned; /* the collector's stack, with room for every object */
    uint32_t block_count, blocks_used, first_free_block;
    VmReference free_cells[VM_CELL_SIZES];
} VmHeap;

/* Reserves addresses. Memory is taken only as it is used. */
bool vm_heap_open(VmHeap *heap, size_t limit);
void vm_heap_close(VmHeap *heap);

/* What an object of that size really takes. */
size_t vm_heap_cell_size(size_t size);

/* A zeroed cell, or NULL. The caller sets its class before the next collection. */
VmObject *vm_heap_take(VmHeap *heap, size_t cell_size);

/* The object that a slot refers to, if it refers to one. */
VmObject *vm_heap_find(const VmHeap *heap, VmSlot slot);
bool vm_heap_contains(const VmHeap *heap, const void *pointer);

/* Frees the objects that are not marked and unmarks the rest. Returns what the rest take. */
size_t vm_heap_sweep(VmHeap *heap);

static inline void *vm_heap_object(const VmHeap *heap, VmReference reference)
{
    return reference ? heap->base + reference : NULL;
}

static inline VmReference vm_heap_reference(const VmHeap *heap, const void *object)
{
    return object ? (VmReference)((const char *)object - heap->base) : 0;
}

#endif
