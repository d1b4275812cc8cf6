#include "vm/machine/heap.h"

#include "platform/sanitizer.h"

#include <string.h>
#include <sys/mman.h>

/* Small cells come in steps of 8 bytes, larger ones in powers of two, and the largest objects take
 * a run of whole blocks. Block 0 stays empty, so that no object is at 0. */
enum { BLOCK_SIZE = 8192, LARGEST_SMALL_CELL = 256, FREE = 0, CONTINUED = 1 };

/* Room for blocks that are mostly empty, as a multiple of the limit and on top of it. */
enum { SPARE_FACTOR = 3, SPARE_BLOCKS = 512 };

static size_t cells_size(const VmHeap *heap)
{
    return (size_t)heap->block_count * BLOCK_SIZE;
}

static size_t mapping_size(const VmHeap *heap)
{
    size_t most_objects = cells_size(heap) / sizeof(VmObject);
    return cells_size(heap) + (heap->block_count + most_objects) * sizeof(uint32_t);
}

bool vm_heap_open(VmHeap *heap, size_t limit)
{
    *heap = (VmHeap){.block_count = (uint32_t)(SPARE_FACTOR * limit / BLOCK_SIZE) + SPARE_BLOCKS,
                     .blocks_used = 1,
                     .first_free_block = 1};
    void *memory = mmap(NULL, mapping_size(heap), PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANON | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
        return false;
    heap->base = memory;
    heap->cell_sizes = (void *)(heap->base + cells_size(heap));
    heap->unscanned = heap->cell_sizes + heap->block_count;
    return true;
}

void vm_heap_close(VmHeap *heap)
{
    if (!heap->base)
        return;
    MIDP_ALLOW_MEMORY(heap->base, (size_t)heap->blocks_used * BLOCK_SIZE);
    munmap(heap->base, mapping_size(heap));
}

size_t vm_heap_cell_size(size_t size)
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

/* The first run that is long enough; 0 if there is none. */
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

/* A free cell has no class, and its length leads to the next. Returns the new head of the list. */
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

VmObject *vm_heap_take(VmHeap *heap, size_t cell_size)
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

VmObject *vm_heap_find(const VmHeap *heap, VmSlot slot)
{
    uint32_t block = slot / BLOCK_SIZE, inside = slot % BLOCK_SIZE;
    uint32_t size = block < heap->blocks_used ? heap->cell_sizes[block] : FREE;
    if (size <= CONTINUED || inside % size != 0 || (inside > 0 && inside + size > BLOCK_SIZE))
        return NULL;
    return cell_at(heap, slot)->class ? cell_at(heap, slot) : NULL;
}

bool vm_heap_contains(const VmHeap *heap, const void *pointer)
{
    return (uintptr_t)pointer - (uintptr_t)heap->base < cells_size(heap);
}

/* Returns the size of what is left in it. */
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

size_t vm_heap_sweep(VmHeap *heap)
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
