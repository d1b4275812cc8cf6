/* Sizes in pixels, and the sizes of screen that handsets had. */
#ifndef MIDP_VM_JAR_SCREEN_SIZES_H
#define MIDP_VM_JAR_SCREEN_SIZES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* 0 by 0 stands for no size. */
typedef struct {
    int32_t width, height;
} VmSize;

bool vm_sizes_are_equal(VmSize one, VmSize other);
bool vm_size_fits(VmSize size, VmSize room);
/* The least size that both fit. */
VmSize vm_size_union(VmSize one, VmSize other);

typedef struct {
    VmSize size;
    /* Handsets with this screen that the table of devices lacks, with spaces between. */
    const char *models;
} VmScreen;

/* The smallest first; NULL past the end. */
const VmScreen *vm_screen_at(size_t index);

bool vm_size_is_of_a_screen(VmSize size);

/* The smallest screen that the size fits; no size if there is none. */
VmSize vm_screen_holding(VmSize size);

/* The smallest screen that the size fits and nearly fills; no size if there is none. A backdrop may
 * leave room for a title and a menu bar, and may be narrower by `eighths` of the width. */
VmSize vm_screen_nearly_filled(VmSize size, int32_t eighths);

#endif
