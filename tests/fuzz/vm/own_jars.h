/* The project's own JARs, whose classes are the seeds of the targets that take a class file. */
#ifndef TESTS_FUZZ_VM_OWN_JARS_H
#define TESTS_FUZZ_VM_OWN_JARS_H

#include "vm/classfile/classfile.h"

/* The JAR that has a class of that name. The first of them will do for a class that is in none. */
const VmSuite *home_of(const char *class_name);

/* That JAR, with `file` in place of its class of that name. The result uses `classes`. */
enum { MOST_OWN_CLASSES = 512 };
VmSuite home_with(MidpResource file, MidpResource classes[MOST_OWN_CLASSES + 1]);

/* The maker whose classes it names; NULL if there is none. */
const char *maker_used_by(const VmDeclaration *class);

#endif
