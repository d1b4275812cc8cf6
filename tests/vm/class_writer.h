/* The parts of a class file, as the assembler fills them. */
#ifndef TESTS_VM_CLASS_WRITER_H
#define TESTS_VM_CLASS_WRITER_H

#include "vm/classfile/classfile.h"

#include <midp/midlet.h>

/* Bytes, and how many entries they make. */
typedef struct {
    uint8_t at[1 << 14];
    int size, count;
} Part;

typedef struct {
    const char *name, *super_name;
    int access;
    Part constants, interfaces, fields, methods;

    /* Of the method that is being written. */
    bool has_code;
    int max_stack, max_locals;
    Part code, catches, lines;
} ClassWriter;

/* Most significant byte first. */
void put(Part *part, int size, int64_t number);

/* These add a constant and return its index. */
int add_number(ClassWriter *class, VmConstantKind kind, int size, int64_t number);
int add_named(ClassWriter *class, VmConstantKind kind, const char *text);
int add_reference(ClassWriter *class, VmConstantKind kind, const char *owner, const char *name,
                  const char *descriptor);

void begin_class(ClassWriter *class, int access, const char *name);
void begin_member(ClassWriter *class, int access, const char *name, const char *descriptor,
                  bool is_method);
MidpResource end_class(ClassWriter *class);

#endif
