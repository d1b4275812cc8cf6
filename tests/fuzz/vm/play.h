/* A short game on a small machine. */
#ifndef TESTS_FUZZ_VM_PLAY_H
#define TESTS_FUZZ_VM_PLAY_H

#include "fuzz/vm/input.h"
#include "vm/vm.h"

#include <midp/device.h>

VmSettings play_settings(const VmSuite *suite);

/* The devices of that maker in turn, or all of them for NULL, and round again. */
const MidpDevice *play_device(const char *maker, size_t number);

/* Every tenth of a second the input chooses what the user does. The MIDlet is destroyed when that
 * is used up, or when it has had its share of time or work. The collision overlay is on. It is a
 * finding if what the phone says meanwhile could control a terminal, or break a line of the trace.
 */
void play(const MidpMidletDescriptor *midlet, const MidpDevice *device, FuzzInput *input);

#endif
