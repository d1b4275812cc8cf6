/* A phone for the targets that need one. */
#ifndef TESTS_FUZZ_HOST_PHONE_H
#define TESTS_FUZZ_HOST_PHONE_H

#include "fuzz/support/fuzz.h"

#include <midp/inspect.h>
#include <midp/midp.h>

/* Whether it is all printable ASCII. */
bool is_plain_ascii(const char *text, size_t size);

/* It requires each line of its trace to be plain ASCII. NULL is a MIDlet that does nothing, and a
 * screen that costs nothing. */
MidpPhone *open_phone(const MidpMidletDescriptor *midlet, const MidpDevice *device);
void run_phone(MidpPhone *phone, int64_t milliseconds);

#endif
