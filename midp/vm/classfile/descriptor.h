/* The grammar of types: "I", "[B", "Ljava/lang/String;", and "(IJ)V" for a method. */
#ifndef MIDP_VM_CLASSFILE_DESCRIPTOR_H
#define MIDP_VM_CLASSFILE_DESCRIPTOR_H

#include <stdbool.h>
#include <stdint.h>

enum { VM_MAX_NAME_LENGTH = 1024, VM_MAX_DIMENSIONS = 255, VM_MAX_ARGUMENT_SLOTS = 255 };

/* What follows the type that begins at `type`; NULL if no type does. */
const char *vm_type_end(const char *type);

bool vm_is_field_descriptor(const char *descriptor);
bool vm_is_method_descriptor(const char *descriptor);
/* Of a class, or the descriptor of an array. */
bool vm_is_class_name(const char *name);

/* These take descriptors that are known to be good. A long or a double has two slots. */
static inline bool vm_type_is_reference(const char *type)
{
    return *type == 'L' || *type == '[';
}

static inline int32_t vm_type_slots(const char *type)
{
    return *type == 'V' ? 0 : *type == 'J' || *type == 'D' ? 2 : 1;
}

int32_t vm_argument_slots(const char *descriptor);
const char *vm_result_type(const char *descriptor);

/* The name of a reference type's class. */
typedef struct {
    char text[VM_MAX_NAME_LENGTH + 1];
} VmName;

void vm_type_class_name(const char *type, VmName *name);
/* As Java's source writes it: "java.lang.String". */
void vm_dotted_name(const char *class_name, VmName *name);
void vm_slashed_name(const char *dotted_name, VmName *name);

#endif
