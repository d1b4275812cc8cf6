/* The Java machine, from outside: it turns a suite into a MIDlet that any phone can run.
 *
 *     VmSettings settings = {.suite = &suite};
 *     MidpMidletDescriptor midlet = vm_midlet(&settings);
 *     return midp_main(argc, argv, &midlet);
 *
 * docs/interpreter.md describes how it works, and the order to read it in. */
#ifndef MIDP_VM_VM_H
#define MIDP_VM_VM_H

#include "vm/classfile/declaration.h"
#include "vm/suite.h"

enum { VM_DEFAULT_HEAP = 32 << 20, VM_SMALLEST_HEAP = 64 << 10, VM_LARGEST_HEAP = 512 << 20 };

/* It outlives the phone. Only `suite` is required. */
typedef struct {
    const VmSuite *suite;
    int32_t midlet;       /* from 1; with 0, the user chooses if there are several */
    size_t heap_limit;    /* in bytes; 0 for the default */
    bool collects_always; /* at every allocation, so that tests find what is not rooted */
    int32_t time_slice;   /* in steps; 0 for the timing model's. A short one bounds a test's work */

    void *context;
    /* What the game writes to System.out or System.err, as UTF-8. */
    void (*print)(void *context, bool is_error, const char *bytes, size_t size);
    /* One line, the first time that the game uses something that this phone lacks. */
    void (*warn)(void *context, const char *message);
} VmSettings;

MidpMidletDescriptor vm_midlet(const VmSettings *settings);

/* Whether the game has each of the fields that a phone's `watch` setting names. */
bool vm_can_watch(const VmSuite *suite, const char *list, VmProblem *problem);

#endif
