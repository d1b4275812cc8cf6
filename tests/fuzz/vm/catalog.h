/* All that a game can ask of the class library, the makers' classes included. It is built on first
 * use, and lasts as long as the process. */
#ifndef TESTS_FUZZ_VM_CATALOG_H
#define TESTS_FUZZ_VM_CATALOG_H

#include "vm/classfile/classfile.h"

#include <midp/midlet.h>

/* A public or protected member; for an interface's own entry, Object's constructor. */
typedef struct {
    const VmDeclaration *class;
    const VmMember *member;
} Entry;

typedef struct {
    Entry *at;
    size_t count;
} Entries;

const Entries *catalog_entries(void);

/* Those that give an instance of the class: constructors, methods and fields. */
const Entries *catalog_sources(const char *class_name);

/* For each class or interface that a game can extend, a class file of that name with SUBCLASS in
 * front. It overrides all that it may, and has no constructor. So the MIDlet is one more. */
#define SUBCLASS "my/"
#define CATALOG_MIDLET "Shell"
const MidpResource *catalog_subclasses(void);

#endif
