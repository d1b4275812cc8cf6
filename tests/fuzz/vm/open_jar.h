#ifndef TESTS_FUZZ_VM_OPEN_JAR_H
#define TESTS_FUZZ_VM_OPEN_JAR_H

#include "vm/jar/jar.h"

/* vm_jar_open and the choice of a handset, held to what their headers promise. */
VmJar *open_and_check(const char *path);

#endif
