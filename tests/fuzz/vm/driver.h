/* A stand-in for a game, which calls the class library as the fuzzer's input directs. */
#ifndef TESTS_FUZZ_VM_DRIVER_H
#define TESTS_FUZZ_VM_DRIVER_H

#include "fuzz/vm/input.h"
#include "vm/machine/machine.h"

/* The context in the machine's settings. */
typedef struct {
    FuzzInput input;
    VmObject *memory; /* an Object[] of the latest objects that it met */
    size_t met;
    int depth;
} Driver;

/* For the MIDlet's startApp. */
MidpStatus driver_start(VmCall *call);

#endif
