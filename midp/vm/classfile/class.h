/* Classes as the machine holds them: found, laid out, and with their methods in a table.
 *
 * Loading runs no code and changes nothing that a game can see, so it may happen at any time. Its
 * answer for a name never changes, which the verifier relies on. */
#ifndef MIDP_VM_CLASSFILE_CLASS_H
#define MIDP_VM_CLASSFILE_CLASS_H

#include "vm/classfile/declaration.h"

typedef struct Vm Vm;
typedef struct VmClass VmClass;
typedef struct VmInstruction VmInstruction;
typedef struct VmObject VmObject;

typedef struct {
    const VmMember *member;
    VmClass *owner;
    uint32_t offset;   /* in the object */
    uint32_t value[2]; /* if it is static */
    bool is_static_reference;
} VmField;

/* What the verifier has found out about one offset in a method's code. */
typedef struct {
    uint16_t depth; /* of the stack */
    bool is_instruction, is_reached, starts_block;
    bool needs_missing_class; /* it hands an object to a class that is not there */
} VmPoint;

typedef struct {
    VmInstruction *instructions; /* from its first call on */
    int32_t frame_size;          /* in slots */
    int32_t table_index;         /* -1 unless it is virtual */
    const VmMember *member;
    VmClass *owner;
    const VmPoint *points;   /* once it is verified */
    const uint16_t *offsets; /* for each instruction, the bytecode that it came from */
    const int32_t *handlers; /* for each catch, its first instruction */
    char letters[16];        /* its types in short, once C has called it or it has called C */
} VmMethod;

typedef struct {
    const VmMember *member;
    void *made; /* its VmField or VmMethod */
} VmIndexEntry;

typedef enum {
    VM_CLASS_LOADING,
    VM_CLASS_UNUSABLE,
    VM_CLASS_LOADED,
    VM_CLASS_INITIALISING, /* only the thread that holds its `lock` may use it */
    VM_CLASS_READY,
    VM_CLASS_FAILED,
} VmClassState;

struct VmClass {
    VmMethod **table; /* of virtual methods; a subclass's begins like its superclass's */
    uint32_t size;    /* of an instance */
    int32_t table_size;
    VmClass *super;

    /* For an array: the first letter of its elements' type, and their class if they have one. */
    char element_type;
    uint32_t element_size;
    VmClass *element;

    Vm *vm;
    const char *name;
    const VmDeclaration *declaration;
    uint32_t access, number;
    int32_t depth;
    bool is_library;
    VmClassState state;
    MidpMonitor *lock;                /* while it is being initialised; no game can reach it */
    const char *error_name, *problem; /* why it is unusable or has failed */

    VmClass **interfaces; /* all of them, however it came by them */
    VmField *fields;
    VmMethod *methods;
    VmIndexEntry *index;  /* of those two, by name and descriptor, once all are there */
    uint32_t *references; /* the offsets in an instance that the collector follows */
    int32_t interface_count, field_count, method_count, index_size, reference_count;
    MidpStatus status; /* the nearest, once one has been thrown */
    VmObject *mirror;  /* its java.lang.Class */
};

/* ---- loader.c ---- */

/* Loading and verifying need only this, and no phone: a Vm that is zero but for its suite will do.
 * Close it even if there was no memory to open it. */
bool vm_classes_open(Vm *vm);
void vm_classes_close(Vm *vm);

/* NULL if there is no such class, or it is unusable. */
VmClass *vm_class_find(Vm *vm, const char *name);
VmClass *vm_class_of_type(Vm *vm, const char *type);
VmClass *vm_class_array_of(VmClass *element);

/* Why vm_class_find gives NULL. Returns the name of the error to throw. */
const char *vm_class_explain(Vm *vm, const char *name, VmProblem *problem);

/* ---- layout.c ---- */

/* Gives a class whose superclass is known its fields, its methods and their table. */
bool vm_class_lay_out(VmClass *class, VmProblem *problem);

/* ---- class.c ---- */

/* Whether an object of class `from` is an instance of `to`. */
bool vm_class_is_assignable(const VmClass *to, const VmClass *from);
bool vm_class_extends(const VmClass *class, const VmClass *super);

/* The class's own, or else one that it inherits. NULL if there is none. */
VmField *vm_class_find_field(const VmClass *class, const char *name, const char *descriptor);
VmMethod *vm_class_find_method(const VmClass *class, const char *name, const char *descriptor);
VmMethod *vm_class_own_method(const VmClass *class, const char *name, const char *descriptor);
/* What a call by that name runs on an instance of the class. */
VmMethod *vm_class_virtual_method(const VmClass *class, const char *name, const char *descriptor);

/* As strcmp, by name and then descriptor. */
int vm_member_compare(const VmMember *member, const char *name, const char *descriptor);
bool vm_member_is(const VmMember *member, const char *name, const char *descriptor);
bool vm_classes_share_package(const VmClass *a, const VmClass *b);

#endif
