/* What every run of a game would work out again at its start: its classes, read, verified and
 * compiled, and its decoded images. It is for a tool that runs one game many times over.
 *
 *     VmCache cache = {0};
 *     VmSettings settings = {.suite = suite, .cache = &cache};
 *     ... run any number of phones ...
 *     vm_cache_free(&cache);
 *
 * All of those runs must have the same suite. One whose device has other classes than the first
 * run's, or that has another VmCoverage, prepares its classes for itself. A game cannot tell
 * whether there is a cache, or which runs have used it before. */
#ifndef MIDP_VM_MACHINE_CACHE_H
#define MIDP_VM_MACHINE_CACHE_H

#include "graphics/image_cache.h"
#include "vm/machine/machine.h"

struct VmCache {
    /* The first run prepares all the classes here. They never run: machines copy from them. */
    VmLoader classes;
    bool has_tried, has_classes;
    MidpDevice device;
    const VmCoverage *coverage;
    MidpImageCache images;
    VmHeap spare_heap; /* that of the last run, whose pages the system has already provided */
};

/* Close the phones first. */
void vm_cache_free(VmCache *cache);

#endif
