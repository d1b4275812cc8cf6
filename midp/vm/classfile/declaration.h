/* A class as it is declared, whether by a class file or by the library's table.
 *
 * Names are in the class file's form: "java/lang/String" for a class, "(I[B)V" for a descriptor. */
#ifndef MIDP_VM_CLASSFILE_DECLARATION_H
#define MIDP_VM_CLASSFILE_DECLARATION_H

#include "base/arena.h"

#include <midp/status.h>

enum {
    VM_PUBLIC = 0x1,
    VM_PRIVATE = 0x2,
    VM_PROTECTED = 0x4,
    VM_STATIC = 0x8,
    VM_FINAL = 0x10,
    VM_SYNCHRONIZED = 0x20,
    VM_NATIVE = 0x100,
    VM_INTERFACE = 0x200,
    VM_ABSTRACT = 0x400,
    /* In no class file: a class that the machine uses, and that is no part of the API. */
    VM_HIDDEN = 0x10000,
};

typedef enum {
    VM_CONSTANT_NONE = 0,
    VM_CONSTANT_TEXT = 1,
    VM_CONSTANT_INT = 3,
    VM_CONSTANT_FLOAT = 4,
    VM_CONSTANT_LONG = 5,
    VM_CONSTANT_DOUBLE = 6,
    VM_CONSTANT_CLASS = 7,
    VM_CONSTANT_STRING = 8,
    VM_CONSTANT_FIELD = 9,
    VM_CONSTANT_METHOD = 10,
    VM_CONSTANT_INTERFACE_METHOD = 11,
    VM_CONSTANT_NAME_AND_TYPE = 12,
} VmConstantKind;

/* An entry of the constant pool, with the entries that it refers to filled in. */
typedef struct {
    VmConstantKind kind;
    const char *text; /* of a text or a string; the name of a class, or of a member's class */
    const char *name, *descriptor;
    int64_t number;
} VmConstant;

typedef struct {
    uint16_t start, end, handler;
    const char *class_name; /* NULL catches everything */
} VmCatch;

typedef struct {
    uint16_t offset, line;
} VmLine;

typedef struct {
    int32_t max_stack, max_locals;
    const uint8_t *bytes;
    const VmCatch *catches;
    const VmLine *lines;
    int32_t length, catch_count, line_count;
} VmCode;

typedef struct VmCall VmCall;
typedef MidpStatus (*VmNative)(VmCall *call);

/* A field or a method. */
typedef struct {
    uint32_t access;
    const char *name, *descriptor;
    VmConstant constant; /* what a static field starts as */
    const VmCode *code;

    /* In the library: a method's body and checked exceptions, and a field's place in its struct. */
    VmNative native;
    const char *throws; /* names of classes, with spaces between */
    size_t offset;
} VmMember;

typedef struct {
    const char *name, *super_name;
    const char *const *interfaces; /* NULL, or ends with NULL */
    const VmMember *members;       /* NULL, or ends with a NULL name */
    size_t size; /* in the library: of the struct, unless that is the superclass's */
    uint32_t access;

    int32_t constant_count;
    const VmConstant *constants;
    const char *source_file;
} VmDeclaration;

static inline bool vm_member_is_method(const VmMember *member)
{
    return member->descriptor[0] == '(';
}

/* Why a class is refused. */
typedef struct {
    char text[256];
} VmProblem;

/* Returns false. */
bool vm_problem(VmProblem *problem, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Reads a class file, and checks all of it but the instructions. The result points into the arena
 * and into `bytes`. */
bool vm_class_file_read(const uint8_t *bytes, size_t size, MidpArena *arena,
                        VmDeclaration *declaration, VmProblem *problem);

#endif
