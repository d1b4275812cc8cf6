#ifndef TESTS_FUZZ_VM_OPENING_H
#define TESTS_FUZZ_VM_OPENING_H

#include "vm/jar/jar.h"

/* vm_jar_open and the choice of a handset, held to what their headers promise. */
VmJar *open_and_check(const char *path);

#endif
