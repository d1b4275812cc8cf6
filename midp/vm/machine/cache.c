/* Fills a VmCache, and lends it to machines. */
#include "vm/machine/internal.h"
#include "vm/verifier/verifier.h"

#include <string.h>

/* ---- Preparing the classes ---- */

/* Returns false if the class is faulty. One whose superclass the device lacks is only left out. */
static bool prepare_class(VmLoader *loader, const char *name, const VmCoverage *coverage)
{
    VmProblem problem;
    VmClass *class = vm_loader_find(loader, name);
    if (!class)
        return strcmp(vm_loader_explain(loader, name, &problem), VM_CLASS_NOT_FOUND) == 0;
    for (int32_t index = 0; index < class->method_count; index++) {
        VmMethod *method = &class->methods[index];
        if (method->member->code &&
            !(vm_verify(method, &problem) && vm_compile(method, coverage, NULL)))
            return false;
    }
    return true;
}

/* A game with a faulty class gets none prepared, because the warnings that it is given, and which
 * class exceeds a limit, depend on the order in which it uses them. */
static bool prepare_classes(VmLoader *loader, const VmCoverage *coverage)
{
    bool is_sound = vm_loader_open(loader);
    for (const MidpResource *file = loader->suite->classes; is_sound && file->name; file++)
        is_sound = prepare_class(loader, file->name, coverage);
    return is_sound && !loader->arena.is_exhausted;
}

/* ---- Lending the cache to a machine ---- */

static bool have_same_classes(const MidpDevice *a, const MidpDevice *b)
{
    return strcmp(a->maker ? a->maker : "", b->maker ? b->maker : "") == 0 &&
           a->has_media_api == b->has_media_api && a->timing_model == b->timing_model;
}

void vm_cache_attach(Vm *vm)
{
    VmCache *cache = vm->settings.cache;
    if (!cache)
        return;
    const VmCoverage *coverage = vm->settings.coverage;
    if (!cache->has_tried) {
        *cache = (VmCache){.has_tried = true, .device = vm->phone->device, .coverage = coverage};
        cache->classes = (VmLoader){
            .device = &cache->device, .library = vm->loader.library, .suite = vm->loader.suite};
        cache->has_classes = prepare_classes(&cache->classes, coverage);
    }
    if (cache->has_classes && coverage == cache->coverage &&
        have_same_classes(&cache->device, &vm->phone->device))
        vm->loader.prepared = &cache->classes;
    vm->phone->image_cache = &cache->images;
    vm->heap = cache->spare_heap;
    cache->spare_heap = (VmHeap){0};
}

void vm_cache_detach(Vm *vm)
{
    VmCache *cache = vm->settings.cache;
    if (!cache)
        return;
    vm_heap_close(&cache->spare_heap);
    cache->spare_heap = vm->heap;
    vm->heap = (VmHeap){0};
}

void vm_cache_free(VmCache *cache)
{
    vm_loader_close(&cache->classes);
    vm_heap_close(&cache->spare_heap);
    midp_image_cache_free(&cache->images);
    *cache = (VmCache){0};
}

/* ---- Taking a prepared method ---- */

static const VmMethod *prepared_method(const VmMethod *method)
{
    const VmClass *class = method->owner;
    return class->prepared ? &class->prepared->methods[method - class->methods] : NULL;
}

bool vm_cache_verify(VmMethod *method, VmProblem *problem)
{
    const VmMethod *prepared = prepared_method(method);
    if (!prepared)
        return vm_verify(method, problem);
    method->points = prepared->points;
    return true;
}

/* The instructions are copied, since linking changes them. */
bool vm_cache_compile(VmMethod *method)
{
    const VmMethod *prepared = prepared_method(method);
    const VmSettings *settings = &vm_of_class(method->owner)->settings;
    if (!prepared)
        return vm_compile(method, settings->coverage, settings->breakpoints);
    size_t count = (size_t)prepared->instruction_count;
    VmInstruction *copy = midp_arena_allocate(&method->owner->loader->arena, count, sizeof *copy);
    if (!copy)
        return false;
    method->instructions = memcpy(copy, prepared->instructions, count * sizeof *copy);
    method->instruction_count = prepared->instruction_count;
    method->offsets = prepared->offsets;
    method->handlers = prepared->handlers;
    method->frame_size = prepared->frame_size;
    return true;
}
